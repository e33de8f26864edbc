## The peoples that a class line or a subtype may name. A half-blood counts as its other half.

race-dwarf = dwarf
    .also = dwarves, dwarven
race-elf = elf
    .also = elves, elven, half-elf, drow
race-gnome = gnome
    .also = gnomes
race-halfling = halfling
    .also = halflings
race-human = human
    .also = humans
race-orc = orc
    .also = orcs, half-orc
word-are-immune = are immune
    .also = are immune to this effect, immune
race-unknown = ❔ The sheet of { $who } gives no race, so it was applied. This one is immune: { $race }.
