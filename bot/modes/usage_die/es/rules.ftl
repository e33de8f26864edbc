## Fichas y reglas

modifier-horror = por el horror
modifier-superior-foe = enemigo superior
condition-maddened = { $gender ->
        [feminine] Enloquecida
        [masculine] Enloquecido
       *[unknown] Locura
    }
    .about = Para siempre: el personaje pasa a manos del { $gm }.
    .warning = { condition-maddened.about }
condition-fallen = { $gender ->
        [feminine] Caída
        [masculine] Caído
       *[unknown] Caída definitiva
    }
    .about = El personaje pasa a ser un PNJ.
    .warning = { condition-fallen.about }
stat-strength = Fuerza
    .also = FUE
stat-agility = Agilidad
stat-endurance = Resistencia
    .also = RES
stat-mind = Mente
    .also = MEN
stat-intuition = Intuición
stat-presence = Presencia
stat-essence = Esencia
    .also = ESE
stat-ammunition = Munición
stat-oxygen = Oxígeno
stat-species = Especie
    .also = Raza
condition-in-vacuum = En el vacío
    .ended = sale del vacío
    .about = Un d6 más de daño cada turno, salvo con traje.
condition-weightless = { $gender ->
        [feminine] Ingrávida
        [masculine] Ingrávido
       *[unknown] Ingravidez
    }
    .ended = ya no flota
    .about = Moverse exige una prueba de Agilidad, y el cuerpo a cuerpo tiene desventaja.
condition-drifting = A la deriva
    .ended = deja de ir a la deriva
    .about = Hasta que supere una prueba para moverse.
condition-suited = Con traje
    .ended = ya no lleva traje
    .also = Traje, Traje espacial, Traje de vacío, Traje presurizado, Escafandra
    .about = El vacío no le daña.
condition-needs-no-air = No respira
    .also = No necesita aire, No necesita respirar, No necesita oxígeno, No respiran, Inmune al vacío
    .ended = vuelve a necesitar aire
    .about = El vacío no le daña.
modifier-barrier = por la barrera

## Negativas

not-a-usage-die = «{ $text }» no es un dado de uso. Escribe d4, d6, d8, d10, d12 o d20, o 0 si está agotado.
resource-exhausted = { $resource }: { $who } tiene ese dado agotado. Cuando se reponga, anótalo con `/personaje cambiar`.
