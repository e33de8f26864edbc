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
    .value = Sí, no, un número o una de sus opciones
command-campaign-gm = director
    .about = Director: añade o quita a otro director
    .remove = Quitarlo en vez de añadirlo
command-campaign-link = vincular
    .about = Director: juega esta campaña también en otro canal
    .remove = Desvincularlo
command-campaign-pause = pausar
    .about = Director: para el reloj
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

## Mensajes

campaign-created = { $user } es el { $gm }. Dos pasos y a jugar:
campaign-changed = Campaña modificada
rule-changed = Regla de la casa · { $rule }: **{ $value }**
gm-added = { $user } es ahora { $gm }
gm-removed = { $user } ya no es { $gm }
channel-linked = La campaña se juega también en { $channel }
channel-unlinked = La campaña ya no se juega en { $channel }
overview-gms = Dirige: { $users }
overview-channels = Canales: { $channels }
overview-party = Grupo: { $names }
overview-rules = Reglas de la casa, que se cambian con `/campaña regla`:
clock-resumed = ▶️ El reloj sigue desde donde estaba
welcome-first = 1. Jugadores: `/personaje crear` o `/personaje importar`.
welcome-second = 2. { $gm }: describe la escena y ponles el reloj con `/turno esperar`. El resto, en `/ayuda`.

## Negativas

nothing-to-set = No has dicho qué cambiar. Indica `nombre`, `modo`, `idioma` o `zona-horaria`.
mode-has-other-sheets = { $mode } usa fichas distintas de las de esta campaña. Empieza otra campaña para jugarlo.
nudge-too-late = El aviso previo tiene que llegar antes del plazo. Adelántalo o da más horas por turno.
bot-cannot-gm = Un bot no puede ser { $gm }. Elige a una persona.
already-gm = Ya es { $gm }. Para quitarle el puesto, añade `quitar`.
not-a-gm = No es { $gm }. `/campaña ver` dice quién lo es.
last-gm = Una campaña necesita un { $gm }. Añade antes a otro.
cannot-post-there = No puedes escribir en ese canal. Vincula uno en el que puedas.
already-linked = Ese canal ya está vinculado. Para desvincularlo, añade `quitar`.
not-linked = Ese canal no está vinculado. `/campaña ver` dice cuáles lo están.
last-channel = Es el único canal de la campaña. Vincula antes otro.
channel-busy = Hay un combate, una pregunta o una espera en marcha allí o en un hilo. Termínalo antes; `/turno estado` los muestra.
already-paused = El reloj ya está parado. `/campaña reanudar` lo pone en marcha.
not-paused = El reloj ya está en marcha. `/campaña pausar` lo para.

## Reglas de la casa

switch-enforce-rules = Negar a los jugadores lo que las reglas prohíben
