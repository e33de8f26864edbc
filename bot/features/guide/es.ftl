## Comandos

command-help = ayuda
    .about = Muestra lo que puedes hacer aquí y ahora

## La primera pantalla

help-no-campaign = **Cronista** arbitra partidas por foro. Este canal aún no tiene campaña: la crea quien vaya a dirigir.
help-no-character = **Aún no tienes personaje aquí.** Pulsa **Unirme** y pega tu ficha tal como la tengas.
help-applied = **Tu ficha espera el visto bueno.** Te avisaré con la respuesta. Si envías otra, sustituye a esa.
help-player = **Aquí no tienes nada pendiente.** Te aviso cuando te toque.
    .wait = **La mesa espera tu mensaje.** Escribe aquí, o pulsa **Nada que añadir** en mi aviso.
    .question = **Tienes una prueba pendiente.** Elige tu gasto en mi aviso.
    .fight = **Es tu turno.** Actúa y pulsa **Terminar turno**.
help-gm = **Aquí no tienes nada pendiente.** Aviso a quien se retrasa, también a ti.
    .wait = **La mesa espera tu mensaje.** Vale cualquiera que escribas aquí.
    .question = **Tienes una prueba pendiente.** Elige su gasto en mi aviso.
    .fight = **El combate te espera.**
help-elsewhere = ▶️ Te esperan en { $channels }.

## Temas

help-topics = Más ayuda
topic-now = Aquí y ahora
topic-checklist = Primeros pasos
topic-story = Narrar
topic-dice = Dados y pruebas
topic-fights = Combates
topic-map = El mapa
topic-rules = Reglas: { $mode }
topic-horror = Horror y cordura
topic-sheets = Personajes
topic-belongings = Pertenencias
topic-secrets = Secretos
    .about = Lo que es solo para algunos llega a cada jugador en un hilo privado, que comparte con el { $gm }.
topic-scenes = Escenas y tiempo de juego
    .about = Si el grupo se separa, dale un hilo a cada parte. Allí, `grupo` es su reparto.
topic-prep = Preparación y documentos
topic-record = Ponerse al día y notas
topic-pace = Esperas y ausencias
topic-campaign = La campaña y los errores
topic-privacy = Tus datos
