## Comandos

command-campaign = campaña
    .about = Crea y cambia la campaña de este canal
command-campaign-create = crear
    .about = Empieza en este canal una campaña dirigida por ti
    .name = El nombre de la campaña
command-campaign-show = ver
    .about = Muestra los ajustes y las reglas de la casa
command-campaign-set = cambiar
    .about = Director: cambia el nombre, el modo, el idioma o la zona horaria
    .name = El nuevo nombre
command-campaign-rule = regla
    .about = Director: cambia una regla de la casa
    .name = La regla
    .value = Sí, no, un número, unos dados, un nombre o una de sus opciones
command-campaign-gm = director
    .about = Director: añade o quita a otro director
    .remove = Quitarlo en vez de añadirlo
command-campaign-link = vincular
    .about = Director: juega esta campaña también en otro canal
    .remove = Desvincularlo
command-campaign-pause = pausar
    .about = Director: detiene el reloj
command-campaign-resume = reanudar
    .about = Director: pone el reloj en marcha desde donde estaba

## Opciones

option-channel = canal
    .about = El canal, foro o hilo
option-language = idioma
    .about = El idioma de los mensajes públicos; al principio, el tuyo
option-mode = modo
    .about = Las reglas con las que se juega
option-timezone = zona-horaria
    .about = Decide cuándo es fin de semana, por ejemplo Europe/Madrid

## Ejemplos de /ayuda

sample-campaign-create = nombre:La cripta modo:Pathfinder 1e
sample-campaign-rule = nombre:Horas por turno valor:72
sample-campaign-gm = usuario:@eva

## Mensajes

campaign-created = { $user } es el { $gm }.
campaign-changed = Campaña modificada
rule-changed = Regla de la casa · { $rule }: **{ $value }**
gm-added = { $user } es ahora { $gm }
gm-removed = { $user } ya no es { $gm }
channel-linked = La campaña se juega también en { $channel }
channel-unlinked = La campaña ya no se juega en { $channel }
overview-gms = Dirige: { $users }
overview-channels = Canales: { $channels }
overview-party = Grupo: { $names }
overview-nobody = Aún no se ha unido nadie.
overview-rules = Reglas de la casa, que se cambian con `/campaña regla`:
overview-lacking = Lo que podría hacer aquí si me dejaran:
lacks-read-message-history = Para contar lo que se escribe mientras estoy apagado, un administrador tiene que darme el permiso **Leer el historial de mensajes**.
lacks-manage-webhooks = Para publicar con el nombre y el retrato de cada personaje, un administrador tiene que darme el permiso **Gestionar webhooks**.
lacks-manage-messages = Para publicar los mensajes normales como el personaje, un administrador tiene que darme el permiso **Gestionar mensajes**.
lacks-create-public-threads = Para abrir escenas, un administrador tiene que darme el permiso **Crear hilos públicos**.
lacks-create-private-threads = Para guardar los secretos en hilos privados, un administrador tiene que darme el permiso **Crear hilos privados**.
lacks-message-content = Para leer los mensajes normales, quien me aloja tiene que activar **Message Content Intent** en el Developer Portal de Discord y reiniciarme.
rule-notice-keep-messages = Desde ahora, lo que la mesa escriba aquí se guarda en la historia. Un mensaje entre `((…))` o tras `//`, no.
rule-notice-speak-in-character = Desde ahora, lo que la mesa escriba aquí se guarda en la historia y se publica como el personaje. Un mensaje entre `((…))` o tras `//` se queda como está.
mute-there = No puedo publicar por mi cuenta en { $channel }, así que allí no llegarán los recordatorios. Pide a un administrador que me deje verlo y escribir en él.
clock-resumed = ▶️ El reloj sigue desde donde estaba
invitation = Para jugar, pulsa **Unirme** y pega tu ficha, o **No tengo ficha** para hacerte una. Después te bastan `/narrar` para escribir, `/actuar` cuando te avise y `/resumen` para ponerte al día.

## Primeros pasos

button-join = Unirme
checklist = **Primeros pasos.** Solo hacen falta los dos últimos.
checklist-footer = -# Con `/ayuda` vuelves a esta lista, ya al día.
step-zone = Indica tu zona horaria, para que los plazos no corran en tu fin de semana
    .done = Zona horaria: { $result }
    .button = Zona horaria
step-typing = Haz que los mensajes normales de cada jugador salgan como su personaje, y se guarden
    .done = Los mensajes normales se guardan en la historia
    .button = Escribir sin comandos
step-npcs = Añade en secreto un enemigo u otro PNJ, o muchos con `/preparar importar`
    .done = PNJ preparados: { $result }
    .button = Añadir un PNJ
step-players = Pide a tus jugadores que pulsen **Unirme** o **No tengo ficha**
    .done = Ya están: { $result }
    .button = Repetir la invitación
step-opening = Abre la historia, y yo aviso a los jugadores para que respondan
    .done = La historia está en marcha. Te aviso cuando te toque.
    .button = Abrir la historia
zone-form = Tu zona horaria
    .timezone = Su nombre, o una ciudad grande
example-zone = Madrid, Buenos Aires, Ciudad de México
first-npc-form = Un PNJ
    .name = Nombre
    .sheet = Su ficha, una descripción o las dos cosas
opening-form = Abre la historia
    .text = Tu primer mensaje, si aún no lo has puesto

## Negativas

city-unknown = No conozco la zona horaria de «{ $typed }». Prueba con tu capital, o escribe `/campaña cambiar` y elige entre las sugerencias de `zona-horaria`.
nobody-has-joined = Aún no se ha unido nadie, así que no hay a quién avisar. Mientras tanto puedes describir la escena con `/narrar`.
nothing-to-set = No has dicho qué cambiar. Indica `nombre`, `modo`, `idioma` o `zona-horaria`.
mode-has-other-sheets = { $mode } usa fichas distintas de las de esta campaña. Empieza otra campaña para jugarlo.
nudge-too-late = El aviso previo tiene que llegar antes del plazo. Adelántalo o da más horas por turno.
rule-needs = Aún no puedo seguir esa regla aquí. { $fix }
bot-cannot-gm = Un bot no puede ser { $gm }. Elige a una persona.
already-gm = Ya es { $gm }. Para quitarle el puesto, añade `quitar`.
not-a-gm = No es { $gm }. `/campaña ver` dice quién lo es.
last-gm = Una campaña necesita un { $gm }. Añade antes a otro.
cannot-post-there = No puedes escribir en ese canal. Vincula uno en el que puedas.
already-linked = Ese canal ya está vinculado. Para desvincularlo, añade `quitar`.
not-linked = Ese canal no está vinculado. `/campaña ver` dice cuáles lo están.
last-channel = Es el único canal de la campaña. Vincula antes otro.
channel-busy = Hay un combate, una prueba o una espera en marcha allí o en un hilo. Termínalo antes; `/turno estado` los muestra.
already-paused = El reloj ya está parado. `/campaña reanudar` lo pone en marcha.
not-paused = El reloj ya está en marcha. `/campaña pausar` lo para.

## Reglas de la casa

switch-enforce-rules = Impedir a los jugadores lo que las reglas prohíben
    .also = Negar a los jugadores lo que las reglas prohíben
