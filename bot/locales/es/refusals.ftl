## Each line names the cause and the fix. The warning sign is added in front.

apology = Lo siento, algo ha fallado por mi parte y no ha cambiado nada. Si se repite, da esta referencia a quien me aloja: `{ $reference }`
too-fast = Son más de { $limit } comandos en un minuto. Espera un momento y vuelve a probar.
double-tap = Parecía un doble toque, así que solo he contado el primero. Si querías los dos, vuelve a pulsar.
too-busy = No me ha dado tiempo a abrir el formulario. Vuelve a probar.
stale-button = Ese botón es de algo que ya acabó o se deshizo. Usa el mensaje más reciente.

## Values and names

empty-text = Un nombre o un texto está vacío. Escribe algo.
text-too-long = «{ $text }» tiene { $length } caracteres y el límite es { $limit }. Acórtalo.
not-a-number = «{ $text }» no es un número entero. Escribe uno como 3 o -2.
number-too-large = Los números llegan hasta { $limit }. Usa otros más pequeños.
out-of-range = `{ $option }` va de { $lowest } a { $highest }, así que { $value } no vale.
not-yes-or-no = «{ $text }» no es ni sí ni no. Escribe sí o no.
name-ambiguous = «{ $typed }» puede ser { $options }. Escribe algo más del nombre.
name-misspelt = No conozco { $kind } que se llame «{ $typed }». ¿Querías decir { $nearest }?
name-not-among = No conozco { $kind } que se llame «{ $typed }». Elige entre: { $options }.
name-unknown = No conozco { $kind } que se llame «{ $typed }». Elige una de las sugerencias al escribir.
not-a-date = No entiendo «{ $text }» como fecha. Escribe algo como `10 enero`, `2027-01-10`, `viernes` o `3d`.
date-ambiguous = { $text } puede ser día/mes o mes/día. Pon el nombre del mes, como en `10 enero`.
date-out-of-range = «{ $text }» ya pasó o queda a más de un año. Indica el día en que vuelves.

## Dice

no-dice = No hay nada que tirar. Escribe unos dados, como `1d20+5`.
dice-unreadable = No entiendo los dados a partir de «{ $text }». Escríbelos como `2d6+3`, con la etiqueta tras un espacio.
dice-unfinished = «{ $text }» se queda a medias. Añade el número o los dados que faltan.
too-many-dice = Un comando tira como mucho { $limit } dados, contando explosiones y repeticiones. Tira menos.
bad-sides = Un dado tiene entre 1 y { $limit } caras. Elige uno dentro de ese margen.
endless-explosion = Un dado de una cara explotaría sin fin. Quita el `!` o usa más caras.
endless-reroll = Eso repite todas las caras y no acabaría nunca. Deja al menos una.
division-by-zero = Eso divide entre cero. Cambia el divisor.
expression-too-long = Una tirada tiene como mucho { $limit } caracteres. Acórtala.
brackets-too-deep = Se pueden anidar como mucho { $limit } paréntesis. Usa menos.
bracket-unclosed = Hay un paréntesis sin cerrar. Añade el `)`.
not-an-amount = «{ $text }» no es una sola cantidad. Escribe un número o dados como `2d6+1`.
negative-amount = La cantidad es negativa. Escríbela sin signo: `/daño` quita y `/curar` devuelve.
bonus-needs-sheet = «{ $text }» no son dados, y no hay ficha donde buscarlo. Escribe dados como `1d20+5` o crea un personaje con `/personaje crear`.

## Campaigns

no-campaign = Este canal no tiene campaña. Empieza una con `/campaña crear` o usa esto donde se juega la tuya.
servers-only = Una campaña vive en un canal de un servidor. Usa esto allí.
channel-taken = Ese canal ya tiene una campaña. Usa otro canal o un hilo.
gm-only = Eso es solo para el { $gm }. Pídeselo.
damage-is-the-gms = Eso es solo para el { $gm }. Pídeselo, o pídele que active «Los jugadores infligen daño» con `/campaña regla`.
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
nothing-to-undo = No queda ningún cambio que deshacer.
too-much-to-undo = Son más de { $limit } cambios. Revisa el número o retrocede en varios pasos.
command-of-other-mode = Ese comando no es de { $mode }. Aquí usa { $instead }.
option-of-other-mode = `{ $option }` no se usa en { $mode }. Quita esa opción.

## Characters

no-character = No tienes personaje en esta campaña. Crea uno con `/personaje crear`.
gm-needs-character = Indica para quién es, con `personaje`.
not-yours = { $who } no es tu personaje, y solo el { $gm } puede actuar por otros. Usa el tuyo.
save-not-yours = { $who } no es tu personaje. Déjalo fuera, o pide al { $gm } que active «Los jugadores infligen daño» con `/campaña regla`.
cannot-use = { $who } no es tu personaje. Elige uno de los tuyos.
cannot-retire = { $who } no está en el grupo. `/personaje usar` recupera un personaje y `/pnj quitar` borra un PNJ.
name-taken = El nombre { $name } ya está en uso en esta campaña. Elige otro.
name-reserved = «{ $name }» se leería como una lista de objetivos. Elige un nombre sin comas, que no sea grupo ni enemigos.
too-many-characters = Una campaña admite como mucho { $limit } personajes y enemigos. Haz sitio con `/pnj quitar`.
too-many-figures = Una ficha admite como mucho { $limit } datos. Cambia uno de los que tiene.
sheet-unreadable = No he encontrado ningún dato en esa ficha. Escríbela como `{ $example }`.
stat-unknown = La ficha no tiene nada llamado «{ $typed }». Elige una sugerencia o pon `+` delante del nombre para añadirlo.
figure-missing = A { $who } le falta { $stat } en la ficha. Su jugador o el { $gm } puede añadirlo con `/personaje cambiar`.
figure-derived = { $stat } se calcula a partir de Int, Sab y Car. Cambia esas, o indica solo la cordura que queda.
weapon-unreadable = No entiendo «{ $text }» como ataque. Escribe su nombre y luego sus números, como en `espada { $example }`.
nobody-named = Eso no nombra a nadie. Pon nombres separados por comas, o grupo.
no-party = No hay nadie en el grupo. Los jugadores se unen con `/personaje crear`.
no-enemies = Aquí no hay enemigos en combate. Pon los nombres de los objetivos.
dead-cannot-heal = { $who } ha muerto y no se puede curar. Si es un error, usa `/deshacer` o `/personaje cambiar`.

## Questions and the clock

nothing-to-answer = Ningún control espera esa respuesta. Para tirar por tu cuenta, usa `/prueba`.
answer-for-whom = Para responder por un jugador, usa `/responder` con `personaje` o pulsa Tirar el resto.
already-answered = Ya has respondido y la tirada vale. El { $gm } puede usar `/deshacer`.
not-asked = Este control no es para tu personaje. `/pendientes` muestra lo que te espera.
question-settled = Este control ya está resuelto. `/pendientes` muestra lo que te espera.
no-wait = Aquí no estoy esperando mensajes. Eso se empieza con `/turno esperar`.
not-waited-for = No estoy esperando ese mensaje. `/turno estado` muestra a quién espero.
npc-cannot-post = { $who } es un PNJ y no tiene jugador al que esperar. Nombra a un personaje jugador.
reminder-outdated = La mesa ha avanzado desde ese recordatorio. `/turno estado` muestra qué falta ahora.
nothing-to-end = Aquí no hay combate ni espera, así que no hay turno que terminar. Escribe sin más.

## Fights

no-fight = Aquí no hay combate. El { $gm } lo empieza con `/iniciativa empezar`.
fight-running = Aquí ya hay un combate. Usa `/iniciativa añadir`, o antes `/iniciativa terminar`.
no-npcs = La campaña aún no tiene PNJ. Crea al enemigo con `/pnj crear`.
too-many-combatants = Un combate admite como mucho { $limit } combatientes. Mete a menos.
too-many-effects = Un combate admite como mucho { $limit } efectos. Termina alguno con `/efecto quitar`.
nobody-to-add = No has dicho a quién añadir. Indica `enemigos` o `grupo`.
already-fighting = { $who } ya está en este combate. `/iniciativa mover` cambia su puesto.
not-fighting = { $who } no está en este combate. El { $gm } puede meterle con `/iniciativa añadir`.
using-unreadable = No entiendo «{ $text }». Escribe un nombre y una habilidad, como en `Irene: Armas de Fuego`.
not-up = No le toca a { $who }, sino a { $up }. Espera tu aviso o usa `/declarar`. Un ataque fuera de turno necesita `reacción`.
gm-not-up = No le toca a ningún enemigo. Para actuar por otro, indícalo con `personaje`.
which-combatant = Les toca a varios: { $options }. Indica cuál con `personaje`; un ataque admite también `enemigos`, para todos.
cannot-fight = { $who } no está en condiciones de luchar. Si es un error, habla con el { $gm }.
already-after = { $who } no va antes que { $other }. Nombra a alguien que actúe más tarde.
early-cannot-delay = Este turno se abrió por adelantado y aún no hay nada que retrasar. Espera a tu puesto en el orden.
not-delaying = Eso es para quien tiene un turno guardado con `/iniciativa retrasar`.
no-weapon = { $who } no tiene ataques en la ficha. Usa `/personaje cambiar` y pon en Ataques algo como `{ $example }`.
half-needs-damage = No hay daño que reducir a la mitad. Añade `daño`.

## Purist and pulp

pool-short = { $who } puede gastar como mucho { $most } de { $ability }, no { $points }.
not-investigative = { $ability } es una habilidad general y no compra beneficios. Gástala en un control con `/prueba`.
not-testable = { $ability } no se tira. Haz un control de una habilidad general, o compra un beneficio de una de investigación con `/gastar`.
stability-is-called = Un control de Estabilidad necesita su pérdida. El { $gm } lo pide con `/estabilidad control`.
too-strained = { $who } no puede hacer gastos de investigación mientras dure su estado: { $condition }.
offer-taken = Ese beneficio ya no está disponible. Para otro, usa `/gastar`.

## Pathfinder

damage-needs-dc = Sin CD no se sabe quién sufre el daño. Añade `cd`.
not-a-cr = «{ $text }» no es un VD. Escribe uno como 4 o 1/2.
sanity-needs-numbers = Un ataque a la cordura necesita sus números. Indica `vd`, una `situación`, o bien `cd` y `pérdida`.
preset-needs-cr = Esa situación depende de la criatura. Añade `vd`.
loss-unreadable = No entiendo «{ $text }» como pérdida. Escribe éxito/fallo, como en `1/1d6`.

## Usage die

not-a-usage-die = «{ $text }» no es un dado de uso. Escribe d4, d6, d8, d10, d12 o d20, o 0 si está agotado.
resource-exhausted = { $resource }: { $who } tiene ese dado agotado. Cuando se reponga, anótalo con `/personaje cambiar`.

## Game time

not-a-duration = No entiendo «{ $text }» como duración. Escribe algo como `30m`, `24h`, `3d`, `2sem` o `3t`.
too-much-time = En un comando pasan como mucho { $weeks } semanas. Divídelo.
out-of-play = { $who } está fuera de juego y eso ya no le sirve. Si es un error, usa `/deshacer` o `/personaje cambiar`.
cannot-act = { $who } no está en condiciones de hacerlo. Tendrá que ser otro.
passed-to-gm = { $who } ha pasado a manos del { $gm }. Crea otro personaje con `/personaje crear`.
switched-off = La regla «{ $rule }» está desactivada. El { $gm } puede activarla con `/campaña regla`.

## Purist and pulp: clues, tests and the mind

finds-no-clues = { $ability } es una habilidad general y no encuentra pistas. Haz un control con `/prueba`.
cost-needs-benefit = La pista es gratis; el coste es el de su beneficio. Añade `beneficio`.
too-many-clues = Puede haber como mucho { $limit } pistas colocadas. Haz sitio con `/pista quitar`.
nothing-to-retry = { $who } no tiene ningún control que repetir. Solo se repite el último fallido, una vez, y nunca los de Estabilidad, ataque, confrontación o Consciencia.
retry-needs-more = Para repetirlo hay que gastar más que la primera vez, que fue { $spend }.
group-of-one = Para eso hace falta alguien más que { $who }. Nómbralo.
already-in-contest = { $who } ya está en una confrontación. Termínala o usa `/confrontación rendirse`.
no-contest = { $who } no está en ninguna confrontación. Se empieza con `/confrontación empezar`.
two-pistols-need = Un segundo disparo exige un arma de fuego y Armas de Fuego { $rating } o más. Quita `segundo-objetivo`.
second-spend-alone = No hay segundo disparo en el que gastar. Añade `segundo-objetivo`.
consciousness-first = { $who } debe tirar antes para seguir consciente. Pulsa un gasto en ese mensaje o usa `/responder`.
stabilising-costs = { $who } está demasiado grave para curarse y solo se le puede estabilizar. Eso cuesta { $points } puntos.
already-stabilised = { $who } ya está estable. Solo un hospital puede hacer más.
nothing-to-treat = Los Primeros Auxilios no pueden hacer más por { $who }: las heridas antiguas necesitan reposo.
confidence-given = Ya se ha concedido Confianza en este caso. Vuelve con `/caso terminar`.
not-on-oneself = Nadie puede psicoanalizarse a sí mismo. Nombra a otro.
beyond-calming = El último intento con { $who } falló. No hay otro hasta que vuelva a perder Estabilidad.
already-calm = { $who } no tiene Estabilidad que recuperar. Guarda tus puntos.
not-between-cases = La curación se trabaja entre casos: tras `/caso terminar` y antes de la siguiente escena.
already-treated = { $who } ya ha tenido la sesión de este descanso. La siguiente será tras otro caso.
too-late-to-faint = { $who } ya no tiene de qué desmayarse. La opción dura hasta que acaba la escena o pierde más Cordura.
no-pillar-owed = Ese pilar de { $who } no tiene por qué caer ahora. El siguiente llega al perder 3 más de Cordura.
nothing-to-deny = { $who } no tiene nada que negar. Se ofrece una vez, tras un caso que costó Cordura y no dejó pruebas.
madness-picked = La locura de { $who } ya está elegida. Cámbiala con `/cordura enfermedad`.
illness-needs-ability = { $illness } afecta a una habilidad. Añade `habilidad`.
illness-takes-no-ability = { $illness } no afecta a ninguna habilidad. Quita `habilidad`.
no-such-illness = { $who } no padece { $illness }. `/personaje ver` muestra lo que tiene.
is-lucid = { $who } conserva la lucidez hasta que acabe la escena o pierda Estabilidad. Espera a entonces.
nothing-to-trigger = { $who } no tiene esa histeria ni esa fobia. Asígnala con `/cordura enfermedad`.
which-trigger = { $who } tiene histeria y fobia. Indica cuál con `tipo`.
nothing-set-aside = { $who } no tiene { $ability } reservado para una obsesión. Quita `obsesión`.
no-haven = { $who } no tiene ningún refugio disponible; cada uno se usa una vez. El { $gm } abre uno con `/refugio abrir`.
haven-pools = Un refugio recupera de 1 a { $limit } reservas. Nómbralas separadas por comas.
not-in-a-haven = Un refugio no recupera { $ability }. Elige reservas generales que no sean Salud, Estabilidad ni Cordura.
nothing-to-refresh = { $who } no tiene gastada ninguna reserva que un refugio recupere.

## Pathfinder: recovery

own-counsellor = Nadie es su propia persona de confianza. Nombra a otro.
own-disorder-needs = Ese trastorno no está en las tablas. Indica su `gravedad` y su `cd`.
spell-used-today = { $who } ya ha recibido { $spell } hoy. Volverá a servir el próximo día de juego, tras `/tiempo pasar`.
spell-does-nothing = { $spell } no haría nada por { $who } ahora, así que no se gasta. Prueba con descanso u otro conjuro.
spell-needs-level = Ese conjuro rebaja un trastorno mayor según el nivel de lanzador. Añade `nivel`.
spell-too-weak = Ese conjuro no afecta a un trastorno mayor. Nombra uno menor, o ninguno.
not-lowered = { $who } no tiene { $stat } reducida. Indica una cantidad mayor que 0 para reducirla.

## Usage die: space and hacking

rest-too-short = Una tirada de recuperación exige { $weeks } semanas de calma. Indica al menos esas.
sanity-needs-rest = La Cordura solo se recupera descansando. El { $gm } lo concede con `/cordura descanso`.
nobody-in-vacuum = Ninguno de ellos está sin aire. Nombra a quien lo esté.
has-gravity = { $who } no está en ingravidez y se mueve sin tirar.
levels-unreadable = No entiendo «{ $text }» como niveles. Indica hasta tres números, como en `2,11,19`.
too-many-devices = Una campaña admite como mucho { $limit } dispositivos. Borra alguno con `/hackear reiniciar`.
device-locked = El bloqueo de { $name } dura { $turns } { $turns ->
    [one] turno
   *[other] turnos
} más. Vuelve a intentarlo cuando pasen.
device-in-lockdown = { $name } está en cierre total. Solo el { $gm } puede levantarlo, con `/hackear reiniciar`.
rig-out = El dispositivo de hackeo de { $who } no funciona durante { $turns } { $turns ->
    [one] turno
   *[other] turnos
} más. Vuelve a intentarlo cuando pasen.
in-control = { $who } ya lo controla, durante { $turns } { $turns ->
    [one] turno
   *[other] turnos
} más. Di sin más qué haces con él.
no-back-door = { $name } no tiene ninguna puerta trasera que purgar.
back-door-for-whom = Nadie controla ahora ese dispositivo. Nombra al hacker con `objetivo`.

## Files

file-too-large = Ese archivo supera el límite de { $limit } MiB. Envía uno más pequeño.
file-unreachable = Discord no me ha dado ese archivo. Vuelve a adjuntarlo.
export-too-large = Ni comprimido cabe en el límite de Discord, { $limit } MiB. Pide una copia de la base de datos a quien me aloja.
bad-json = Ese archivo JSON está roto en la línea { $line }. Vuelve a exportarlo.
file-damaged = Ese archivo está dañado, o se ha editado y ya no me sirve. Vuelve a exportarlo.
unknown-json = Ese JSON no es de Cronista ni un investigador de Foundry. Pega la ficha en `/personaje crear`.
foundry-pathfinder = La exportación de Pathfinder de Foundry no trae los totales de salvaciones, CA ni puntos de golpe. Pega el bloque de estadísticas en `/personaje crear`.
sheet-of-other-mode = Esa ficha es de unas reglas distintas de las de esta campaña. Trae una de este modo.
not-a-text-file = «{ $name }» no es texto sin formato. Guárdalo como CSV o TXT y envía eso.
empty-file = «{ $name }» no contiene ninguna ficha. Comprueba que es el archivo correcto.
newer-format = Ese archivo viene de un Cronista más reciente. Pide a quien me aloja que me actualice.
file-is-campaign = Ese archivo es una campaña entera. Usa `/campaña importar`.
not-a-campaign-file = Ese archivo no es una campaña. Se obtiene con `/campaña exportar`; una ficha va en `/personaje importar`.
nothing-parked = No hay ningún combate ni escena importados esperando canal.
channel-occupied = Este canal ya tiene un combate o una espera. Usa otro hilo.
not-an-image-link = Un retrato es un enlace a una imagen, que empiece por https. Pega uno o escribe nada.

## Odds and macros

odds-of-what = Indica `dados` o bien una `habilidad`. `modificador` y `ventaja` van con una habilidad.
odds-need-difficulty = La probabilidad depende de la CD. Añade `dificultad`.
odds-too-large = Calcularlo con exactitud supera mi límite de { $limit } pasos. Prueba con menos dados, o más pequeños.
odds-unsupported = No sé calcular «{ $text }». Pon primero las repeticiones, y luego o explota o conserva y descarta.
too-many-macros = Un personaje tiene como mucho { $limit } macros. Haz sitio con `/macro quitar`.
macro-in-macro = Eso es el nombre de otra macro. Escribe los dados.

## The host

stopping = Me estoy reiniciando y no he cambiado nada. Vuelve a probar en un minuto.
storage-full = Mi disco está lleno, así que no he cambiado nada. Pide a quien me aloja que haga sitio y vuelve a probar.
storage-busy = Otro programa tiene bloqueada mi base de datos, así que no he cambiado nada. Vuelve a probar en un minuto.
bonus-unknown = «{ $text }» no son dados ni un dato de la ficha. Escribe dados como `1d20+5`, con la etiqueta tras un espacio.
value-is-absolute = Esto fija { $stat }, no le suma nada. Escribe el valor nuevo, sin el `+`.
storage-away = He perdido mi base de datos por el momento. Si en unos minutos no aparece el resultado en el canal, no ha cambiado nada: vuelve a probar entonces.
