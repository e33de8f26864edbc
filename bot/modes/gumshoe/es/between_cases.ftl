## Entre casos

menu-give-points = { $gm }: dar puntos de mejora
points-each = { $points } por cabeza
points-given = Cada investigador gana **{ $points }** { $points ->
        [one] punto
       *[other] puntos
    } de mejora. { $users }
card-denial = **Negación.** No quedan evidencias, así que puedes negarlo todo y recuperar 1 de Cordura.
card-points = **Mejora.** Tienes { $points } { $points ->
        [one] punto
       *[other] puntos
    } (PX) para subir habilidades.
card-sources = **Fuentes.** Pasas un tiempo con quienes te dan calma. Si el caso ha cambiado quiénes son, anótalo.
card-patient = **Tu enfermedad.** Alguien del grupo con Psicoanálisis puede darte una sesión antes de la próxima escena. En `/personaje ver` tienes tu progreso.
card-analyst = **Terapia.** Hasta la próxima escena, puedes dar una sesión a cada miembro del grupo para ir curando una enfermedad mental.
card-empty = No te queda nada por decidir entre casos.
button-my-card = Mis opciones
button-improve = Mejorar
button-sources = Cambiar mis fuentes
button-session = Tratar gastando { $points }
menu-patient = Dar terapia a…
build-menu-own = Propias de tu ficha
sources-form = Fuentes de Estabilidad
    .sources = Las personas que te dan calma
improves = mejora
improvements-left = { $points ->
        [0] No te quedan puntos de mejora.
        [one] Tienes **1** punto de mejora. Elige la habilidad que quieres subir.
       *[other] Tienes **{ $points }** puntos de mejora. Cada uno sube en 1 la habilidad que elijas.
    }
session-spend = Una sesión con { $patient } es una prueba de Psicoanálisis, y tienes { $pool }. Lo que gastes ahora te faltará en el próximo caso.

## Negativas

card-is-the-players = Este botón es para los jugadores. Para ver las opciones de un investigador, usa `/actuar` con su `personaje`.
improving-in-a-fight = { $who } está en un combate. Gasta los puntos cuando termine.
cannot-improve = A { $who } no le quedan puntos para eso, o no puede subirlo más. Pulsa **Mejorar** otra vez para ver qué es posible.
