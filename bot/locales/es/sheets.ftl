## Etiquetas que comparten las fichas de varios modos.

stat-gender = Sexo
    .also = Género, Pronombres
stat-known-as = Conocido como
    .also = Conocida como, Se hace pasar por
stat-description = Descripción
    .also = Descripción física, Descripción pública
stat-gear = Equipo
    .also = Equipamiento, Inventario, Posesiones, Pertenencias
stat-gold = Oro
    .also = po, mo, piezas de oro, monedas de oro

## Respuestas

too-few-left = { $name }: hay { $left }, y no se pueden gastar { $amount }. Usa menos o consigue más antes.
too-many-belongings = Un personaje o la mochila admiten como mucho { $limit } objetos, y un personaje otros tantos contadores. Quita antes alguno.
too-much-prose = Una ficha admite como mucho { $texts } textos con título, de { $length } caracteres en total. Acorta alguno o cámbialo a `nada`.
you-typed = Esto es lo que has escrito, para que lo copies:

## Palabras con las que el lector distingue los datos del resto. Nunca se muestran.

word-health = PV
    .also = PG, Vida, Puntos de Vida, Puntos de Golpe
word-story-label = biografía
    .also = trasfondo, historia, historial, aspecto, apariencia, personalidad, contacto, contactos, secreto, secretos, objetivos, miedos, familia
word-unused-label = nombre
    .also = jugador, jugadora, nacionalidad, nacimiento, lugar de nacimiento, fecha de nacimiento, residencia, altura, estatura, peso, ojos, pelo, año, fecha
word-before-a-date = en
    .also = de, del, desde, hasta, a, el, los, con, hacia, durante, tiene, tenía, nacido, nacida, año
word-rule-talk = contra
    .also = excepto, salvo, solo, inmune, daño, por asalto
word-against-all = contra todo
    .also = contra cualquier arma, contra cualquier ataque
word-charges = cargas
    .also = carga, usos
word-measure = pies
    .also = metros, libras, kilos, litros
word-wand = varita
    .also = varitas
word-spell-vessel = poción de
    .also = pociones de, pergamino de, pergaminos de, varita de
word-implant = implante
    .also = implantes, cibernético, cibernética, biónico, biónica, prótesis
word-hacking-device = hackeo
    .also = pirateo, intrusión, ciberterminal, ciberdeck, hackear
word-before-a-figure = y
    .also = e, tengo, tiene, mi, su, con, una, un, además
word-after-a-figure = de
    .also = es, en, a, puntos
word-maximum = máx
    .also = máximo, máxima, máximos, totales, tirados
word-current = actual
    .also = actuales, restantes, restante, ahora
word-weapon = arma
word-melee-weapon = cuerpo a cuerpo
    .also = cuchillo, cuchilla, navaja, daga, puñal, puñales, espada, sable, estoque, bayoneta, bisturí, hacha, porra, garrote, bate, bastón, lanza, martillo, maza, llave, palanca, motosierra, cortador, culata, látigo, puño, puñetazo, patada, garra, zarpa, mordisco, colmillo, fauces, tentáculo, cola, aguijón, pinza, bichero, garfio, gancho, hoz, guadaña, cuerno, cornada, pico, pezuña, zarpazo, mordedura, embestida, toque, seudópodo
word-ranged-weapon = a distancia
    .also = pistola, revólver, fusil, subfusil, carabina, escopeta, ametralladora, bláster, láser, cañón, cañones, torreta, lanzallamas, lanzagranadas, granada, arco, ballesta, honda, dardo, rayo, disparo, descarga, escupitajo
word-damage = daño
    .also = de daño
word-total-column = total
    .also = totales, suma, media
several-characters = Esa tabla tiene varios personajes: { $names }. Indica cuál con `nombre`.
choice-delusion = Delirio
choice-paranoia = Paranoia
choice-phobia = Fobia
modifier-untrained = sin entrenamiento
stat-standing-spend = Gasto habitual
stat-xp = PX
    .also = Experiencia
condition-stabilised = { $gender ->
        [feminine] Estabilizada
        [masculine] Estabilizado
       *[unknown] Estable
    }
    .ended = ya no está estable
    .about = No empeora mientras no sufra más daño.
block-of = de
    .also = del
stat-level = Nivel
    .also = Nv
