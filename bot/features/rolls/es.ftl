## Comandos

command-roll = tirar
    .about = Tira dados
command-check = prueba
    .about = Tira una habilidad o un atributo de la ficha
    .secret = Tira a ciegas: solo el director ve el resultado
command-call = pedir
    .about = Director: pide una prueba a varios personajes
    .secret = Tira ya por ellos, sin que se enteren
command-save = salvación
    .about = Tira una salvación por varios a la vez y aplica el daño
    .effect = Lo que sufre quien falle, por ejemplo Estremecido durante 1d4 rondas
    .against = Pathfinder: contra qué es, por ejemplo veneno o miedo
    .targets = Nombres separados por comas, o grupo, o enemigos
    .damage = Se tira una vez para todos, por ejemplo 2d6
command-damage = daño
    .about = Director: inflige daño
    .targets = Nombres separados por comas, o grupo, o enemigos
command-heal = curar
    .about = Devuelve Salud o puntos de golpe
    .targets = Nombres separados por comas, o grupo
command-odds = probabilidad
    .about = La probabilidad exacta de unos dados, o de una prueba con cada gasto
    .difficulty = El número que hay que alcanzar
command-macro = macro
    .about = Dados guardados con un nombre
command-macro-save = guardar
    .about = Guarda unos dados con un nombre para este personaje
    .name = Cómo se llama
command-macro-roll = tirar
    .about = Tira una macro
    .name = La macro
command-macro-list = lista
    .about = Muestra las macros de un personaje
command-macro-remove = quitar
    .about = Borra una macro
    .name = La macro

## Opciones

option-dice = dados
    .about = Por ejemplo 1d20+5, 4d6kh3 o 1d20+voluntad vs 15
option-half = mitad
    .about = Con éxito se sufre la mitad del daño en vez de nada
option-hidden = oculta
    .about = No mostrar la dificultad
option-nonlethal = no-letal
    .about = Pathfinder: daño no letal
option-secret = secreta
    .about = Solo tú y el director veis el resultado
option-temporary = temporales
    .about = Pathfinder: puntos de golpe temporales
option-effect = efecto
    .about = Un estado o una mejora que provoca
option-foe = enemigo
    .about = El enemigo. Dado de uso: su nombre o nivel. Pathfinder: sobre quién es la tirada
option-success = éxito
    .about = Prueba secreta: lo que se le cuenta en privado a quien la supere
option-failure = fallo
    .about = Prueba secreta: lo que se le cuenta en privado a quien la falle
option-against = contra
    .about = Prueba secreta: el PNJ que se opone, por ejemplo Sectario, o Sectario Sigilo

## Ejemplos de /ayuda

sample-roll = dados:2d6+1
    .secrets = dados:1d20 secreta:true
sample-odds = dados:2d6 dificultad:8
sample-check = habilidad:Sigilo
    .secrets = habilidad:Sigilo secreta:true
sample-call = habilidad:Sigilo dificultad:4
    .secrets = habilidad:Sentir el peligro éxito:Alguien te sigue.
sample-damage = objetivos:Irene cantidad:1d6
sample-heal = objetivos:Irene cantidad:1d6
sample-macro-save = nombre:Suerte dados:3d6
sample-macro-roll = nombre:Suerte

## Mensajes

secret-test = **Prueba secreta**
told-success = Texto de `éxito` enviado a: { $names }
told-failure = Texto de `fallo` enviado a: { $names }
told-nobody = No se le ha contado nada a ningún jugador.
told-to = A { $names }
out-cold = **{ $who }** está inconsciente y no tira
rolled-blind = **{ $who }** tira { $what } a ciegas{ $spend ->
    [0] {""}
   *[other] {" "}y gasta { $spend }
}. Solo el { $gm } ve el resultado.
totals = Totales: { $totals }
totals-against = Contra { $target }: { $totals } (éxitos: { $count })
secret-roll = tirada secreta
saves = **Salvación de { $kind }**
saves-by = **{ $who }** obliga a una **salvación de { $kind }**
half = mitad de daño si se supera
damage = Daño: { $amount }
damage-nonlethal = Daño: { $amount } no letal
damage-shares = Reciben: { $shares }
healing = Curación: { $amount }
attack-on = { $weapon } → **{ $target }**
attack-total = Saca { $check }
attacks-by-itself = ataca a **{ $target }**
odds = Probabilidad
odds-range = de { $lowest } a { $highest }, media { $mean }
odds-open-range = de { $lowest } en adelante, media { $mean }
odds-at-least = { $bar } { $total } o más: **{ $chance }**
odds-of-spend = { $bar } Gastando { $spend }: **{ $chance }**
odds-of-check = { $bar } **{ $chance }**
critical-unconfirmed = Sin crítico: { $check }
critical = **¡Crítico!** { $check }

## Negativas

against-sets-difficulty = Con `contra`, la dificultad la marca el PNJ. Quita `{ $option }`.
against-needs-npc = { $who } es el personaje de un jugador. En `contra` va un PNJ.
against-themselves = { $who } no puede estar en los dos bandos. Quita su nombre de `objetivos`.
verdict-needs-difficulty = Sin un número que alcanzar no hay éxito ni fallo. Añade `dificultad` o `contra`.
negative-amount = La cantidad es negativa. Escríbela sin signo: `/daño` quita y `/curar` devuelve.
bonus-needs-sheet = «{ $text }» no son dados, y no hay ficha donde buscarlo. Escribe dados como `1d20+5` o crea un personaje con `/personaje crear`.
damage-is-the-gms = Eso es solo para el { $gm }. Pídeselo, o pídele que active «Los jugadores infligen daño» con `/campaña regla`.
half-needs-damage = No hay daño que reducir a la mitad. Añade `daño`.
odds-of-what = Indica `dados` o bien una `habilidad`. `modificador` y `ventaja` van con una habilidad.
macro-in-macro = Eso es el nombre de otra macro. Escribe los dados.
bonus-unknown = «{ $text }» no son dados ni un dato de la ficha. Escribe dados como `1d20+5`, con la etiqueta tras un espacio.
word-for = durante
    .also = por
too-many-terms = Una prueba suma como mucho { $limit } datos. Nombra menos.
number-in-sum = Aquí solo se suman datos de la ficha. Pon el { $number } en la opción `modificador`.
