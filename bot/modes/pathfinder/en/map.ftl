## Figures and words of a sheet

stat-speed = Speed (ft.)
    .also = Speed, Spd
stat-space = Space (ft.)
    .also = Space
stat-reach = Reach (ft.)
    .also = Reach
length-metres = m
    .also = metres, meters
length-squares = squares
    .also = sq
length-in-armour = in armor
    .also = in armour, with armor, with armour, armored, armoured
length-fly = fly
length-with = with
ranged-hand-crossbow = hand crossbow
ranged-heavy-crossbow = heavy crossbow
    .also = heavy repeating crossbow
ranged-sling-staff = sling staff
ranged-shortbow = shortbow
    .also = short bow
ranged-shuriken = shuriken
ranged-trident = trident
ranged-bolas = bolas
ranged-dart = dart
ranged-light-hammer = light hammer
ranged-blowgun = blowgun
ranged-rock = rock

## What `with` can rule out

extra-squeezing = Squeezing
extra-range = Range
extra-into-melee = Into melee
overruled-move = move
    .also = moving, movement, walk
overruled-range = range

## Posts

opportunity-taken = ⚔️ **{ $who }** takes an attack of opportunity
attack-out-of-reach = -# An attack is not made, as it does not reach { $target }.
swarm-covers-others = ❔ The swarm also covers { $names }. It harms all whom it covers, so attack each of them with it too.
manoeuvre-moves-token = ❔ I have not moved { $who } on the map. The GM does that with `/map place`.
reposition-needs-square = ❔ I have not moved { $who }, as no square was given in `with`. The GM does that with `/map place`.
target-sought = -# { $who } cannot see the target, and heads for where it was last seen.
targets-left-out = { $count ->
    [one] One target is out of sight or of range, and is left out.
   *[other] { $count } targets are out of sight or of range, and are left out.
}
splash-lands = The miss lands at { $square } (d8: { $d8 })
area-entered = ❔ { $who } enters the area of { $what }. It is in no fight, so the GM settles what that does.
move-planned = will move to { $square }
early-action-due = -# What { $who } chose early happens now.
off-the-ground = ❔ { $who } has a height, so its movement, reach, cover, flanking and areas are for the GM to settle.
speed-assumed = ❔ The sheet of { $who } gives no speed, so I took 30 ft. `/character set` changes that.
area-placed = -# Aimed at { $square }
area-holds-others = ❔ Also in the area, but in no fight, and so for the GM to settle: { $names }
allies-in-area = { $what } would also catch { $names }. Nothing has been spent yet.
button-use-anyway = Go ahead
hurt-while-casting = hurt while casting
in-a-swarm = in a swarm
area-catches = catches

## Refusals

move-too-far = That is { $far }, and { $who } has { $left } left this turn. Choose somewhere nearer.
door-takes-a-move = Opening a door takes a whole move, and then { $who } has too little of this turn left. Stop at the door, or on this side of it.
no-move-left = { $who } has no movement left this turn.
cannot-move = { $who } cannot move: { $why }.
cannot-move-so = { $who } cannot move in that way: { $why }. Leave out `how`.
cannot-tumble = The armour of { $who } is too heavy to tumble in. Leave out `how`, or withdraw.
move-needs-whole-turn = That takes a whole turn, which { $who } does not have now. Choose something quicker.
no-straight-way = { $who } has no clear, straight line to there. Leave out `how` to walk.
no-flank = No ally of { $who } threatens { $target } from a side that would flank. Move to { $target } instead.
no-foe-to-leave = { $who } sees no foe to move away from. Name a square instead.
no-way-out = { $who } has no way to get further from the enemy.
target-out-of-sight = Nobody can see { $target } now. Move until it is in sight.
no-line-to-target = A wall or a door is between { $who } and { $target }. Move first.
target-out-of-range = { $target } is { $far } away, and the range is { $most }. Move nearer first.
turn-spent-moving = { $who } has spent this turn on moving, and has no action left.
full-attack-after-moving = { $who } has used a move this turn, and so has one attack. Leave out `full`.
full-attack-needs-whole-turn = { $who } has only one action this turn, and so has one attack. Leave out `full`.
full-attack-too-far = Reaching { $target } takes { $far }, and a full attack allows only a step. Leave out `full` to move and attack once.
no-way-to-target = { $who } knows of no way to a square that reaches { $target }. Choose another target or weapon.
target-too-far = Reaching { $target } takes { $far }, and only { $left } leaves an action. Use `/move`, `with:charge` or a ranged weapon.
target-needs-a-move = Reaching { $target } takes { $far }, and the turn has no move left for that. Choose a target within reach, or a ranged weapon.
out-of-reach-now = { $target } is out of reach, and a reaction does not move. Add `with:no move` if it is within reach after all.
no-charge-line = { $who } has no clear, straight line of at least { $least } to { $target }. Leave out the charge.
at-needs-a-map = `at` needs { $spell } to be used from a square of a map. Name its `targets` instead.
at-needs-an-area = { $spell } has no area to aim. Name its `targets` instead.
area-cannot-reach = { $spell } cannot be placed so that it holds { $target }. Move nearer, or choose another.
area-needs-a-direction = { $spell } starts from its user. Name the square that it should point to.
area-catches-allies = { $spell } would also catch { $names }. Aim it again with `at`.
