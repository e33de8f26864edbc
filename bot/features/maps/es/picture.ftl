## Commands

command-map-show = ver
    .about = Mira el mapa en privado; el director lo ve todo

## Messages

map-pin =
    🗺️ **El mapa**
    -# Esta imagen se mantiene al día. Muévete con `/mover`.
map-pin-on-tracker = -# 🗺️ El mapa sigue en el marcador del combate.
map-pin-over = -# 🗺️ El grupo ha dejado este mapa.
map-view = 🗺️ **El mapa**, tal como lo conoce el grupo
map-view-for-gm =
    🗺️ **{ $name }**, con todo lo que contiene
    -# El grupo no ve ahora las casillas sombreadas ni las figuras de borde discontinuo.
button-map-close-up = De cerca
button-players-view = Como lo ve el grupo

## In the picture

picture-height = a { $height } de altura
picture-unseen = no visible
picture-more = y { $count } más

## Its alt text

alt-map = Mapa de { $first } a { $last }.
alt-up = Le toca a: { $names }.
alt-party = Grupo: { $names }.
alt-enemies = Otros: { $names }.
alt-token = { $who } en { $square }
alt-area = { $name } de { $first } a { $last }.
alt-move = Último movimiento de { $first } a { $last }.

# Una figura no toma de él su inicial.
word-article = el
    .also = la, los, las, un, una
