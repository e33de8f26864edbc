## Comandos

command-sanity = cordura
    .about = Director: cordura, locura y recuperación
command-sanity-save = tirada
    .about = Pathfinder, dado de uso, otros juegos: una prueba de cordura ante un horror
    .loss = Pathfinder, otros juegos: con éxito/con fallo, por ejemplo 1/1d6
command-sanity-rest = descanso
    .about = Pathfinder, dado de uso: semanas de descanso
    .target = Nombres separados por comas, o grupo

## Opciones

option-again = otra-vez
    .about = Pathfinder: también para quien ya se enfrentó a este origen
option-cr = vd
    .about = Pathfinder: el VD de la criatura, por ejemplo 4 o 1/2
option-grade = grado
    .about = Dado de uso: lo terrible que es la situación
option-preset = situación
    .about = Pathfinder: un horror típico
option-source = origen
    .about = Pathfinder: un PNJ o cualquier nombre; quien ya lo afrontó se libra
option-counsellor = confidente
    .about = Pathfinder: su persona de confianza
option-weeks = semanas
    .about = Cuántas semanas completas

## Ejemplos de /ayuda

sample-sanity-rest = objetivo:grupo semanas:2
