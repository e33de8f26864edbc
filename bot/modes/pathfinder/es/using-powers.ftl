## Comandos, mensajes y rechazos de los poderes.

command-power = poder
    .about = Pathfinder: conjuros, dotes y aptitudes, y cómo enseñar otros
command-power-add = añadir
    .about = Enseña un poder, con una línea o un conjuro publicado
    .text = Por ejemplo Lanza ígnea: 2/día; toque a distancia; 3d6 de fuego. Sin él, se abre un formulario
    .file = Un archivo de texto con líneas, o con conjuros publicados
    .character = De quién es; para el director, si no lo dice, de toda la campaña
command-power-show = ver
    .about = Muestra la línea de un poder
    .name = El poder
command-power-list = lista
    .about = Enumera los poderes de una ficha según cómo los trata el bot, o los de la campaña
command-power-remove = quitar
    .about = Olvida un poder enseñado
    .name = El poder
power-form = Enseña un poder
    .text = Un poder por línea, o un conjuro publicado
creature-form = Convoca una criatura nueva
    .name = Nombre
    .sheet = Ficha
example-power = Lanza ígnea: 2/día; toque a distancia; 3d6 de fuego; Reflejos CD 14 o tumbado
sample-power-add = texto:"Lanza ígnea: 2/día; toque a distancia; 3d6 de fuego"
kind-power = ningún poder
button-new-creature = Criatura nueva…
button-tell-lore = Contárselo
panel-offer-power = Usar
panel-offer-stop = Parar
panel-offer-other = Otra acción
    .verb = Hacerlo
panel-offer-escape = Liberarse
panel-offer-grapple = Presa
    .verb = Tirar
panel-menu-action = Acción
panel-menu-choice = Elección
panel-menu-splashed = En la salpicadura
hit-may-carry-more = ❔ Un golpe de { $who } puede activar algo que no aplico: { $names }
left-to-table = ❔ De { $what } queda sin aplicar: { $notes }
note-immune-to-magic = las excepciones que su ficha haga a su inmunidad a la magia
note-no-dice = su daño o efecto, que la ficha no da en cifras
note-outdated = sus usos diarios y el nivel de clase, hasta que se vuelva a pegar la ficha con `/personaje actualizar`
features-unread = sus rasgos de clase y ataques especiales, hasta que se vuelva a pegar la ficha con `/personaje actualizar`
sheet-outdated = ❔ Esta ficha se pegó antes de que yo leyera rasgos de clase, ataques especiales, alineamiento, velocidad y alcance. Vuelve a pegarla con `/personaje actualizar` para que se apliquen.
note-slow = su tiempo de lanzamiento: no surte efecto antes del siguiente turno de quien lo lanza, y el daño que reciba hasta entonces exige concentración
note-deafened = el 20% de probabilidad de que falle un conjuro con componente verbal
continuous-damage = daño continuo
may-not-stack = ❔ Esto cuenta entero para { $who }, cuya ficha no dice si ya tiene un bonificador del mismo tipo. Si lo tiene, solo debería contar el mejor de los dos.
note-disabled = el punto de golpe que cuesta una acción extenuante
note-if-supernatural = su bonificador a esta salvación, pues no sé si el ataque es sobrenatural
note-charge-held = retener su carga para otro toque
note-proficiency = el −4 al ataque de quien no tiene competencia con ella
note-cleave = el segundo golpe, para el que hay que nombrar también en `objetivo` a un enemigo junto al primero
note-range = el penalizador por distancia, pues no se conoce su incremento
note-disguise = delataría el disfraz del rival
note-no-level = los puntos de golpe que se recuperan al descansar, pues la ficha no da el nivel
note-described = lo que añade su descripción en la ficha
note-see-text = el resto del texto del conjuro
resized-dice = los dados del arma con este tamaño
dice-added = -# Con { $dice } de { $what }
dice-spoilt = -# Sin { $what }: el objetivo tiene ocultación
image-struck = Imágenes: d{ $sides } ({ $face }), **el golpe destruye una imagen**. Quedan: { $left }
image-passed = Imágenes: d{ $sides } ({ $face }), el golpe da con la figura real
image-grazed = Falla por poco, pero destruye una imagen. Quedan: { $left }
defence-absorb-to = absorbe { $what }
kind-not-given = ❔ Un bonificador depende de un tipo, raza o alineamiento que la ficha de { $who } no dice. No se ha aplicado.
concentrating = Concentración
dispelling = Prueba de disipación
escaping = Intento de liberarse
spell-lost = Sin concentración, **el conjuro se pierde**
splashes = Salpicadura: **{ $amount }**
splashes-nobody = -# Salpicadura: { $amount }, sin alcanzar a nadie más
splash-misses = ❔ El lanzamiento falla y cae { $where } (d8: { $d8 }), a una casilla por incremento de distancia. Quienes estén al lado sufren una salpicadura de **{ $amount }**, que no se ha aplicado.
splash-direction = { $d8 ->
        [1] corto
        [2] corto y a la izquierda
        [3] a la izquierda
        [4] largo y a la izquierda
        [5] largo
        [6] largo y a la derecha
        [7] a la derecha
       *[8] corto y a la derecha
    }
second-arrow-hits = La segunda flecha también impacta
against-its-target = contra ese objetivo: { $bonuses }
against-all-others = contra los demás: { $bonuses }

# Cómo dice un mensaje las condiciones de un bonificador.
said-if-power = se aplica { $what }
said-if-melee = es cuerpo a cuerpo
said-if-ranged = es a distancia
said-if-two-handed = es a dos manos
said-if-natural = es un ataque natural
said-if-unarmed = es sin armas
said-if-bow = usa un arco
said-if-thrown-splash = arroja un frasco
said-if-full-attack = es un ataque completo
said-if-single-attack = es un solo ataque
said-if-first-attack = es el primer ataque
said-if-first-hit = es el primer impacto

ending-upkeep = -# Gasta un uso cada ronda. Se termina desde `/actuar`, o con `/postura` y `desactivar`.
ending-until-rest = -# Termina con una noche de descanso, o al morir su objetivo.
ending-reusable = -# Retiene la carga. Repite el conjuro para tocar sin gastar nada; cualquier otro la disipa.
ending-until-fight-ends = -# Termina con el combate.
hold-not-kept = ❔ { $who } no ha hecho prueba de presa este turno, así que, según las reglas, la suelta. `/efecto quitar` termina la presa.
afflicted-disease = enfermo
    .also = enferma
afflicted-poison = envenenado
    .also = envenenada
pinning = Sujetando
    .about = Sin Des a la CA mientras sujete.
charge-is-one-attack = { $who } no puede abalanzarse, así que su carga es un solo ataque. Quita `completo`, o la carga.
effects-extended = Una ronda más: { $what }
summoning-now =
    { $count ->
        [one] Durante una ronda: { $names }
       *[other] Durante { $count } rondas: { $names }
    }
summoning-next-turn =
    { $count ->
        [one] Desde su próximo turno, durante una ronda: { $names }
       *[other] Desde su próximo turno, durante { $count } rondas: { $names }
    }
summoned-arrives = aparece
summoned-leaves = se desvanece
choice-asked = **{ $what }** necesita una elección. Aún no se ha gastado nada.
summon-asked = ¿Qué trae **{ $what }**? Una criatura nueva necesita su ficha, solo esta vez.
lore-asked = 📖 { $gms }, pulsa **Para el { $gm }** para decir qué recuerda.
lore-failed = 📖 **{ $who }** no recuerda nada de { $enemy } (CD { $dc })
lore-offered = 📖 **{ $who }** recordaría el nombre de { $enemy } (CD { $dc }). Datos adicionales: { $count }
lore-other-field = -# Ese campo del Saber no abarca este tipo de criatura.
lore-told = 📖 **{ $who }** reconoce a { $enemy }: **{ $name }**
lore-immune = Inmune
lore-vulnerable = Vulnerable
powers-taught = 📖 Enseñado para la campaña, tal como lo he entendido:
powers-taught-to = 📖 Enseñado para **{ $who }**, tal como lo he entendido:
powers-replaced = -# En lugar de lo incluido: { $names }
clause-unread = ❔ { $name }: «{ $text }» no se aplica, y cada uso lo recordará. Sí entiendo cláusulas como `{ $example }`.
power-forgotten = se olvida { $name }
powers-heading = Poderes
part-of = parte de { $name }: { $part }
powers-are-unknown = ❔ Desconocidos: { $names }
powers-are-applied = ✨ Se aplican: { $names }
powers-are-counted = -# Ya contados en la ficha: { $names }
powers-are-story = -# Narrativos, sin cifras que aplicar: { $names }
powers-are-taught = 📖 Enseñados para la campaña: { $names }
no-powers = Aún no hay ninguno. `/poder añadir` enseña uno.
power-needs-name = «{ $text }» no tiene nombre. Escribe el nombre, dos puntos y las cláusulas, como en `Lanza ígnea: 2/día; toque a distancia; 3d6 de fuego`.
power-unreadable = No entiendo ninguna cláusula de { $name }, empezando por «{ $text }». Separa cláusulas cortas con punto y coma, como `{ $example }`, o escribe `narrativo` si no tiene cifras.
powers-at-once = Indica de 1 a { $limit } poderes cada vez, uno por línea.
too-many-powers = Serían más de { $limit } poderes enseñados. Quita alguno con `/poder quitar`.
power-needs-dc = Ni la línea de { $spell } ni la ficha dan su CD. Añádela con `/poder añadir`, o usa `/lanzar` con `cd`.
power-recharging = { $spell } aún no está disponible. Rondas de espera: { $count }. Para usarlo igualmente, da a `/lanzar` la opción `usando:nada`.
power-once-a-day = { $spell } ya se ha usado sobre { $who } en el último día. Indica otro objetivo.
power-goes-in-with = { $spell } acompaña a un ataque o a un conjuro. Indícalo en la opción `con` de `/atacar` o `/lanzar`.
power-applies-itself = { $spell } no necesita comando: se aplica solo, o la ficha ya lo cuenta. Míralo con `/poder ver`.
is-a-stance = { $name } dura de un turno a otro, así que se activa con `/postura`.
with-not-among = { $spell } no se puede usar con «{ $text }». Elige entre: { $options }.
with-has-no-use = { $spell } no admite «{ $text }». Quita `con`.
too-many-choices = { $spell } admite como mucho { $count } en `con`. Indica menos.
choice-needed = { $spell } necesita una elección. Indícala en `con`: { $options }.
no-such-slot = Haría falta un espacio de nivel { $level }, que { $who } no tiene. Quita la dote de `con`.
nothing-to-summon = Ninguna ficha marcada como `Convocado` se llama «{ $name }». Lanza el conjuro sin `con` para dar su ficha.
nothing-to-extend = No hay nada en curso que { $spell } pueda prolongar. Usa otra acción.
nothing-to-escape = Nada retiene a { $who }. Usa otra acción.
not-grappling = { $who } no tiene en presa a { $target }. Empieza antes la presa, sin nada en `con`.
no-grappling-weapon = Para dañar en una presa hace falta un arma natural, ligera o de una mano. Indícala en `arma`.
cannot-wield = { $who } no puede usar { $weapon }: { $why }. Indica otra arma, o líbrate antes de ese estado.
coup-needs-helpless = El golpe de gracia exige un objetivo indefenso, y { $who } puede defenderse. Haz un ataque normal.
against-unreadable = No conozco «{ $text }» como algo contra lo que salvar. Indica un tipo, como veneno, miedo, fuego o muertos vivientes.
