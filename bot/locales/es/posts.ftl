## Rolls

success = éxito
failure = fallo
against = contra { $target }
under = por debajo de { $target }
natural = { $face } natural
successes = { $count ->
    [one] éxito
   *[other] éxitos
}
totals = Totales: { $totals }
totals-against = Contra { $target }: { $totals } (éxitos: { $count })
secret-roll = tirada secreta
difficulty = dificultad { $difficulty }
difficulty-hidden = dificultad oculta
saves = **Salvación de { $kind }**
saves-by = **{ $who }** obliga a una **salvación de { $kind }**
half = mitad de daño si se supera
damage = Daño: { $amount }
damage-nonlethal = Daño: { $amount } no letal
damage-shares = Reciben: { $shares }
healing = Curación: { $amount }
attack-on = { $weapon } → **{ $target }**
posted = Hecho. El resultado va al canal.

## Campaigns

campaign-created = { $user } es el { $gm }. Dos pasos y a jugar:
cannot-remind = No puedo escribir en este canal por mi cuenta, así que los recordatorios no llegarán. Pide a un administrador que me deje verlo y enviar mensajes.
not-in-thread = Este hilo es privado y no estoy en él, así que los recordatorios no llegarán. Mencióname aquí una vez para que entre.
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
undone = ↩️ El { $gm } deshace #{ $number }

## Characters

character-created = **{ $who }** se une al grupo; lo lleva { $player }
npc-created = **{ $who }** queda a punto, sin que lo vean los jugadores
character-chosen = { $player } lleva ahora a **{ $who }**
character-retired = **{ $who }** deja el grupo
npc-removed = Se ha borrado a **{ $who }**
nobody-yet = Nadie todavía.
sheet-read = Lo que he leído de **{ $who }**
sheet-empty = La ficha aún no tiene datos. Añádelos con `/personaje cambiar`.
sheet-own-figures = Guardado como propio de esta ficha: { $names }
sheet-lookalike = ¿«{ $typed }» quería decir { $nearest }?
sheet-unread = No he entendido, y dejo fuera: { $texts }. Puedes añadirlo con `/personaje cambiar`.
sheet-edited = { $field } pasa a { $value }
quoted = «{ $text }»
and-more = y { $count } más
no-longer = ya no está { $condition }
exported = La ficha de **{ $who }**.

## The clock

round = Ronda { $n }
surprise-round = Ronda sorpresa
scene = Escena
the-gm = quien dirige
called-fight = ▶️ **{ $occasion }** · Turno de { $who }
called-question = ❓ **{ $occasion }** · Toca elegir gasto: { $who }
called-wait = ▶️ Toca escribir: { $who }
still-fight = Falta: { $who }
still-question = Falta por responder: { $who }
still-wait = Falta por escribir: { $who }
due = Plazo: { $when }
alarm-nudge = 🔔 **{ $occasion }** · Un aviso sin prisas para { $who }
alarm-reminder = ⏰ **{ $occasion }** · La mesa espera a { $who } (recordatorio { $count } de { $of })
alarm-stalled = 💤 **{ $occasion }** · { $gms }, la mesa se ha atascado esperando a { $who }. No enviaré más recordatorios.
go-early = ⏩ { $who }: no hace falta esperar. Ya se puede `/declarar`, tirar y terminar el turno; el daño de un ataque llegará en su puesto del orden.
extended = El { $gm } amplía el plazo
clock-paused = ⏸️ El reloj está parado
clock-resumed = ▶️ El reloj sigue desde donde estaba
wait-began = **Escena** · cualquier mensaje o `/narrar` aquí cuenta como turno; una tirada sola, no
wait-began-repeating = **Escena** · cualquier mensaje o `/narrar` aquí cuenta como turno, y cada uno del { $gm } abre otra ronda
wait-stopped = Ya no espero mensajes en esta escena
away = **{ $who }** se ausenta y el { $gm } lleva sus turnos. Para volver, `/ausente` otra vez
away-until = **{ $who }** se ausenta hasta el { $when } y el { $gm } lleva sus turnos
back = **{ $who }** ha vuelto
inbox-empty = No tienes nada pendiente.
nothing-owed = No estoy esperando a nadie.
inbox-due = plazo: { $when }
inbox-overdue = **fuera de plazo**
inbox-paused = reloj parado

## Fights

fight-began = ⚔️ **Iniciativa**
combatants-added = ⚔️ **Entran en combate**
fighting-pool = reserva { $pool }
unaware = por sorpresa
combatant-removed = **{ $who }** sale del combate
moved-after = **{ $who }** va ahora tras { $other }
moved-first = **{ $who }** va ahora en primer lugar
fight-ended = 🏁 **El combate termina** en la ronda { $rounds }
beaten-enemies = No queda ningún enemigo en pie. { $gms }, ¿termina el combate?
beaten-party = No queda nadie del grupo en pie. { $gms }, ¿termina el combate?
played-on = El combate continúa
turn-ended = { $who } { $count ->
    [one] termina
   *[other] terminan
} su turno
turn-skipped = { $who } { $count ->
    [one] pierde
   *[other] pierden
} su turno
delayed = **{ $who }** retrasa su turno y puede actuar cuando quiera
delayed-until = **{ $who }** retrasa su turno hasta después de { $other }
resumed = **{ $who }** actúa ahora
intent-note = **{ $who }**, probablemente: { $text }
intent-declare = **{ $who }** declara: { $text }
intent-ready = **{ $who }** prepara: { $text }
note-cleared = Se borra la nota de **{ $who }**
blow-held = El daño espera al puesto de { $who } en el orden.
held-blow-lands = El ataque adelantado de **{ $who }** alcanza a { $target }
held-blow-lapses = El ataque adelantado de **{ $who }** contra { $target } se pierde
effect-began = Sobre { $targets } durante { $rounds } { $rounds ->
    [one] ronda
   *[other] rondas
}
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
hurt-unhurt = ileso
hurt-wounded = herido
hurt-badly-wounded = malherido
hurt-down = abatido
hurt-dead = muerto

## Game time

time-passed = ⏳ **Pasa el tiempo:** { $span } (día { $day })
resting = Descansan: { $names }
rests = descansa { $weeks } { $weeks ->
    [one] semana
   *[other] semanas
}
scene-number = Escena { $n }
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
span-turns = { $count } { $count ->
    [one] turno
   *[other] turnos
}

## The story, and files

welcome-first = 1. Jugadores: `/personaje crear` o `/personaje importar`.
welcome-second = 2. { $gm }: describe la escena y ponles el reloj con `/turno esperar`. El resto, en `/ayuda`.
help-no-campaign = **Cronista** arbitra partidas por foro. Este canal aún no tiene campaña.
help-player = **Para jugadores.** Te aviso cuando la mesa te necesita.
help-gm = **Para quien dirige.** Persigo a quien se retrasa, también a ti.
macros = macros, que se tiran con `/macro tirar`
no-macros = aún no tiene macros; se crean con `/macro guardar`
odds = Probabilidad
odds-range = de { $lowest } a { $highest }, media { $mean }
odds-open-range = de { $lowest } en adelante, media { $mean }
odds-at-least = { $bar } { $total } o más: **{ $chance }**
odds-of-spend = { $bar } Gastando { $spend }: **{ $chance }**
odds-of-check = { $bar } **{ $chance }**
with-pool = { $who } (tiene { $pool })
log-page = **El registro** · página { $page }
log-empty = El registro no tiene nada así en la página { $page }.
log-undone = deshecho
log-cut = … el resto está en `/crónica`
transcript-public = El registro tal como lo vieron los jugadores, sin secretos.
transcript-secret = La copia del { $gm }, con los secretos marcados con 🔒. No es para los jugadores.
chart-axis = -# De izquierda a derecha, los números del registro.
campaign-exported = Toda la campaña, secretos incluidos. `/campaña importar` la lleva a cualquier canal.
campaign-imported = **{ $name }** continúa aquí. Sus relojes empiezan de nuevo.
parked = Combates o escenas aún sin canal: { $count }. `/campaña ubicar` en un hilo trae el siguiente.
unparked = La historia continúa aquí
deletion-warning = Esto borra **{ $name }** para siempre: todas las fichas y el registro entero. No se puede deshacer. Para guardar una copia, usa antes `/campaña exportar`.
campaign-erased = Se ha borrado **{ $name }**. Solo quedan los mensajes en Discord.
post-lost = No he podido escribir en { $channel } para **{ $name }** y he desistido de ese mensaje. Comprueba que el canal existe, no está cerrado y puedo escribir en él. `/registro` y `/turno estado` muestran lo que falta.
sheet-corrected = ficha cambiada a mano
