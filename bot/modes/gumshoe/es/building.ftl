## Reglas de la casa

switch-general-points = Puntos generales de un investigador nuevo
switch-investigative-points = Puntos de investigación fijos, en vez de 24, 18 o 16
switch-occupational-abilities = Habilidades profesionales
points-general = puntos generales
points-investigative = puntos de investigación

## Crear un investigador

build-occupation = Profesión
    .about = ¿A qué te dedicas? Las habilidades de tu profesión cuestan la mitad.
build-suggests = { $names }…
build-occupation-form = Tu profesión
    .button = Escribir otra
    .occupation = Profesión
    .occupation-example = Farera
build-occupational = Habilidades profesionales
    .about = En estas habilidades, cada punto compra dos de puntuación. Déjalas así o marca otras.
build-players = La mesa
    .about = ¿Cuántos vais a jugar, contándote a ti pero no al { $gm }? Cuantos menos seáis, más tiene que saber cada cual.
build-player-count = { $n ->
        [4] 4 o más
       *[other] Somos { $n }
    }
build-investigative = Habilidades de investigación
    .about = Sirven para encontrar pistas, sin tirar dados. Con 1 las encuentras todas, y con más puntos compras detalles extra. Las de ★ cuestan la mitad. Elígelas en los menús, o déjamelo a mí.
build-languages = Idiomas
    .about = Sabes un idioma extranjero por cada punto de Idiomas.
build-languages-form = Tus idiomas
    .button = Escribir otros
    .languages = Idiomas, separados por comas
    .languages-example = Latín, portugués
build-general = Habilidades generales
    .about = Sirven cuando puedes fallar: tiras un dado y le sumas los puntos que gastes. Tener 4 está bien, y 8, muy bien. Las de ★ cuestan la mitad. Elígelas en el menú, o déjamelo a mí.
build-frail = Con menos de { $rating } en Salud o Estabilidad, un golpe o un susto pueden dejarte fuera de combate.
build-motives = Lo que te mueve
    .about = Tu **motivación** te empuja hacia el peligro. Tus **pilares** son creencias que sostienen tu cordura. Elige algo en cada menú, o escríbelo tú.
build-motives-form = Lo que te mueve
    .button = Escribirlo yo
    .drive = Motivación: por qué no te echas atrás
    .drive-example = Necesito saber qué fue de mi hermano
    .pillars = Pilares: en qué crees
    .pillars-example = La medicina, mi pueblo
    .sources = Fuentes: personas que te dan calma
    .sources-example = Mi hermana Clara, el padre Doyle
build-sources-explained = Tus **fuentes** son personas cuya compañía te devuelve la Estabilidad.
build-menu-academic = Académicas
build-menu-practical = Interpersonales y técnicas
build-menu-general = Generales

## Lo que se puede elegir en vez de escribirlo

occupation-alienist = Alienista
occupation-antique-dealer = { $gender ->
        [feminine] Anticuaria
        [masculine] Anticuario
       *[unknown] Comerciante de antigüedades
    }
occupation-archaeologist = { $gender ->
        [feminine] Arqueóloga
        [masculine] Arqueólogo
       *[unknown] Especialista en arqueología
    }
occupation-artist = Artista
occupation-cleric = { $gender ->
        [feminine] Monja
        [masculine] Sacerdote
       *[unknown] Miembro del clero
    }
occupation-detective = Detective
occupation-doctor = { $gender ->
        [feminine] Médica
        [masculine] Médico
       *[unknown] Profesional de la medicina
    }
occupation-heir = Rentista
occupation-journalist = Periodista
occupation-police = Policía
occupation-professor = { $gender ->
        [feminine] Profesora
        [masculine] Profesor
       *[unknown] Docente
    }
occupation-scientist = { $gender ->
        [feminine] Científica
        [masculine] Científico
       *[unknown] Especialista en ciencias
    }
occupation-soldier = Militar
occupation-thief = { $gender ->
        [feminine] Ladrona
        [masculine] Ladrón
       *[unknown] Delincuente
    }
languages-latin = Latín
languages-greek = Griego
languages-french = Francés
languages-german = Alemán
languages-arabic = Árabe
languages-hebrew = Hebreo
languages-italian = Italiano
languages-russian = Ruso
languages-chinese = Chino
languages-egyptian = Egipcio antiguo
drive-curiosity = Curiosidad
drive-duty = Deber
drive-adventure = Amor al peligro
drive-revenge = Venganza
drive-fame = Ambición
drive-boredom = Aburrimiento
drive-guilt = Culpa
drive-dreams = Sueños que me llaman
pillars-faith = Mi fe
pillars-science = La ciencia
pillars-family = Mi familia
pillars-country = Mi tierra
pillars-justice = La justicia
pillars-goodness = La bondad humana
pillars-art = La belleza
pillars-nature = La naturaleza
sources-partner = Mi pareja
sources-sibling = Mi hermana
sources-parent = Mi padre
sources-child = Mi hija
sources-friend = Un viejo amigo
sources-mentor = Mi mentora
sources-colleague = Un compañero de trabajo

## Para qué sirve cada habilidad

use-of-accounting = seguir el dinero en los libros de cuentas
use-of-anthropology = pueblos, costumbres y ritos
use-of-archaeology = ruinas, tumbas y reliquias
use-of-architecture = edificios y sus cuartos ocultos
use-of-art-history = datar obras de arte y detectar falsificaciones
use-of-biology = animales, plantas y lo que no es ni eso
use-of-cryptography = descifrar claves
use-of-geology = rocas, suelos y cuevas
use-of-history = lo que pasó aquí hace tiempo
use-of-languages = un idioma extranjero por cada punto
use-of-law = testamentos, contratos y juzgados
use-of-library-use = encontrar datos en archivos y bibliotecas
use-of-medicine = enfermedades y lesiones
use-of-occult = magia, sectas y supersticiones
use-of-physics = luz, fuerzas y máquinas extrañas
use-of-theology = las religiones y sus escrituras
use-of-assess-honesty = notar que alguien miente
use-of-bargain = hacer tratos
use-of-bureaucracy = sacar respuestas a los funcionarios
use-of-cop-talk = ganarse la confianza de la policía
use-of-credit-rating = tu dinero y tu posición social
use-of-flattery = hacer hablar a la gente con halagos
use-of-interrogation = hacer confesar a un sospechoso
use-of-intimidation = hacer hablar a la gente por miedo
use-of-oral-history = sonsacar rumores y viejas historias
use-of-reassurance = calmar a un testigo asustado
use-of-streetwise = moverse entre delincuentes
use-of-art = pintar, escribir o actuar
use-of-astronomy = los astros y sus fechas
use-of-chemistry = analizar sustancias
use-of-craft = cómo se hacen las cosas a mano
use-of-evidence-collection = registrar un lugar en busca de rastros
use-of-forensics = averiguar cómo murió alguien
use-of-locksmith = abrir cerraduras
use-of-outdoorsman = rastrear y vivir en el monte
use-of-pharmacy = drogas y venenos
use-of-photography = hacer y examinar fotografías
use-of-health = cuántas heridas aguantas
use-of-stability = cuántos sustos aguantas
use-of-sanity = cuánto resistes ante los Mitos
use-of-athletics = correr y trepar; con 8 cuesta más acertarte
use-of-conceal = esconder objetos
use-of-disguise = hacerse pasar por otra persona
use-of-driving = persecuciones en coche
use-of-electrical-repair = radios, cables y alarmas
use-of-explosives = poner y desactivar cargas
use-of-filch = llevarse cosas sin que se note
use-of-firearms = disparar
use-of-first-aid = curar heridas
use-of-fleeing = correr para salvar la vida
use-of-hypnosis = poner a alguien en trance
use-of-mechanical-repair = arreglar motores y mecanismos
use-of-piloting = barcos y aviones
use-of-preparedness = llevar encima justo lo que hace falta
use-of-psychoanalysis = devolver Estabilidad a los demás
use-of-riding = caballos y carros
use-of-scuffling = pelear sin armas
use-of-sense-trouble = advertir un peligro a tiempo
use-of-shadowing = seguir a alguien sin que te vea
use-of-stealth = esconderse y moverse sin ruido
use-of-weapons = luchar con armas blancas y garrotes
