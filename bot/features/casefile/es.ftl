## Comandos

command-handout = documento
    .about = Cartas, imágenes, mapas y demás ayudas de juego
command-handout-add = añadir
    .about = Director: guarda un documento, oculto hasta que lo entregues
    .name = Cómo se llama; si el nombre ya existe, lo cambia
    .text = Su texto o un enlace; sin texto ni archivo se abre un formulario
    .file = Una imagen u otro archivo
command-handout-give = entregar
    .about = Entrega un documento a los presentes, o en privado
    .name = El documento
    .to = Solo para estos personajes, separados por comas
command-handout-show = ver
    .about = Mira un documento sin que lo vea nadie más
    .name = El documento
command-handout-remove = quitar
    .about = Director: quita un documento; quien lo recibió lo conserva en su cuaderno
    .name = El documento
command-note = nota
    .about = Notas para tu cuaderno
command-note-add = añadir
    .about = Escribe una nota que no ve ningún otro jugador
    .text = La nota
command-note-remove = quitar
    .about = Quita una nota de tu cuaderno
    .text = Cómo empieza la nota
command-notebook = cuaderno
    .about = Pistas, documentos, mensajes privados y notas, por escenas

## Opciones

option-about = sobre
    .about = La persona, el lugar o el tema de las notas

kind-handout = ningún documento
kind-note = ninguna nota
kind-subject = ningún tema

## Botones, menús y formularios

handout-form = Documento
    .name = Nombre
    .text = Texto
button-pin-map = Fijar como mapa
button-read-out = Leerlo a la mesa
button-read-out-here = Leerlo aquí
button-see-prepared = Ver lo preparado
button-earlier = Anteriores
button-more-prepared = Más
menu-in-full = Ver entero…

## Mensajes

handout-added = Documento guardado, oculto hasta que uses `/documento entregar`
handout-changed = Documento cambiado, oculto hasta que uses `/documento entregar`
handout-removed = Documento quitado: { $name }
handout-given = Un documento
handout-given-to = Un documento para { $names }
handout-passed = **{ $who }** enseña un documento
handout-passed-to = **{ $who }** enseña un documento a { $names }
map-pinned = 🗺️ **{ $name }** es el mapa. Su botón está en el mensaje fijado del combate.
note-added = Anotado en tu `/cuaderno`
note-removed = Nota quitada
clue-shared = comparte una pista
clue-shared-with = comparte una pista con { $names }
prepared-for = Preparado para **{ $name }**
count-clues = { $count } { $count ->
    [one] pista
   *[other] pistas
}
count-handouts = { $count } { $count ->
    [one] documento
   *[other] documentos
}
count-notes = { $count } { $count ->
    [one] nota
   *[other] notas
}

## El cuaderno

notebook-of = 📓 **{ $who }** · cuaderno
notebook-known = 📓 **Quién sabe qué**
notebook-empty = Aún no hay nada. Las pistas, los documentos y los mensajes privados llegan solos, y con `/nota añadir` escribes una nota.
notebook-nothing-known = Nadie ha encontrado ni recibido nada todavía.
notebook-scene = Escena { $n }
known-to = -# { $count ->
    [0] No lo sabe nadie
    [one] Lo sabe { $names }
   *[other] Lo saben { $names }
}
dossier = 🗂️ **Lo que aún no han visto, y tus notas**
dossier-empty = No hay nada preparado. Usa `/preparar importar`, `/documento añadir` o `/nota añadir`.
no-subject = General
to-read-out = Para leer
with-a-spend = ↳ Con un gasto: { $text }

## Negativas

too-many-handouts = En una campaña caben { $limit } documentos. Haz sitio con `/documento quitar`.
too-many-notes = En un cuaderno caben { $limit } notas. Haz sitio con `/nota quitar`.
too-many-places = En una campaña caben { $limit } lugares preparados. Usa los nombres de los que ya tiene.
no-player-named = A esos no los lleva nadie. Pon en `para` el personaje de un jugador.
nobody-to-tell = No hay nadie más a quien contárselo. Úsalo donde estén los demás, o nómbralos en `para`.
nothing-to-share = { $who } no tiene ninguna pista nueva para ellos. Para repetir una, elígela en `texto`.
nothing-filed = No tienes notas sobre ningún tema. No pongas `sobre`, o ponlo en `/nota añadir`.
