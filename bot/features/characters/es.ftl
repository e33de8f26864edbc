## Comandos

command-character = personaje
    .about = Los personajes y sus fichas
command-character-create = crear
    .about = Crea tu personaje con una ficha escrita o pegada
    .name = El nombre del personaje
command-character-show = ver
    .about = Muestra tu ficha, o la página de otro personaje
command-character-set = cambiar
    .about = Cambia un dato de una ficha
    .value = Por ejemplo 7, 5/8 (actual/máximo), +2, d8 o un texto
command-character-use = usar
    .about = Elige con cuál de tus personajes juegas
    .character = Uno de tus personajes
command-character-list = lista
    .about = Muestra quién lleva a quién
command-character-export = exportar
    .about = Descarga una ficha en un archivo JSON
command-character-retire = retirar
    .about = Saca a un personaje del grupo sin borrar su ficha
command-npc = pnj
    .about = Director: enemigos y otros PNJ
command-npc-create = crear
    .about = Director: crea un PNJ sin que lo vean los jugadores
    .name = El nombre del PNJ
    .sheet = Sus datos, una descripción o ambas cosas; si no, se abre un formulario
command-npc-list = lista
    .about = Director: muestra tus PNJ
command-npc-remove = quitar
    .about = Director: borra un PNJ
    .name = El PNJ
command-character-import = importar
    .about = Crea tu personaje desde un archivo de texto, CSV, Foundry o Cronista
    .name = Si no lo pones, el que venga en el archivo
command-character-update = actualizar
    .about = Lee una ficha nueva sobre la anterior, sin perder heridas ni pertenencias
command-character-offer = ofrecer
    .about = Director: ofrece un PNJ como personaje ya hecho, para quien pulse primero
    .character = El PNJ
command-character-party = grupo
    .about = Director: todo el grupo de un vistazo
command-npc-import = importar
    .about = Director: crea PNJ desde un archivo: una ficha o muchas, CSV, Foundry o Cronista
    .name = Si no lo pones, el que venga en el archivo; si vienen muchos, cuál quieres

## Opciones

option-sheet = ficha
    .about = Sus datos en texto; si no la pones, podrás pegarla en un formulario
switch-open-table = Entrar sin esperar la aprobación del director
    .also = Los recién llegados entran sin que el director los apruebe
choice-never = Nunca
choice-daily = A diario
choice-scene = Cada escena
choice-case = Cada caso

## Botones, menús y formularios

button-approve = Aprobar
button-decline = Rechazar
button-review = Ver la ficha
button-update-sheet = Actualizar la ficha
button-another-character = Otro personaje
button-play = Jugar con { $who }
button-withdraw-offer = Retirar la oferta
button-correct = Sí, corregirlo
button-correct-to = Corregir a { $name }
sheet-worked-out = Calculado a partir del resto: { $figures }
reading-keeps-maximum = -# Su máximo sigue siendo { $maximum }, y a eso volverá cuando se recupere.
button-reading-add = Sumar { $amount }: { $result }
button-reading-subtract = Restar { $amount }: { $result }
button-reading-set = Dejarlo en { $amount }: { $result }
button-reading-maximum = Que { $amount } sea el máximo: { $result }
update-form = Pega la ficha nueva
    .sheet = Ficha
sheet-form = Pega la ficha
    .name = Nombre
    .sheet = Ficha

## Ejemplos de /ayuda

sample-character-create = nombre:Silas
sample-character-set = dato:Salud valor:5/8
    .gm = personaje:Irene dato:Salud valor:5/8
sample-character-offer = personaje:Posadera
sample-character-use = personaje:Irene
sample-character-retire = personaje:Irene
sample-character-import = archivo:ficha.txt
sample-npc-create = nombre:Posadera
sample-npc-import = archivo:ogro.txt

## Mensajes

npc-created = **{ $who }** ya tiene ficha, sin que lo sepan los jugadores
character-chosen = { $player } lleva ahora a **{ $who }**
character-retired = **{ $who }** deja el grupo
npc-removed = Se ha borrado a **{ $who }**
left-out = **{ $who }** se queda fuera: su ficha no tiene { $stat }. Se añade con `/personaje cambiar`.
left-out-veiled = **{ $who }** se queda fuera: esto lo resuelve el { $gm }.
already-joined = Ya estás en la partida con **{ $who }**. Si actualizas su ficha, conserva las heridas, las pertenencias y lo que no venga en la nueva.
nobody-yet = Nadie todavía.
sheet-read = Lo que he leído de **{ $who }**
sheet-empty = La ficha aún no tiene datos. Pégalos en `/personaje actualizar`.
sheet-own-figures = Guardado como propio de esta ficha: { $names }
sheet-lookalike = ¿«{ $typed }» quería decir { $nearest }?
sheet-unread = ❔ No he entendido, y dejo fuera: { $texts }. Puedes añadirlo con `/personaje cambiar`.
sheet-minor = Ninguna regla usa esto, y lo dejo fuera: { $texts }
quoted = «{ $text }»
and-more = y { $count } más
no-longer = ya no está { $condition }
no-longer-noun = ya sin { $condition }
exported = La ficha de **{ $who }**.
hurt-unhurt = { $gender ->
        [feminine] ilesa
        [masculine] ileso
       *[unknown] sin heridas
    }
hurt-wounded = { $gender ->
        [feminine] herida
        [masculine] herido
       *[unknown] con heridas
    }
hurt-badly-wounded = { $gender ->
        [feminine] malherida
        [masculine] malherido
       *[unknown] en mal estado
    }
hurt-down = { $gender ->
        [feminine] abatida
        [masculine] abatido
       *[unknown] fuera de combate
    }
hurt-dead = { $gender ->
        [feminine] muerta
        [masculine] muerto
       *[unknown] sin vida
    }
hurt-dispersed = se dispersa
hurt-destroyed = { $gender ->
        [feminine] destruida
        [masculine] destruido
       *[unknown] en pedazos
    }
macros = macros, que se tiran con `/macro tirar`
no-macros = aún no tiene macros; se crean con `/macro guardar`
sheet-corrected = ficha cambiada a mano
character-created = **{ $who }** se une al grupo, de la mano de { $player }
companion-created = **{ $who }** acompaña desde ahora a **{ $master }**
summonable-created = { $player } ya puede convocar a **{ $who }**
sheet-own-power = 📖 { $line }
reading-asked = **{ $who }** tiene { $stat } { $now }. Aún no he cambiado nada: ¿qué querías decir?
reading-offered = **{ $who }** tiene ahora { $stat } { $now }. Si querías decir otra cosa:
npc-namesake = { $name } (PNJ)
sheet-counters = Contadores: { $counters }
sheet-updated = ficha actualizada
sheet-rewritten = cambios en { $texts }
sheet-kept = Sigue como estaba lo que no viene en la ficha nueva: { $figures }
sheet-edited = { $field }: ahora { $value }
text-edited = cambios en { $field }
known-as = se hace pasar por { $name }
button-reveal = Revelar
shift-refilled = al máximo
shift-die-down = un dado menor
shift-die-up = un dado mayor
shift-changed = con cambios
on-loan = de momento en manos de { $player }
on-loan-until = en manos de { $player } hasta el { $until }
applied = { $player } pide entrar con **{ $who }**. Falta el visto bueno del { $gm }: { $gms }
application-waits = **{ $who }** · { $player } · pendiente de aprobación
application-approved = El { $gm } aprueba a **{ $who }**. ¡Adelante, { $player }!
application-declined = { $player }, el { $gm } ha rechazado a **{ $who }**. Habladlo antes de enviar otra ficha.
description-kept = Guardado también, solo para ti: «{ $text }»
description-alone = No he encontrado datos, así que lo guardo todo como texto, solo para ti: «{ $text }»
npcs-imported = { $count ->
    [one] **1 PNJ** ya tiene ficha
   *[other] **{ $count } PNJ** ya tienen ficha
}, sin que lo sepan los jugadores: { $names }
no-figures = sin datos
block-left-out = **Queda fuera:** «{ $text }». { $why }
block-unread = ❔ No he entendido: { $texts }
block-minor = Ninguna regla usa: { $texts }
character-page = su página
no-description = Aún no tiene descripción.
description-read = Descripción, a la vista de toda la mesa:
npc-description-read = Descripción, solo para ti mientras no uses `/personaje ofrecer`: { $text }
prose-read = Guardado entero, solo para quien lleva el personaje y el { $gm }: { $labels }
npc-prose-read = Guardado entero, solo para ti: { $labels }
sheet-lacks = ❔ A la ficha le faltan datos que piden las reglas: { $figures }. Añádelos con `/personaje actualizar`.
over-budget = **{ $who }** tiene muchos más puntos que un personaje nuevo: { $points }. Su ficha está en `/personaje ver`.
overspend = { $what }, { $spent } de { $budget }
on-offer = disponible
character-offered = **{ $who }** está disponible como personaje, para quien pulse primero
offer-explained = Quien se quede este personaje recibe la ficha entera. Para retirar la oferta, ábrela con `/personaje ver`.
offer-keeps-prose = Quien se quede este personaje recibe sus datos y sus pertenencias. Salvo la descripción, sus textos siguen siendo solo tuyos. Para retirar la oferta, abre su ficha con `/personaje ver`.
offer-lacks-description = No tiene descripción para los jugadores. Pónsela con `/personaje cambiar`, en el dato Descripción.
offer-withdrawn = **{ $who }** ya no está disponible
offer-taken = La ficha está en `/personaje ver`.
offer-taken-as-second = Con `/personaje usar` eliges con cuál de tus personajes juegas.
section-page = Descripción, para toda la mesa
section-npc-page = Descripción, solo para el { $gm } hasta que se ofrezca
section-private = Solo para quien lleva el personaje y el { $gm }
section-figures = Datos
section-other = Otros datos
section-attacks = Ataques
section-counters = Contadores
section-belongings = Pertenencias
section-details = Detalles
section-description = Solo para el { $gm }

## Negativas

application-gone = Esa ficha ya no está pendiente. `/personaje lista` muestra las que lo están.
applicants-name-taken = Entretanto, otro personaje se ha quedado el nombre { $name }. Rechaza esta ficha para que la envíen con otro nombre.
too-many-applications = Ya hay { $limit } fichas esperando al { $gm }. Pídele que responda antes a esas.
too-many-blocks = Ese archivo es demasiado largo: leo como mucho { $limit } PNJ de una vez. Divídelo.
block-unnamed = No tiene nombre. Ponle uno en la línea de encima.
npc-is-fighting = { $who } está en un combate como PNJ. Espera a que termine.
only-npcs-are-offered = { $who } ya es de un jugador. Ofrece un PNJ, o cede este personaje con `/personaje dar`.
disguised-not-offered = { $who } usa otro nombre, y la oferta desvelaría el verdadero. Revélalo antes desde `/personaje ver`.
offers-are-public = Una oferta es para toda la mesa. Hazla en un canal abierto, o usa `/personaje dar` si es para una sola persona.
offer-gone = Ese personaje ya no está disponible. `/personaje lista` muestra los que quedan.
offer-on-hold = Ahora mismo no se puede elegir ese personaje. Prueba más tarde o pregunta al { $gm }.
offer-reserved = Ya han pedido a { $who }, y falta el visto bueno del { $gm }. `/personaje lista` muestra si hay otros disponibles.
cannot-use = { $who } no es tu personaje. Elige uno de los tuyos.
cannot-retire = { $who } no está en el grupo. `/personaje usar` recupera un personaje y `/pnj quitar` borra un PNJ.
name-taken = El nombre { $name } ya está en uso en esta campaña. Elige otro.
name-reserved = «{ $name }» se leería como una lista de objetivos. Elige un nombre sin comas, que no sea grupo ni enemigos.
too-many-characters = Una campaña admite como mucho { $limit } personajes y enemigos. Haz sitio con `/pnj quitar`.
sheet-unreadable = No he encontrado ningún dato en esa ficha. Escríbela como `{ $example }`.
stat-unknown = La ficha no tiene nada llamado «{ $typed }». Elige una sugerencia o pon `+` delante del nombre para añadirlo.
file-is-campaign = Ese archivo es una campaña entera. Usa `/campaña importar`.
too-many-macros = Un personaje tiene como mucho { $limit } macros. Haz sitio con `/macro quitar`.
sheet-or-file = Así llegan dos fichas. Usa `ficha` o `archivo`, no las dos cosas.
sheet-unknown = ❔ Esto no lo conozco, así que no se aplica: { $texts }
button-teach = Enseñárselo
