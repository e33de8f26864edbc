## Comandos

command-privacy = privacidad
    .about = Lo que guardo sobre ti
command-privacy-export = exportar
    .about = Recibe en un archivo todo lo que guardo sobre ti, de todos los servidores
command-privacy-erase = borrar
    .about = Borra tu id, tu nombre y tus palabras de todas las campañas, tras preguntar

## Botones, menús y formularios

button-erase-me = Borrar mis datos para siempre
button-take-over = Pasar a ser { $gm }

## Mensajes

your-data = Todo lo que guardo sobre ti, de todos los servidores, salvo los secretos que una campaña te oculta. `/privacidad borrar` lo borra.
no-data = No guardo nada sobre ti que puedas leer.
erasure-warning = Esto borra para siempre tu id, tu nombre, tus palabras y tus archivos de **todas las campañas de todos los servidores**. Tus personajes pasan al { $gm }, y dejas de dirigir cualquier campaña. Para guardar una copia, usa antes `/privacidad exportar`.
erasure-what-stays = Se queda lo que la partida necesita: dados, cifras y los nombres de personajes y demás cosas del juego, así que cambia los que te delaten. Los mensajes que ya están en Discord también se quedan.
data-erased = Tus datos están borrados. Si vuelves a jugar, solo guardaré lo nuevo.
erasure-delayed = He recibido tu petición, pero no he podido terminar ahora. Lo reintento cada hora hasta acabar, y no tienes que hacer nada.
player-had-data-erased = Alguien ha dejado la campaña y ha borrado sus datos.
gm-had-data-erased = Un { $gm } ha dejado la campaña y ha borrado sus datos.
characters-pass-to-gm = { $names } { $count ->
        [one] pasa
       *[other] pasan
    } a ser PNJ del { $gm }. { $users }
no-gm-left = Esta campaña se ha quedado sin { $gm }. Quien gestione el servidor puede ocupar su lugar o nombrar a otra persona con `/campaña director`. Después, `/campaña reanudar` pone el reloj en marcha.

## Negativas

has-a-gm-again = Esta campaña ya tiene { $gm }. `/campaña ver` dice quién es.
managers-take-over = El { $gm } ve todos los secretos, así que solo puede ocupar su lugar quien gestione el servidor. Pídele que te nombre con `/campaña director`.
