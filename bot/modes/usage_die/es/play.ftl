## Comandos

command-du = du
    .about = Dados de uso
command-du-roll = tirar
    .about = Tira el dado de uso de un recurso
command-du-recover = recuperar
    .about = Pide al director una tirada para subir un dado, como tras una expiación
command-du-move = moverse
    .about = Tira Agilidad para moverte sin gravedad
command-hazard = peligro
    .about = Director: los peligros del espacio
command-hazard-vacuum = vacío
    .about = Director: deja a unos personajes sin aire
    .targets = Nombres separados por comas, o grupo, o enemigos
command-hazard-rescue = rescate
    .about = Director: les devuelve el aire
command-hazard-zero-g = ingravidez
    .about = Director: quita la gravedad
    .targets = Si no lo dices, todos los presentes
    .remove = Devolver la gravedad
command-hack = hackear
    .about = Los dispositivos y sus barreras
command-hack-device = dispositivo
    .about = Director: prepara un dispositivo; sus niveles quedan en secreto
    .name = El nombre del dispositivo, que verán los jugadores
    .hidden = Prepáralo en secreto, y muéstralo más tarde a los jugadores
command-hack-try = intentar
    .about = Intenta superar la siguiente barrera de un dispositivo
command-hack-backdoor = puerta-trasera
    .about = Director: concede una puerta trasera, o la purga en secreto
    .target = Si no lo dices, quien controla el dispositivo
    .remove = Purgarla
command-hack-reset = reiniciar
    .about = Director: reinicia un dispositivo y levanta sus bloqueos
    .remove = Borrar el dispositivo

## Opciones

option-resource = recurso
    .about = Por ejemplo, Esencia o Munición
choice-du = Dado de uso
option-authorised = autorizados
    .about = Quienes no necesitan tirar
option-device = dispositivo
    .about = El dispositivo
option-levels = niveles
    .about = Identificación, Autentificación, Autorización: 2,11,19; un 0 quita esa barrera
option-turns = turnos
    .about = Los turnos que pasan de golpe
choice-both = −2 y desventaja
    .also = Ambas
choice-high = Alta
choice-under = Baja
choice-dead = Muerte
choice-unconscious = Inconsciencia

## Botones, menús y formularios

button-wait-out = { $gm }: dejar pasar ese tiempo
button-grant-recovery = { $gm }: concederla
button-decline-recovery = { $gm }: todavía no

## Reglas de la casa

switch-du-steps-on = Resultado más alto con el que baja el dado de uso
    .also = El dado de uso baja con (o menos)
switch-du-maddening = Situación enloquecedora
switch-du-roll = Tirada que se busca en las pruebas de atributo
    .also = Tiradas de atributo
switch-du-at-zero = Con Salud 0
switch-du-levels-per-penalty = Niveles por cada −1 contra enemigos superiores
switch-du-interval = Turnos por intervalo

## Ejemplos de /ayuda

sample-check-du = habilidad:Agilidad
    .secrets = habilidad:Agilidad secreta:true
sample-call-du = habilidad:Agilidad
    .secrets = habilidad:Intuición éxito:Alguien te sigue.
sample-save-du = tipo:Agilidad objetivos:grupo daño:1d6
sample-sanity-save-du = grado:Perturbadora
sample-du-roll = recurso:Munición
    .horror = recurso:Cordura
sample-du-recover = recurso:Munición
sample-hack-device = nombre:Esclusa niveles:2,5
sample-hack-try = dispositivo:Esclusa
sample-hazard-vacuum = objetivos:Irene

## Mensajes

section-attributes = Atributos
section-usage-dice = Dados de uso
for-sanity-du = `/cordura tirada`
for-spend-du = `/du tirar`
example-sheet-du = Nv 1, Salud 20, Fuerza 8, Agilidad 9, Resistencia 7, Mente 9, Intuición 6, Presencia 4, Esencia d8
example-attack-du = pistola 1d8 (Agilidad)
sanity-die = Dado de cordura: el d6 ({ $face }) señala { $attribute } { $value }, que da un **d{ $die }**
horror-faced = **Prueba de cordura** · { $grade }
for-check-du = `/prueba`
for-rest-du = `/cordura descanso` o `/du recuperar`
for-disorder-du = `/cordura tirada`
for-heal-du = `/curar`
recovery = tirada de recuperación
at-maximum = { $resource } ya está al máximo.
vacuum-begins = 🌌 **Vacío**
vacuum-ends = **Vuelve el aire**
zero-g-begins = 🌌 **Ingravidez**
zero-g-ends = **Vuelve la gravedad**
airless-turn = turno { $n } sin aire
fought-weightless = -# Sin gravedad, el cuerpo a cuerpo tiene desventaja.
defended-weightless = -# Contra el cuerpo a cuerpo de un enemigo sin gravedad, la defensa tiene ventaja.
taken-as-ranged = -# Cuenta como ataque a distancia. Sin gravedad, el cuerpo a cuerpo tiene desventaja: indícalo con `cuerpo-a-cuerpo`.
recovery-asked = pide una tirada de recuperación de { $resource }
recovery-declined = aún no puede tirar para recuperar { $resource }
rest-counted = -# { $who }: { $days } { $days ->
    [one] día
   *[other] días
} más de calma hasta la próxima tirada de recuperación.
device-too-late = **{ $who }** cae antes de terminar su intento con { $name }.
barrier-identification = Identificación
barrier-authentication = Autentificación
barrier-authorisation = Autorización
barrier-tried = { $device }: { $barrier } ({ $attribute }, { $turns } { $turns ->
    [one] turno
   *[other] turnos
})
barriers-impassable = Nadie del grupo puede superar esto sin un modificador: { $names }
device-ready = 💻 **{ $name }** se puede hackear con `/hackear intentar`
device-prepared = 💻 **{ $name }** queda en secreto. Cuando quieras que lo vean los jugadores, pulsa el botón.
button-show-device = Mostrarlo a los jugadores
no-hacking-device = { $who } no tiene dispositivo de hackeo. Añade uno con `/objeto añadir`, o pide al { $gm } que lo permita y haga el intento por ti.
essence-asked = Un implante le cuesta a **{ $who }** una tirada de Esencia. { $users }
button-roll-essence = Tirar Esencia
device-more-barriers = Queda al menos una barrera más.
device-authorised = **{ $who }** tiene autorización y usa { $name } sin tirar
device-back-door = **{ $who }** tiene una puerta trasera en { $name }
device-purged = Se purga la puerta trasera de **{ $name }**
device-unlocked = 💻 Se levanta el bloqueo de **{ $name }**
device-restarted = 💻 **{ $name }** se reinicia y sus barreras vuelven
device-removed = 💻 **{ $name }** ya no se puede hackear
through-back-door = **{ $who }** entra por la puerta trasera
control-taken = **{ $who }** controla { $device } durante d4 ({ $intervals }) = **{ $intervals }** { $intervals ->
    [one] intervalo
   *[other] intervalos
}
still-hacking = **{ $who }** dedica este turno al hackeo
measure-error = Un mensaje de error.
measure-logged = El intento queda registrado.
measure-alert = El administrador recibe una alerta.
measure-short-lock = El dispositivo se bloquea durante d6 ({ $locked }) = **{ $locked }** { $locked ->
    [one] turno
   *[other] turnos
}.
measure-long-lock = El dispositivo se bloquea un intervalo ({ $locked } { $locked ->
    [one] turno
   *[other] turnos
}).
measure-defenders = Salen unidades de defensa.
measure-rig-out = El dispositivo de hackeo deja de funcionar durante d6 ({ $out }) = **{ $out }** { $out ->
    [one] turno
   *[other] turnos
}.
measure-traced = Se guardan datos que podrían identificar al hacker.
measure-lockdown = Cierre total.
measure-drones = Salen drones que disparan a matar.
needs-no-air = El vacío no daña a { $names }.

## Negativas

usage-die-not-secret = { $resource } es un dado de uso, y en la ficha se vería cómo ha salido. Tíralo a la vista, o haz la prueba secreta con un atributo.
usage-die-has-no-foe = El nivel de un enemigo no cambia la tirada de un dado de uso. Quita esa opción o usa `modificador`.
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
in-control = { $who } ya lo controla, durante { $turns } { $turns ->
    [one] turno
   *[other] turnos
} más. Di sin más qué haces con él.
no-back-door = { $name } no tiene ninguna puerta trasera que purgar.
back-door-for-whom = Nadie controla ahora ese dispositivo. Nombra al hacker con `objetivo`.
rig-out = El dispositivo de hackeo de { $who } no funciona durante { $turns } { $turns ->
    [one] turno
   *[other] turnos
} más. Vuelve a intentarlo cuando pasen.

## El panel

panel-offer-move = Moverse sin gravedad
panel-offer-hack = Hackear
panel-menu-device = Dispositivo
