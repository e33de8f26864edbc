## Labels that the sheets of several modes share.

stat-gender = Sex
    .also = Gender
stat-gear = Gear
    .also = Equipment, Inventory, Possessions, Belongings
you-typed = Here is what you typed, to copy:

## Words by which the reader tells figures from the rest. They are never shown.

word-health = HP
    .also = Hit Points
word-story-label = biography
    .also = bio, background, backstory, story, description, appearance, personality, contacts
word-unused-label = name
    .also = player, nationality, birthplace, place of birth, date of birth, born, residence, height, weight, eyes, hair, year, date
word-before-a-date = in
    .also = at, of, on, to, for, from, since, until, by, the, aged, born, died, year, was, is, with, about
word-rule-talk = vs
    .also = versus, against, except, only, immune, damage, per round
word-against-all = vs any
    .also = vs all, against any, against all
