## Commands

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
option-level = level
    .about = The caster level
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

## Posts

gm-pathfinder = GM
for-sanity-pathfinder = `/sanity save`
for-spend-pathfinder = `/check`
example-sheet-pathfinder = Init +2; AC 15; hp 22; Fort +3, Ref +2, Will +5; Str 14, Dex 14, Con 12
example-attack-pathfinder = longsword +5 (1d8+2/19-20)
dc = Will DC { $dc }
stabilising = Stabilising
sanity-attack = **Sanity attack**
sanity-loss = Loss: { $amount }
spared-immune = immune
spared-seen = has faced this before, and is spared
disorder-again = worse than before
disorder-changed = instead of { $old }
dormant = dormant
scores-lacking = Has no { $scores }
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
effect-name-shaken = Shaken
effect-name-frightened = Frightened
effect-name-sickened = Sickened

## Refusals

damage-needs-dc = Without a DC nobody can tell who takes the damage. Add `dc`.
sanity-needs-numbers = A sanity attack needs its numbers. Give `cr`, a `preset`, or both `dc` and `loss`.
preset-needs-cr = That preset depends on the creature. Add `cr`.
loss-unreadable = I cannot read “{ $text }” as a loss. Write success/failure, as in `1/1d6`.
own-counsellor = Nobody is their own counsellor. Name someone else.
own-disorder-needs = That disorder is not in the tables. Give its `severity` and `dc`.
not-lowered = The { $stat } of { $who } is not lowered. Give an amount above 0 to lower it.
odds-need-difficulty = The chance depends on the DC. Add `difficulty`.
