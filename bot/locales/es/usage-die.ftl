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
condition-fallen = Caído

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
