## Comandos

command-time = tiempo
    .about = Director: el tiempo de la historia
command-time-pass = pasar
    .about = Director: deja pasar tiempo de juego, con todas sus consecuencias
command-scene = escena
    .about = Director: las escenas de la historia
command-scene-next = siguiente
    .about = Director: cierra esta escena y abre la siguiente
    .name = Un título para la nueva escena

## Opciones

option-resting = descansan
    .about = Quién descansa mientras tanto: nombres, o grupo

## Ejemplos de /ayuda

sample-time-pass = duración:8h descansan:grupo

## Mensajes

time-passed = ⏳ **Pasa el tiempo:** { $span } (día { $day })
resting = Descansan: { $names }
scene-number = Escena { $n }
span-seconds = { $count } { $count ->
    [one] segundo
   *[other] segundos
}
span-turns = { $count } { $count ->
    [one] turno
   *[other] turnos
}

## Negativas

not-a-duration = No entiendo «{ $text }» como duración. Escribe algo como `30m`, `24h`, `3d`, `2sem` o `3t`.
too-much-time = En un comando pasan como mucho { $weeks } semanas. Divídelo.
