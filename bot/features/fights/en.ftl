## Commands

command-init = init
    .about = Fights and their order
command-init-start = start
    .about = GM: start a fight and settle its order
command-init-add = add
    .about = GM: bring more combatants into the fight
    .party = Characters or NPCs who join on the party's side
command-init-remove = remove
    .about = GM: take someone out of the fight
    .name = The combatant
command-init-move = move
    .about = GM: change someone's place in the order
    .name = The combatant
    .after = Whom they follow; by default they go first
command-init-note = note
    .about = GM: tell the table what an enemy will probably do
    .text = Everyone sees it on the tracker; "none" clears it
command-init-show = show
    .about = See the whole tracker; the GM sees the enemies' numbers
command-init-delay = delay
    .about = Hold your turn, and act later
    .after = Act after this combatant; by default, whenever you choose
command-init-act = act
    .about = Take the turn that you were holding
command-init-ready = ready
    .about = Ready an action, which ends your turn
    .text = What you will do, and when
command-init-skip = skip
    .about = GM: skip a turn
    .name = Whose; by default, of all who are up
command-init-end = end
    .about = GM: end the fight
command-done = done
    .about = End your turn; the GM ends the enemies'
command-declare = declare
    .about = Say what you will do, on the tracker
    .text = What you will do
command-aid = aid
    .about = Give first aid or, in Pathfinder, aid another
    .points = Purist and pulp: the most First Aid to spend; only what is needed is taken
command-attack = attack
    .about = Roll an attack and its damage
    .target = Whom to attack; with several, each takes a blow in turn
    .character = Who attacks; the GM may list several, or say enemies
    .ability = Usage die: the attribute to roll
    .damage = Dice to use instead of the weapon's
command-effect = effect
    .about = Effects that last a while, in a fight or out of one
command-effect-add = add
    .about = Put an effect or a condition on someone
    .name = Such as Bless or Prone; Pathfinder knows the common ones
    .targets = Names separated by commas, or party, or enemies
    .duration = Such as 10m, 2h or 1d4+1 rounds; by default its usual one, or until removed
    .level = Pathfinder: the caster level; by default, the sheet's
    .damage = Added to damage
    .character = Who causes it; in a fight it ends as their turn opens
command-effect-remove = remove
    .about = End an effect or a condition
    .name = The effect
    .targets = For whom; by default, for all who are under it
command-effect-list = list
    .about = See the effects that are running, and the time that they have left

## Options

option-ac = ac
    .about = Added to AC or Hit Threshold
option-after = after
option-aggressor = aggressor
    .about = Purist and pulp: who began it, and so goes first
option-attack = attack
    .about = Added to attack rolls
option-bonuses = bonuses
    .about = Pathfinder: such as +2 morale Will, +4 enhancement Str
option-with = with
    .about = Pathfinder: flank, sneak, charge, cover, concealment or extra dice, separated by commas
option-checks = checks
    .about = Added to checks and tests
option-cover = cover
    .about = Purist and pulp: the target's cover
option-defence = defence
    .about = Pathfinder: against touch or flat-footed AC
option-enemies = enemies
    .about = NPCs separated by commas, such as Ghoul, Zoog x2
option-enemy = enemy
    .about = One enemy or several
option-full = full
    .about = Pathfinder: a full attack
option-manoeuvre = manoeuvre
    .about = Pathfinder: a combat manoeuvre, against CMD
option-party = party
    .about = Names separated by commas; by default, every player character
option-point-blank = point-blank
    .about = A shot at point-blank range
option-queue = queue
    .about = Before your turn: keep it secret, and play it as the turn opens
option-group = group
    .about = The enemies share one place in the order; by default, as the house rule says
option-reaction = reaction
    .about = Out of turn: an attack of opportunity or a readied action
option-rounds = rounds
    .about = How many rounds it lasts
option-saves = saves
    .about = Added to saves and Stability tests
option-surprised = surprised
    .about = Who is unaware: names, party or enemies
option-unseen = unseen
    .about = Enemies that the players do not know are there, until they attack
option-using = using
    .about = Purist and pulp: what they fight with, such as Irene: Firearms
option-weapon = weapon
    .about = By default, the first on the sheet
option-second-target = second-target
    .about = Two pistols: the target of a second shot, for 1 Firearms
option-second-spend = second-spend
    .about = Two pistols: the spend on the second shot
option-melee = melee
    .about = Usage die: it is melee; by default, if it uses Strength

## Buttons, menus and forms

button-act-now = Act now
button-end-fight = End the fight
button-end-turn = End turn
button-unqueue = Cancel it
button-play-on = Play on
button-show-fight = Show all
button-whole-map = Whole map

## House rules

switch-group-initiative = Group initiative
switch-players-deal-damage = Players deal damage

## Examples for /help

sample-attack = target:Ghoul done:true
    .gm = character:enemies target:Irene done:true
sample-declare = text:I hold the door
sample-init-start = enemies:Ghoul x3
sample-init-add = enemies:Ghoul
sample-init-note = enemy:Ghoul 1 text:bite whoever is nearest
sample-init-ready = text:I strike whoever comes in
sample-effect-add = name:Bless targets:party rounds:3

## Posts

clock-paused = ⏸️ The clock is paused
fight-began = ⚔️ **Initiative**
combatants-added = ⚔️ **Joining the fight**
fighting-pool = pool { $pool }
unaware = surprised
combatant-removed = **{ $who }** leaves the fight
moved-after = **{ $who }** now goes after { $other }
moved-first = **{ $who }** now goes first
fight-ended = 🏁 **The fight ends** in round { $rounds }
beaten-enemies = No enemy is left standing. { $gms }, is the fight over?
beaten-party = Nobody in the party is left standing. { $gms }, is the fight over?
an-attack = attack
queued = ⏳ Queued for **{ $who }**: { $what }
queued-terms = -# It is rolled as the turn opens, and ends it. If things have changed by then, I ping you instead.
unqueued = Nothing is queued for **{ $who }** now
played-on = The fight goes on
readied-taken = ⚡ **{ $who }** takes the readied action, and now goes just before { $other }.
came-back-worn = **{ $who }** still has the wounds, spent points and effects of its last fight.
button-start-fresh = Use a fresh one
started-fresh = **{ $who }** starts fresh.
longer-dose-stays = -# { $what } was already on { $names } for longer, and keeps that length.
unseen = unseen
appeared = 👁️ **{ $who }** appears.
npc-revealed = 🎭 **{ $known }** is really **{ $who }**.
unseen-is-up = 🫥 **{ $who }** is up in { $channel }, unseen. Its attack will show it, and `/done` passes in secret.
fell-unseen = 🫥 The party in { $channel } has not seen **{ $names }** fall, so the enemies' turn still comes. `/done` passes it, and `/init end` ends the fight.
button-show-unseen = Show
target-is-dead = { $who } is already dead. Choose another target.
attack-on-ally = { $who } is another player's character. The { $gm } can make that attack for you, or turn on the house rule `players-deal-damage`.
delayed = **{ $who }** delays, and may act at any time
delayed-until = **{ $who }** delays until after { $other }
resumed = **{ $who }** acts now
intent-declare = **{ $who }** declares: { $text }
intent-ready = **{ $who }** readies: { $text }
note-cleared = The note on **{ $who }** is cleared
blow-held = The damage waits for the place of { $who } in the order.
outcome-held = It waits for the place of { $who } in the order.
held-outcome-lands = What **{ $who }** did early now reaches { $target }
held-outcome-lapses = What **{ $who }** did early does not reach { $target }
effect-kept = Not on { $names }: the { $gm }'s effect of that name stays.
held-blow-lands = The early attack of **{ $who }** on { $target } lands
held-blow-lapses = The early attack of **{ $who }** on { $target } lapses
span-days = { $count } { $count ->
    [one] day
   *[other] days
}
span-hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
span-minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
span-rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}
effect-began = On { $targets } for { $span }
area-began = On the map for { $span }
effect-on-the-map = On the map
effect-began-open = On { $targets } until it is removed
effect-without-numbers = -# It changes no roll: what it does is up to the { $gm }.
effect-left = { $span } left
no-effects = No effect is running. `/effect add` starts one.
still-running = -# ✨ Still running, until removed or `/time pass` ends them: { $names }
turn-interrupted = **{ $who }** stopped short, so the turn is still open.
disguised-left-out = 🎭 Left out of the fight, to keep { $count ->
        [one] the disguise
       *[other] the disguises
    }: { $names }. `/init add` brings in anyone.
turn-lost = **{ $who }** loses the turn: { $why }
effect-ended = ✨ **{ $name }** ends
affects-attack = attack
affects-damage = damage
affects-ac = defence
affects-saves = saves
affects-checks = checks
tracker-over = the fight is over
tracker-overdue = ⏰ Overdue
tracker-left-out = … and { $count } more under Show all
tracker-note = -# ↳ will probably: { $text }
tracker-declare = -# ↳ declared: { $text }
tracker-ready = -# ↳ readied: { $text }
tracker-effect = until { $cause } is up in round { $round }
tracker-effect-uncaused = until round { $round }
standing-early = may act early
standing-delaying = delaying
intent-note = **{ $who }** will probably: { $text }

## Refusals

nothing-to-end = There is no fight or wait here, so no turn to end. Just post.
no-fight = There is no fight here. The { $gm } starts one with `/init start`.
fight-running = A fight is on here already. Use `/init add`, or `/init end` first.
no-npcs = The campaign has no NPCs yet. Make the enemy with `/npc create`.
too-many-combatants = A fight holds at most { $limit } combatants. Bring in fewer.
too-many-effects = At most { $limit } effects run in one fight, and as many outside. End one with `/effect remove`.
nobody-to-add = You named nobody to add. Give `enemies` or `party`.
already-fighting = { $who } is in this fight already. `/init move` changes their place.
not-fighting = { $who } is not in this fight. The { $gm } can bring them in with `/init add`.
using-unreadable = I cannot read “{ $text }”. Write a name and an ability, as in `Irene: Firearms`.
not-up = { $who } is not up; the turn is with { $up }. Wait for your ping, or `/declare` your plan. Damage out of turn needs `reaction`.
is-surprised = { $who } is surprised, and can neither act nor react until round 1. `/declare` your plan meanwhile.
effect-is-the-gms = “{ $name }” is the { $gm }'s effect there, and yours cannot replace it. Give yours another name.
gm-not-up = No enemy is up. To act for someone else, name them with `character`.
which-combatant = Several are up: { $options }. Say which with `character`; an attack also takes `enemies`, for all of them.
cannot-fight = { $who } is in no state to fight. If that is wrong, ask the { $gm }.
already-after = { $who } does not come before { $other }. Name someone who is yet to act.
early-cannot-delay = This turn was opened early, so there is nothing to delay yet. Wait for your place in the order.
not-delaying = That is for someone who is holding a turn, with `/init delay`.
save-not-yours = { $who } is not your character. Leave them out, or ask the { $gm } to turn on “Players deal damage” with `/campaign rule`.
is-halted = { $who } cannot act: { $why }. Wait for it to end, or ask the { $gm }.
rounds-or-duration = `rounds` and `duration` both say how long it lasts. Give only one.
not-an-effect-duration = I cannot read “{ $text }” as a duration of up to { $weeks } weeks. Type one such as `3 rounds`, `10m`, `2h` or `1d4+1 rounds`.
not-under-effect = { $names }: under no “{ $name }” that you can end. `/effect list` shows who is under what.
reaction-not-queued = A reaction happens now, so it cannot be queued. Leave out `reaction` or `queue`.
nothing-queued = That turn is no longer queued. `/orders show` says what is.
queued-target-down = Its target is down.
queued-owner-hurt = They have since been hurt to half or less.
queued-new-condition = They have a new condition: { $conditions }.
untrained = { $skill } takes training, and the sheet of { $who } does not list it. If it should, add it with `/character set`.

enemy-not-joined = { $who } is not in a fight yet. Ask the GM to press **Roll initiative**.

# As in `with:no cover`, which holds for one attack only.
word-without = no
    .also = not, without
