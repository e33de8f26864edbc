## Comandos

command-act = actuar
    .about = Abre tu panel: todo lo que puedes hacer ahora, juegues o dirijas, sin teclear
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
panel-menu-edge = Tirada
    .none = normal
panel-menu-with = Extras
    .none = ninguno
panel-menu-ability = Habilidad
panel-menu-plus = Más
panel-menu-item = Qué

## Botones

panel-and-end = { $verb } y terminar turno
panel-and-go-on = { $verb } y seguir
panel-queue = Dejar en cola
panel-next-turn = { $offer } el próximo turno
panel-back = Volver
panel-post = Narrar…
panel-more = Más opciones
panel-switch = Actuar por otro
panel-all-enemies = Todos los enemigos y otras tareas

## Líneas

panel-the-gm = Panel de dirección
panel-pick-one = *elige una opción*
panel-none-picked = sin elegir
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
panel-option-nothing = Nada
panel-option-full-yes = Ataque completo
panel-option-point-blank-yes = A quemarropa
panel-option-melee-yes = Cuerpo a cuerpo
panel-option-melee-no = A distancia

## Negativas

panel-stale = Las cosas han cambiado, así que no he hecho nada. Así están ahora.
panel-retired = { $who } se ha retirado. Quita `personaje` o pon otro.
panel-unknown = ❔ Para que lo juegues a mano: { $names }

## La página de quien dirige. `.none` dice qué significa no elegir nada en un menú

panel-offer-call = Pedir prueba
    .verb = Pedir la prueba
panel-offer-horror = Horror
    .verb = Que lo afronten
panel-offer-fight = Combate
    .verb = Empezar el combate
panel-offer-add-to-fight = Sumar a alguien al combate
    .verb = Sumar
panel-offer-ready-made = Ofrecer un personaje
    .verb = Ofrecerlo a los jugadores
panel-offer-handout = Documento
    .verb = Entregarlo
panel-offer-open-scene = Abrir escena
    .verb = Abrirla
panel-offer-close-scene = Cerrar escena
    .verb = Cerrarla
panel-offer-next-scene = Siguiente escena aquí
    .verb = Empezarla
panel-offer-move-cast = Llevar a alguien a otra escena
    .verb = Llevar
panel-offer-time = Pasar tiempo
    .verb = Dejarlo pasar
panel-offer-prepared = Lo preparado
panel-offer-map = Abrir un mapa
    .verb = Abrirlo
panel-offer-wait = Esperar a que escriban
    .verb = Esperar
panel-offer-stop-waiting = Dejar de esperar a que escriban
panel-offer-newcomer = Solicitud de entrada
    .verb = Confirmar
panel-offer-late = Fuera de plazo
    .verb = Confirmar
panel-menu-who = Quiénes
    .none = todos los presentes
panel-menu-difficulty = Dificultad
panel-menu-how = Cómo
    .none = a la vista
panel-menu-horror = Horror
panel-menu-enemy = Enemigo
panel-menu-how-many = Cuántos
panel-menu-also = También
    .none = nadie más
panel-menu-opening = Sorpresa
    .none = ninguna
panel-menu-handout = Documento
panel-menu-reader = Para
panel-menu-new-reader = Ahora para
panel-menu-place = Lugar
panel-menu-access = Quién puede leerla
    .none = toda la mesa
panel-menu-scene = Escena
panel-menu-character = Personaje
panel-menu-map = Mapa
panel-menu-span = Tiempo
panel-menu-times = Multiplicado por
panel-menu-rest = Descanso
    .none = nadie descansa
panel-menu-rounds = Rondas de mensajes
    .none = una
panel-menu-late = Fuera de plazo
panel-menu-decision = Decisión
panel-option-no-difficulty = Ninguna
panel-option-secret = En secreto
panel-option-hidden = Dificultad oculta
panel-option-in-sight = Los que están a la vista
panel-option-party-surprised = Grupo sorprendido
panel-option-enemies-surprised = Enemigos sorprendidos
panel-option-unseen = Enemigos ocultos
panel-option-everyone = Todos los presentes
panel-option-other-place = Un lugar nuevo
panel-option-untitled = Sin título
panel-option-private = Solo su reparto
panel-option-no-scene = Fuera de las escenas
panel-option-minutes = 10 min
panel-option-hour = 1 h
panel-option-hours = 8 h
panel-option-day = 1 día
panel-option-week = 1 semana
panel-option-resting = El grupo descansa
panel-option-repeat = Una tras otra
panel-note-given = ya entregado
panel-party-elsewhere = 🎬 El grupo está en { $places }. Usa `/actuar` allí para pruebas, documentos y combates.
panel-awaited-in = ⏳ Te esperan en { $places }
