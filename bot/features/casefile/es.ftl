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
command-prep = preparar
    .about = La preparación del director
command-prep-import = importar
    .about = Director: lee lugares, pistas, documentos, notas y PNJ de un archivo Markdown
    .file = Un archivo .md o .txt, con un título para cada lugar
command-prep-remove = quitar
    .about = Director: quita un lugar, con sus notas y las pistas y documentos sin descubrir
    .name = El lugar

## Opciones

option-about = sobre
    .about = La persona, el lugar o el tema de las notas

kind-handout = ningún documento
kind-note = ninguna nota
kind-place = ningún lugar preparado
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

## Ejemplos de /ayuda

sample-prep-import = archivo:aventura.md
sample-handout-add = nombre:Carta texto:Ven con la bajamar.
sample-handout-give = nombre:Carta para:Irene
sample-note-add = texto:Miente. sobre:Posadera

## Mensajes

handout-added = Documento guardado, oculto hasta que uses `/documento entregar`
handout-changed = Documento cambiado, oculto hasta que uses `/documento entregar`
handout-removed = Documento retirado: { $name }
handout-given = Un documento
handout-given-to = Un documento para { $names }
handout-passed = **{ $who }** enseña un documento
handout-passed-to = **{ $who }** enseña un documento a { $names }
map-pinned = 🗺️ **{ $name }** es el mapa. Su botón está en el marcador del combate.
note-added = Anotado en tu `/cuaderno`
note-removed = Nota borrada
place-removed = Quitado de tu preparación: **{ $name }**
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

## Un archivo de preparación

prep-word-chapter = capítulo
    .also = acto, parte, sesión, episodio, día, apéndice
prep-word-place = lugar
    .also = lugares, localización, localizaciones, escena, escenas, escenario, escenarios, sala, salas, zona, zonas, encuentro, encuentros
prep-word-read-out = para leer
    .also = leer, léelo, lee, lee esto, leer en voz alta, para leer en voz alta, texto para leer, texto para leer en voz alta, texto a leer, lectura, narración, descripción, para los jugadores
prep-word-clue = pista
    .also = pistas, pista clave, pistas clave, otras pistas, pista privada, pista secreta, indicios
prep-word-handout = documento
    .also = documentos, ayuda, ayudas, ayuda de juego, ayudas de juego
prep-word-note = nota
    .also = notas, dj, director, guardián, máster, nota del director, notas del director, nota del guardián, notas del guardián, nota del dj, notas del dj, notas del máster, para el director, para el guardián, solo para el director, secreto, secretos, trasfondo, antecedentes, introducción, resumen, sinopsis, gancho, el gancho, la verdad, la horrible verdad, cronología
prep-word-map = mapa
    .also = mapas, mapa de combate, plano
prep-word-powers = poderes
    .also = poderes nuevos, conjuros nuevos
prep-word-npc = pnj
    .also = pnjs, personajes, personajes no jugadores, reparto, reparto de pnj, reparto de pnjs, lista de pnj, lista de pnjs, los pnj, los pnjs, otros pnj, otros pnjs, pnj principales, pnjs principales, pnj secundarios, pnjs secundarios, pnj importantes, pnjs importantes, personajes principales, personajes secundarios, monstruo, monstruos, criatura, criaturas, enemigo, enemigos, antagonistas, bestiario
prep-word-ability = habilidad
    .also = habilidades
prep-word-private = privada
    .also = privado, secreta, en privado, pista privada, pista secreta
prep-word-core = clave
    .also = pista clave, gratis, pista
prep-word-sanity = cordura
    .also = cor, de cordura, pérdida de cordura
prep-word-spend = gasto
    .also = beneficio, punto, puntos, pto, ptos, coste, gastando, con un gasto de, por
prep-word-gm = director
    .also = directora, directores, director de juego, directora de juego, dj, guardián, guardiana, máster, narrador, narradora, árbitro
prep-word-aside = nota
    .also = notas, para, el, la, los, al, a, del, de, solo, ojos, información, consejo, secreto, secretos, aviso, recordatorio, apunte, aclaración, privado
prep-word-note-box = nota
    .also = notas, secreto, oculto
prep-word-read-out-box = descripción
    .also = leer, lectura, recuadro, cita, narración
prep-word-game = los jugadores
    .also = los pj, los pjs, un pj, pnj, pnjs, el dj, si los investigadores, si los personajes, si el grupo, tirada de salvación, prueba de percepción, prueba de estabilidad, control de estabilidad, tirada de cordura
prep-word-spending = gasto
    .also = gasta, gastas, gastan, gastar, gastando, gaste, gasten, gastado
prep-word-price = por
    .also = con
prep-word-if = si

prepared = 🗂️ Preparado en secreto: **{ $title }**
prepared-counts = Nuevos: { $new } · cambiados: { $changed } · sin cambios: { $same }
prepared-text = texto para leer
prepared-no-text = nada marcado para leer
button-prep-preview = Verlo como los jugadores
prep-preview = 👁️ **Lo que se puede mostrar a los jugadores.** Solo tú ves esto.
prep-preview-empty = De ese archivo no queda nada que mostrar a los jugadores.
prep-unsure = Puede que sea para ti, así que está en tus notas y los jugadores no lo verán.
prep-unclosed-box = Este recuadro no se cierra, así que su texto está en tus notas.
prep-handout-renamed = Otro documento ya tiene ese nombre, así que este se llama { $name }.
prepared-maps = 🗺️ Mapas, que `/mapa nuevo` abre por su nombre: { $names }
prepared-handouts = 📜 Documentos: { $names }
prepared-npcs = 👤 PNJ: { $names }
prepared-people = 👤 PNJ sin ficha: { $names }
prepared-notes = 📝 Otras notas: { $names }
prepared-more = … y { $count } más.
prepared-whole = No he dejado nada fuera. Repásalo con `/cuaderno`.
prepared-remarks = **Lo que he dejado fuera o conviene mirar:**
prepared-remark = - { $line ->
    [0] «{ $text }»
   *[other] Línea { $line }, «{ $text }»
}: { $why }
prep-comment = Es un comentario, así que lo he dejado fuera.
prep-picture = No puedo ver tus imágenes. Súbela con `/documento añadir`.
prep-empty-handout = Este documento no tiene texto. Sube su archivo con `/documento añadir`.
prep-name-twice = La línea { $line } ya tiene ese nombre, así que este lo he dejado fuera.
prep-kept-back = Lo he tomado por un apunte tuyo: queda como nota y no forma parte de { $name }.
prep-all-kept-back = Todo su texto parece para ti, así que queda como nota y no como documento. Pon lo de los jugadores en una cita normal o en un recuadro `[!handout]`.
prep-nameless = No tiene nombre, así que lo he guardado como nota. Ponle un título.
prep-figures-in-note = He guardado estos valores como nota. Si son de un PNJ, pon encima `### PNJ: Nombre`.
prep-npc-is-played = Así se llama el personaje de un jugador, así que he dejado fuera este PNJ y no he tocado esa ficha.
prep-figures-unread = No he entendido esto en la ficha de { $who }.
prep-no-clues-in-mode = Estas reglas no tienen pistas, así que están en tus notas. Usa un documento o una prueba secreta.
prep-clue-without-ability = No dice con qué habilidad, así que la he guardado como nota. Empiézala como `Ocultismo:`.
prep-map-without-place = Un mapa necesita un lugar, así que lo he omitido. Ponlo bajo el título de uno.
prep-map-in-use = Ya hay un mapa en uso con ese nombre, y lo he conservado. Para usar este, bórralo con la opción `quitar` de `/mapa cerrar`, y vuelve a importar.
prep-clue-without-place = Una pista necesita un lugar. Ponla bajo el título de uno.
prep-spend-without-clue = Un gasto va bajo una pista de la misma habilidad. O usa `/pista ofrecer` al jugar.
prep-unfindable = Colocada, pero nadie del grupo tiene { $ability }.
prep-unfindable-speciality = Colocada, pero nadie del grupo tiene { $ability }. He leído el paréntesis como una especialidad. Para una pista privada, escribe `(privada)`.
prep-clue-stays = Ya no está en el archivo, pero sigue colocada. Se retira con `/pista quitar`.

## Negativas

prep-not-markdown = «{ $name }» no es Markdown. Guárdalo como .md o .txt y envíalo así.
prep-empty = Ese archivo no tiene texto, así que no he importado nada. Comprueba que es el que querías enviar.
prep-too-long = Ese archivo tiene más de { $limit } líneas. Impórtalo por partes.
prep-too-many-npcs = Ese archivo tiene más de { $limit } PNJ. Impórtalo por partes.
prep-text-too-long = El texto de «{ $name }», desde la línea { $line }, pasa de { $limit } caracteres, así que no he importado nada. Repártelo entre dos títulos.

too-many-handouts = En una campaña caben { $limit } documentos. Haz sitio con `/documento quitar`.
too-many-notes = En un cuaderno caben { $limit } notas. Haz sitio con `/nota quitar`.
too-many-places = En una campaña caben { $limit } lugares preparados. Usa los nombres de los que ya tiene.
no-player-named = Ningún jugador lleva a esos personajes. Pon en `para` el personaje de un jugador.
nobody-to-tell = No hay nadie más a quien contárselo. Úsalo donde estén los demás, o nómbralos en `para`.
nothing-to-share = { $who } no tiene ninguna pista nueva que contar, secretos aparte. Para revelar un secreto o repetir una pista, elígela en `texto`.
nothing-filed = No tienes notas sobre ningún tema. No pongas `sobre`, o ponlo en `/nota añadir`.
