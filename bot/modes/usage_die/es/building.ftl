## Reglas de la casa

switch-du-attribute-points = Puntos de atributo de un personaje nuevo
switch-du-attribute-dice = Dados para cada atributo, en vez de puntos
switch-du-starting-health = Salud de un personaje nuevo
switch-du-species = Especies propias, con sus dados de Esencia
usual-species = Humana d10, Aumentada d8, Sintética d6
points-attributes = puntos de atributo

## Crear un personaje

build-species = Especie
    .about = Tu especie te da el dado de Esencia, que mide tu humanidad. Los implantes y la crueldad lo desgastan.
build-essence = Esencia d{ $die }
build-attributes = Atributos
    .about = Cada punto suma un 5% a tus pruebas de ese atributo, y lo normal es tener 8. De Mente, Intuición o Presencia saldrá además tu dado de cordura. Elige uno para cambiarlo.
build-menu-attributes = Cambiar un atributo
build-rolled = Atributos
    .about = Cada punto suma un 5% a tus pruebas de ese atributo. Se tiran una sola vez, y después puedes intercambiar los resultados.
build-dice = Cada atributo es { $dice }.
build-roll = Tirarlos
build-swap = Marca dos para intercambiarlos
build-gear = Equipo
    .about = Marca lo que llevas. El dado de cordura se tira cuando te unas.
build-gear-form = Más equipo
    .button = Escribir más equipo
    .gear = Qué más llevas
    .gear-example = una fotografía, 3 raciones, una baraja
use-of-strength = levantar, forzar y golpear
use-of-agility = disparar, esquivar y moverse sin gravedad
use-of-endurance = aguantar venenos, frío y cansancio
use-of-mind = saber, reparar y hackear
use-of-intuition = darse cuenta de las cosas y calar a la gente
use-of-presence = convencer y mandar
gear-pistol = Pistola
    .use = 1d8 de daño con Agilidad, y Munición d8
gear-rifle = Fusil
    .use = 1d10 de daño con Agilidad, y Munición d8
gear-knife = Cuchillo
    .use = 1d6 de daño con Fuerza
gear-suit = Traje de vacío
    .use = te mantiene con vida sin aire, con Oxígeno d8
gear-hacking-device = Dispositivo de hackeo
    .use = permite hackear puertas y ordenadores
gear-medkit = Botiquín
    .use = para tratar heridas
gear-tools = Herramientas
    .use = para hacer reparaciones
gear-torch = Linterna
    .use = para los sitios oscuros

## Negativas

species-unreadable = No entiendo «{ $text }» como una especie con su dado de Esencia. Escribe una lista como `Humana d10, Androide d6`.
species-count = La lista admite de 1 a { $limit } especies, como en `Humana d10, Androide d6`.
swap-takes-two = Marca exactamente dos atributos para intercambiarlos.
