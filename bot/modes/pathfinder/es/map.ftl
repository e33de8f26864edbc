## Valores y palabras de una ficha

stat-speed = Velocidad (pies)
    .also = Velocidad, Vel
stat-space = Espacio (pies)
    .also = Espacio
stat-reach = Alcance (pies)
    .also = Alcance
length-metres = m
    .also = metros
length-squares = casillas
length-in-armour = con armadura
length-fly = volar
    .also = vuelo, volando
length-with = con
ranged-hand-crossbow = ballesta de mano
ranged-heavy-crossbow = ballesta pesada
ranged-sling-staff = bastón honda
ranged-shortbow = arco corto
ranged-shuriken = shuriken
ranged-trident = tridente
ranged-bolas = boleadoras
ranged-dart = dardo
ranged-light-hammer = martillo ligero
ranged-blowgun = cerbatana
ranged-rock = roca

## Lo que `con` puede descartar

extra-squeezing = Sin espacio
extra-range = Distancia
extra-into-melee = Disparo a una melé
overruled-move = moverse
    .also = mover, movimiento, moverme
overruled-range = distancia
    .also = alcance

## Mensajes

opportunity-taken = ⚔️ **{ $who }** hace un ataque de oportunidad
attack-out-of-reach = -# Se pierde un ataque, porque no llega hasta { $target }.
swarm-covers-others = ❔ La plaga cubre también a { $names }. Daña a todos los que cubre, así que ataca con ella a cada uno.
manoeuvre-moves-token = ❔ No he movido a { $who } en el mapa. El { $gm } lo hace con `/mapa colocar`.
reposition-needs-square = ❔ No he movido a { $who }, porque `con` no indicaba una casilla. El { $gm } lo hace con `/mapa colocar`.
target-sought = -# { $who } no ve a su objetivo, así que va hacia su última posición conocida.
targets-left-out = { $count ->
    [one] Un objetivo queda fuera, porque no está a la vista o al alcance.
   *[other] { $count } objetivos quedan fuera, porque no están a la vista o al alcance.
}
splash-lands = El lanzamiento falla y cae en { $square } (d8: { $d8 })
area-entered = ❔ { $who } entra en el área de { $what }. Está fuera del combate, así que el efecto lo decide el { $gm }.
move-planned = se moverá a { $square }
early-action-due = -# Lo que { $who } eligió por adelantado ocurre ahora.
off-the-ground = ❔ { $who } está en altura, así que el movimiento, el alcance, la cobertura, el flanqueo y las áreas los decide el { $gm }.
speed-assumed = ❔ La ficha de { $who } no da su velocidad, así que he contado 9 m. `/personaje cambiar` permite ponerla.
area-placed = -# Apunta a { $square }
area-holds-others = ❔ También en el área, pero fuera del combate, así que lo decide el { $gm }: { $names }
allies-in-area = { $what } alcanzaría también a { $names }. Aún no se ha gastado nada.
button-use-anyway = Adelante
hurt-while-casting = daño al lanzar
in-a-swarm = dentro de una plaga
area-catches = alcanza a

## Negativas

move-too-far = Son { $far }, y a { $who } le quedan { $left } este turno. Elige un sitio más cercano.
door-takes-a-move = Abrir una puerta gasta un movimiento entero, y a { $who } no le da el turno para tanto. Quédate en la puerta, o antes de ella.
no-move-left = A { $who } no le queda movimiento este turno.
cannot-move = { $who } no puede moverse: { $why }.
cannot-move-so = { $who } no puede moverse así: { $why }. Quita `cómo`.
cannot-tumble = La armadura de { $who } pesa demasiado para hacer acrobacias. Quita `cómo`, o elige la retirada.
move-needs-whole-turn = Eso lleva un turno entero, y { $who } no lo tiene ahora. Elige algo más rápido.
no-straight-way = { $who } no tiene una línea recta y despejada hasta allí. Quita `cómo` para ir andando.
no-flank = Ningún aliado de { $who } amenaza a { $target } desde un lado que permita flanquear. Muévete hacia { $target }.
no-foe-to-leave = { $who } no ve a ningún enemigo del que alejarse. Indica una casilla.
no-way-out = { $who } no tiene por dónde alejarse más del enemigo.
target-out-of-sight = Nadie ve ahora a { $target }. Muévete hasta que esté a la vista.
no-line-to-target = Hay un muro o una puerta entre { $who } y { $target }. Muévete primero.
target-out-of-range = { $target } está a { $far }, y el alcance es de { $most }. Acércate primero.
turn-spent-moving = { $who } ha gastado el turno en moverse, y no le queda acción.
full-attack-after-moving = { $who } ya ha gastado un movimiento este turno, así que tiene un solo ataque. Quita `completo`.
full-attack-needs-whole-turn = { $who } solo tiene una acción este turno, así que tiene un solo ataque. Quita `completo`.
full-attack-too-far = Hasta { $target } hay { $far }, y un ataque completo solo permite un paso. Quita `completo` para moverte y atacar una vez.
no-way-to-target = { $who } no conoce un camino a una casilla que alcance a { $target }. Elige otro objetivo u otra arma.
target-too-far = Hasta { $target } hay { $far }, y para poder actuar solo quedan { $left }. Usa `/mover`, `con:carga` o un arma a distancia.
target-needs-a-move = Hasta { $target } hay { $far }, y al turno no le queda movimiento para eso. Elige un objetivo al alcance, o un arma a distancia.
out-of-reach-now = { $target } está fuera de alcance, y una reacción no permite moverse. Añade `con:sin moverse` si de verdad está a tu alcance.
no-charge-line = { $who } no tiene una línea recta y despejada de al menos { $least } hasta { $target }. Quita la carga.
at-needs-a-map = `en` solo sirve si { $spell } se usa desde una casilla de un mapa. Indica sus `objetivos`.
at-needs-an-area = { $spell } no tiene un área que apuntar. Indica sus `objetivos`.
area-cannot-reach = { $spell } no se puede colocar de modo que alcance a { $target }. Acércate, o elige a otro.
area-needs-a-direction = { $spell } sale de quien lo usa. Indica la casilla hacia la que apunta.
area-catches-allies = { $spell } alcanzaría también a { $names }. Apunta de nuevo con `en`.
