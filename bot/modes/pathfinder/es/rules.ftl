## Opciones

choice-minor = Menor
choice-major = Mayor
choice-lesser-restoration = Restauración menor
    .also = Restablecimiento menor
choice-restoration = Restauración
    .also = Restablecimiento
choice-heal = Curar
    .also = Sanar
choice-greater-restoration = Restauración mayor
    .also = Restablecimiento mayor
choice-psychic-surgery = Cirugía psíquica
choice-limited-wish = Deseo limitado
choice-miracle = Milagro
choice-wish = Deseo

## Fichas y reglas

modifier-touch = Toque
disorder-minor = Trastorno menor: **{ $name }**, CD { $dc }
disorder-major = Trastorno mayor: **{ $name }**, CD { $dc }
disorder-delirium = Delirio
disorder-delusion = Idea delirante
disorder-fugue = Fuga
disorder-hallucination = Alucinación
disorder-mania = Manía
disorder-melancholia = Melancolía
disorder-night-terrors = Terrores nocturnos
disorder-paranoia = Paranoia
disorder-phobia = Fobia
disorder-amnesia = Amnesia
disorder-catatonia = Catatonia
disorder-cognitive-block = Bloqueo cognitivo
disorder-dissociated-identity = Identidad disociada
disorder-moral-insanity = Locura moral
disorder-psychosomatic-loss = Pérdida psicosomática
disorder-schizophrenia = Esquizofrenia
condition-flat-footed = { $gender ->
        [feminine] Desprevenida
        [masculine] Desprevenido
       *[unknown] Guardia baja
    }
    .about = Le atacan contra su CA de desprevenido, y no hace ataques de oportunidad.
condition-disabled = { $gender ->
        [feminine] Incapacitada
        [masculine] Incapacitado
       *[unknown] Incapacidad
    }
    .about = Con 0 puntos de golpe: una acción por turno.
condition-dying = { $gender ->
        [feminine] Moribunda
        [masculine] Moribundo
       *[unknown] Agonía
    }
    .about = Pierde 1 punto de golpe por ronda hasta estabilizarse.
condition-staggered = Grogui
    .about = Una acción por turno.
    .warning = Con cualquier otro daño cae inconsciente.
condition-insane = { $gender ->
        [feminine] Loca
        [masculine] Loco
       *[unknown] Locura
    }
    .about = Sufre confusión hasta que su cordura vuelva a pasar de 0.
condition-immune-to-mind-affecting = Inmune a efectos enajenadores
    .about = Los ataques a la cordura no le afectan.
    .ended = ya no es inmune a efectos enajenadores
word-touch = toque
    .also = contacto
stat-cr = VD
    .also = Valor de desafío
stat-hp = pg
    .also = Puntos de golpe, PV, Puntos de vida
stat-temp-hp = pg temporales
stat-nonlethal = Daño no letal
stat-ac = CA
    .also = Clase de armadura
stat-touch = CA de toque
    .also = Toque, CA toque
stat-flat-footed = CA de desprevenido
    .also = Desprevenido, CA desprevenido, Desprevenida
stat-cmb = BMC
stat-cmd = DMC
stat-bab = Ataque base
    .also = Atq base, At base, BAB, BA
stat-init = Inic
    .also = Iniciativa
stat-fort = Fortaleza
stat-ref = Reflejos
stat-will = Voluntad
    .also = Vol
stat-str = Fue
    .also = Fuerza
stat-dex = Des
    .also = Destreza, Agi
stat-con = Con
    .also = Constitución
stat-int = Int
    .also = Inteligencia
stat-wis = Sab
    .also = Sabiduría
stat-cha = Car
    .also = Carisma
stat-sanity-threshold = Umbral de cordura
stat-sanity-limit = Límite de cordura
stat-melee = Cuerpo a cuerpo
stat-ranged = A distancia
stat-skills = Habilidades
stat-acrobatics = Acrobacias
stat-appraise = Tasación
stat-bluff = Engañar
stat-climb = Trepar
stat-diplomacy = Diplomacia
stat-disable-device = Inutilizar mecanismo
stat-escape-artist = Escapismo
stat-fly = Volar
stat-handle-animal = Trato con animales
stat-heal = Curar
stat-intimidate = Intimidar
stat-knowledge-arcana = Saber (arcano)
stat-knowledge-dungeoneering = Saber (dungeons)
stat-knowledge-engineering = Saber (ingeniería)
stat-knowledge-geography = Saber (geografía)
stat-knowledge-history = Saber (historia)
stat-knowledge-local = Saber (local)
stat-knowledge-nature = Saber (naturaleza)
stat-knowledge-nobility = Saber (nobleza)
stat-knowledge-planes = Saber (los planos)
stat-knowledge-religion = Saber (religión)
stat-linguistics = Lingüística
stat-perception = Percepción
    .also = Perc
stat-perform = Interpretar
stat-profession = Profesión
stat-ride = Montar
stat-sense-motive = Averiguar intenciones
stat-sleight-of-hand = Juego de manos
stat-spellcraft = Conocimiento de conjuros
stat-survival = Supervivencia
stat-swim = Nadar
stat-use-magic-device = Usar objeto mágico
stat-rage-rounds = Rondas de furia
    .also = Asaltos de furia
stat-sneak-attack = Dados de ataque furtivo
    .also = Ataque furtivo
stat-dr = RD
    .also = Reducción de daño
stat-sr = RC
    .also = Resistencia a conjuros
stat-regeneration = Regeneración
stat-fast-healing = Curación rápida
stat-channel-resistance = Resistencia a canalizar
    .also = Resistencia a la canalización, Resistencia a canalización
stat-concealment = Ocultación
stat-resist-acid = Resistencia al ácido
stat-resist-cold = Resistencia al frío
stat-resist-electricity = Resistencia a la electricidad
stat-resist-fire = Resistencia al fuego
stat-resist-sonic = Resistencia al sonido
stat-str-damage = Daño a Fue
stat-dex-damage = Daño a Des
stat-con-damage = Daño a Con
stat-int-damage = Daño a Int
stat-wis-damage = Daño a Sab
stat-cha-damage = Daño a Car
stat-str-drain = Consunción de Fue
stat-dex-drain = Consunción de Des
stat-con-drain = Consunción de Con
stat-int-drain = Consunción de Int
stat-wis-drain = Consunción de Sab
stat-cha-drain = Consunción de Car
stat-negative-levels = Niveles negativos
word-drain = consunción
    .also = drenaje, consume
damage-type-bludgeoning = contundente
damage-type-piercing = perforante
damage-type-slashing = cortante
damage-type-acid = ácido
damage-type-cold = frío
damage-type-electricity = electricidad
    .also = eléctrico
damage-type-fire = fuego
damage-type-sonic = sonido
    .also = sónico
damage-type-force = fuerza mágica
damage-type-negative-energy = energía negativa
damage-type-positive-energy = energía positiva
damage-type-precision = precisión
    .also = furtivo
damage-type-nonlethal = no letal

## Negativas

figure-derived = { $stat } se calcula a partir de Int, Sab y Car. Cambia esas, o indica solo la cordura que queda.
not-a-cr = «{ $text }» no es un VD. Escribe uno como 4 o 1/2.
not-a-reduction = «{ $text }» no es una reducción de daño que conozca. Escribe una como 5/plata, 10/magia y bueno, o 2/-.
spell-used-today = { $who } ya ha recibido { $spell } hoy. Volverá a servir el próximo día de juego, tras `/tiempo pasar`.
spell-does-nothing = { $spell } no haría nada por { $who } ahora, así que no se gasta. Prueba con descanso u otro conjuro.
spell-needs-level = Ese conjuro rebaja un trastorno mayor según el nivel de lanzador. Añade `nivel`.
spell-too-weak = Ese conjuro no afecta a un trastorno mayor. Nombra uno menor, o ninguno.
