## Comandos

command-map = mapa
    .about = Un mapa de combate para este canal
command-map-place = colocar
    .about = Director: pone o mueve figuras, sin aplicar reglas
    .targets = Nombres separados por comas, como grupo o Gul x3
    .at = Una casilla para cada uno, o una para todos; C4 6 m da una altura, y ninguno los retira
command-move = mover
    .about = Muévete por el mapa
    .to-name = hacia
    .to = Una casilla como C4, un nombre, flanquear y un nombre, lejos o puerta

## Opciones

option-at = en
    .about = En un mapa: la casilla o la criatura a la que apunta un área
option-how = cómo
    .about = Pathfinder: retirada, carrera, acrobacia o a rastras
choice-withdraw = Retirada
choice-run = Carrera
choice-tumble = Acrobacia
choice-crawl = A rastras

## Palabras que se pueden escribir

word-away = lejos
    .also = alejarse, huir, atrás
word-door = puerta
    .also = la puerta, abrir puerta, abrir la puerta
word-flank = flanquear
    .also = flanqueo, flanquea, flanco

## El panel

panel-offer-walk = Mover
panel-menu-destination = Hacia
a-move = Movimiento
move-to-door = La puerta más cercana
move-to-flank = Flanquear a { $who }
move-north = ↑ Norte
move-east = → Este
move-south = ↓ Sur
move-west = ← Oeste
move-away = Lejos
move-step-back = Paso atrás
move-stand-up = Levantarse
move-provokes = provoca a { $who }

## Ejemplos para /ayuda

sample-move = hacia:Gul
sample-map-place = objetivos:grupo en:B3

## Mensajes

length = { $number } m
on-square = **{ $who }** en { $square }
tokens-placed = 🗺️ En el mapa: { $tokens }
tokens-removed = 🗺️ Fuera del mapa: { $names }
tokens-absent = -# Sin casilla, así que juegan como si no hubiera mapa: { $names }
tokens-sighted = 👁️ A la vista: { $tokens }
sighting-for-gm = { $gms }, el grupo ha visto a alguien nuevo.
now-called = { $old } es ahora **{ $new }**
enemies-renumbered = 🫥 Para que ningún número delate a un enemigo oculto: { $changes }
button-fight-sighted = Tirar iniciativa
moved-to-step = da un paso a { $square }
moved-to-charge = carga hasta { $square }
moved-to-withdraw = se retira a { $square }
moved-to-run = corre hasta { $square }
moved-to-tumble = rueda hasta { $square }
moved-to-crawl = se arrastra hasta { $square }
moved-to-forced = va a parar a { $square }
moved-to-nearer = no llega, y avanza hasta { $square }
moved-to-walk = se mueve a { $square }
moved-out-of-sight = se pierde de vista
stayed-on-nearer = no llega, y se queda en { $square }
stayed-on = se queda en { $square }
opened-doors =
    { $count ->
        [one] abre una puerta
       *[other] abre { $count } puertas
    }
move-stopped-sighting = El movimiento se detiene aquí, porque aparece alguien.
move-stopped-locked = La puerta está cerrada con llave.
move-stopped-blocked = Alguien oculto cierra el paso.
move-stopped-changed = El camino no está como el grupo lo vio la última vez.
move-stopped-hindered = El movimiento termina aquí.

## Negativas

no-map = Aquí no hay mapa. El { $gm } crea uno con `/mapa nuevo`.
not-on-map = { $who } no tiene casilla. El { $gm } le da una con `/mapa colocar`.
not-a-square = «{ $text }» no es una casilla de este mapa. Van de A1 a { $last }.
squares-for-tokens = Son { $squares } casillas para { $tokens } { $tokens ->
    [one] figura
   *[other] figuras
}. Indica una casilla para cada una, o una para todas.
no-room-on-square = { $who } no cabe en { $square }, por un muro, una puerta o el borde del mapa. Elige otra casilla.
no-room-near = No hay suelo libre cerca de { $square }. Elige otra casilla.
too-many-tokens = En un mapa caben hasta { $limit } figuras. Retira alguna con `/mapa colocar`, poniendo ninguno como casilla.
square-unseen = Nadie ha visto aún { $square }. Muévete a una casilla que salga en la imagen.
square-taken = Hay alguien en { $square }. Elige una casilla libre, o escribe su nombre para ponerte a su lado.
already-on-square = { $who } ya está en { $square }.
no-way = { $who } no conoce un camino hasta allí. Elige una casilla libre a la que no cierren el paso muros ni enemigos.
no-door = { $who } no conoce ninguna puerta cerrada a la que llegar.
away-needs-a-fight = «Lejos» solo tiene sentido en un combate de Pathfinder. Indica una casilla.
