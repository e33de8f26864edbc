## Comandos

command-orders = órdenes
    .about = Lo que hace tu personaje cuando no estás
command-orders-set = dar
    .about = Deja órdenes para tus turnos, o nombra a un suplente
    .target = A quién atacar; si no lo dices, al último o al primer enemigo en pie
    .text = Una frase que acompaña al turno; sin arma ni objetivo, no hay ataque
    .after = Cuánto esperarte, por ejemplo 24h, o 0h para no esperar; si no, hasta el plazo
    .character = De quién; el director puede poner un PNJ, varios, o enemigos
command-orders-show = ver
    .about = Muestra tus órdenes, tu suplente y tu turno en cola; el director ve los de todos
command-orders-clear = retirar
    .about = Retira las órdenes, el suplente y el turno en cola

## Opciones

option-opportunity = oportunidad
    .about = En un mapa de Pathfinder: si tiro tus ataques de oportunidad; por defecto, sí
option-deputy = suplente
    .about = Otro jugador, que puede actuar por ti si te retrasas o te ausentas

## Botones, menús y formularios

button-resume-orders = Una ronda más
button-why = ¿Por qué?

## Ejemplos de /ayuda

sample-orders-set = tras:24h
    .gm = personaje:Gul tras:24h

## Mensajes

orders-of = 📜 **{ $who }** · Órdenes
orders-attack = Ataque: { $how }
orders-no-attack = Sin ataque: el turno termina con estas palabras
orders-usual-weapon = el arma de siempre
orders-full = ataque completo
orders-spend = gastando { $points }
orders-usual-target = Objetivo: el último o, si no, el primer enemigo en pie
orders-targets = Objetivo: { $names }, y nadie más
orders-at-deadline = Cuándo: al vencer el plazo; con `/ausente`, en el acto
orders-after = Cuándo: tras { $span } de espera; con `/ausente`, en el acto
orders-at-once = Cuándo: en cuanto llegue el turno
orders-opportunities = Ataques de oportunidad: se tiran al momento, en un mapa
orders-no-opportunities = Ataques de oportunidad: ninguno
orders-deputy = Suplente: { $deputy }
orders-none = No hay órdenes ni turnos en cola. `/órdenes dar` deja órdenes, y `/atacar` con `en-cola` deja un turno preparado.
orders-cleared = Ya no hay órdenes, suplente ni turno en cola para **{ $who }**
deputy-named = 🤝 { $deputy } podrá actuar por **{ $who }** en caso de retraso o ausencia
played-on-orders = 📜 **{ $who }** sigue las órdenes que dejó { $by }
played-queued = ⏳ **{ $who }** juega el turno que { $by } dejó en cola
orders-failed = 📜 **{ $who }** no puede cumplir sus órdenes.
queued-dropped = ⏳ Se anula el turno en cola de **{ $who }**.
orders-stopped = ✋ { $gms }, ha pasado una ronda entera sin que nadie actúe en persona, así que dejo de seguir órdenes. Continuaré cuando alguien actúe.
orders-resumed = 📜 Sigo las órdenes una ronda más
acted-for = -# { $by } ha actuado por { $who }
skipped-for = -# Turno saltado por { $by }
orders-no-foe-in-sight = { $who } no ve a ningún enemigo, y espera.
rolled-for = -# { $by } ha tirado por { $who }, con el gasto habitual
acted-by-the-clock = -# He actuado por { $who }, al agotarse el plazo
skipped-by-the-clock = -# Turno saltado con el segundo recordatorio, por la regla de la casa
rolled-by-the-clock = -# He tirado por { $who } con el gasto habitual, al agotarse el plazo

## Negativas

too-many-orders = En una campaña caben órdenes para { $limit } personajes como mucho. Quita alguna con `/órdenes retirar`.
no-orders = No hay órdenes ni turno en cola para { $who }. Se dejan con `/órdenes dar`.
not-a-wait = No entiendo «{ $text }» como una espera de hasta { $hours } horas. Escribe algo como `24h`, `2d` o `0h`.
npc-has-no-deputy = { $who } es un PNJ, cosa del { $gm }. Quita `suplente`.
deputy-is-a-player = El suplente de { $who } tiene que ser otro jugador con personaje en esta campaña. Elige a uno de ellos.
orders-not-stopped = El combate ha seguido desde entonces. `/turno estado` muestra a quién espero.
orders-futile = Su ataque no le hace nada a { $who }.
orders-no-foe = No queda ningún enemigo en pie.
orders-target-down = Su objetivo ha caído o no está en este combate.
