## Comandos

command-map-new = nuevo
    .about = Director: crea un mapa para este canal, o abre uno anterior
    .file = Una imagen, o un archivo Universal VTT de un editor de mapas, con sus muros y puertas
    .name = Un nombre para el mapa nuevo; sin nada más, abre uno anterior tal como quedó
command-map-mark = marcar
    .about = Director: cambia casillas o puertas, u oculta y muestra casillas
    .as = En qué se convierten
command-map-close = cerrar
    .about = Director: guarda el mapa, para volver a abrirlo más tarde
    .name = Un mapa distinto del de aquí
    .remove = Bórralo en vez de guardarlo

## Opciones

option-size = tamaño
    .about = Columnas y filas, como 12x10, de una cuadrícula vacía o de una imagen
option-layout = plano
    .about = Filas separadas por espacios: # muro, . suelo, + puerta, ~ difícil, o obstáculo
option-squares = casillas
    .about = Casillas y tramos, como B2, C3:C9
choice-wall = Muro
choice-floor = Suelo
choice-door = Puerta
choice-difficult = Difícil
choice-obstacle = Obstáculo
choice-hidden = Oculta
choice-shown = Visible
choice-open = Abierta
choice-closed = Cerrada
choice-locked = Con llave
choice-unlocked = Sin llave

## El formulario

map-form = Mapa nuevo
    .layout = # muro . suelo + puerta ~ difícil o obstáculo
    .name = Nombre

## Ejemplos para /ayuda

sample-map-new = tamaño:12x10
sample-map-mark = casillas:C3:C9 como:Muro

## Respuestas

a-map = Mapa
kind-map = ningún mapa
map-made = 🗺️ Mapa listo: **{ $name }** · { $what }
map-reopened = 🗺️ Mapa abierto, tal como quedó: **{ $name }** · { $what }
map-size = { $size } casillas, de A1 a { $last }
map-walls =
    { $count ->
        [one] 1 tramo de muro
       *[other] { $count } tramos de muro
    }
map-doors =
    { $count ->
        [one] 1 puerta
       *[other] { $count } puertas
    }
map-stretched = La imagen tiene otra forma, así que la he estirado. Si el tamaño está mal, usa `/deshacer` e indica primero las columnas y luego las filas.
map-replaced = Sustituye al mapa anterior con ese nombre. `/deshacer` lo recupera.
map-windows = -# El archivo no distingue ventanas de puertas. Cierra una ventana con llave con `/mapa marcar`.
map-next = -# Míralo con `/mapa ver`. Los jugadores no ven nada hasta que `/mapa colocar` pone en él a uno de ellos.
map-left-off = -# Quedan fuera, porque juegan en otro sitio: { $names }. `/mapa colocar` los trae aquí.
map-put-away = 🗺️ Mapa guardado: **{ $name }**. `/mapa nuevo` con solo su nombre vuelve a abrirlo.
map-deleted = 🗺️ Mapa borrado: **{ $name }**
map-marked = 🗺️ { $squares }: **{ $mark }**
map-doors-marked =
    { $count ->
        [one] 🗺️ La puerta de { $squares }: **{ $mark }**
       *[other] 🗺️ Cada una de las { $count } puertas de { $squares }: **{ $mark }**
    }
map-cut =
    { $mark ->
        [door] El muro fino que pasaba por ahí es ahora una puerta.
       *[floor] Los muros finos y las puertas que pasaban por ahí ya no están.
    }

## Rechazos

not-a-map-size = «{ $text }» no es un tamaño. Indica columnas y filas, como `12x10`.
map-size-out-of-range = Ese mapa tendría { $size } casillas. Haz que cada lado mida de 1 a { $limit }.
layout-empty = Ese plano está vacío. Dibuja filas con `#` para el muro y `.` para el suelo.
layout-unknown-sign = La fila { $row } del plano tiene «{ $sign }». Usa `#` muro, `.` suelo, `+` puerta, `~` terreno difícil y `o` obstáculo.
layout-goes-alone = Un plano ya es un mapa entero. Quita `tamaño` y `archivo`, o quita `plano`.
too-many-doors = Un mapa admite hasta { $limit } puertas. Pon menos, o divídelo en dos.
too-many-walls = Es demasiado detalle: un mapa admite hasta { $limit } tramos de muro. Exporta solo una parte, o con menos objetos que tapen la luz.
too-many-walls-in-all = Los mapas de una campaña admiten hasta { $limit } tramos de muro y puertas en total. Borra uno con `/mapa cerrar` y su opción `quitar`.
too-many-maps = Una campaña admite hasta { $limit } mapas. Borra uno con `/mapa cerrar` y su opción `quitar`.
not-a-map-file = No reconozco ese archivo como un mapa. Envía una imagen PNG, JPEG, WebP o GIF, un archivo Universal VTT (.dd2vtt, .uvtt, .df2vtt) o un plano en .txt.
map-file-cut-short = Ese archivo está incompleto, o no es JSON válido. Vuelve a exportarlo como Universal VTT.
map-file-bad-field = Ese archivo no tiene nada que me sirva en «{ $field }». Vuelve a exportarlo como Universal VTT.
map-file-has-size = Ese archivo ya trae su tamaño, { $size }. Quita `tamaño`.
map-picture-needs-size = No sé cuántas casillas tiene esa imagen. Envíala con sus columnas y filas en `tamaño`, como `22x17`.
map-picture-damaged = La imagen de ese archivo está dañada o incompleta. Vuelve a guardarla como PNG, JPEG o WebP.
map-picture-too-large = Esa imagen mide { $size } píxeles, y admito hasta { $limit } millones, con { $side } por lado. Guárdala más pequeña: con 70 píxeles por casilla sobra.
map-picture-too-heavy = Esa imagen mide { $size } píxeles, y guardada así admito hasta { $limit } millones. Guárdala más pequeña, o como JPEG no progresivo.
no-earlier-map = No hay ningún mapa anterior que abrir. Para crear uno, añade `tamaño`, `plano` o `archivo`.
map-open-here = El mapa { $name } ya está abierto aquí. Míralo con `/mapa ver`.
map-open-elsewhere = Hay un mapa llamado { $name } abierto en otro canal. Ponle otro nombre a este.
map-in-a-fight = Un combate de otro canal está usando el mapa { $name }. Termínalo, o guarda el mapa con `/mapa cerrar`.
map-is-put-away = El mapa { $name } ya está guardado. Para borrarlo, añade `quitar:true`.
no-door-there = No hay ninguna puerta en { $squares }. Indica una casilla que tenga una, o márcala antes como puerta.
token-in-the-way = { $who } está en medio, en { $square }. Mueve antes esa figura con `/mapa colocar`.
