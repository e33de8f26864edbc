## Comandos

command-answer = responder
    .about = Responde a una prueba que espera tu gasto
command-turn = turno
    .about = Los plazos fuera del combate
command-turn-wait = esperar
    .about = Director: da un plazo a los jugadores para que escriban aquí
command-turn-stop = parar
    .about = Director: deja de esperar en este canal
command-turn-status = estado
    .about = Muestra a quién espera esta campaña
command-away = ausente
    .about = Deja tus turnos al director por un tiempo, o vuelve
command-inbox = pendientes
    .about = Muestra lo que te espera en todas tus campañas

## Opciones

option-repeat = repetir
    .about = Cada mensaje tuyo abre un nuevo plazo para los jugadores
option-until = hasta
    .about = El día que vuelves: 10 enero, viernes, 3d, o ya

## Botones, menús y formularios

button-act = Actuar
button-pass = Nada que añadir
button-roll-the-rest = Tirar el resto
button-spend = Gastar { $points }
button-spend-more = Más…
spend-form = Gastar más
    .spend = Puntos que gastas

## Reglas de la casa

switch-turn-hours = Horas por turno
switch-count-weekends = Contar fines de semana
switch-nudge-hours = Aviso previo (horas de espera)
    .also = Aviso previo a las (horas)
switch-auto-skip = Saltar el turno con el segundo recordatorio
    .also = Saltar al segundo recordatorio

## Ejemplos de /ayuda

sample-turn-wait = repetir:true
sample-away = hasta:viernes

## Mensajes

round = Ronda { $n }
surprise-round = Ronda sorpresa
scene = Escena
the-gm = el { $gm }
called-fight = ▶️ **{ $occasion }** · Turno de { $who }
called-question = ❓ **{ $occasion }** · Toca elegir gasto: { $who }
called-wait = ▶️ Esperamos el mensaje de { $who }
still-fight = Falta el turno de { $who }
still-question = Falta la respuesta de { $who }
still-wait = Falta el mensaje de { $who }
due = Plazo: { $when }
wait-began = **Escena** · cualquier mensaje o `/narrar` aquí cuenta como turno; una prueba sola, no
wait-began-repeating = **Escena** · cualquier mensaje o `/narrar` aquí cuenta como turno, y cada uno del { $gm } abre otra ronda
wait-stopped = Ya no espero mensajes en esta escena
away-until = **{ $who }** se ausenta hasta el { $when } y el { $gm } lleva sus turnos, salvo que tenga órdenes o suplente
inbox-empty = No tienes nada pendiente.
nothing-owed = No estoy esperando a nadie.
inbox-due = plazo: { $when }
inbox-overdue = **fuera de plazo**
inbox-paused = reloj parado
turn-ended = { $who } { $count ->
    [one] termina
   *[other] terminan
} su turno
turn-passed = { $who } no { $count ->
    [one] tiene
   *[other] tienen
} nada que añadir
turn-skipped = { $who } { $count ->
    [one] pierde
   *[other] pierden
} su turno
with-pool = { $who } (tiene { $pool })
away = **{ $who }** se ausenta y el { $gm } lleva sus turnos, salvo que tenga órdenes o suplente. Para volver, `/ausente` otra vez
back = **{ $who }** ha vuelto

## Negativas

not-a-date = No entiendo «{ $text }» como fecha. Escribe algo como `10 enero`, `2027-01-10`, `viernes` o `3d`.
date-ambiguous = { $text } puede ser día/mes o mes/día. Pon el nombre del mes, como en `10 enero`.
date-out-of-range = «{ $text }» ya pasó o queda a más de un año. Indica el día en que vuelves.
nothing-to-answer = Ninguna prueba espera esa respuesta. Para tirar por tu cuenta, usa `/prueba`.
answer-for-whom = Para responder por un jugador, usa `/responder` con `personaje` o pulsa **Tirar el resto**.
already-answered = Ya has respondido y el resultado vale. El { $gm } puede usar `/deshacer`.
not-asked = Esta prueba no es para tu personaje. `/pendientes` muestra lo que te espera.
question-settled = Esta prueba ya está resuelta. `/pendientes` muestra lo que te espera.
no-wait = Aquí no estoy esperando mensajes. Eso se empieza con `/turno esperar`.
not-waited-for = No estoy esperando ese mensaje. `/turno estado` muestra a quién espero.
npc-cannot-post = { $who } es un PNJ y no tiene jugador al que esperar. Nombra a un personaje jugador.
