## Comandos

command-spend = gastar
    .about = Gasta puntos de investigación en un beneficio
command-clue = pista
    .about = La investigación en los modos purista y pulp
command-clue-offer = ofrecer
    .about = Director: ofrece un beneficio que se compra con un botón
    .text = Queda en secreto hasta que alguien pague
command-stability = estabilidad
    .about = La Estabilidad en los modos purista y pulp
command-stability-test = control
    .about = Director: pide una prueba de Estabilidad
    .loss = La Estabilidad que cuesta fallar
command-clue-plant = colocar
    .about = Director: esconde una pista en una escena para que la hallen sin ti
    .text = La pista, tal como la leerá quien la encuentre
    .benefit = Lo que revela además un gasto
    .ability = La habilidad que la encuentra; o varias, separadas por comas
    .place = El nombre de la escena donde está, ahora o más adelante; si no, esta escena
    .private = Solo la lee quien la encuentra
    .file = Una imagen u otro archivo que la acompañe
command-clue-share = compartir
    .about = Cuenta a los demás una pista que conoces
    .text = La pista; si no, las de tu última escena que aún no conocen, salvo las secretas
    .to = Solo a estos personajes, separados por comas
command-clue-find = buscar
    .about = Usa una habilidad de investigación: sin tirada y sin coste
command-clue-list = lista
    .about = Director: muestra las pistas que has colocado
command-clue-remove = quitar
    .about = Director: retira una pista colocada
    .text = Cómo empieza la pista
command-retry = reintentar
    .about = Repite una vez tu prueba fallida, con un gasto mayor
command-group = grupo
    .about = Pruebas en equipo
command-group-piggyback = concierto
    .about = Tiras por todos; cada acompañante paga 1
command-group-cooperate = cooperar
    .about = Los ayudantes suman lo que gasten, menos 1
command-contest = confrontación
    .about = Persecuciones y otras confrontaciones
command-contest-start = empezar
    .about = Tira por turnos con un rival; pierde el primero que falle
    .character = Quién tira primero; si no lo dices, tu personaje activo
command-contest-plan = planear
    .about = Adelanta tus gastos para que la confrontación no espere
command-contest-concede = rendirse
    .about = Abandona la confrontación
command-stability-drive = motivación
    .about = Director: un personaje sigue su Motivación o se resiste
command-stability-source = fuente
    .about = Director: un rato tranquilo con una Fuente de Estabilidad
    .amount = Si no la pones, hasta la puntuación completa
command-stability-confidence = confianza
    .about = Director: premia un buen gasto con d6 de Estabilidad, una vez por caso
command-psychoanalysis = psicoanálisis
    .about = Trata la mente de otra persona
command-psychoanalysis-calm = calmar
    .about = Devuelve 2 de Estabilidad por cada punto gastado
command-psychoanalysis-lucidity = lucidez
    .about = Mantén a raya una enfermedad durante esta escena
    .spend = Puntos que sumas a la tirada, aparte del coste
command-psychoanalysis-cure = curar
    .about = Una sesión entre casos, camino de la curación
command-sanity-revelation = revelación
    .about = Purista, pulp: una verdad de los Mitos
    .loss = La Cordura que cuesta, hasta 3
command-sanity-pillar = pilar
    .about = Purista, pulp: derrumba un Pilar de la Cordura
    .name = El pilar
command-sanity-illness = enfermedad
    .about = Purista, pulp: asigna en secreto una enfermedad mental
    .kind = La enfermedad
    .ability = La que anula la megalomanía; en una obsesión, no la pongas y elige el jugador
    .text = Su objeto o su estímulo
    .remove = Quitarla en vez de asignarla
command-sanity-obsession = obsesión
    .about = Purista, pulp: elige los 4 puntos dedicados a tu obsesión
command-sanity-trigger = desencadenar
    .about = Purista, pulp: desencadena la histeria o una fobia
    .kind = Cuál, si tiene las dos
command-sanity-control = ceder
    .about = Purista, pulp: cede una personalidad múltiple a otro jugador
    .user = Quién toma el control; no lo pongas para devolverlo
command-haven = refugio
    .about = Una hora o más a salvo
command-haven-open = abrir
    .about = Director: deja que cada personaje recupere tres reservas generales
command-haven-refresh = recuperar
    .about = Recupera hasta tres reservas generales
command-case = caso
    .about = Director: el caso
command-case-end = terminar
    .about = Director: cierra el caso y recupera las reservas

## Opciones

option-benefit = beneficio
    .about = Lo que se compra con los puntos
option-mythos = mitos
    .about = Es un incidente de los Mitos, y la Cordura está en juego
choice-purist = El Rastro de Cthulhu, purista
choice-pulp = El Rastro de Cthulhu, pulp
option-abilities = habilidades
    .about = Hasta tres, separadas por comas
option-cost = coste
    .about = Del beneficio: 1 (por defecto) o 2
option-followed = seguida
    .about = Si la ha seguido
option-followers = acompañantes
    .about = Nombres separados por comas, o grupo
option-helpers = ayudantes
    .about = Nombres separados por comas, o grupo
option-opponent = rival
    .about = La otra parte: un nombre, o varios que te persiguen
option-proof = evidencias
    .about = Si quedan evidencias de lo ocurrido; si no, quien perdió Cordura puede negarlo
option-reward = recompensa
    .about = 1 o 2 de Cordura por vencer a los Mitos, si la regla está activa
option-pools = reservas
    .about = Por ejemplo: Atletismo 3, Ocultismo 1
option-sanity = cordura
    .about = Lo que cuesta hallar una pista de Mitos de Cthulhu, de 0 a 3; si no lo pones, se te pregunta
option-place = lugar
option-scene = escena
    .about = El número de una escena posterior; si no, la actual
option-shown-to = visible-para
    .about = Qué jugadores pueden saberlo: nombres de personaje, o grupo
option-spends = gastos
    .about = Tus gastos por adelantado, como 2,1,0; si acaban en 0, ya no gastas más
option-stability = estabilidad
    .about = La Estabilidad que cuesta además
option-standing = habitual
    .about = Usar el gasto habitual de los ayudantes en vez de preguntarles
option-strength = intensidad
    .about = Un motivador fuerte o débil
option-their-ability = su-habilidad
    .about = La habilidad del rival, si es otra
option-their-difficulty = su-dificultad
    .about = La dificultad del rival, si es otra
option-their-spends = sus-gastos
    .about = Director: los gastos del rival por adelantado

## Botones, menús y formularios

button-accept = Gastar y obtenerlo
button-deny = Negarlo todo
button-faint = Desmayarse
button-read = Leerlo
button-refresh = Recuperar
button-pick-pools = Elegir las reservas
button-point-back = Recuperar mi punto
button-sanity-cost = { $loss } de Cordura
pools-form = Puntos dedicados a la obsesión
    .pools = 4 puntos, como: Atletismo 3, Ocultismo 1
menu-madness = { $gm }: elegir la locura
menu-pillar = Derrumbar un pilar
haven-form = Recuperar en el refugio
    .abilities = Hasta tres reservas generales
madness-form = La locura
    .ability = La habilidad a la que afecta
    .text = Su objeto o su estímulo
    .shown-to = Quién puede saberlo (nombres, o grupo)

## Reglas de la casa

switch-rating-cap = Salud y Estabilidad hasta 12
switch-mooks = Los esbirros mueren con Salud 0
    .also = Los esbirros mueren a 0
switch-hypnosis = Hipnosis como habilidad
switch-sources = Fuentes de Estabilidad
switch-confidence = Confianza
switch-sanity-reward = Recompensa de Cordura
switch-ties-succeed = Igualar la dificultad es un éxito
switch-mythos-harder = Las pruebas de Estabilidad por los Mitos tienen +1 de dificultad
    .also = Controles de Estabilidad de los Mitos a +1
switch-sanity-cap = Cordura hasta 10 menos Mitos de Cthulhu
switch-worst-shock-only = Solo cuesta Cordura la peor conmoción del caso
switch-two-pistols = Dos pistolas

## Ejemplos de /ayuda

sample-check-gumshoe = habilidad:Atletismo gasto:2
    .secrets = habilidad:Sigilo secreta:true
sample-clue-find = habilidad:Buscar Libros
sample-clue-plant = habilidad:Buscar Libros texto:Al libro le falta marzo.
sample-clue-offer = habilidad:Buscar Libros beneficio:Las hojas se las llevó Crane.
sample-spend = habilidad:Buscar Libros puntos:1
sample-group-piggyback = habilidad:Sigilo acompañantes:grupo
sample-contest-start = habilidad:Atletismo rival:Tomás
    .gm = personaje:Irene habilidad:Atletismo rival:Gul
sample-aid = objetivo:Tomás puntos:2
sample-psychoanalysis-calm = objetivo:Tomás gasto:2
sample-stability-test = pérdida:3 mitos:true
sample-stability-drive = objetivo:Irene intensidad:Motivador fuerte seguida:true
sample-sanity-revelation = objetivo:Irene pérdida:1
sample-sanity-illness = objetivo:Irene tipo:Fobia texto:el agua profunda

## Mensajes

difficulty-hidden = dificultad oculta
for-sanity-gumshoe = `/estabilidad control`
for-spend-gumshoe = `/gastar` o `/prueba`
example-sheet-gumshoe = Salud 10, Estabilidad 8, Cordura 8, Atletismo 6, Medicina 2, Motivación: Deber, Descripción: Alta.
test-called = **Prueba de { $ability }**
stability-called = **Prueba de Estabilidad**
incident = Fallar cuesta { $loss } de Estabilidad.
incident-mythos = Fallar cuesta { $loss } de Estabilidad. Son los Mitos: la Cordura está en juego.
reaction-tic = -# Para interpretarlo: un tic o un tartamudeo.
reaction-sweat = -# Para interpretarlo: sudor frío y respiración agitada.
reaction-fugue = -# Para interpretarlo: una breve ausencia o la mente en blanco.
reaction-shock = -# Para interpretarlo: conmoción y palabras sin sentido.
typical-loss-1 = Un cadáver, o algo extraño a lo lejos
typical-loss-2 = Alguien intenta matarte
typical-loss-3 = Atisbar un monstruo; matar en una pelea
typical-loss-4 = Un monstruo de cerca; un cuerpo mutilado
typical-loss-5 = Te ataca un monstruo; el cadáver de un amigo
typical-loss-6 = La tortura; ver matar a un amigo
typical-loss-7 = Tu cuerpo o tu mente no te pertenecen
typical-loss-8 = Un ser querido muere de forma atroz, o por tu mano
spends = gasta { $points } de { $ability }
benefit-offered = **Beneficio** por { $points } de { $ability }
quotation = > { $text }
misfired = Por falta de práctica, el disparo alcanza a quien dispara o a alguien de su bando. { $gms }, elige a quién.
button-stray-shot = Alcanza a { $who }
stray-shot-hit = recibe el disparo perdido
armour-offered = «{ $name }» puede contar como 1 punto de protección.
button-wear-armour = Contarlo como protección
madness-to-pick = una locura por elegir, con `/cordura enfermedad`
case-has-open-rolls = Falta la prueba de { $names }. Espera a que llegue, o pulsa **Tirar el resto** en su mensaje.
consciousness = Consciencia
consciousness-called = **{ $who }** necesita un { $difficulty } para seguir consciente. Cada punto de Salud gastado suma 1.
for-check-gumshoe = `/prueba`
for-rest-gumshoe = `/tiempo pasar`, `/refugio abrir` o `/caso terminar`
for-disorder-gumshoe = `/cordura enfermedad`
for-harm-gumshoe = `/daño`
section-general = Habilidades generales
section-investigative = Habilidades de investigación
no-clues = No hay pistas colocadas.
clue-planted = Pista colocada en secreto
clue-private = 🔒 solo para quien la encuentre
clues-elsewhere = Hay { $count ->
    [one] una pista colocada
   *[other] { $count } pistas colocadas
} en otros lugares. Míralas en `/cuaderno`.
clue-found = encontrada
clue-only-in = solo en { $channel }
clue-benefit = Con un gasto de { $cost }: { $text }
clue-unfindable = Nadie del grupo tiene { $ability }, así que nadie puede encontrarla.
clues-dropped = Pistas retiradas
clue-text = 🔎 { $text }
clue-untrained = { $who } no sabe de eso y no saca nada en claro.
clue-ask-gm = ¿Qué encuentra { $who }?
benefit-hinted = Hay algo más que averiguar gastando { $points } de { $ability }.
haven-opened = 🕯️ **Un refugio** para { $names }
haven-explained = Cada cual puede recuperar hasta tres reservas generales, una vez.
haven-used = descansa en el refugio
case-ended = 📁 **Se cierra el caso { $n }** y las reservas se recuperan
denies = lo niega todo
ability-failed = Megalomanía: a **{ $who }** no le ha funcionado { $ability }, diga lo que diga el mensaje.
piggyback = **{ $who }** actúa en concierto con { $others } en { $ability }
cooperation = **{ $who }** hace una prueba de { $ability } con ayuda de { $others }; cada ayudante suma lo que gaste menos 1
help-given = suma { $points }
contest-began = **Confrontación de { $ability }** · { $first } contra { $second }
spends-planned = **{ $who }** deja dichos sus gastos
contest-won = 🏁 **{ $who }** { $count ->
        [one] gana
       *[other] ganan
    } la confrontación
contest-drawn = 🏁 La confrontación acaba sin vencedor
second-shot = paga un segundo disparo
aid-given = { $points } de Primeros Auxilios → **{ $patient }**
drive-followed = sigue su Motivación
drive-resisted = se resiste a su Motivación
source-visited = pasa un rato tranquilo con una Fuente de Estabilidad
confidence-gained = Confianza: d6 ({ $face })
therapy-calm = **{ $who }** intenta calmar a { $patient }
therapy-lucidity = **{ $who }** intenta devolver la lucidez a { $patient }
therapy-cure = **{ $who }** trata a { $patient } entre casos
revealed = una revelación de los Mitos
faint-offered = { $who } puede desmayarse: así solo pierde 1 de Cordura, pero queda fuera hasta que acabe la escena. { $users }
faints = se desmaya
pillar-offered = { $who } puede dejar que se derrumbe un Pilar de la Cordura.
pillar-crumbles = se derrumba un pilar: { $pillar }
pillars-crumbled = Derrumbados: { $pillars }
last-pillar = Era el último: desde ahora, las pruebas de Estabilidad tienen +1 de dificultad.
madness-owed = Una locura se apodera de { $who }. { $gms }, elígela en secreto.
secret-shared = El { $gm } tiene algo que contar solo a { $users }
illness = Enfermedad: **{ $name }**
illness-ended = se libra de una enfermedad: { $name }
illness-cured = curada
illness-for-good = ha vuelto para siempre
set-aside = { $points } { $points ->
    [one] punto dedicado
   *[other] puntos dedicados
}
set-aside-from = { $points } { $points ->
    [one] punto dedicado
   *[other] puntos dedicados
} de { $ability }
pools-to-pick = Quien lleva a { $who } elige de qué reservas salen los { $points } puntos dedicados a su obsesión, con `/cordura obsesión`.
true-roll = La tirada real: { $roll }
failures-reported = **Lo que no se ha dicho a los jugadores**
modifier-ties-fail = el empate falla
modifier-mythos = Mitos
sat-out = -# { $who } no participa: { $condition }.
followers-paid = { $names } { $count ->
        [one] paga
       *[other] pagan cada cual
    } 1 de { $ability } por acompañar. { $users }
point-taken-back = recupera su punto, así que esa prueba ya no cuenta para su personaje
contest-joined = **{ $who }** se suma a la confrontación contra { $quarry }
contest-asked = **{ $who }** quiere una confrontación de { $ability } con **{ $other }**. Lo decide el { $gm }: { $gms }
button-allow-contest = Empezar la confrontación
case-outcome = 📁 El caso ha terminado para **{ $who }**.
contest-left = **{ $who }** se queda atrás
clue-sanity = Cuesta { $loss } de Cordura
revelation-ask-gm = ¿Cuánta Cordura le cuesta a { $who }? Lo decide el { $gm }.
cure-progress = sesiones { $treatments } de 3, casos tranquilos { $cases } de 3

## Negativas

not-testable = { $ability } no se tira. Haz una prueba de una habilidad general, o compra un beneficio de una de investigación con `/gastar`.
stability-is-called = Una prueba de Estabilidad necesita su pérdida. El { $gm } la pide con `/estabilidad control`.
benefit-gone = Ese beneficio ya no está disponible. Para otro, usa `/gastar`.
switched-off = La regla «{ $rule }» está desactivada. El { $gm } puede activarla con `/campaña regla`.
finds-no-clues = { $ability } es una habilidad general y no encuentra pistas. Tírala con `/prueba`.
cost-needs-benefit = La pista es gratis; el coste es el de su beneficio. Añade `beneficio`.
scene-or-place = `escena` cuenta las escenas que se juegan fuera de los hilos. Para esta pista, quítala y pon un `lugar`.
searches-elsewhere = { $who } está en otra parte. Busca en su escena, que verás con `/escena lista`.
too-many-ways = Una pista responde como mucho a { $limit } habilidades. Pon menos.
too-many-clues = Puede haber como mucho { $limit } pistas colocadas. Haz sitio con `/pista quitar`.
nothing-to-retry = { $who } no tiene ninguna prueba que repetir. Solo se repite la última fallida, una vez, y nunca las de Estabilidad, ataque, confrontación o Consciencia.
retry-needs-more = Para repetirla hay que gastar más que la primera vez, que fue { $spend }.
group-of-one = Para eso hace falta alguien más que { $who }. Di quién.
already-in-contest = { $who } ya está en una confrontación. Termínala o usa `/confrontación rendirse`.
no-contest = { $who } no está en ninguna confrontación. Se empieza con `/confrontación empezar`.
two-pistols-need = Un segundo disparo exige un arma de fuego y Armas de Fuego { $rating } o más. Quita `segundo-objetivo`.
second-spend-alone = No hay segundo disparo en el que gastar. Añade `segundo-objetivo`.
consciousness-first = { $who } debe tirar antes para seguir consciente. Pulsa un gasto en ese mensaje o usa `/responder`.
confidence-given = Ya se ha concedido Confianza en este caso. Podrás darla otra vez después de `/caso terminar`.
not-on-oneself = Nadie puede psicoanalizarse a sí mismo. Nombra a otro.
beyond-calming = El último intento con { $who } falló. No hay otro hasta que vuelva a perder Estabilidad.
already-calm = { $who } no tiene Estabilidad que recuperar. Guarda tus puntos.
not-between-cases = La curación se trabaja entre casos: tras `/caso terminar` y antes de la siguiente escena.
already-treated = { $who } ya ha tenido la sesión de este descanso. La siguiente será tras otro caso.
no-pillar-owed = Ese pilar de { $who } no tiene por qué caer ahora. El siguiente llega al perder 3 más de Cordura.
madness-picked = La locura de { $who } ya está elegida. Cámbiala con `/cordura enfermedad`.
illness-needs-ability = Esa enfermedad ({ $illness }) afecta a una habilidad. Añade `habilidad`.
illness-takes-no-ability = Esa enfermedad ({ $illness }) no afecta a ninguna habilidad. Quita `habilidad`.
no-such-illness = { $who } no padece esa enfermedad ({ $illness }). `/personaje ver` muestra lo que tiene.
is-lucid = { $who } conserva la lucidez hasta que acabe la escena o pierda Estabilidad. Espera a entonces.
nothing-to-trigger = { $who } no tiene esa histeria ni esa fobia. Asígnala con `/cordura enfermedad`.
which-trigger = { $who } tiene histeria y fobia. Indica cuál con `tipo`.
no-haven = { $who } no tiene ningún refugio disponible; cada uno se usa una vez. El { $gm } abre uno con `/refugio abrir`.
haven-pools = Un refugio recupera de 1 a { $limit } reservas. Nómbralas separadas por comas.
not-in-a-haven = Un refugio no recupera { $ability }. Elige reservas generales que no sean Salud, Estabilidad ni Cordura.
nothing-to-refresh = { $who } no tiene gastada ninguna reserva que un refugio recupere.
is-helpless = { $who } no puede buscar, gastar, hacer pruebas ni ayudar en su estado ({ $condition }). El { $gm } sí puede tirar en su lugar.
can-only-flee = En su estado ({ $condition }), { $who } solo puede atacar, tirar Huida o Atletismo, o responder a una prueba. Para lo demás, habla con el { $gm }.
healing-is-the-gms = En este modo, `/curar` es solo para el { $gm }. Aplica Primeros Auxilios con `/auxiliar`.
sanity-needs-mythos = Solo cuestan Cordura las pistas de Mitos de Cthulhu. Quita `cordura` y usa `/cordura revelación` cuando la encuentren.
revelation-priced = Ese coste ya está decidido. Para otro, usa `/cordura revelación`.
no-point-to-take-back = Ahí no tienes ningún punto que recuperar. Quien lleva a un acompañante puede hacerlo una vez, hasta que acabe la escena.
no-pools-to-pick = { $who } no tiene reservas que elegir para una obsesión. Para cambiar las elegidas, habla con el { $gm }.
no-illness-in-that = Ninguna enfermedad actúa sobre { $ability }. Nombra una habilidad que no sea Salud, Estabilidad ni Cordura.
rating-short = La puntuación en { $ability } es solo { $most }. Saca el resto de otra reserva, como en `Atletismo 3, Ocultismo 1`.
obsession-takes = Los puntos dedicados a una obsesión son exactamente { $points }. Indica los de cada reserva, como en `Atletismo 3, Ocultismo 1`.

## El panel

panel-offer-search = Buscar
panel-offer-benefit = Gastar
panel-offer-aid = Primeros Auxilios
    .verb = Curar
panel-offer-retry = Reintentar
    .verb = Tirar
panel-menu-situation = Situación
aid-needs-points = Los Primeros Auxilios gastan puntos. Añade `puntos`.
