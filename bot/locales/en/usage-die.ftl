## The usage-die mode

gm-du = GM
for-sanity-du = `/sanity save`
for-spend-du = `/du roll`
example-sheet-du = Level 3, Health 20, Mind 10, Intuition 6, Presence 4, Essence d8
example-attack-du = pistol 1d8 (Agility)
switch-du-steps-on = A usage die steps down on (or less)
switch-du-maddening = Maddening horror
switch-du-roll = Attribute rolls
switch-du-at-zero = At 0 Health
switch-du-levels-per-penalty = Levels for each −1 against superior foes
sanity-die = Sanity die: d6 ({ $face }) picks { $attribute } { $value }, so **d{ $die }**
horror-faced = **Sanity roll** · { $grade }
exhausted = exhausted
modifier-horror = horror
modifier-superior-foe = superior foe
condition-maddened = Maddened
condition-fallen = Fallen

## Sheets

stat-level = Level
stat-strength = Strength
stat-agility = Agility
stat-endurance = Endurance
stat-mind = Mind
stat-intuition = Intuition
stat-presence = Presence
stat-essence = Essence
stat-ammunition = Ammunition
    .also = Ammo
stat-oxygen = Oxygen
stat-species = Species
