## Comandos

command-sanity-spell = conjuro
    .about = Pathfinder: un conjuro que sana la mente
command-sanity-disorder = trastorno
    .about = Pathfinder: asigna o quita un trastorno
    .name = Uno de las tablas, o uno propio
    .dc = Si no la pones, la de las tablas
    .remove = Quitarlo en vez de asignarlo
command-sanity-lower = reducir
    .about = Pathfinder: reduce una característica por un tiempo
    .stat = La característica
    .amount = En cuánto; 0 la restablece
    .duration = Tiempo de juego, como 24h; si no, hasta que la restablezcas

## Opciones

choice-pathfinder = Pathfinder 1e
option-level = nivel
    .about = El nivel de lanzador
option-severity = gravedad
    .about = Menor o mayor
option-spell = conjuro
    .about = El conjuro

## Botones, menús y formularios

menu-disorder = { $gm }: cambiar el trastorno
menu-own-disorder = Escribir otro…
disorder-form = Escribe el trastorno
    .name = Trastorno
    .dc = CD (si no, la del que salió)

## Reglas de la casa

switch-initiative-fumble = Un 1 natural en iniciativa es sorpresa

## Mensajes

gm-pathfinder = Narrador
for-sanity-pathfinder = `/cordura tirada`
for-spend-pathfinder = `/prueba`
example-sheet-pathfinder = Inic +2; CA 15; pg 22; Fort +3, Ref +2, Vol +5; Fue 14, Des 14, Con 12
example-attack-pathfinder = espada larga +5 (1d8+2/19-20)
dc = Voluntad CD { $dc }
stabilising = Estabilizarse
sanity-attack = **Ataque a la cordura**
sanity-loss = Pérdida: { $amount }
spared-immune = inmune
spared-seen = ya se ha enfrentado a esto y se libra
disorder-again = se agrava
disorder-changed = en lugar de { $old }
dormant = latente
scores-lacking = Carece de { $scores }
for-check-pathfinder = `/prueba`
for-rest-pathfinder = `/cordura descanso` o `/cordura conjuro`
for-disorder-pathfinder = `/cordura trastorno`
for-harm-pathfinder = `/daño`
for-heal-pathfinder = `/curar`
counselled-by = con el apoyo de { $who }
week = Semana { $n }: cordura { $sanity }
week-counsel = -# Apoyo: { $check }
week-save = -# { $who }, Voluntad ante { $disorder }: { $check }
disorder-gone = **{ $who }** se libra de **{ $name }**
dc-lowered = CD { $before } → { $after }
wakes = despierta
score-lowered = { $score } baja { $amount } por un tiempo
score-restored = { $score } se restablece
effect-name-shaken = Estremecido
    .also = Estremecida
effect-name-frightened = Asustado
    .also = Asustada
effect-name-sickened = Indispuesto
    .also = Indispuesta

## Negativas

damage-needs-dc = Sin CD no se sabe quién sufre el daño. Añade `cd`.
sanity-needs-numbers = Un ataque a la cordura necesita sus números. Indica `vd`, una `situación`, o bien `cd` y `pérdida`.
preset-needs-cr = Esa situación depende de la criatura. Añade `vd`.
loss-unreadable = No entiendo «{ $text }» como pérdida. Escribe éxito/fallo, como en `1/1d6`.
own-counsellor = Nadie es su propia persona de confianza. Nombra a otro.
own-disorder-needs = Ese trastorno no está en las tablas. Indica su `gravedad` y su `cd`.
not-lowered = { $who } no tiene { $stat } reducida. Indica una cantidad mayor que 0 para reducirla.
odds-need-difficulty = La probabilidad depende de la CD. Añade `dificultad`.
