## Comandos

command-init = iniciativa
    .about = Los combates y su orden
command-init-start = empezar
    .about = Director: empieza un combate y fija su orden
command-init-add = añadir
    .about = Director: mete a más combatientes
    .party = Personajes o PNJ que se unen al bando del grupo
command-init-remove = quitar
    .about = Director: saca a alguien del combate
    .name = El combatiente
command-init-move = mover
    .about = Director: cambia a alguien de puesto en el orden
    .name = El combatiente
    .after = Tras quién va; si no lo dices, va el primero
command-init-note = nota
    .about = Director: cuenta a la mesa qué hará probablemente un enemigo
    .text = Todos la ven en el marcador; «nada» la borra
command-init-show = ver
    .about = Muestra el marcador entero; el director ve los números de los enemigos
command-init-delay = retrasar
    .about = Guarda tu turno para actuar más tarde
    .after = Actúa tras este combatiente; si no lo dices, cuando tú elijas
command-init-act = actuar
    .about = Juega el turno que tenías guardado
command-init-ready = preparar
    .about = Prepara una acción y termina tu turno
    .text = Qué harás y cuándo
command-init-skip = saltar
    .about = Director: salta un turno
    .name = De quién; si no lo dices, de todos a los que les toca
command-init-end = terminar
    .about = Director: termina el combate
command-done = listo
    .about = Termina tu turno; el director termina el de los enemigos
command-declare = declarar
    .about = Anuncia en el marcador lo que vas a hacer
    .text = Lo que vas a hacer
command-aid = auxiliar
    .about = Aplica primeros auxilios o, en Pathfinder, presta ayuda
    .points = Purista y pulp: el máximo de Primeros Auxilios; solo se gasta lo necesario
command-attack = atacar
    .about = Tira un ataque y su daño
    .target = A quién atacas; si son varios, reciben un golpe cada uno
    .character = Quién ataca; el director puede poner varios, o enemigos
    .ability = Dado de uso: el atributo que se tira
    .damage = Dados que sustituyen a los del arma
command-effect = efecto
    .about = Efectos que duran un tiempo, en combate o fuera de él
command-effect-add = añadir
    .about = Aplica a alguien un efecto o un estado
    .name = Por ejemplo, Bendecir o Tumbado; Pathfinder conoce los habituales
    .targets = Nombres separados por comas, o grupo, o enemigos
    .duration = Como 10m, 2h o 1d4+1 rondas; por defecto la habitual, o hasta que se quite
    .level = Pathfinder: el nivel de lanzador; por defecto, el de la ficha
    .damage = Se suma al daño
    .character = Quién lo causa; en combate acaba al empezar su turno
command-effect-remove = quitar
    .about = Termina un efecto o un estado
    .name = El efecto
    .targets = Para quién; por defecto, para todos los afectados
command-effect-list = lista
    .about = Muestra los efectos activos y el tiempo que les queda

## Opciones

option-ac = ca
    .about = Se suma a la CA o al Umbral de Golpe
option-after = tras
option-aggressor = agresor
    .about = Purista y pulp: quién lo empezó, y por tanto va primero
option-attack = ataque
    .about = Se suma a las tiradas de ataque
option-bonuses = bonificadores
    .about = Pathfinder: por ejemplo, +2 moral Voluntad, +4 mejora Fue
option-with = con
    .about = Pathfinder: flanqueo, furtivo, carga, cobertura, ocultación o dados extra, separados por comas
option-checks = pruebas
    .about = Se suma a las pruebas
option-cover = cobertura
    .about = Purista y pulp: la cobertura del objetivo
option-defence = defensa
    .about = Pathfinder: contra la CA de toque o de desprevenido
option-enemies = enemigos
    .about = PNJ separados por comas, por ejemplo Gul, Zoog x2
option-enemy = enemigo
    .about = Un enemigo o varios
option-full = completo
    .about = Pathfinder: un ataque completo
option-manoeuvre = maniobra
    .about = Pathfinder: una maniobra de combate, contra la DMC
option-party = grupo
    .about = Nombres separados por comas; si no, todos los personajes jugadores
option-point-blank = quemarropa
    .about = Un disparo a quemarropa
option-queue = en-cola
    .about = Antes de tu turno: queda en secreto y se juega en cuanto te toque
option-group = conjunta
    .about = Los enemigos comparten puesto en el orden; si no lo dices, según la regla de la casa
option-reaction = reacción
    .about = Fuera de turno: un ataque de oportunidad o una acción preparada
option-rounds = rondas
    .about = Cuántas rondas dura
option-saves = salvaciones
    .about = Se suma a las salvaciones y las pruebas de Estabilidad
option-surprised = sorprendidos
    .about = A quién pilla por sorpresa: nombres, grupo o enemigos
option-unseen = ocultos
    .about = Enemigos que los jugadores no saben que están, hasta que atacan
option-using = usando
    .about = Purista y pulp: con qué luchan, por ejemplo Irene: Armas de Fuego
option-weapon = arma
    .about = Si no lo dices, la primera de la ficha
option-second-target = segundo-objetivo
    .about = Dos pistolas: el objetivo de un segundo disparo, por 1 de Armas de Fuego
option-second-spend = segundo-gasto
    .about = Dos pistolas: el gasto del segundo disparo
option-melee = cuerpo-a-cuerpo
    .about = Dado de uso: es cuerpo a cuerpo; por defecto, si usa Fuerza

## Botones, menús y formularios

button-act-now = Actuar ahora
button-end-fight = Terminar el combate
button-end-turn = Terminar turno
button-unqueue = Anular
button-play-on = Seguir jugando
button-show-fight = Ver todo
button-whole-map = Mapa entero

## Reglas de la casa

switch-group-initiative = Iniciativa conjunta
switch-players-deal-damage = Los jugadores infligen daño

## Ejemplos de /ayuda

sample-attack = objetivo:Gul listo:true
    .gm = personaje:enemigos objetivo:Irene listo:true
sample-declare = texto:Sujeto la puerta
sample-init-start = enemigos:Gul x3
sample-init-add = enemigos:Gul
sample-init-note = enemigo:Gul 1 texto:morder a quien tenga más cerca
sample-init-ready = texto:Golpeo a quien entre
sample-effect-add = nombre:Bendecir objetivos:grupo rondas:3

## Mensajes

clock-paused = ⏸️ El reloj está parado
fight-began = ⚔️ **Iniciativa**
combatants-added = ⚔️ **Entran en combate**
fighting-pool = reserva { $pool }
unaware = le pilla por sorpresa
combatant-removed = **{ $who }** sale del combate
moved-after = **{ $who }** va ahora tras { $other }
moved-first = **{ $who }** va ahora en primer lugar
fight-ended = 🏁 **El combate termina** en la ronda { $rounds }
beaten-enemies = No queda ningún enemigo en pie. { $gms }, ¿termina el combate?
beaten-party = No queda nadie del grupo en pie. { $gms }, ¿termina el combate?
an-attack = ataque
queued = ⏳ En cola para **{ $who }**: { $what }
queued-terms = -# Se tira en cuanto llegue el turno, y lo termina. Si para entonces han cambiado las cosas, te aviso.
unqueued = Ya no hay nada en cola para **{ $who }**
played-on = El combate continúa
readied-taken = ⚡ **{ $who }** usa su acción preparada, y desde ahora va justo antes que { $other }.
came-back-worn = **{ $who }** conserva las heridas, los puntos gastados y los efectos de su último combate.
button-start-fresh = Usar uno nuevo
started-fresh = **{ $who }** empieza de cero.
longer-dose-stays = -# { $what } ya duraba más en { $names }, y conserva esa duración.
unseen = no visible
appeared = 👁️ Aparece **{ $who }**.
npc-revealed = 🎭 **{ $known }** es en realidad **{ $who }**.
unseen-is-up = 🫥 Le toca a **{ $who }** en { $channel }, sin que nadie lo sepa. Si ataca se dejará ver, y con `/listo` pasa en secreto.
fell-unseen = 🫥 El grupo de { $channel } no ha visto caer a **{ $names }**, así que el turno enemigo sigue llegando. `/listo` lo pasa, y `/iniciativa terminar` acaba el combate.
button-show-unseen = Mostrar
target-is-dead = { $who } ya ha muerto. Elige otro objetivo.
attack-on-ally = { $who } es el personaje de otra persona. El { $gm } puede hacer ese ataque por ti, o activar «Los jugadores infligen daño» con `/campaña regla`.
delayed = **{ $who }** retrasa su turno y puede actuar cuando quiera
delayed-until = **{ $who }** retrasa su turno hasta después de { $other }
resumed = **{ $who }** actúa ahora
intent-declare = **{ $who }** declara: { $text }
intent-ready = **{ $who }** prepara: { $text }
note-cleared = Se borra la nota de **{ $who }**
blow-held = El daño espera al puesto de { $who } en el orden.
outcome-held = Su efecto espera al puesto de { $who } en el orden.
held-outcome-lands = Lo que adelantó **{ $who }** llega ahora a { $target }
held-outcome-lapses = Lo que adelantó **{ $who }** no llega a { $target }
effect-kept = No afecta a { $names }: sigue el efecto del { $gm } con ese nombre.
held-blow-lands = El ataque adelantado de **{ $who }** alcanza a { $target }
held-blow-lapses = El ataque adelantado de **{ $who }** contra { $target } se pierde
span-days = { $count } { $count ->
    [one] día
   *[other] días
}
span-hours = { $count } { $count ->
    [one] hora
   *[other] horas
}
span-minutes = { $count } { $count ->
    [one] minuto
   *[other] minutos
}
span-rounds = { $count } { $count ->
    [one] ronda
   *[other] rondas
}
effect-began = Sobre { $targets } durante { $span }
area-began = En el mapa durante { $span }
effect-on-the-map = En el mapa
effect-began-open = Sobre { $targets } hasta que se quite
effect-without-numbers = -# No cambia ninguna tirada: lo que haga queda en manos del { $gm }.
effect-left = tiempo restante: { $span }
no-effects = No hay ningún efecto activo. `/efecto añadir` aplica uno.
still-running = -# ✨ Siguen activos, hasta que se quiten o los agote `/tiempo pasar`: { $names }
turn-interrupted = **{ $who }** se ha detenido antes de llegar, así que su turno sigue abierto.
disguised-left-out = 🎭 { $count ->
        [one] Queda fuera del combate, para no delatar su disfraz
       *[other] Quedan fuera del combate, para no delatar sus disfraces
    }: { $names }. Puedes añadir a quien quieras con `/iniciativa añadir`.
turn-lost = **{ $who }** pierde el turno: { $why }
effect-ended = ✨ Termina **{ $name }**
affects-attack = al ataque
affects-damage = al daño
affects-ac = a la defensa
affects-saves = a las salvaciones
affects-checks = a las pruebas
tracker-over = combate terminado
tracker-overdue = ⏰ Fuera de plazo
tracker-left-out = … y { $count } más en Ver todo
tracker-note = -# ↳ probablemente: { $text }
tracker-declare = -# ↳ declara: { $text }
tracker-ready = -# ↳ prepara: { $text }
tracker-effect = hasta el turno de { $cause } en la ronda { $round }
tracker-effect-uncaused = hasta la ronda { $round }
standing-early = puede adelantarse
standing-delaying = retrasa su turno
intent-note = **{ $who }**, probablemente: { $text }

## Negativas

nothing-to-end = Aquí no hay combate ni espera, así que no hay turno que terminar. Escribe sin más.
no-fight = Aquí no hay combate. El { $gm } lo empieza con `/iniciativa empezar`.
fight-running = Aquí ya hay un combate. Usa `/iniciativa añadir`, o antes `/iniciativa terminar`.
no-npcs = La campaña aún no tiene PNJ. Crea al enemigo con `/pnj crear`.
too-many-combatants = Un combate admite como mucho { $limit } combatientes. Mete a menos.
too-many-effects = Caben como mucho { $limit } efectos en un combate, y otros tantos fuera. Termina alguno con `/efecto quitar`.
nobody-to-add = No has dicho a quién añadir. Indica `enemigos` o `grupo`.
already-fighting = { $who } ya está en este combate. `/iniciativa mover` cambia su puesto.
not-fighting = { $who } no está en este combate. El { $gm } añade combatientes con `/iniciativa añadir`.
using-unreadable = No entiendo «{ $text }». Escribe un nombre y una habilidad, como en `Irene: Armas de Fuego`.
not-up = No le toca a { $who }, sino a { $up }. Espera tu aviso o usa `/declarar`. Para hacer daño fuera de turno hace falta `reacción`.
is-surprised = { $who } no ha visto venir el ataque: no puede actuar ni reaccionar hasta la ronda 1. Mientras, puedes `/declarar` tu plan.
effect-is-the-gms = «{ $name }» es ahí un efecto del { $gm }, y el tuyo no puede sustituirlo. Ponle otro nombre.
gm-not-up = No le toca a ningún enemigo. Para actuar por otro, indícalo con `personaje`.
which-combatant = Les toca a varios: { $options }. Indica cuál con `personaje`; un ataque admite también `enemigos`, para todos.
cannot-fight = { $who } no está en condiciones de luchar. Si es un error, habla con el { $gm }.
already-after = { $who } no va antes que { $other }. Nombra a alguien que actúe más tarde.
early-cannot-delay = Este turno se abrió por adelantado y aún no hay nada que retrasar. Espera a tu puesto en el orden.
not-delaying = Eso es para quien tiene un turno guardado con `/iniciativa retrasar`.
save-not-yours = { $who } no es tu personaje. Déjalo fuera, o pide al { $gm } que active «Los jugadores infligen daño» con `/campaña regla`.
is-halted = { $who } no puede actuar: { $why }. Espera a que termine, o consulta al { $gm }.
rounds-or-duration = `rondas` y `duración` dicen ambas cuánto dura. Indica solo una.
not-an-effect-duration = No entiendo «{ $text }» como una duración de hasta { $weeks } semanas. Escribe algo como `3 rondas`, `10m`, `2h` o `1d4+1 rondas`.
not-under-effect = { $names }: sin ningún «{ $name }» que puedas terminar. `/efecto lista` muestra a quién afecta cada uno.
reaction-not-queued = Una reacción ocurre en el momento, así que no se puede dejar en cola. Quita `reacción` o `en-cola`.
nothing-queued = Ese turno ya no está en cola. `/órdenes ver` muestra lo que hay.
queued-target-down = Su objetivo ha caído.
queued-owner-hurt = Con las heridas, le queda la mitad de la vida o menos.
queued-new-condition = Tiene un estado nuevo: { $conditions }.
untrained = { $skill } requiere entrenamiento, y no figura en la ficha de { $who }. Si debería, añádela con `/personaje cambiar`.

enemy-not-joined = { $who } aún no está en ningún combate. Pide al { $gm } que pulse **Tirar iniciativa**.

# As in `with:no cover`, which holds for one attack only.
word-without = sin
