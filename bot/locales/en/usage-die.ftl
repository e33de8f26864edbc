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
    .about = For good: the character passes to the { $gm }.
condition-fallen = Fallen
    .about = The character becomes an NPC.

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

## Recovery and space

for-check-du = `/check`
for-rest-du = `/sanity rest` or `/du recover`
for-disorder-du = `/sanity save`
for-heal-du = `/heal`
switch-du-interval = Turns in an Interval
recovery = recovery roll
at-maximum = { $resource } is at its maximum already.
vacuum-begins = 🌌 **Vacuum**
vacuum-ends = **Air again**
zero-g-begins = 🌌 **Zero gravity**
zero-g-ends = **Gravity is back**
needs-no-air = Protected, and so unharmed: { $names }
airless-turn = turn { $n } without air
fought-weightless = -# Melee in zero gravity has disadvantage.
condition-in-vacuum = In vacuum
    .about = One more d6 of damage each turn, unless suited.
condition-weightless = Weightless
    .about = Moving takes an Agility roll, and melee has disadvantage.
condition-drifting = Drifting
    .about = Until a roll to move succeeds.
condition-suited = Suited
    .also = Suit, Spacesuit, Space suit
    .about = Vacuum does no harm.
condition-needs-no-air = Needs no air
    .about = Vacuum does no harm.

## Hacking

barrier-identification = Identification
barrier-authentication = Authentication
barrier-authorisation = Authorisation
barrier-tried = { $device }: { $barrier } ({ $attribute }, { $turns } turns)
barriers-impassable = Nobody in the party can pass this without a modifier: { $names }
modifier-barrier = barrier
device-ready = 💻 **{ $name }** can be hacked, with `/hack try`
device-more-barriers = Another barrier follows.
device-authorised = **{ $who }** is authorised, and uses { $name } with no roll
device-back-door = **{ $who }** has a back door into { $name }
device-purged = The back door into **{ $name }** is purged
device-unlocked = 💻 **{ $name }** is no longer locked
device-restarted = 💻 **{ $name }** restarts, and its barriers are back
device-removed = 💻 **{ $name }** can no longer be hacked
through-back-door = **{ $who }** goes in by the back door
control-taken = **{ $who }** controls { $device } for d4 ({ $intervals }) = **{ $intervals }** { $intervals ->
    [one] Interval
   *[other] Intervals
}
still-hacking = **{ $who }** spends this turn on the hack
measure-error = An error message.
measure-logged = The try is logged.
measure-alert = The administrator is alerted.
measure-short-lock = The device locks for d6 ({ $locked }) = **{ $locked }** { $locked ->
    [one] turn
   *[other] turns
}.
measure-long-lock = The device locks for an Interval ({ $locked } { $locked ->
    [one] turn
   *[other] turns
}).
measure-defenders = Defence units are sent.
measure-rig-out = The hacking device is out for d6 ({ $out }) = **{ $out }** { $out ->
    [one] turn
   *[other] turns
}.
measure-traced = Data that could identify the hacker is kept.
measure-lockdown = Total lockdown.
measure-drones = Drones are sent that shoot to kill.
