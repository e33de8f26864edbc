## Comandos

command-counter = contador
    .about = Cargas, munición y usos diarios
command-counter-add = añadir
    .about = Crea un contador o cambia uno
    .name = Por ejemplo, Varita o Flechas
command-counter-refill = recargar
    .about = Vuelve a llenar un contador
    .name = El contador
    .amount = Cuánto repones; si no lo dices, todo
command-counter-remove = quitar
    .about = Borra un contador
    .name = El contador
command-use = usar
    .about = Usa un poder, gasta de un contador o consume un objeto
    .name = El poder, el contador o el objeto
    .with = Pathfinder: la elección que necesite, como fuego o CA
    .amount = Cuántos; si no lo dices, 1
    .targets = Nombres separados por comas; si no los pones, la curación es para ti
command-item = objeto
    .about = Lo que llevan los personajes y la mochila del grupo
command-item-add = añadir
    .about = Consigue un objeto
    .name = El objeto
    .note = Lo que quieras anotar; «cura 1d8+1» se tira al usarlo
    .character = Un personaje, o mochila; si no lo dices, tu personaje activo
command-item-remove = quitar
    .about = Deja o pierde un objeto
    .name = El objeto
    .character = Un personaje, o mochila; si no lo dices, tu personaje activo
command-item-give = dar
    .about = Entrega un objeto a alguien o guárdalo en la mochila del grupo
    .name = El objeto
    .to = Un personaje, o mochila
command-item-take = sacar
    .about = Saca un objeto de la mochila del grupo
    .name = El objeto
command-item-list = lista
    .about = Muestra tus objetos y la mochila del grupo
command-award = repartir
    .about = Director: reparte experiencia y oro a partes iguales

## Opciones

option-max = máximo
    .about = Cuánto cabe cuando está lleno
option-refill = recarga
    .about = Cuándo vuelve a llenarse; si no lo dices, nunca
option-left = quedan
    .about = Cuánto tiene ahora; si no lo dices, está lleno
option-does = efecto
    .about = Qué hace cada uso, como cura 1d8+1 o daño 2d6
option-count = unidades
    .about = Cuántas; si no lo dices, 1
option-note = nota
option-to = para
option-xp = px
    .about = La experiencia, en total
option-gold = oro
    .about = El oro, en total

## Botones

button-award = Repartir { $xp } PX
button-award-all = Repartir { $xp } PX, contando los que siguen en pie

## Palabras

kind-counter = ningún contador
kind-item = ningún objeto
kind-usable = ningún contador ni objeto
word-pack = mochila
    .also = la mochila, mochila del grupo, la mochila del grupo
word-heals = cura
    .also = curar, curación, sana, sanar
word-hurts = daño
    .also = daña, inflige

## Ejemplos de /ayuda

sample-item-add = nombre:Antorcha unidades:3
sample-item-give = nombre:Antorcha para:Tomás
sample-counter-add = nombre:Cerillas máximo:6
sample-use = nombre:Cerillas
sample-award = px:400 oro:50

## Mensajes

the-pack = La mochila del grupo
no-items = Nada todavía. Se añade con `/objeto añadir`.
counter-removed = ya no tiene { $name }
counters-refilled = recupera: { $counters }
item-gained = recibe { $item }
item-lost = se queda sin { $item }
item-used = usa { $item }
use-left-to-gm = Lo aplica el { $gm }: { $what }
awarded = { $stat }: **{ $total }**{ $shares ->
        [one] .
       *[other] {" "}entre { $shares }, a **{ $each }** por cabeza.
    }
award-over = Sin repartir: { $over }.
spoils-offered = La experiencia del combate, { $shares ->
        [one] para quien ha luchado:
       *[other] a repartir entre los { $shares } que han luchado:
    }
spoils-unpriced = No cuentan, porque su ficha no da PX: { $names }

## Negativas

counter-is-a-figure = { $name } es un dato de la ficha. Elige otro nombre o cámbialo con `/personaje cambiar`.
counter-full = El contador «{ $name }» ya está al máximo. Para cambiar el máximo, usa `/contador añadir`.
use-needs-targets = Eso hace daño. Di a quién con `objetivos`.
item-stays = Ya lo tiene { $who }. Pon a otro en `para`.
nothing-to-award = No hay nada que repartir. Indica `px`, `oro` o ambos.
use-not-spent = ❔ No puedo aplicar **{ $name }** por **{ $who }**, así que no se gasta. Lo aplica el { $gm }, y `/objeto quitar` retira un objeto de la ficha.
item-not-queued = Solo se puede dejar en cola un poder, no un objeto ni un contador. Quita `en-cola`.
item-has-no-choice = { $name } no admite ninguna elección. Quita `con`.
