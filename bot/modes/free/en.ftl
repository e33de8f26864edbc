choice-free = Free (any other game)
    .also = Any other game, Other

## House rules

switch-test = How a test is rolled
    .also = Test
switch-initiative = Initiative
switch-health = Figure that damage is taken from
    .also = Health
switch-defence = Figure that an attack must reach
    .also = Defence, Defense
step-test = Say how a test is rolled, where N is the figure tested. Until then it is `1d20+N`, and `/campaign rule` takes any other dice.

## Examples for /help

sample-campaign-rule-free = name:Initiative value:1d20+DEX
    .rules = name:Test value:1d100<=N
sample-check-free = ability:Stealth
    .rules = ability:Dexterity + Stealth
    .secrets = ability:Stealth secret:true
sample-call-free = ability:Stealth
    .secrets = ability:Listen difficulty:12 success:Someone is following you.
sample-odds-free = dice:2d6 difficulty:8
    .rules = ability:Stealth difficulty:12
sample-save-free = kind:DEX targets:party dc:12 damage:2d6 half:true
sample-sanity-save-free = loss:1/1d6 dc:12
sample-character-set-free = stat:Stealth value:3
    .gm = character:Irene stat:Stealth value:3

## Posts

example-sheet-free = HP 11/11, AC 14, DEX 16 (+3), Listen 55%, Stealth ●●●○○, Attacks: knife +5 (1d4+3)
complete-sheet-free =
    HP 11/11, AC 14, Sanity 60/60
    DEX 16 (+3), Climb +5, Listen 55%, Stealth ●●●○○
    Attacks: knife +5 (1d4+3)
    Gear: rope, lantern
    Occupation: Courier
    Description: Short and quick, in a coat two sizes too large.
    History: She still carries the one letter that she never delivered.
example-attack-free = sword +5 (1d6+3)
for-sanity-free = `/sanity save`
for-spend-free = `/check`
for-check-free = `/check`
for-rest-free = `/character set`
for-heal-free = `/heal`
for-harm-free = `/damage`
sheet-own-figures-free = -# `/check` tests any of these figures, or several joined by `+`.
fighting-pool-free = **{ $pool }**
hard-success = hard success
extreme-success = extreme success
sanity-loss-rolled = Loss: { $amount }
unapplied-difficulty = ❔ This test is rolled against the figure, so the difficulty was not applied. `modifier` makes it easier or harder.
unapplied-figure = ❔ { $who } has no { $name } on the sheet, so it counted as 0.
unapplied-score = ❔ { $who } has no bonus for { $name } on the sheet, so all of it was added. `/character set` takes `16 (+3)` to add 3, or `+16` to add 16.
unapplied-note = ❔ The bracket in { $name } was not applied for { $who }. `/character set` changes the figure.
unapplied-die = ❔ { $name } is a die for { $who }, but its size counted as a number. The house rule `test` rolls it as `1dN`.
unapplied-hit = ❔ { $who } has no defence ({ $name }) on the sheet. If that hits, the { $gm } deals it with `/damage`.
unapplied-weapon = ❔ The sheet gives no damage for { $name }. The { $gm } deals it with `/damage`.
unapplied-damage = ❔ { $who } has no health ({ $name }) on the sheet, so the damage was not taken.

## Refusals

test-unreadable = I cannot roll a test as “{ $text }”. Write dice in which N is the figure tested, such as `1d20+N`, `2d6+N`, `1d100<=N` or `Nd10>=6f1`.
initiative-names-figures = Initiative has no N. Name the figure itself, as in `1d20+DEX`, or `DEX` alone.
not-a-figures-name = “{ $text }” is not the name of a figure. Type it as the sheets do, such as `Wounds`, or several names with commas.
not-a-figure = I cannot read “{ $text }” as a figure. Write it like `55%`, `+5`, `11/11`, `●●●○○` or `16 (+3)`.
bracket-missing = { $stat } is { $now }, and the bracket is what rolls. Give both numbers.
figure-is-a-die = { $stat } is a die. Write `{ $die }` in its place, or use `/check`.
number-to-reach = With no number to reach there is neither success nor failure. Add `{ $option }`.
odds-against-figure = A test here is rolled against the figure. Leave out `difficulty`, or use `modifier`.
nothing-to-oppose = A test here is rolled against the figure, so there is no total to beat. Leave out `against`, and call for the NPC's test apart.
loss-on-each-side = Give `loss` as what a success costs and what a failure costs, such as `1/1d6` or `0/1d4`.
weapon-lacks-bonus = The sheet does not say what { $name } is tested with. Name a figure in `ability`, or write the weapon like `sword +5 (1d6)` or `pistol 1d10 (Firearms)`.

## Words that the reader knows. They are never shown.

word-hit-points = HP
    .also = Hit Points, Health, Health Levels
word-armour-class = AC
    .also = Armor Class, Armour Class
word-sanity-points = Sanity
    .also = SAN, Sanity Points
word-damage-bonus = DB
    .also = Damage Bonus
word-challenge = Challenge
    .also = CR, Challenge Rating
word-hit-dice = Hit Dice
    .also = HD
word-modifier = modifier
    .also = mod, DM, bonus
word-weapon-damage = damage
    .also = dmg
word-weapon-skill = skill
    .also = skill level
word-weapon-list = Weapons
    .also = Combat, Actions
word-weapon-trait = range
    .also = reach, ammo, malfunction, one target, one creature
word-figure-list = Skills
    .also = Attributes, Abilities
word-save-list = Saves
    .also = Saving Throws, save, saving throw
word-str = Strength
word-dex = Dexterity
word-con = Constitution
word-int = Intelligence
word-wis = Wisdom
word-cha = Charisma
word-sta = Stamina
word-pow = Power
word-agi = Agility
word-rea = Reaction
word-wil = Willpower
word-per = Perception
word-siz = Size
word-app = Appearance
word-edu = Education
