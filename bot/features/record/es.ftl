## Comandos

command-undo = deshacer
    .about = Director: deshace el último cambio
    .words = En su lugar, retira a los jugadores el texto y los archivos de la entrada con este número
command-log = registro
    .about = Lee el registro de pruebas, cambios y mensajes
    .character = Solo lo que afecta a este personaje
    .user = Solo lo que hizo esta persona
    .kind = Solo las entradas de este tipo
command-transcript = crónica
    .about = Descarga el registro entero, o la historia como un libro
command-character-chart = gráfica
    .about = Una gráfica de la cordura y la estabilidad durante la campaña

## Opciones

option-since = desde
    .about = El número de un mensaje: deshace ese cambio y todos los posteriores
option-words = palabras
option-format = formato
    .about = Si no lo dices, una página web
option-page = página
    .about = La 1 es la más reciente
option-secrets = secretos
    .about = Con los secretos que conoces. Si no lo dices, solo los lleva la copia del director
option-story = historia
    .about = Solo la narración, las pistas, los documentos y los dados, como un libro
choice-rolls = Tiradas
choice-changes = Cambios en las fichas
choice-posts = Mensajes
choice-html = Página web
choice-markdown = Markdown
choice-bbcode = BBCode, para foros

## Botones, menús y formularios

button-older = Anteriores
button-newer = Siguientes

## Ejemplos de /ayuda

sample-log = personaje:Irene

## Mensajes

undone = ↩️ El { $gm } deshace la entrada #{ $number }
post-not-undone = Tu último mensaje sigue ahí, porque esto solo deshace cambios en la partida. Para retirarlo, bórralo o usa `/deshacer palabras:{ $number }`.
taken-along = ↩️ El { $gm } ha deshecho algo de lo que dependía esto, así que también se ha perdido. Vuelve a escribirlo si aún lo quieres:
log-page = **El registro** · página { $page }
log-empty = No hay entradas de ese tipo en la página { $page }.
log-undone = deshecha
log-cut = … el resto está en `/crónica`
transcript-public = Lo que vieron los jugadores, sin secretos.
transcript-whole = La copia del { $gm }, con los secretos marcados con 🔒. No es para los jugadores.
transcript-own = La copia de un jugador, con sus secretos marcados con 🔒. No es para los demás.
contents = Índice
chapter-number = Capítulo { $n }
chapter-interlude = Interludio
chapter-resumed = (continuación)
chart-axis = -# De izquierda a derecha, los números del registro.
in-parts = Es larga, así que va en { $count } partes.

## Negativas

nothing-to-undo = No queda ningún cambio que deshacer.
since-or-words = Indica `desde`, para deshacer cambios, o `palabras`, para retirar el texto de una entrada, pero no las dos.
too-much-to-undo = Son más de { $limit } cambios. Revisa el número o retrocede en varios pasos.
not-for-you = Eso es para otra persona.
