## Commands, posts and refusals of powers.

command-power = power
    .about = Pathfinder: spells, feats and abilities, and teaching new ones
command-power-add = add
    .about = Teach a power, with a line or a published spell
    .text = Such as Ember lance: 2/day; ranged touch; 3d6 fire. With none, a form opens
    .file = A text file of lines, or of published spells
    .character = Whose it is; for the GM, by default the whole campaign's
command-power-show = show
    .about = Show a power's line
    .name = The power
command-power-list = list
    .about = List a sheet's powers by how the bot treats them, or the campaign's
command-power-remove = remove
    .about = Forget a power that was taught
    .name = The power
power-form = Teach a power
    .text = One power to a line, or a published spell
creature-form = Summon a new creature
    .name = Name
    .sheet = Stat block
example-power = Ember lance: 2/day; ranged touch; 3d6 fire; Reflex DC 14 or prone
sample-power-add = text:"Ember lance: 2/day; ranged touch; 3d6 fire"
kind-power = power
button-new-creature = New creature…
button-tell-lore = Tell them
panel-offer-power = Use
panel-offer-stop = Stop
panel-offer-other = Other
    .verb = Do it
panel-offer-escape = Break free
panel-offer-grapple = Grapple
    .verb = Roll
panel-menu-action = Action
panel-menu-choice = Choice
panel-menu-splashed = Within the splash
hit-may-carry-more = ❔ A hit by { $who } may set off something that I do not apply: { $names }
left-to-table = ❔ Not applied, of { $what }: { $notes }
note-immune-to-magic = any exception that its stat block makes to its immunity to magic
note-no-dice = its damage or effect, which the sheet does not give in figures
note-outdated = its daily uses and class level, until the sheet is pasted again with `/character update`
features-unread = any class features and special attacks, until the sheet is pasted again with `/character update`
sheet-outdated = ❔ This sheet was pasted before I read class features, special attacks, alignment, speed and reach. Paste it again with `/character update` to have them applied.
note-slow = its casting time: it takes effect no sooner than the caster's next turn, and damage before then calls for concentration
note-deafened = the 20% chance that a spoken spell fails
continuous-damage = continuous damage
may-not-stack = ❔ This counts in full for { $who }, whose sheet does not say whether it already has a bonus of the same type. If it has, only the better of the two should count.
note-disabled = the hit point lost by a strenuous action
note-if-supernatural = its bonus to this save, since I cannot tell whether the attack is supernatural
note-charge-held = holding its charge for another touch
note-proficiency = the −4 to attack for a wielder who is not proficient with it
note-cleave = the second blow, which needs a foe beside the first to be named in `target` too
note-range = any penalty for range, as its increment is not known
note-disguise = it would give the foe's disguise away
note-no-level = the hit points regained by rest, as the sheet gives no level
note-described = what its description in the stat block adds
note-see-text = the rest of the spell's text
resized-dice = the weapon's dice at this size
dice-added = -# With { $dice } of { $what }
dice-spoilt = -# No { $what }: the target is concealed
image-struck = Images: d{ $sides } ({ $face }), **the blow destroys an image**. Left: { $left }
image-passed = Images: d{ $sides } ({ $face }), the blow finds the real one
image-grazed = The near miss destroys an image. Left: { $left }
defence-absorb-to = { $what } absorbed
kind-not-given = ❔ A bonus depends on a type, race or alignment that the sheet of { $who } does not give. It was left out.
concentrating = Concentration
dispelling = Dispel check
escaping = Breaking free
spell-lost = Without concentration, **the spell is lost**
splashes = Splash: **{ $amount }**
splashes-nobody = -# Splash: { $amount }, on nobody else
splash-misses = ❔ The miss lands { $where } (d8: { $d8 }), a square for each range increment. Those beside it take a splash of **{ $amount }**, which is not applied.
splash-direction = { $d8 ->
        [1] short
        [2] short and to the left
        [3] to the left
        [4] beyond and to the left
        [5] beyond
        [6] beyond and to the right
        [7] to the right
       *[8] short and to the right
    }
second-arrow-hits = The second arrow hits too
against-its-target = against that target: { $bonuses }
against-all-others = against anyone else: { $bonuses }

# How a post words a bonus's conditions, where a power's line is shorter.
said-if-power = { $what } applies
said-if-melee = it is in melee
said-if-ranged = it is at range
said-if-two-handed = it is made with two hands
said-if-natural = it is a natural attack
said-if-unarmed = it is an unarmed strike
said-if-bow = it is made with a bow
said-if-thrown-splash = it is a splash weapon
said-if-full-attack = it is a full attack
said-if-single-attack = it is a single attack
said-if-first-attack = it is the first attack
said-if-first-hit = it is the first hit

ending-upkeep = -# It spends a use each round. Stop it from `/act`, or with `/stance` and `off`.
ending-until-rest = -# It ends with a night's rest, or when its target dies.
ending-reusable = -# The charge is held. Use the spell again for a free touch; any other spell ends it.
ending-until-fight-ends = -# It ends with the fight.
hold-not-kept = ❔ { $who } made no grapple check this turn, so by the rules the hold ends. `/effect remove` ends it.
afflicted-disease = diseased
afflicted-poison = poisoned
pinning = Pinning
    .about = No Dex to AC while holding the pin.
charge-is-one-attack = { $who } has no pounce, so a charge is a single attack. Leave out `full`, or the charge.
effects-extended = A round longer: { $what }
summoning-now =
    { $count ->
        [one] For one round: { $names }
       *[other] For { $count } rounds: { $names }
    }
summoning-next-turn =
    { $count ->
        [one] From the caster's next turn, for one round: { $names }
       *[other] From the caster's next turn, for { $count } rounds: { $names }
    }
summoned-arrives = appears
summoned-leaves = vanishes
choice-asked = **{ $what }** needs a choice. Nothing has been spent yet.
summon-asked = What does **{ $what }** bring? A new creature needs its stat block, only this once.
lore-asked = 📖 { $gms }, tap **For the GM** to say what this recalls.
lore-failed = 📖 **{ $who }** recalls nothing of { $enemy } (DC { $dc })
lore-offered = 📖 **{ $who }** would recall the name of { $enemy } (DC { $dc }). Further facts: { $count }
lore-other-field = -# That field of Knowledge does not cover this type of creature.
lore-told = 📖 **{ $who }** knows { $enemy } for what it is: **{ $name }**
lore-immune = Immune
lore-vulnerable = Vulnerable
powers-taught = 📖 Taught for the campaign, as understood:
powers-taught-to = 📖 Taught for **{ $who }**, as understood:
powers-replaced = -# In place of the built-in: { $names }
clause-unread = ❔ { $name }: “{ $text }” is not applied, and each use will say so. I do read clauses such as `{ $example }`.
power-forgotten = { $name } is forgotten
powers-heading = Powers
part-of = part of { $name }: { $part }
powers-are-unknown = ❔ Unknown: { $names }
powers-are-applied = ✨ Applied: { $names }
powers-are-counted = -# Counted in the sheet's figures: { $names }
powers-are-story = -# Story, with no number to apply: { $names }
powers-are-taught = 📖 Taught for the campaign: { $names }
no-powers = None yet. `/power add` teaches one.
power-needs-name = “{ $text }” has no name. Write the name, a colon and the clauses, as in `Ember lance: 2/day; ranged touch; 3d6 fire`.
power-unreadable = I can read no clause of { $name }, beginning with “{ $text }”. Separate short clauses with semicolons, such as `{ $example }`, or write `story` if it has no numbers.
powers-at-once = Give from 1 to { $limit } powers at a time, one to a line.
too-many-powers = That would be more than { $limit } taught powers. Remove some with `/power remove`.
power-needs-dc = Neither the line of { $spell } nor the sheet gives its DC. Add one with `/power add`, or use `/cast` with `dc`.
power-recharging = { $spell } is not ready. Rounds to wait: { $count }. To use it anyway, give `/cast` the option `using:none`.
power-once-a-day = { $spell } has been used on { $who } within the last day. Name another target.
power-goes-in-with = { $spell } goes with an attack or a spell. Name it in the `with` option of `/attack` or `/cast`.
power-applies-itself = { $spell } needs no command: it applies by itself, or the sheet counts it. See it with `/power show`.
is-a-stance = { $name } lasts from turn to turn. Turn it on with `/stance`.
with-not-among = { $spell } cannot be used with “{ $text }”. Choose among: { $options }.
with-has-no-use = { $spell } has no use for “{ $text }”. Leave `with` out.
too-many-choices = { $spell } takes { $count } at most in `with`. Name fewer.
choice-needed = { $spell } needs a choice. Give it in `with`: { $options }.
no-such-slot = That would take a slot of level { $level }, which { $who } does not have. Leave the feat out of `with`.
nothing-to-summon = No sheet marked `Summoned` is called “{ $name }”. Cast the spell without `with` to give its stat block.
nothing-to-extend = Nothing is running that { $spell } could extend. Use another action.
nothing-to-escape = Nothing is holding { $who }. Use another action.
not-grappling = { $who } is not holding { $target }. Start a grapple first, with nothing in `with`.
no-grappling-weapon = Damage in a grapple takes a natural, light or one-handed weapon. Name one in `weapon`.
cannot-wield = { $who } cannot use { $weapon }: { $why }. Name another weapon, or get free of it first.
coup-needs-helpless = A coup de grace needs a helpless target, and { $who } is not. Attack without it.
against-unreadable = I do not know “{ $text }” as something to save against. Name a kind, such as poison, fear, fire or undead.
