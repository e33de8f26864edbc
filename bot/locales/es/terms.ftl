## `.also` recoge otras formas que se entienden al escribirlas.

gm = Director
kind-ability = ninguna habilidad
kind-attribute = ningún atributo
kind-character = ningún personaje
kind-choice = ninguna opción
kind-effect = ningún efecto
kind-resource = ningún dado de uso
kind-save = ninguna salvación
kind-stat = ningún dato
kind-switch = ninguna regla
kind-timezone = ninguna zona horaria
kind-weapon = ningún arma
word-yes = sí
    .also = activado, activada, verdadero, s
word-no = no
    .also = desactivado, desactivada, falso
word-none = nada
    .also = ninguno, ninguna
word-feminine = mujer
    .also = femenino, femenina, fem, hembra, chica, niña, ella
# Una «M» sola puede ser mujer o masculino, así que no cuenta.
word-masculine = hombre
    .also = masculino, masc, varón, macho, chico, niño, él, h, v
word-or = o
word-and = y
    .also = e, &
word-plus = más
word-party = grupo
word-enemies = enemigos
word-now = ya
    .also = ahora, hoy
word-game-master = DJ
    .also = Director, Directora, Guardián, Máster, el DJ, el Director, la Directora, el Guardián, el Máster
word-tomorrow = mañana
word-yesterday = ayer
word-ago = hace
    .also = pasado, desde
word-date-filler = de
    .also = del, el
word-hours = horas
    .also = hora
word-days = días
    .also = día
word-weeks = semanas
    .also = semana, sem
word-heading = habilidades
    .also = generales, habilidades generales, habilidades de investigación, académicas, interpersonales, técnicas, atributos, defensa, ataque, estadísticas, sentidos, salvaciones, habilidad, atributo, dato, campo, valor, puntuación
switch-on = sí
switch-off = no
stat-name = Nombre
stat-health = Salud
stat-sanity = Cordura
stat-attacks = Ataques
    .also = Ataque, Arma
stat-occupation = Profesión
    .also = Ocupación, Oficio
stat-age = Edad
stat-notes = Notas
stat-craft = Habilidad Artesanal
    .also = Artesanía
stat-disguise = Disfraz
    .also = Disfrazarse
stat-stealth = Sigilo
condition-dead = { $gender ->
        [feminine] Muerta
        [masculine] Muerto
       *[unknown] Sin vida
    }
    .ended = vuelve a la vida
    .about = Fuera de juego.
condition-unconscious = Inconsciente
    .about = No puede actuar hasta que despierte o reciba curación.
condition-retired = { $gender ->
        [feminine] Retirada
        [masculine] Retirado
       *[unknown] Fuera del grupo
    }
    .about = Fuera del grupo.
kind-clue = ninguna pista
kind-device = ningún dispositivo
kind-disorder = ningún trastorno
kind-pillar = ningún pilar
word-turns = turnos
    .also = turno, ronda, rondas
word-rounds = rondas
    .also = ronda, asalto, asaltos
word-intervals = intervalos
    .also = intervalo
for-anything = `/ayuda`
example-sheet = Salud 10
word-seconds = segundos
    .also = segundo
word-minutes = minutos
    .also = minuto
kind-macro = ninguna macro
stat-portrait = Retrato
word-value-column = valor
    .also = puntuación
word-pool-column = reserva
