## Commands

command-orders = orders
    .about = What your character does when you are silent
command-orders-set = set
    .about = Leave standing orders for your turns, or name a deputy
    .target = Whom to attack; by default the last one, or else the first enemy standing
    .text = A line to post with the turn; with no weapon or target, there is no attack
    .after = How long to wait for you, such as 24h, or 0h for at once; by default, the deadline
    .character = Whose orders; the GM may name an NPC, several, or enemies
command-orders-show = show
    .about = See your orders, deputy and queued turn; the GM sees everyone's
command-orders-clear = clear
    .about = Take back the orders, the deputy and any queued turn

## Options

option-opportunity = opportunity
    .about = On a Pathfinder map: whether I roll your attacks of opportunity; by default I do
option-deputy = deputy
    .about = Another player, who may act for you when you are late or away

## Buttons, menus and forms

button-resume-orders = One more round
button-why = Why?

## Examples for /help

sample-orders-set = after:24h
    .gm = character:Ghoul after:24h

## Posts

orders-of = 📜 **{ $who }** · Standing orders
orders-attack = Attack: { $how }
orders-no-attack = No attack: the turn ends with these words
orders-usual-weapon = the usual weapon
orders-full = full attack
orders-spend = spending { $points }
orders-usual-target = Target: the last one, or else the first foe standing
orders-targets = Target: { $names }, and nobody else
orders-at-deadline = When: at the deadline, or at once if away
orders-after = When: after { $span } on the clock, or at once if away
orders-at-once = When: as soon as the turn opens
orders-opportunities = Attacks of opportunity: rolled at once, on a map
orders-no-opportunities = Attacks of opportunity: none
orders-deputy = Deputy: { $deputy }
orders-none = There are no standing orders or queued turns. `/orders set` leaves orders, and `/attack` with `queue` queues a turn.
orders-cleared = No orders, deputy or queued turn are left for **{ $who }**
deputy-named = 🤝 { $deputy } may act for **{ $who }** when their player is late or away
played-on-orders = 📜 **{ $who }** follows the standing orders of { $by }
played-queued = ⏳ **{ $who }** plays the turn that { $by } queued
orders-failed = 📜 **{ $who }** cannot follow their standing orders.
queued-dropped = ⏳ The queued turn of **{ $who }** is dropped.
orders-stopped = ✋ { $gms }, a whole round has gone by with nobody acting in person, so I have stopped following orders. I go on when someone acts.
orders-resumed = 📜 Orders are followed for one more round
acted-for = -# { $by } acted for { $who }
skipped-for = -# Skipped by { $by }
orders-no-foe-in-sight = { $who } sees no foe, and waits.
rolled-for = -# { $by } rolled for { $who }, with the standing spend
acted-by-the-clock = -# Done for { $who }, as the time had run out
skipped-by-the-clock = -# Skipped at the second reminder, by the house rule
rolled-by-the-clock = -# Rolled for { $who } with the standing spend, as the time had run out

## Refusals

too-many-orders = A campaign holds at most { $limit } sets of orders. `/orders clear` takes one back.
no-orders = There are no orders or queued turns for { $who }. `/orders set` leaves some.
not-a-wait = I cannot read “{ $text }” as a wait of up to { $hours } hours. Type one such as `24h`, `2d` or `0h`.
npc-has-no-deputy = { $who } is an NPC, and only the { $gm } acts for one. Leave out `deputy`.
deputy-is-a-player = The deputy of { $who } must be another player with a character in this campaign. Choose one of them.
orders-not-stopped = The fight has gone on since then. `/turn status` shows whom I am waiting for.
orders-futile = Their attack does nothing to { $who }.
orders-no-foe = No foe is standing.
orders-target-down = Their target is down, or not in this fight.
