## Commands

command-roll = roll
    .about = Roll dice
command-check = check
    .about = Roll an ability, skill or attribute from the sheet
    .secret = Roll blind: only the GM sees the result
command-call = call
    .about = GM: call for a test from several characters
    .secret = Roll for them now, without their knowing
command-save = save
    .about = Roll a save for several at once, and apply the damage
    .effect = What those who fail get, such as Shaken for 1d4 rounds
    .against = Pathfinder: what it is against, such as poison or fear
    .targets = Names separated by commas, or party, or enemies
    .damage = Rolled once for all, such as 2d6
command-damage = damage
    .about = GM: deal damage
    .targets = Names separated by commas, or party, or enemies
command-heal = heal
    .about = Give back Health or hit points
    .targets = Names separated by commas, or party
command-odds = odds
    .about = The exact chance of some dice, or of a test at each spend
    .difficulty = The number to reach
command-macro = macro
    .about = Dice saved under a name
command-macro-save = save
    .about = Save dice under a name, for this character
    .name = What to call it
command-macro-roll = roll
    .about = Roll a macro
    .name = The macro
command-macro-list = list
    .about = See a character's macros
command-macro-remove = remove
    .about = Delete a macro
    .name = The macro

## Options

option-dice = dice
    .about = Such as 1d20+5, 4d6kh3 or 1d20+will vs 15
option-half = half
    .about = A success takes half the damage instead of none
option-hidden = hidden
    .about = Keep the difficulty out of the post
option-nonlethal = nonlethal
    .about = Pathfinder: nonlethal damage
option-secret = secret
    .about = Only you and the GM see the result
option-temporary = temporary
    .about = Pathfinder: temporary hit points
option-effect = effect
    .about = A condition or buff that it brings
option-foe = foe
    .about = The foe. Usage die: its name or level. Pathfinder: whom the roll is about
option-success = success
    .about = Secret test: what each one who succeeds is told, in private
option-failure = failure
    .about = Secret test: what each one who fails is told, in private
option-against = against
    .about = Secret test: the NPC who opposes it, such as Cultist, or Cultist Stealth

## Examples for /help

sample-roll = dice:2d6+1
    .secrets = dice:1d20 secret:true
sample-odds = dice:2d6 difficulty:8
sample-check = ability:Stealth
    .secrets = ability:Stealth secret:true
sample-call = ability:Stealth difficulty:4
    .secrets = ability:Sense Trouble success:Someone is following you.
sample-damage = targets:Irene amount:1d6
sample-heal = targets:Irene amount:1d6
sample-macro-save = name:Luck dice:3d6
sample-macro-roll = name:Luck

## Posts

secret-test = **Secret test**
told-success = Told the `success` text: { $names }
told-failure = Told the `failure` text: { $names }
told-nobody = No player has been told anything.
told-to = To { $names }
out-cold = **{ $who }** is unconscious, and does not roll
rolled-blind = **{ $who }** rolls { $what } blind{ $spend ->
    [0] {""}
   *[other] , spending { $spend }
}. Only the { $gm } sees the result.
totals = Totals: { $totals }
totals-against = Against { $target }: { $totals } (successes: { $count })
secret-roll = secret roll
saves = **{ $kind } save**
saves-by = **{ $who }** calls for a **{ $kind } save**
half = half damage if saved
damage = Damage: { $amount }
damage-nonlethal = Damage: { $amount } nonlethal
damage-shares = Taken: { $shares }
healing = Healing: { $amount }
attack-on = { $weapon } → **{ $target }**
attack-total = Rolls { $check }
attacks-by-itself = attacks **{ $target }**
odds = Odds
odds-range = { $lowest } to { $highest }, average { $mean }
odds-open-range = { $lowest } and up, average { $mean }
odds-at-least = { $bar } { $total } or more: **{ $chance }**
odds-of-spend = { $bar } Spend { $spend }: **{ $chance }**
odds-of-check = { $bar } **{ $chance }**
critical-unconfirmed = No critical: { $check }
critical = **Critical!** { $check }

## Refusals

against-sets-difficulty = With `against`, the NPC decides how hard it is. Leave `{ $option }` out.
against-needs-npc = { $who } is a player's character. Name an NPC in `against`.
against-themselves = { $who } cannot be on both sides. Take them out of `targets`.
verdict-needs-difficulty = With no number to reach, nobody succeeds or fails. Add `difficulty` or `against`.
negative-amount = The amount is negative. Type it without the sign: `/damage` takes away and `/heal` gives back.
bonus-needs-sheet = “{ $text }” is not dice, and there is no sheet to look it up on. Type dice such as `1d20+5`, or make a character with `/character create`.
damage-is-the-gms = That is for the { $gm } alone. Ask them, or ask them to turn on “Players deal damage” with `/campaign rule`.
half-needs-damage = There is no damage to halve. Add `damage`.
odds-of-what = Give either `dice` or an `ability`. `modifier` and `edge` go with an ability.
macro-in-macro = That is another macro's name. Give the dice themselves.
bonus-unknown = “{ $text }” is neither dice nor a figure on the sheet. Type dice such as `1d20+5`, with any label after a space.
word-for = for
too-many-terms = A test adds at most { $limit } figures. Name fewer.
number-in-sum = A sum adds figures of the sheet. Put the { $number } in the option `modifier`.
