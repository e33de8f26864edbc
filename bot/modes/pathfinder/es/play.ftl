## Comandos

command-stance = postura
    .about = Pathfinder: activa o desactiva la furia, Ataque poderoso u otra postura
    .name = Furia, Ataque poderoso, Puntería mortal o Luchar a la defensiva
command-cast = lanzar
    .about = Pathfinder: lanza un conjuro o usa otro poder
    .with = Una elección, una dote metamágica, a la defensiva, o la criatura convocada
    .spell = Uno de la ficha
    .targets = Nombres separados por comas, o grupo, o enemigos
    .using = Una varita, un espacio u otro conjuro que gastar en su lugar, o nada
    .level = El nivel de lanzador; si no, el de la ficha
    .dc = Si no la pones, la de la ficha
    .damage = Dados y tipo que sustituyen a los del conjuro, como 5d6 fuego
    .duration = La del efecto, como 3 rondas o 10m
    .modifier = Se suma a su tirada de ataque; puede ser negativo
command-afflict = afligir
    .about = Pathfinder: aplica o quita un veneno, una enfermedad o un sangrado
    .targets = Nombres separados por comas, o grupo, o enemigos
    .name = Por ejemplo, Fiebre de la mugre o sangrado 2
    .remove = Quitarla en vez de aplicarla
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
choice-fort = Fortaleza
choice-ref = Reflejos
choice-will = Voluntad
option-certain = inevitable
    .about = Sin salvación para evitarla
option-details = detalles
    .about = Como Fort CD 14; frecuencia 1/asalto durante 4 asaltos; efecto 1d2 Fue; cura 1 salvación
option-save = salvación
    .about = La salvación que permite
option-off = desactivar
    .about = Dejar la postura en vez de adoptarla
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
switch-name-enemy-spells = Nombrar los conjuros enemigos

## Ejemplos de /ayuda

sample-character-set-pathfinder = dato:pg valor:15/22
    .gm = personaje:Irene dato:pg valor:15/22
sample-call-pathfinder = habilidad:Percepción dificultad:15
    .secrets = habilidad:Percepción dificultad:15 éxito:Alguien te sigue.
sample-save-pathfinder = tipo:Reflejos objetivos:grupo cd:15 daño:2d6 mitad:true
sample-sanity-save-pathfinder = origen:Gul
sample-sanity-spell = conjuro:Restauración objetivo:Irene
sample-cast = conjuro:Proyectil mágico objetivos:Gul
    .gm = personaje:Gul conjuro:Fatalidad objetivos:Irene nivel:3
sample-stance = nombre:Ataque poderoso
sample-afflict = objetivos:Irene nombre:sangrado 2

## Mensajes

level-earned = ⭐ Ya hay PX para el **nivel { $level }** con el avance medio: { $names }. La ficha nueva se pega con `/personaje actualizar`.
level-reached = ⭐ **{ $who }** sube al **nivel { $level }**
gm-pathfinder = Narrador
for-sanity-pathfinder = `/cordura tirada`
for-spend-pathfinder = `/prueba`
example-sheet-pathfinder = Inic +2; CA 15; pg 22; Fort +3, Ref +2, Vol +5; Fue 14, Des 14, Con 12, Int 10, Sab 13, Car 8
example-attack-pathfinder = espada larga +5 (1d8+2/19-20)
dc = Voluntad CD { $dc }
section-defence = Defensa
section-offence = Ofensiva
section-scores = Nivel y características
section-skills = Habilidades
section-sanity = Cordura
stabilising = Estabilizarse
sanity-attack = **Ataque a la cordura**
sanity-no-save = sin salvación
sanity-loss = Pérdida: { $amount }
spared-immune = inmune
spared-seen = ya se ha enfrentado a esto y se libra
disorder-again = se agrava
disorder-changed = en lugar de { $old }
dormant = latente
scores-lacking = Carece de { $scores }
weapons-unknown = ❔ No conozco el tipo de daño, el alcance ni el número de manos de: { $names }. Escríbelo como en `pica a dos manos +5 (1d8+3 perforante)`.
flat-footed-missing = ❔ Falta la CA de desprevenido, que los ataques necesitan al empezar un combate. Añádela con `/personaje cambiar`.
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

## Efectos, estados y posturas

extra-flank = Flanqueo
    .also = Flanquear, Flanco, Flanqueando
extra-sneak = Ataque furtivo
    .also = Furtivo
extra-charge = Carga
    .also = Cargar
extra-higher-ground = Posición elevada
extra-cover = Cobertura
extra-partial-cover = Cobertura parcial
extra-improved-cover = Cobertura mejorada
extra-concealment = Ocultación
extra-total-concealment = Ocultación total
bonus-alchemical = alquímico
bonus-armour = armadura
bonus-circumstance = circunstancia
bonus-competence = competencia
    .also = capacidad
bonus-deflection = desvío
bonus-dodge = esquiva
bonus-enhancement = mejora
bonus-natural-enhancement = mejora de armadura natural
    .also = mejora a la armadura natural
bonus-armour-enhancement = mejora de armadura
    .also = mejora a la armadura
bonus-insight = introspección
    .also = introspectivo
bonus-luck = suerte
bonus-morale = moral
bonus-natural = armadura natural
bonus-profane = profano
bonus-racial = racial
bonus-resistance = resistencia
bonus-sacred = sagrado
bonus-shield = escudo
bonus-size = tamaño
bonus-trait = rasgo
reach-attack = ataque
    .also = ataques
reach-attack-but-grapple = ataque salvo para apresar
reach-melee = ataque cuerpo a cuerpo
    .also = ataques cuerpo a cuerpo, cuerpo a cuerpo
reach-ranged = ataque a distancia
    .also = ataques a distancia, distancia
reach-damage = daño
reach-melee-damage = daño cuerpo a cuerpo
reach-ranged-damage = daño a distancia
reach-one-handed = daño a una mano
reach-two-handed = a dos manos
reach-secondary = ataques secundarios
reach-missile = daño con proyectiles
reach-melee-ac = CA cuerpo a cuerpo
reach-ranged-ac = CA a distancia
reach-speed = velocidad
reach-concealment = % de fallo
reach-saves = salvaciones
    .also = salvación, TS
reach-fear = salvaciones contra miedo
reach-checks = pruebas
    .also = prueba
reach-skills = habilidades
    .also = pruebas de habilidad
reach-physical-skills = habilidades de Fue y Des
symptoms-delirium = La mente divaga, y lo que dice o hace suele carecer de sentido.
symptoms-delusion = Sostiene una creencia falsa, que ninguna prueba desmonta.
symptoms-fugue = Pierde la noción de quién es y de lo que acaba de pasar.
symptoms-hallucination = Ve y oye lo que no está, y pasa por alto lo que sí.
symptoms-mania = Se obsesiona con algo, y debe salvar para dejarlo estar.
symptoms-melancholia = Se hunde en la tristeza: tarda en reaccionar, y nada le levanta el ánimo.
symptoms-night-terrors = Debe salvar cada noche, o despierta sin descanso y con fatiga.
symptoms-paranoia = No se fía de nadie, y debe salvar para aceptar ayuda.
symptoms-phobia = Teme una cosa, y debe salvar o se estremece ante ella.
symptoms-amnesia = Ha perdido su pasado, y con él buena parte de lo aprendido.
symptoms-catatonia = Se aparta del mundo, y apenas hace nada por su cuenta.
symptoms-cognitive-block = Le fallan las palabras: hablar, escribir y lanzar conjuros exige salvar.
symptoms-dissociated-identity = Otra identidad puede tomar el mando, al despertar o bajo presión.
symptoms-moral-insanity = Ha perdido toda conciencia, y lo disimula bien.
symptoms-psychosomatic-loss = No puede usar un sentido o un miembro, aunque el cuerpo está sano.
symptoms-schizophrenia = No distingue lo real, y bajo presión debe salvar o cae en la confusión.
kind-stance = ninguna postura
kind-extra = ningún extra
modifier-holding = por mantener la presa
figures-include = ✨ Estos valores incluyen: { $names }
miss-chance-hits = { $why } { $chance }%: d100 ({ $d100 }), el golpe acierta
miss-chance-misses = { $why } { $chance }%: d100 ({ $d100 }), **el golpe falla**
sneak-added = -# Con { $dice } de ataque furtivo
sneak-spoilt = -# Sin ataque furtivo: el objetivo tiene ocultación
trick-left-open = -# Aplica el truco con `/efecto añadir` y `rondas` { $rounds }: { $tricks }. La próxima vez, indícalo en `con`.
confusion = Confusión
confusion-acts = Actúa con normalidad este turno
confusion-babbles = No hace más que balbucear
confusion-hurts-self = Se causa una herida
confusion-attacks-nearest = **Debe atacar a la criatura más cercana**

## Golpes, efectos añadidos y aflicciones

button-blow-whole = Entero
button-blow-half = Mitad
button-blow-none = Nada
unaffected = no le afecta: { $what }
hits-with-no-roll = Impacta automáticamente
blow-does-less = sufre menos daño del que debería
blow-does-more = sufre más daño del que debería
blow-does-nothing = no sufre ningún daño
blow-takes = recibe { $amount }
blow-taken-in-all = { $amount } en total
cannot-charge = { $who } no puede cargar: { $why }. Ataca sin cargar.
blow-unsure = ❔ Aplicado, aunque quizá aquí no valga: { $names }.
blow-ruled-whole = el { $gm } decide que el golpe de #{ $number } entra entero
blow-ruled-half = el { $gm } decide que el golpe de #{ $number } hace la mitad
blow-ruled-none = el { $gm } decide que el golpe de #{ $number } no hace nada
defence-save = salvación
defence-immune-to = inmune a { $what }
defence-vulnerable-to = vulnerable a { $what }
defence-negative-level = niveles negativos
regeneration-stopped = su regeneración se detiene una ronda
level-lacking = ❔ La ficha de { $who } no indica su nivel, así que no cambian los puntos de golpe que dependen de la Con
mends-itself = sus heridas se cierran
rider-came = ☠️ Salvación contra { $what }
not-settled = ❔ Lo resuelve el { $gm }: { $what }, sobre **{ $who }**
not-all-settled = ❔ { $what } tiene algún efecto más, y lo resuelve el { $gm }
proviso-noted = ❔ De { $what } queda sin aplicar: { $proviso }
levels-may-stay = -# A las 24 horas, cada nivel negativo exige una salvación de Fortaleza, CD { $dc }. Baja `Niveles negativos` en la ficha.
affliction-began = ☠️ **{ $who }** sufre **{ $what }**
affliction-worsened = ☠️ **{ $who }** recibe otra dosis de **{ $what }**: +2 a su CD, y dura más
affliction-had = -# { $who } ya sufre { $what }
affliction-strikes = ☠️ Salvación contra { $what }
affliction-ended = **{ $who }** se libra de **{ $what }**
affliction-next = actúa dentro de { $span }
affliction-times = { $count } { $count ->
    [one] vez
   *[other] veces
} más
affliction-cure = salvaciones para curarse: { $made }/{ $needed }
save-dc = { $save } CD { $dc }
sheet-regeneration = Detiene su regeneración: { $ways }
sheet-immune = Inmune: { $to }
sheet-vulnerable = Vulnerable: { $to }

## Conjuros

kind-spell = ningún conjuro
kind-affliction = ninguna aflicción
counter-slots = Conjuros de nivel { $level }
casts = lanza { $spell }
sheet-spells = 📖 Conjuros: { $spells }
sheet-trap = Efecto: { $effect }
caster-level = Nivel de lanzador { $level }
overcoming-resistance = Contra la resistencia a conjuros
spell-unknown = ❔ Lo que hace lo resuelve el { $gm }. `/lanzar` admite su `daño`, su `salvación` y su `efecto`.
a-spell = un conjuro
taken-on-trust = ❔ Eso depende de un tipo, un alineamiento o unos Dados de Golpe que la ficha de { $who } no dice. Se ha aplicado como a una criatura corriente.

## Negativas

damage-needs-dc = Sin CD no se sabe quién sufre el daño. Añade `cd`.
sanity-needs-numbers = Un ataque a la cordura necesita sus números. Indica `vd`, una `situación`, o bien `cd` y `pérdida`. Si no hay salvación, indica una sola `pérdida`, como `1d4`.
preset-needs-cr = Esa situación depende de la criatura. Añade `vd`.
loss-unreadable = No entiendo «{ $text }» como pérdida. Escribe éxito/fallo, como en `1/1d6`.
own-counsellor = Nadie es su propia persona de confianza. Nombra a otro.
own-disorder-needs = Ese trastorno no está en las tablas. Indica su `gravedad` y su `cd`.
not-lowered = { $who } no tiene { $stat } reducida. Indica una cantidad mayor que 0 para reducirla.
odds-need-difficulty = La probabilidad depende de la CD. Añade `dificultad`.
bonus-unreadable = No entiendo «{ $text }» como bonificador. Escribe el número, su tipo y a qué se aplica, como en `+2 moral Voluntad, +4 mejora Fue`.
effect-needs-level = { $name } depende del nivel de lanzador, y ninguna ficha lo indica. Añade `nivel`.
stance-is-on = { $who } ya mantiene esa postura ({ $name }). Añade `desactivar` para dejarla.
stance-is-off = { $who } no mantiene esa postura ({ $name }). Quita `desactivar` para adoptarla.
too-tired-to-rage = { $who } no puede entrar en furia: { $why }. Espera a que termine.
no-rage-left = A { $who } no le quedan rondas de furia. Se recuperan con ocho horas de descanso.
cannot-attack = { $who } no puede atacar: { $why }. Espera a que termine, o consulta al { $gm }.
no-sneak-attack = La ficha de { $who } no indica ataque furtivo. Pon sus dados en `con`, como en `flanqueo, 2d6`.
manoeuvre-deals-no-dice = Una maniobra no causa daño. Quita de `con` los dados y el ataque furtivo.
stance-is-counted = La CA de { $who } menciona { $name }, así que la ficha ya lo incluye. Para activarlo y desactivarlo, indica los valores sin ello.
blow-is-that-already = «{ $portion }» no cambiaría nada en esa ficha. Elige otra opción, o usa `/daño` o `/curar`.
affliction-unreadable = No entiendo «{ $text }» como aflicción. Escribe `detalles` como en un bloque de estadísticas: `Fort CD 14; incubación 1 día; frecuencia 1/día; efecto 1d3 Con; cura 2 salvaciones consecutivas`.
cannot-cast = { $who } no puede lanzar conjuros: { $why }. Espera a que termine, o consulta al { $gm }.
duration-needs-effect = Ese conjuro no deja nada que dure. Añade `efecto`, o quita `duración`.
spell-has-no-use-for = { $spell } no admite `{ $option }`. Quita esa opción.
spell-is-personal = { $spell } solo afecta a quien lo lanza. Quita `objetivos`.
spell-is-spent = A { $who } no le queda { $spell }. Descansa ocho horas, o indica en `usando` qué gastar en su lugar.
spell-needs-dc = La ficha no da la CD de { $spell }. Añade `cd`.
spell-needs-save = Que yo sepa, ese conjuro no tiene salvación. Añade `salvación`.
spell-needs-targets = { $spell } necesita alguien sobre quien lanzarlo. Añade `objetivos`.
spell-not-prepared = { $who } no ha preparado { $spell }. Añádelo a los conjuros de la ficha con `/personaje actualizar`, o indica en `usando` el conjuro que lo paga.
spell-not-on-sheet = { $spell } no está en la ficha de { $who }. Indica en `usando` la varita o el conjuro que lo paga, o pon `usando:nada`.
spell-on-the-dead = { $who } ha muerto. Indica otros objetivos.
spell-too-many-targets = { $spell } alcanza como mucho a { $count } { $count ->
    [one] objetivo
   *[other] objetivos
}. Indica menos.

## El panel

panel-offer-cast = Lanzar
panel-offer-stance = Postura
    .verb = Cambiar
panel-offer-manoeuvre = Maniobra
    .verb = Intentar
panel-menu-purpose = Para
panel-option-mend = Curar
panel-option-harm = Dañar
panel-menu-spell = Conjuro
panel-menu-stances = Posturas
panel-menu-manoeuvre = Maniobra
panel-menu-allies = Sobre
panel-menu-anyone = Objetivos, si los hay
