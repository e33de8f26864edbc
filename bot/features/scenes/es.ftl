## Comandos

command-scene-open = abrir
    .about = Director: abre una escena en su propio hilo y avisa a su reparto
    .name = El lugar, como Los muelles
    .private = Solo la ven su reparto y el director
command-scene-move = mover
    .about = Director: lleva personajes a otra escena
    .targets = Quiénes van: nombres separados por comas, o grupo
    .to = Una escena abierta, o principal para dejarlos sin escena
command-scene-close = cerrar
    .about = Director: da por terminada una escena y libera a su reparto
    .name = Cuál; si no, la de este hilo
command-scene-list = lista
    .about = Las escenas abiertas, y quién está en cada una

## Opciones y palabras

option-cast = reparto
    .about = Quiénes están: nombres separados por comas, o nadie; si no, el grupo
option-private = privada
kind-scene = ninguna escena abierta
word-outside = principal
    .also = fuera, ninguna
word-nobody = nadie
    .also = ninguno
needs-view-channel = Ver canal
needs-send-messages = Crear publicaciones
needs-send-messages-in-threads = Enviar mensajes en hilos
needs-create-public-threads = Crear hilos públicos
needs-create-private-threads = Crear hilos privados

## Ejemplos de /ayuda

sample-scene-open = nombre:Muelles reparto:Tomás
    .secrets = nombre:Sótano reparto:Irene privada:true
sample-scene-move = objetivos:Irene para:Muelles
sample-scene-close = nombre:Muelles

## Mensajes

scene-cast = Con { $names } { $users }
scene-is-private = -# Escena privada, para su reparto y el { $gm }.
scene-readers = -# 🔒 Ahora en este hilo: { $users }
scene-entered = { $count ->
    [one] Llega
   *[other] Llegan
} { $who }
scene-returned = { $count ->
    [one] Vuelve
   *[other] Vuelven
} { $who }
scene-left = { $who } { $count ->
    [one] sale
   *[other] salen
} de escena
scene-closed = 🎬 **{ $scene }** · Fin de la escena
scene-rehoused = 🎬 **{ $scene }** continúa aquí
threads-offered = Escenas sin hilo: { $names }. Cada una sigue donde estaba en cuanto le des uno, dentro de este canal.
scene-form = Abrir una escena
    .name = El lugar
    .cast = Quiénes están; si no, el grupo
button-new-thread = Nuevo hilo para
threadless = aún sin hilo
cast-empty = No hay nadie
in-no-scene = Sin escena: { $names }
no-scene-to-see = No hay escenas abiertas que mostrarte.

## Negativas

no-scene-open = No hay ninguna escena con hilo propio. `/escena abrir` crea una, y `/escena siguiente` termina la que se juega aquí.
which-scene = Este no es el hilo de una escena. Usa el comando allí, o pon una en `nombre`: { $names }.
scene-is-open = La escena **{ $scene }** ya está abierta. Lleva personajes a ella con `/escena mover`, o elige otro nombre.
scene-has-no-thread = La escena **{ $scene }** está abierta, pero no tiene hilo. Dale uno con su botón en `/escena lista`.
too-many-scenes = Puede haber como mucho { $limit } escenas abiertas a la vez. Termina alguna con `/escena cerrar`.
npc-in-cast = { $who } es un PNJ y puede aparecer en cualquier escena. Nombra solo a personajes jugadores.
already-there = { $who } ya { $count ->
    [one] está
   *[other] están
} allí. `/escena lista` muestra dónde está cada cual.
not-in-cast = { $who } no está en esta escena privada y no podría responder. Antes usa `/escena mover` para que entre.
leaves-a-fight = { $who } está en combate. Antes usa allí `/iniciativa quitar` o `/iniciativa terminar`.
leaves-a-roll = { $who } tiene una prueba pendiente en **{ $scene }**. Antes pulsa allí **Tirar el resto**, o espera a que tire.
closes-a-fight = Hay un combate en **{ $scene }**. Antes usa allí `/iniciativa terminar`.
closes-a-roll = Hay una prueba pendiente en **{ $scene }**. Antes pulsa allí **Tirar el resto**, o espera a que se haga.
no-threads-here = Este tipo de canal no tiene hilos. Abre la escena desde un canal de texto o una publicación de un foro.
no-private-in-forum = Un foro no puede tener escenas privadas: Discord muestra sus publicaciones a todos. Ábrela desde un canal de texto, que se añade a la campaña con `/campaña vincular`.
no-private-here = Solo un canal de texto normal puede tener escenas privadas. Ábrela desde uno, que se añade a la campaña con `/campaña vincular`.
thread-needs-permission = Para abrir ese hilo necesito, en este canal: { $permissions }. Un administrador puede concedérselo a mi rol.
thread-refused = Discord ha rechazado el hilo. Prueba con otro nombre o, si el servidor tiene demasiados hilos, cierra alguno. En un foro que exija etiquetas, ábrela desde una publicación que tenga alguna.
thread-failed = Discord no ha respondido, y la escena no se ha abierto. Vuelve a intentarlo en un momento.
