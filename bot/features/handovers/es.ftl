## Comandos

command-character-give = dar
    .about = Director: pasa un personaje a otro jugador, para siempre o hasta una fecha
    .user = Quién lo va a llevar; su dueño, para acabar un préstamo
    .character = El personaje, o un PNJ que pasa a serlo
    .until = El día que lo devuelve: 10 enero, viernes o 14d; sin fecha, es para siempre

## Ejemplos de /ayuda

sample-character-give = usuario:@eva personaje:Irene hasta:2 semanas

## Mensajes

character-given = **{ $who }** pasa a manos de { $player }
character-lent = { $player } lleva a **{ $who }** hasta el { $until }
character-given-back = **{ $who }** vuelve a manos de { $player }
how-to-catch-up = Para ponerte al día: `/resumen`, `/cuaderno` y `/personaje ver`.

## Negativas

bot-cannot-play = Un bot no puede llevar un personaje. Elige a una persona.
npc-not-lent = { $who } es un PNJ y solo se puede dar para siempre. Quita `hasta`.
theirs-already = { $who } ya es de ese jugador. Elige a otra persona o, para acabar un préstamo, quita `hasta`.
