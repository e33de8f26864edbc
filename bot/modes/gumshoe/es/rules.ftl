## Opciones

choice-hard = Motivador fuerte
choice-soft = Motivador débil
choice-hysteria = Desorden histérico
choice-homicidal-mania = Manía homicida
choice-megalomania = Megalomanía
choice-multiple-personality = Personalidad múltiple
choice-obsession = Obsesión
choice-selective-amnesia = Amnesia selectiva

## Fichas y reglas

modifier-spent = de gasto
modifier-cover-exposed = objetivo expuesto
modifier-cover-full = cobertura total
modifier-cover-partial = cobertura parcial
modifier-point-blank = a quemarropa
condition-hurt = { $gender ->
        [feminine] Dañada
        [masculine] Dañado
       *[unknown] Heridas leves
    }
    .about = +1 a todas las dificultades, y sin gastos de investigación.
condition-seriously-wounded = { $gender ->
        [feminine] Gravemente herida
        [masculine] Gravemente herido
       *[unknown] Heridas graves
    }
    .about = No puede luchar y pierde 1 de Salud cada media hora hasta estabilizarse.
    .warning = { condition-seriously-wounded.about }
condition-shaken = { $gender ->
        [feminine] Conmocionada
        [masculine] Conmocionado
       *[unknown] Conmoción
    }
    .about = +1 a todas las dificultades, y sin gastos de investigación.
condition-blasted = { $gender ->
        [feminine] Trastornada
        [masculine] Trastornado
       *[unknown] Trastorno
    }
    .about = Solo puede huir o atacar a ciegas.
    .warning = { condition-blasted.about }
condition-incurably-insane = { $gender ->
        [feminine] Incurablemente loca
        [masculine] Incurablemente loco
       *[unknown] Locura incurable
    }
    .about = Un último acto autodestructivo, y queda fuera de juego.
    .warning = { condition-incurably-insane.about }
condition-lost = { $gender ->
        [feminine] Perdida en los Mitos
        [masculine] Perdido en los Mitos
       *[unknown] Sin Cordura
    }
    .about = No le queda Cordura: fuera de juego.
    .ended = recobra la Cordura
condition-mook = Esbirro
    .ended = ya no es un esbirro
    .about = Muere con Salud 0, si esa regla está activa.
weapon-fist = Puño
    .also = Puñetazo
weapon-kick = Patada
weapon-knife = Cuchillo
    .also = Navaja
weapon-baton = Porra
weapon-machete = Machete
weapon-heavy-club = Garrote
weapon-sword = Espada
weapon-light-firearm = Arma de fuego ligera
    .also = Pistola, Revólver
weapon-heavy-firearm = Arma de fuego pesada
    .also = Escopeta
weapon-brass-knuckles = Puño americano
    .also = Puño de acero, Nudillera, Manopla
weapon-cane = Bastón
weapon-dagger = Daga
    .also = Puñal
weapon-razor = Navaja de afeitar
weapon-blackjack = Cachiporra
weapon-whip = Látigo
weapon-axe = Hacha
weapon-crowbar = Palanca
weapon-hammer = Martillo
weapon-bat = Bate
    .also = Bate de béisbol
weapon-shovel = Pala
weapon-poker = Atizador
weapon-sabre = Sable
    .also = Estoque
weapon-spear = Lanza
    .also = Arpón
weapon-derringer = Derringer
weapon-rifle = Fusil
    .also = Carabina
weapon-submachine-gun = Subfusil
    .also = Metralleta
stat-drive = Motivación
stat-pillars = Pilares
    .also = Pilar, Pilar de la Cordura, Pilares de la Cordura, Pilares de Cordura
stat-sources = Fuentes
    .also = Fuente de Estabilidad, Fuentes de Estabilidad
stat-hit-threshold = Umbral de Golpe
    .also = Umbral de Impacto, Umbral
stat-armor = Protección
    .also = Armadura
stat-alertness-modifier = Modificador de Alerta
    .also = Alerta, Mod de Alerta, Modificador a la Alerta
stat-stealth-modifier = Modificador de Sigilo
    .also = Mod de Sigilo, Modificador al Sigilo
word-garment = abrigo
    .also = chaqueta, cazadora, ropa, ropas, chaleco, gabardina, chaquetón, gabán, delantal, pelliza
word-thick = cuero
    .also = piel, pieles, grueso, gruesa, gruesas, pesado, pesada, acolchado, acolchada
stat-accounting = Contabilidad
stat-anthropology = Antropología
stat-archaeology = Arqueología
stat-architecture = Arquitectura
stat-art-history = Historia del Arte
stat-biology = Biología
stat-cryptography = Criptografía
stat-cthulhu-mythos = Mitos de Cthulhu
    .also = Mitos
stat-geology = Geología
stat-history = Historia
stat-languages = Idiomas
    .also = Idioma, Lenguas
stat-law = Derecho
    .also = Leyes
stat-library-use = Buscar Libros
    .also = Uso de Bibliotecas, Documentación
stat-medicine = Medicina
stat-occult = Ciencias Ocultas
    .also = Ocultismo
stat-physics = Física
stat-theology = Teología
stat-assess-honesty = Evaluar Sinceridad
stat-bargain = Regatear
    .also = Negociar, Regateo, Negociación
stat-bureaucracy = Burocracia
stat-cop-talk = Jerga Policial
stat-credit-rating = Crédito
    .also = Nivel de Crédito
stat-flattery = Adulación
stat-interrogation = Interrogatorio
    .also = Interrogar
stat-intimidation = Intimidación
    .also = Intimidar
stat-oral-history = Historia Oral
stat-reassurance = Consuelo
stat-streetwise = Bajos Fondos
stat-art = Habilidad Artística
    .also = Arte
stat-astronomy = Astronomía
stat-chemistry = Química
stat-evidence-collection = Recogida de Pruebas
    .also = Recoger Pruebas
stat-forensics = Medicina Forense
    .also = Forense, Ciencia Forense
stat-locksmith = Cerrajería
stat-outdoorsman = Supervivencia
stat-pharmacy = Farmacología
    .also = Farmacia
stat-photography = Fotografía
stat-athletics = Atletismo
stat-conceal = Ocultar
stat-driving = Conducción
    .also = Conducir
stat-electrical-repair = Electricidad
    .also = Reparación Eléctrica
stat-explosives = Explosivos
stat-filch = Birlar
stat-firearms = Armas de Fuego
stat-first-aid = Primeros Auxilios
stat-fleeing = Huida
    .also = Huir
stat-hypnosis = Hipnosis
stat-mechanical-repair = Mecánica
    .also = Reparación Mecánica
stat-piloting = Pilotaje
    .also = Pilotar
stat-preparedness = Preparación
stat-psychoanalysis = Psicoanálisis
stat-riding = Monta
    .also = Montar, Equitación
stat-scuffling = Escaramuza
    .also = Pelea
stat-sense-trouble = Sentir el Peligro
    .also = Sentir Peligro
stat-shadowing = Seguir
stat-stability = Estabilidad
stat-weapons = Armas
modifier-another-target = otro objetivo
modifier-no-pillars = sin pilares
condition-fainted = { $gender ->
        [feminine] Desmayada
        [masculine] Desmayado
       *[unknown] Desmayo
    }
    .about = Fuera hasta que acabe la escena.
condition-frozen = { $gender ->
        [feminine] Paralizada
        [masculine] Paralizado
       *[unknown] Parálisis
    }
    .about = Durante 15 minutos, y luego un día de conmoción.
    .warning = { condition-frozen.about }
condition-lucid = { $gender ->
        [feminine] Lúcida
        [masculine] Lúcido
       *[unknown] Lucidez
    }
    .about = Ninguna enfermedad le afecta hasta que acabe la escena o pierda Estabilidad.
word-firearms = fusil
    .also = carabina, automática, subfusil, ametralladora, metralleta
word-weapons = daga
    .also = puñal, hacha, bastón, lanza, sable, látigo, martillo, palanca, hoz, guadaña, bichero, garfio, gancho, cuchilla, bisturí, bayoneta, maza, llave
word-alienist = alienista
    .also = psiquiatra, psicoanalista
word-clergy = clérigo
    .also = clero, sacerdote, cura, párroco, reverendo, rabino, monja, monje

## Negativas

pool-short = { $who } puede gastar como mucho { $most } de { $ability }, no { $points }.
not-investigative = { $ability } es una habilidad general y no compra beneficios. Se gasta al tirar, con `/prueba`.
too-strained = { $who } no puede hacer gastos de investigación mientras dure su estado: { $condition }.
stabilising-costs = { $who } está demasiado grave para curarse y solo se le puede estabilizar. Eso cuesta { $points } { $points ->
    [one] punto
   *[other] puntos
}.
already-stabilised = { $who } ya está estable. Solo un hospital puede hacer más.
nothing-to-treat = Los Primeros Auxilios no pueden hacer más por { $who }: las heridas antiguas necesitan reposo.
too-late-to-faint = { $who } ya no tiene de qué desmayarse. La opción dura hasta que acaba la escena o pierde más Cordura.
nothing-to-deny = { $who } no tiene nada que negar. Se ofrece una vez, tras un caso que costó Cordura y no dejó evidencias.
nothing-set-aside = { $who } no tiene puntos dedicados de { $ability } para una obsesión. Quita `obsesión`.
