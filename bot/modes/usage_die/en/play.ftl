## Commands

command-du = du
    .about = Usage dice
command-du-roll = roll
    .about = Roll a resource's usage die
command-du-recover = recover
    .about = Ask the GM for a roll to step a die back up, as after atonement
command-du-move = move
    .about = Roll Agility to move in zero gravity
command-hazard = hazard
    .about = GM: the dangers of space
command-hazard-vacuum = vacuum
    .about = GM: leave characters without air
    .targets = Names separated by commas, or party, or enemies
command-hazard-rescue = rescue
    .about = GM: give them air again
command-hazard-zero-g = zero-g
    .about = GM: take gravity away
    .targets = By default, everyone here
    .remove = Bring gravity back instead
command-hack = hack
    .about = Devices and their barriers
command-hack-device = device
    .about = GM: set up a device; its levels stay secret
    .name = The device's name, which the players see
    .hidden = Prepare it unseen, and show it to the players later
command-hack-try = try
    .about = Try a device's next barrier
command-hack-backdoor = backdoor
    .about = GM: grant a back door, or purge it in secret
    .target = By default, whoever controls the device
    .remove = Purge it instead
command-hack-reset = reset
    .about = GM: restart a device and lift its locks
    .remove = Delete the device instead

## Options

option-resource = resource
    .about = Such as Essence or Ammunition
choice-du = Usage die
option-authorised = authorised
    .about = Those who need no roll
option-device = device
    .about = The device
option-levels = levels
    .about = Identification, Authentication, Authorisation: 2,11,19; 0 skips one
option-turns = turns
    .about = Turns that pass at once
choice-both = Both
choice-high = High
choice-under = Under
choice-dead = Dead
choice-unconscious = Unconscious

## Buttons, menus and forms

button-wait-out = { $gm }: let that time pass
button-grant-recovery = { $gm }: grant it
button-decline-recovery = { $gm }: not yet

## House rules

switch-du-steps-on = A usage die steps down on (or less)
switch-du-maddening = Maddening horror
switch-du-roll = Attribute rolls
switch-du-at-zero = At 0 Health
switch-du-levels-per-penalty = Levels for each −1 against superior foes
switch-du-interval = Turns in an Interval

## Examples for /help

sample-check-du = ability:Agility
    .secrets = ability:Agility secret:true
sample-call-du = ability:Agility
    .secrets = ability:Intuition success:Someone is following you.
sample-save-du = kind:Agility targets:party damage:1d6
sample-sanity-save-du = grade:Disturbing
sample-du-roll = resource:Ammunition
    .horror = resource:Sanity
sample-du-recover = resource:Ammunition
sample-hack-device = name:Airlock levels:2,5
sample-hack-try = device:Airlock
sample-hazard-vacuum = targets:Irene

## Posts

section-attributes = Attributes
section-usage-dice = Usage dice
for-sanity-du = `/sanity save`
for-spend-du = `/du roll`
example-sheet-du = Level 1, Health 20, Strength 8, Agility 9, Endurance 7, Mind 10, Intuition 6, Presence 4, Essence d8
example-attack-du = pistol 1d8 (Agility)
sanity-die = Sanity die: d6 ({ $face }) picks { $attribute } { $value }, so **d{ $die }**
horror-faced = **Sanity roll** · { $grade }
for-check-du = `/check`
for-rest-du = `/sanity rest` or `/du recover`
for-disorder-du = `/sanity save`
for-heal-du = `/heal`
recovery = recovery roll
at-maximum = { $resource } is at its maximum already.
vacuum-begins = 🌌 **Vacuum**
vacuum-ends = **Air again**
zero-g-begins = 🌌 **Zero gravity**
zero-g-ends = **Gravity is back**
airless-turn = turn { $n } without air
fought-weightless = -# Melee in zero gravity has disadvantage.
defended-weightless = -# A weightless enemy's melee attack is defended with advantage.
taken-as-ranged = -# Taken as a ranged attack. Melee in zero gravity has disadvantage: say so with `melee`.
recovery-asked = asks for a recovery roll of { $resource }
recovery-declined = no recovery roll of { $resource } for now
rest-counted = -# { $who }: { $days } more { $days ->
    [one] day
   *[other] days
} of calm until the next recovery roll.
device-too-late = **{ $who }** falls before the try at { $name } is done.
barrier-identification = Identification
barrier-authentication = Authentication
barrier-authorisation = Authorisation
barrier-tried = { $device }: { $barrier } ({ $attribute }, { $turns } turns)
barriers-impassable = Nobody in the party can pass this without a modifier: { $names }
device-ready = 💻 **{ $name }** can be hacked, with `/hack try`
device-prepared = 💻 **{ $name }** is prepared, unseen. To show it later, set it up again without `hidden`, or use the button.
button-show-device = Show it to the players
no-hacking-device = { $who } has no hacking device. Add one with `/item add`, or ask the { $gm }, who can give leave by making the try for you.
essence-asked = An implant costs **{ $who }** an Essence roll. { $users }
button-roll-essence = Roll Essence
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
needs-no-air = Protected, and so unharmed: { $names }

## Refusals

usage-die-not-secret = { $resource } is a usage die, and the sheet would show how it fell. Roll it openly, or test an attribute in secret.
usage-die-has-no-foe = A foe's level does not change a usage die's roll. Leave out `foe`, or use `modifier`.
sanity-needs-rest = Sanity recovers only with rest. The { $gm } gives it with `/sanity rest`.
nobody-in-vacuum = None of them is without air. Name someone who is.
has-gravity = { $who } is not weightless, and moves with no roll.
levels-unreadable = I cannot read “{ $text }” as levels. Give up to three numbers, as in `2,11,19`.
too-many-devices = A campaign holds at most { $limit } devices. Delete one with `/hack reset`.
device-locked = { $name } is locked for { $turns } more { $turns ->
    [one] turn
   *[other] turns
}. Try again once they have passed.
device-in-lockdown = { $name } is in total lockdown. Only the { $gm } can lift it, with `/hack reset`.
in-control = { $who } controls it already, for { $turns } more { $turns ->
    [one] turn
   *[other] turns
}. Just say what you do with it.
no-back-door = { $name } has no back door to purge.
back-door-for-whom = Nobody controls that device now. Name the hacker with `target`.
rig-out = The hacking device of { $who } is out for { $turns } more { $turns ->
    [one] turn
   *[other] turns
}. Try again once they have passed.

## The panel

panel-offer-move = Move in zero-g
panel-offer-hack = Hack
panel-menu-device = Device
