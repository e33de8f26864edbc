## The usage-die mode

gm-du = Cronista
for-sanity-du = `/cordura tirada`
for-spend-du = `/du tirar`
example-sheet-du = Nivel 3, Salud 20, Mente 10, Intuición 6, Presencia 4, Esencia d8
example-attack-du = pistola 1d8 (Agilidad)
switch-du-steps-on = El dado de uso baja con (o menos)
switch-du-maddening = Situación enloquecedora
switch-du-roll = Tiradas de atributo
switch-du-at-zero = Con Salud 0
switch-du-levels-per-penalty = Niveles por cada −1 contra enemigos superiores
sanity-die = Dado de cordura: d6 ({ $face }) elige { $attribute } { $value }, así que **d{ $die }**
horror-faced = **Tirada de cordura** · { $grade }
exhausted = agotado
modifier-horror = por el horror
modifier-superior-foe = enemigo superior
condition-maddened = Enloquecido
    .about = Para siempre: el personaje pasa a manos del { $gm }.
condition-fallen = Caído
    .about = El personaje pasa a ser un PNJ.

## Sheets

stat-level = Nivel
stat-strength = Fuerza
stat-agility = Agilidad
stat-endurance = Resistencia
stat-mind = Mente
stat-intuition = Intuición
stat-presence = Presencia
stat-essence = Esencia
stat-ammunition = Munición
stat-oxygen = Oxígeno
stat-species = Especie

## Recovery and space

for-check-du = `/prueba`
for-rest-du = `/cordura descanso` o `/du recuperar`
for-disorder-du = `/cordura tirada`
for-heal-du = `/curar`
switch-du-interval = Turnos por Intervalo
recovery = tirada de recuperación
at-maximum = { $resource } ya está al máximo.
vacuum-begins = 🌌 **Vacío**
vacuum-ends = **Vuelve el aire**
zero-g-begins = 🌌 **Ingravidez**
zero-g-ends = **Vuelve la gravedad**
needs-no-air = Con protección, y por tanto sin daño: { $names }
airless-turn = turno { $n } sin aire
fought-weightless = -# Sin gravedad, el cuerpo a cuerpo tiene desventaja.
condition-in-vacuum = En el vacío
    .about = Un d6 más de daño cada turno, salvo con traje.
condition-weightless = Ingrávido
    .about = Moverse exige una tirada de Agilidad, y el cuerpo a cuerpo tiene desventaja.
condition-drifting = A la deriva
    .about = Hasta que supere una tirada para moverse.
condition-suited = Con traje
    .also = Traje, Traje espacial
    .about = El vacío no le daña.
condition-needs-no-air = No respira
    .about = El vacío no le daña.

## Hacking

barrier-identification = Identificación
barrier-authentication = Autentificación
barrier-authorisation = Autorización
barrier-tried = { $device }: { $barrier } ({ $attribute }, { $turns } turnos)
barriers-impassable = Nadie del grupo puede superar esto sin un modificador: { $names }
modifier-barrier = por la barrera
device-ready = 💻 **{ $name }** se puede hackear con `/hackear intentar`
device-more-barriers = Queda otra barrera.
device-authorised = **{ $who }** tiene autorización y usa { $name } sin tirar
device-back-door = **{ $who }** tiene una puerta trasera en { $name }
device-purged = Se purga la puerta trasera de **{ $name }**
device-unlocked = 💻 Se levanta el bloqueo de **{ $name }**
device-restarted = 💻 **{ $name }** se reinicia y sus barreras vuelven
device-removed = 💻 **{ $name }** ya no se puede hackear
through-back-door = **{ $who }** entra por la puerta trasera
control-taken = **{ $who }** controla { $device } durante d4 ({ $intervals }) = **{ $intervals }** { $intervals ->
    [one] Intervalo
   *[other] Intervalos
}
still-hacking = **{ $who }** dedica este turno al hackeo
measure-error = Un mensaje de error.
measure-logged = El intento queda registrado.
measure-alert = El administrador recibe una alerta.
measure-short-lock = El dispositivo se bloquea durante d6 ({ $locked }) = **{ $locked }** { $locked ->
    [one] turno
   *[other] turnos
}.
measure-long-lock = El dispositivo se bloquea un Intervalo ({ $locked } { $locked ->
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
