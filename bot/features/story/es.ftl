## Comandos

command-post = narrar
    .about = Escribe como tu personaje; [[1d20+5]] tira dentro del texto
    .text = No lo pongas para escribir un mensaje largo en un formulario

## Botones, menús y formularios

post-form = Tu mensaje
    .text = Texto; [[1d20+5]] tira dados
