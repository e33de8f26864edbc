## Comandos

command-recap = resumen
    .about = Lo que te has perdido desde tu último mensaje
    .since = O desde una fecha o un plazo, como 10 enero, viernes o 3d
command-search = buscar
    .about = Busca palabras en mensajes, pistas, documentos y notas
    .text = Las palabras, o su comienzo. Dan igual las mayúsculas y las tildes
    .character = Solo lo que dijo, encontró o recibió este personaje

## Botones, menús y formularios

button-recap-before = Antes de mi mensaje

## Ejemplos de /ayuda

sample-recap = desde:3d
sample-search = texto:faro

## Mensajes

recap = 📖 **Resumen**
recap-since = -# Desde el { $when }
recap-from-the-start = -# Desde el principio, porque aún no has escrito
recap-since-until-post = -# Desde el { $when } hasta tu siguiente mensaje
recap-from-the-start-until-post = -# Desde el principio hasta tu primer mensaje
recap-gms-post = **Último mensaje del { $gm }**
recap-posts = **Mensajes**
recap-posts-more = -# Los anteriores están en `/registro`.
recap-finds = **Pistas y documentos**
recap-finds-more = -# Los anteriores están en `/cuaderno`.
recap-rolls = **Tus pruebas**
recap-rolls-more = -# Las anteriores están en `/registro`.
recap-changes = **En tu ficha**
recap-changes-more = -# Es la suma de los últimos { $count } cambios. Los anteriores están en `/registro`.
recap-elsewhere = **Mientras tanto, en otros lugares**
recap-elsewhere-more = -# Las escenas anteriores están en `/registro`.
recap-outside-scenes = Fuera de las escenas
recap-nothing-new = No hay nada nuevo desde entonces.
recap-nothing-missed = No te perdiste nada en ese tiempo.
recap-owed = **Te toca**
recap-nothing-owed = No tienes nada pendiente.
search-empty = Nada de lo que puedes leer tiene todas esas palabras. Prueba con menos, o solo con su comienzo.

## Negativas

nothing-to-search-for = Escribe al menos una palabra o un número que buscar.
date-to-come = «{ $text }» aún no ha llegado. Indica un día pasado, o un plazo como `3d`.
