# Cómo se escriben las condiciones de un bonificador. Lo que no está aquí se escribe como siempre.

## Después de `si`

if-condition = está { $what }
if-power = se aplica { $what }
if-melee = es cuerpo a cuerpo
if-ranged = es a distancia
if-two-handed = es a dos manos
if-natural = es un ataque natural
if-unarmed = es sin armas
if-bow = usa un arco
if-thrown-splash = arroja un frasco
if-full-attack = es un ataque completo
if-single-attack = es un solo ataque
if-first-attack = es el primer ataque
if-first-hit = es el primer impacto
if-grappling = mantiene una presa
if-pouncing = se abalanza

## Después de `contra`. El `.gender` de un sustantivo es el que toman sus adjetivos.

against-described = { $noun } { $adjectives }
against-condition = { $what }s
against-aberration = aberraciones
    .gender = feminine
against-animal = animales
against-construct = constructos
against-dragon = dragones
against-fey = fatas
    .gender = feminine
against-humanoid = humanoides
against-magical-beast = bestias mágicas
    .gender = feminine
against-monstrous-humanoid = humanoides monstruosos
against-ooze = cienos
against-outsider = ajenos
against-plant = plantas
    .gender = feminine
against-undead = muertos vivientes
against-vermin = sabandijas
    .gender = feminine
against-elemental = elementales
against-swarm = plagas
    .gender = feminine
against-demon = demonios
against-devil = diablos
against-giant = gigantes
against-gnoll = gnolls
against-goblinoid = trasgoides
against-shapechanger = cambiaformas
against-dwarf = enanos
against-elf = elfos
against-gnome = gnomos
against-halfling = halflings
against-human = humanos
against-orc = orcos
against-good = { $gender ->
    [feminine] buenas
   *[other] buenos
}
against-evil = { $gender ->
    [feminine] malignas
   *[other] malignos
}
against-lawful = legales
against-chaotic = { $gender ->
    [feminine] caóticas
   *[other] caóticos
}
against-neutral = neutrales
against-aquatic = { $gender ->
    [feminine] acuáticas
   *[other] acuáticos
}
against-incorporeal = incorporales
against-reptilian = { $gender ->
    [feminine] reptilianas
   *[other] reptilianos
}
against-living = { $gender ->
    [feminine] vivas
   *[other] vivos
}
against-smaller = { $gender ->
    [feminine] más pequeñas
   *[other] más pequeños
}
against-weaker = más débiles
against-dying = { $gender ->
    [feminine] moribundas
   *[other] moribundos
}
against-marked = { $gender ->
    [feminine] marcadas
   *[other] marcados
}
against-fine = { $gender ->
    [feminine] minúsculas
   *[other] minúsculos
}
against-diminutive = { $gender ->
    [feminine] diminutas
   *[other] diminutos
}
against-tiny = { $gender ->
    [feminine] menudas
   *[other] menudos
}
against-small = { $gender ->
    [feminine] pequeñas
   *[other] pequeños
}
against-medium = { $gender ->
    [feminine] medianas
   *[other] medianos
}
against-large = grandes
against-huge = enormes
against-gargantuan = { $gender ->
    [feminine] gargantuescas
   *[other] gargantuescos
}
against-colossal = colosales
against-melee = ataques cuerpo a cuerpo
against-ranged = ataques a distancia
against-trap = trampas
against-supernatural = aptitudes sobrenaturales
against-enchantment = encantamientos
against-illusion = ilusiones
against-charm = hechizos
