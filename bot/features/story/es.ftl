## Comandos

command-post = narrar
    .about = Escribe como tu personaje; [[1d20+5]] tira dentro del texto
    .text = No lo pongas para escribir un mensaje largo en un formulario
    .to = Solo para estos personajes, separados por comas, y el director
    .file = Una imagen u otro archivo que lo acompañe
command-whisper = susurrar
    .about = Di algo en privado, al director o a otro personaje
    .text = Lo que dices
    .to = Quién lo oye, además del director
command-character-portrait = retrato
    .about = Sube la imagen que acompaña a los mensajes de un personaje
    .file = Una imagen PNG, JPEG, GIF o WebP; no la pongas para quitar el retrato

menu-edit-post = Editar narración
menu-delete-post = Borrar narración
menu-earlier-wordings = Versiones anteriores
menu-keep-in-the-story = Guardar en la historia

## Opciones

option-as = como
    .about = Director: habla como alguien que no tiene ficha

## Botones, menús y formularios

post-form = Tu mensaje
    .text = Texto; [[1d20+5]] tira dados
    .as = Hablas como
    .to = Solo para
edit-form = Editar el mensaje
    .text = Texto; cada [[🎲]] es el sitio de una tirada

## Ejemplos de /ayuda

sample-post = texto:Llamo dos veces.
    .gm = como:Posadera texto:Está cerrado.
    .secrets = para:Tomás texto:Notas un papel en la mano.
sample-whisper = texto:Me guardo la llave.
sample-character-portrait = archivo:cara.png
    .gm = personaje:Gul archivo:cara.png

## Mensajes

post-to = A { $names }
post-deleted = (borrado)
portrait-set = nuevo retrato
portrait-gone = ya no tiene retrato
wordings = Versiones anteriores, de la más antigua a la más reciente:
never-edited = Ese mensaje no se ha editado nunca.
not-copied = He dejado tu mensaje como lo escribiste, sin tirar nada. { $why }
words-removed = Ningún jugador puede leer ya el texto de #{ $number }. Sus tiradas y cambios se mantienen.

## Negativas

no-new-rolls = Al editar no se tira. Quita los dados nuevos y tíralos en otro mensaje.
no-new-private-parts = Una edición no puede añadir una parte privada. Quítala y envíala con `/susurrar`.
private-part-unpaired = No sé dónde empieza y acaba la parte privada de «{ $text }», así que no he publicado nada. Escríbela como `[privado=Inés]…[/privado]` o `[Solo para Inés: …]`.
no-words-in-entry = La entrada #{ $number } no tiene ningún mensaje, pista ni documento que pueda leer un jugador. Busca el número en `/registro`.
not-a-post = Eso no es un mensaje de esta historia. Úsalo en uno escrito con `/narrar`, o guardado en la historia.
not-your-post = Eso solo puede hacerlo quien escribió el mensaje, o el { $gm }.
edit-it-yourself = Es un mensaje normal: edítalo como cualquier otro. Si la historia no lo recoge, elige otra vez **Guardar en la historia**.
not-of-the-table = Quien lo escribió no tiene personaje aquí, así que no puede entrar en la historia. Cítalo con `/narrar`.
nothing-to-keep = Solo se puede guardar el texto de un mensaje escrito por una persona. Para un archivo, usa `/narrar`.
too-many-speakers = En un mensaje pueden hablar { $limit } personajes como mucho. Escríbelo en dos.
not-a-picture = Un retrato es un archivo PNG, JPEG, GIF o WebP. Guárdalo en uno de esos formatos.
no-portrait = { $who } no tiene retrato. Ponle uno con `archivo`.

## Reglas de la casa

switch-keep-messages = Guardar los mensajes normales en la historia
switch-speak-in-character = Publicar los mensajes normales como el personaje
word-private-tag = privado
    .also = privada, secreto, susurro
word-private-to = solo para
    .also = sólo para, privado para, privado a
