## Comandos

command-act = actuar
    .about = Abre tu panel: todo lo que puede hacer ahora tu personaje, sin teclear
    .character = Si no lo dices, aquel de los tuyos al que le toca

## Opciones del panel. `.verb` va en el botón que la ejecuta, si la etiqueta no sirve

panel-offer-again = Repetir
panel-offer-attack = Atacar
panel-offer-use = Usar
panel-offer-test = Prueba
    .verb = Tirar
panel-offer-answer = Responder
    .verb = Tirar
panel-offer-delay = Retrasar
panel-offer-resume = Actuar ahora
panel-offer-end-turn = Terminar turno
panel-offer-unqueue = Anular el turno en cola
panel-offer-pass = Nada que añadir
panel-offer-end-fight = Terminar el combate
panel-offer-play-on = Seguir jugando
panel-offer-roll-the-rest = Tirar el resto

## Menús

panel-menu-target = Objetivo
panel-menu-targets = Objetivos
panel-menu-ally = Sobre
panel-menu-weapon = Arma
panel-menu-spend = Gasto
panel-menu-edge = Con
panel-menu-with = Con
panel-menu-ability = Habilidad
panel-menu-item = Qué

## Botones

panel-and-end = { $verb } y terminar turno
panel-and-go-on = { $verb } y seguir
panel-queue = Dejar en cola
panel-next-turn = { $offer } el próximo turno
panel-back = Volver
panel-post = Narrar…
panel-switch = Actuar por otro
panel-all-enemies = Todos los enemigos

## Líneas

panel-the-gm = El { $gm }
panel-as-deputy = -# Actúas como suplente.
panel-has-acted = El turno sigue abierto. Termínalo cuando acabes.
panel-not-up = Ahora es el turno de { $who }
panel-may-queue = Ahora es el turno de { $who }. Lo que dejes en cola se jugará en cuanto te toque.
panel-elsewhere = 🎬 Está en { $place }. Lo que hagas desde este panel se publica aquí, no allí.
panel-owes-post = La mesa espera a que escribas.
panel-would-play = **{ $offer }** hace esto y termina el turno:
panel-would-queue = **{ $offer }** deja esto en cola:
panel-more-previews = > … y { $count } más
panel-or-any-foe = -# Si para entonces ha caído el objetivo, irá a por el siguiente enemigo.
panel-usual-weapon = el arma de siempre
panel-option-full-yes = Ataque completo
panel-option-point-blank-yes = A quemarropa
panel-option-melee-yes = Cuerpo a cuerpo
panel-option-melee-no = A distancia

## Negativas

panel-stale = Las cosas han cambiado, así que no he hecho nada. Así están ahora.
panel-retired = { $who } se ha retirado. Quita `personaje` o pon otro.
panel-unknown = ❔ Para que lo juegues a mano: { $names }
