## Commands

command-stance = stance
    .about = Pathfinder: turn rage, Power Attack or another stance on or off
    .name = Rage, Power Attack, Deadly Aim or Fighting defensively
command-cast = cast
    .about = Pathfinder: cast a spell or use another power
    .with = A choice, a metamagic feat, defensively, or the creature to summon
    .spell = One from the sheet
    .targets = Names separated by commas, or party, or enemies
    .using = A wand, slot or other spell to spend instead, or none
    .level = The caster level; by default, the sheet's
    .dc = By default, the sheet's
    .damage = Dice and type in place of the spell's own, such as 5d6 fire
    .duration = Of the effect, such as 3 rounds or 10m
    .modifier = Added to its attack roll; may be negative
command-afflict = afflict
    .about = Pathfinder: give or end a poison, a disease or a bleeding wound
    .targets = Names separated by commas, or party, or enemies
    .name = Such as Filth fever, or bleed 2
    .remove = End it instead
command-sanity-spell = spell
    .about = Pathfinder: a spell that mends the mind
command-sanity-disorder = disorder
    .about = Pathfinder: give or remove a disorder
    .name = One from the tables, or your own
    .dc = By default, that of the tables
    .remove = Remove it instead
command-sanity-lower = lower
    .about = Pathfinder: lower an ability score for a while
    .stat = The score
    .amount = By how much; 0 restores it
    .duration = Game time, such as 24h; by default, until you restore it

## Options

choice-pathfinder = Pathfinder 1e
choice-fort = Fortitude
choice-ref = Reflex
choice-will = Will
option-certain = certain
    .about = No save to avoid it
option-details = details
    .about = Such as Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save
option-save = save
    .about = The save that it allows
option-off = off
    .about = Turn it off
option-severity = severity
    .about = Minor or major
option-spell = spell
    .about = The spell

## Buttons, menus and forms

menu-disorder = { $gm }: change the disorder
menu-own-disorder = Name another…
disorder-form = Name the disorder
    .name = Disorder
    .dc = DC (by default, that of the one rolled)

## House rules

switch-initiative-fumble = A natural 1 on initiative is surprised
switch-name-enemy-spells = Name enemy spells

## Examples for /help

sample-character-set-pathfinder = stat:hp value:15/22
    .gm = character:Irene stat:hp value:15/22
sample-call-pathfinder = ability:Perception difficulty:15
    .secrets = ability:Perception difficulty:15 success:Someone is following you.
sample-save-pathfinder = kind:Reflex targets:party dc:15 damage:2d6 half:true
sample-sanity-save-pathfinder = source:Ghoul
sample-sanity-spell = spell:Restoration target:Irene
sample-cast = spell:Magic missile targets:Ghoul
    .gm = character:Ghoul spell:Doom targets:Irene level:3
sample-stance = name:Power Attack
sample-afflict = targets:Irene name:bleed 2

## Posts

level-earned = ⭐ Enough XP for **level { $level }** on the medium track: { $names }. `/character update` takes the new sheet.
level-reached = ⭐ **{ $who }** reaches **level { $level }**
gm-pathfinder = GM
for-sanity-pathfinder = `/sanity save`
for-spend-pathfinder = `/check`
example-sheet-pathfinder = Init +2; AC 15; hp 22; Fort +3, Ref +2, Will +5; Str 14, Dex 14, Con 12, Int 10, Wis 13, Cha 8
example-attack-pathfinder = longsword +5 (1d8+2/19-20)
dc = Will DC { $dc }
section-defence = Defence
section-offence = Offence
section-scores = Level and ability scores
section-skills = Skills
section-sanity = Sanity
stabilising = Stabilising
sanity-attack = **Sanity attack**
sanity-no-save = no save
sanity-loss = Loss: { $amount }
spared-immune = immune
spared-seen = has faced this before, and is spared
disorder-again = worse than before
disorder-changed = instead of { $old }
dormant = dormant
scores-lacking = Has no { $scores }
weapons-unknown = ❔ No damage type, extra reach or two-handed grip is known for: { $names }. Write them as in `two-handed pike +5 (1d8+3 piercing)`.
flat-footed-missing = ❔ No flat-footed AC, which attacks need as a fight opens. Add it with `/character set`.
for-check-pathfinder = `/check`
for-rest-pathfinder = `/sanity rest` or `/sanity spell`
for-disorder-pathfinder = `/sanity disorder`
for-harm-pathfinder = `/damage`
for-heal-pathfinder = `/heal`
counselled-by = counselled by { $who }
week = Week { $n }: sanity { $sanity }
week-counsel = -# Counsel: { $check }
week-save = -# { $who }, Will on { $disorder }: { $check }
disorder-gone = **{ $who }** is rid of **{ $name }**
dc-lowered = DC { $before } → { $after }
wakes = wakes
score-lowered = { $score } lowered by { $amount } for a while
score-restored = { $score } restored

## Effects, conditions and stances

extra-flank = Flank
    .also = Flanking, Flanked
extra-sneak = Sneak attack
extra-charge = Charge
    .also = Charging
extra-higher-ground = Higher ground
extra-cover = Cover
    .also = Soft cover
extra-partial-cover = Partial cover
extra-improved-cover = Improved cover
extra-concealment = Concealment
extra-total-concealment = Total concealment
bonus-alchemical = alchemical
bonus-armour = armour
    .also = armor
bonus-circumstance = circumstance
bonus-competence = competence
bonus-deflection = deflection
bonus-dodge = dodge
bonus-enhancement = enhancement
bonus-natural-enhancement = natural armour enhancement
    .also = natural armor enhancement, enhancement to natural armour, enhancement to natural armor
bonus-armour-enhancement = armour enhancement
    .also = armor enhancement, enhancement to armour, enhancement to armor
bonus-insight = insight
bonus-luck = luck
bonus-morale = morale
bonus-natural = natural armour
    .also = natural armor
bonus-profane = profane
bonus-racial = racial
bonus-resistance = resistance
bonus-sacred = sacred
bonus-shield = shield
bonus-size = size
bonus-trait = trait
reach-attack = attack
    .also = attacks, hit
reach-attack-but-grapple = attack except to grapple
reach-melee = melee attack
    .also = melee attacks
reach-ranged = ranged attack
    .also = ranged attacks
reach-damage = damage
    .also = weapon damage, dmg
reach-melee-damage = melee damage
reach-ranged-damage = ranged damage
reach-one-handed = one-handed damage
reach-two-handed = two-handed
reach-secondary = secondary attacks
reach-missile = missile damage
reach-melee-ac = AC against melee
reach-ranged-ac = AC against ranged
reach-speed = speed
reach-concealment = % miss chance
reach-saves = saves
    .also = save, saving throws, saving throw
reach-fear = saves against fear
reach-checks = checks
    .also = check
reach-skills = skills
    .also = skill checks
reach-physical-skills = Str and Dex skills
symptoms-delirium = The mind wanders, and what is said or done often makes no sense.
symptoms-delusion = Holds one false belief, which no proof shakes.
symptoms-fugue = Loses hold of who they are, and of what came just before.
symptoms-hallucination = Sees and hears what is not there, and misses what is.
symptoms-mania = Is fixed on one thing, and must save to leave it alone.
symptoms-melancholia = Is sunk in gloom: slow to react, and hard to hearten.
symptoms-night-terrors = Must save each night, or wakes unrested and fatigued.
symptoms-paranoia = Trusts nobody, and must save to accept help.
symptoms-phobia = Dreads one thing, and must save or be shaken in its presence.
symptoms-amnesia = Has lost their past, and with it much of what they had learnt.
symptoms-catatonia = Withdraws from the world, and does little unless led.
symptoms-cognitive-block = Words fail: speaking, writing and casting take a save.
symptoms-dissociated-identity = Another self may take over, on waking or under strain.
symptoms-moral-insanity = Has lost all conscience, and hides it well.
symptoms-psychosomatic-loss = Cannot use a sense or a limb, though the body is sound.
symptoms-schizophrenia = Cannot tell what is real, and under strain must save or be confused.
kind-stance = stance
kind-extra = extra
modifier-holding = for the hold
figures-include = ✨ These figures include: { $names }
miss-chance-hits = { $why } { $chance }%: d100 ({ $d100 }), the blow lands
miss-chance-misses = { $why } { $chance }%: d100 ({ $d100 }), **the blow misses**
sneak-added = -# With { $dice } of sneak attack
sneak-spoilt = -# No sneak attack: the target is concealed
trick-left-open = -# Put the trick on with `/effect add` and `rounds` { $rounds }: { $tricks }. Next time, name it in `with`.
confusion = Confusion
confusion-acts = Acts freely this turn
confusion-babbles = Does nothing but babble
confusion-hurts-self = Turns on themself
confusion-attacks-nearest = **Must attack the nearest creature**

## Blows, riders and afflictions

button-blow-whole = Whole
button-blow-half = Half
button-blow-none = None
unaffected = unaffected by { $what }
hits-with-no-roll = Hits automatically
blow-does-less = takes less than it should
blow-does-more = takes more than it should
blow-does-nothing = takes no harm from it
blow-takes = takes { $amount }
blow-taken-in-all = { $amount } in all
cannot-charge = { $who } cannot charge: { $why }. Attack without it.
blow-unsure = ❔ Applied, though it may not hold here: { $names }.
blow-ruled-whole = the { $gm } rules that the blow of #{ $number } lands whole
blow-ruled-half = the { $gm } rules that the blow of #{ $number } does half
blow-ruled-none = the { $gm } rules that the blow of #{ $number } does nothing
defence-save = saved
defence-immune-to = immune to { $what }
defence-vulnerable-to = vulnerable to { $what }
defence-negative-level = negative levels
regeneration-stopped = its regeneration stops for a round
level-lacking = ❔ The sheet of { $who } gives no level, so the hit points that go with Con are unchanged
mends-itself = its wounds are closing
rider-came = ☠️ Save against { $what }
not-settled = ❔ For the { $gm } to settle: { $what }, on **{ $who }**
not-all-settled = ❔ There is more to { $what }, for the { $gm } to settle
proviso-noted = ❔ Not applied, of { $what }: { $proviso }
levels-may-stay = -# After 24 hours each negative level takes a Fortitude save, DC { $dc }. Lower `Negative levels` with `/character set`.
affliction-began = ☠️ **{ $who }** suffers from **{ $what }**
affliction-worsened = ☠️ **{ $who }** takes another dose of **{ $what }**: +2 to its DC, and it lasts longer
affliction-had = -# { $who } has { $what } already
affliction-strikes = ☠️ Save against { $what }
affliction-ended = **{ $who }** is free of **{ $what }**
affliction-next = strikes in { $span }
affliction-times = { $count } more { $count ->
    [one] time
   *[other] times
}
affliction-cure = saves to cure: { $made }/{ $needed }
save-dc = { $save } DC { $dc }
sheet-regeneration = Regeneration stopped by { $ways }
sheet-immune = Immune: { $to }
sheet-vulnerable = Vulnerable: { $to }

## Spells

kind-spell = spell
kind-affliction = affliction
counter-slots = Level { $level } spells
casts = casts { $spell }
sheet-spells = 📖 Spells: { $spells }
sheet-trap = Effect: { $effect }
caster-level = Caster level { $level }
overcoming-resistance = Against spell resistance
spell-unknown = ❔ What it does is for the { $gm } to settle. `/cast` can take its `damage`, `save` and `effect`.
a-spell = a spell
taken-on-trust = ❔ That depends on a type, an alignment or Hit Dice that the sheet of { $who } does not give. It was applied as for an ordinary creature.

## Refusals

damage-needs-dc = Without a DC nobody can tell who takes the damage. Add `dc`.
sanity-needs-numbers = A sanity attack needs its numbers. Give `cr`, a `preset`, or both `dc` and `loss`. With no save, give one `loss` alone, such as `1d4`.
preset-needs-cr = That preset depends on the creature. Add `cr`.
loss-unreadable = I cannot read “{ $text }” as a loss. Write success/failure, as in `1/1d6`.
own-counsellor = Nobody is their own counsellor. Name someone else.
own-disorder-needs = That disorder is not in the tables. Give its `severity` and `dc`.
not-lowered = The { $stat } of { $who } is not lowered. Give an amount above 0 to lower it.
odds-need-difficulty = The chance depends on the DC. Add `difficulty`.
bonus-unreadable = I cannot read “{ $text }” as a bonus. Write the number, its type and what it reaches, as in `+2 morale Will, +4 enhancement Str`.
effect-needs-level = { $name } depends on the caster level, and no sheet gives it. Add `level`.
stance-is-on = { $who } has { $name } on already. Add `off` to end it.
stance-is-off = { $who } does not have { $name } on. Leave out `off` to begin it.
too-tired-to-rage = { $who } cannot rage: { $why }. Wait for it to end.
no-rage-left = { $who } has no rounds of rage left. Eight hours of rest give them back.
cannot-attack = { $who } cannot attack: { $why }. Wait for it to end, or ask the { $gm }.
no-sneak-attack = The sheet of { $who } gives no sneak attack. Put its dice in `with` instead, as in `flank, 2d6`.
manoeuvre-deals-no-dice = A manoeuvre deals no damage. Leave the dice and the sneak attack out of `with`.
stance-is-counted = The AC of { $who } lists { $name }, so the sheet counts it already. To turn it on and off, give the figures without it.
blow-is-that-already = “{ $portion }” would change nothing on that sheet. Choose another, or use `/damage` or `/heal`.
affliction-unreadable = I cannot read “{ $text }” as an affliction. Write `details` as a stat block does: `Fort DC 14; onset 1 day; frequency 1/day; effect 1d3 Con; cure 2 consecutive saves`.
cannot-cast = { $who } cannot cast: { $why }. Wait for it to end, or ask the { $gm }.
duration-needs-effect = That spell leaves nothing that lasts. Add `effect`, or leave `duration` out.
spell-has-no-use-for = { $spell } has no use for `{ $option }`. Leave it out.
spell-is-personal = { $spell } works only on its caster. Leave `targets` out.
spell-is-spent = { $who } has no { $spell } left. Eight hours of rest give it back; or name what to spend instead in `using`.
spell-needs-dc = The sheet does not give the DC of { $spell }. Add `dc`.
spell-needs-save = That spell has no save that I know of. Add `save`.
spell-needs-targets = { $spell } needs someone to be cast at. Add `targets`.
spell-not-prepared = { $who } has not prepared { $spell }. Add it to the sheet's spells with `/character update`, or name the spell that pays for it in `using`.
spell-not-on-sheet = { $spell } is not on the sheet of { $who }. Name the wand or spell that pays for it in `using`, or give `using:none`.
spell-on-the-dead = { $who } is dead. Name other targets.
spell-too-many-targets = { $spell } reaches { $count } { $count ->
    [one] target
   *[other] targets
} at most. Name fewer.

## The panel

panel-offer-cast = Cast
panel-offer-stance = Stance
    .verb = Change
panel-offer-manoeuvre = Manoeuvre
    .verb = Try it
panel-menu-purpose = To
panel-option-mend = Heal
panel-option-harm = Harm
panel-menu-spell = Spell
panel-menu-stances = Stances
panel-menu-manoeuvre = Manoeuvre
panel-menu-allies = On
panel-menu-anyone = Targets, if any
