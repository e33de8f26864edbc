## Botones, menús y formularios

button-catch-up = Ponerme al día
button-extend = Ampliar plazo
button-skip = Saltar

## Reglas de la casa

switch-gm-reminder = Primer recordatorio que avisa también al director
    .also = Recordatorio que avisa también al director

## Mensajes

deputy-may-act = 🤝 { $deputy }, puedes actuar por **{ $who }**: indícalo con `personaje`.
gm-told-too = { $gms }, puedes saltar el turno o ampliar el plazo.
alarm-nudge = 🔔 **{ $occasion }** · Un aviso sin prisas para { $who }
alarm-reminder = ⏰ **{ $occasion }** · La mesa espera a { $who } (recordatorio { $count } de { $of })
alarm-stalled = 💤 **{ $occasion }** · { $gms }, la partida sigue parada, a la espera de { $who }. No enviaré más recordatorios.
alarm-stalled-on-gm = 💤 **{ $occasion }** · { $gms }, la partida sigue parada y te toca a ti. No enviaré más recordatorios.
go-early = ⏩ { $who }: no hace falta esperar. Ya se puede `/declarar`, tirar y terminar el turno; lo que se haga surtirá efecto en su puesto del orden.
extended = El { $gm } amplía el plazo

## Negativas

reminder-outdated = La mesa ha avanzado desde ese recordatorio. `/turno estado` muestra qué falta ahora.
