## Las razas que puede nombrar una línea de clase o un subtipo. Un mestizo cuenta como su otra mitad.

race-dwarf = enano
    .also = enana, enanos
race-elf = elfo
    .also = elfa, elfos, semielfo, semielfa
race-gnome = gnomo
    .also = gnoma, gnomos
race-halfling = halfling
    .also = halflings
race-human = humano
    .also = humana, humanos
race-orc = orco
    .also = orca, orcos, semiorco, semiorca
word-are-immune = son inmunes
    .also = son inmunes a este efecto, inmunes
race-unknown = ❔ La ficha de { $who } no dice su raza, así que se ha aplicado. Esta es inmune: { $race }.
