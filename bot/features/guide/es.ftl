## Comandos

command-help = ayuda
    .about = Muestra los comandos que necesitas aquí

## Mensajes

help-no-campaign = **Cronista** arbitra partidas por foro. Este canal aún no tiene campaña.
help-player = **Para jugadores.** Te aviso cuando la mesa te necesita.
help-gm = **Para quien dirige.** Persigo a quien se retrasa, también a ti.
