## Commands

command-character = character
    .about = Characters and their sheets
command-character-create = create
    .about = Make your character from a typed or pasted sheet
    .name = The character's name
command-character-show = show
    .about = See a sheet
command-character-set = set
    .about = Change one thing on a sheet
    .value = Such as 7, 5/8 (left/maximum), +2, d8 or some text
command-character-use = use
    .about = Choose which of your characters your commands are for
    .character = One of your characters
command-character-list = list
    .about = See who plays whom
command-character-export = export
    .about = Get a sheet as a JSON file
command-character-retire = retire
    .about = Take a character out of the party, keeping the sheet
command-npc = npc
    .about = GM: enemies and other NPCs
command-npc-create = create
    .about = GM: make an NPC, unseen by the players
    .name = The NPC's name
    .sheet = A stat block, some prose, or both; leave it out to paste into a form
command-npc-list = list
    .about = GM: see your NPCs
command-npc-remove = remove
    .about = GM: delete an NPC
    .name = The NPC
command-character-import = import
    .about = Make your character from a text, CSV, Foundry or Cronista file
    .name = By default, the name in the file
command-character-update = update
    .about = Read a new sheet over the old one, keeping wounds and belongings
command-character-party = party
    .about = GM: the whole party at a glance
command-npc-import = import
    .about = GM: make NPCs from a file: one stat block or many, CSV, Foundry or Cronista
    .name = By default, the name in the file; of a file of many, the one to take

## Options

option-sheet = sheet
    .about = Its figures as text; leave it out to paste them into a form
switch-open-table = Newcomers join without the GM's approval
choice-never = Never
choice-daily = Daily
choice-scene = Each scene
choice-case = Each case

## Buttons, menus and forms

button-approve = Approve
button-decline = Decline
button-review = See the sheet
button-correct = Yes, correct it
button-correct-to = Correct to { $name }
sheet-worked-out = Worked out from the rest: { $figures }
reading-keeps-maximum = -# Its maximum is still { $maximum }, and it will be refilled to that.
button-reading-add = Add { $amount }: { $result }
button-reading-subtract = Subtract { $amount }: { $result }
button-reading-set = Set it to { $amount }: { $result }
button-reading-maximum = Make { $amount } the maximum: { $result }
update-form = Paste the new sheet
    .sheet = Sheet
sheet-form = Paste the sheet
    .name = Name
    .sheet = Sheet

## Examples for /help

sample-character-create = name:Silas
sample-character-set = stat:Health value:5/8
    .gm = character:Irene stat:Health value:5/8
sample-character-use = character:Irene
sample-character-retire = character:Irene
sample-character-import = file:sheet.txt
sample-npc-create = name:Innkeeper
sample-npc-import = file:ogre.txt

## Posts

npc-created = **{ $who }** is ready, unseen by the players
character-chosen = { $player } now plays **{ $who }**
character-retired = **{ $who }** leaves the party
npc-removed = **{ $who }** is deleted
left-out = **{ $who }** is left out: the sheet has no { $stat }. `/character set` adds it.
left-out-veiled = **{ $who }** is left out, for the { $gm } to settle.
nobody-yet = Nobody yet.
sheet-read = What I read for **{ $who }**
sheet-empty = The sheet has no figures yet. Paste them into `/character update`.
sheet-own-figures = Kept as this sheet's own: { $names }
sheet-lookalike = Was “{ $typed }” meant as { $nearest }?
sheet-unread = Not understood, so left out: { $texts }. You can add it with `/character set`.
sheet-minor = Also left out, as no rule uses it: { $texts }
quoted = “{ $text }”
and-more = and { $count } more
no-longer = no longer { $condition }
exported = The sheet of **{ $who }**.
hurt-unhurt = unhurt
hurt-wounded = wounded
hurt-badly-wounded = badly wounded
hurt-down = down
hurt-dead = dead
hurt-dispersed = dispersed
hurt-destroyed = destroyed
macros = macros, rolled with `/macro roll`
no-macros = no macros yet; `/macro save` makes one
sheet-corrected = sheet changed by hand
character-created = **{ $who }** joins the party, played by { $player }
companion-created = **{ $who }** joins as the companion of **{ $master }**
summonable-created = **{ $who }** can now be summoned by { $player }
sheet-own-power = 📖 { $line }
reading-asked = **{ $who }** has { $stat } { $now }. Nothing has changed yet: what did you mean?
reading-offered = **{ $who }** now has { $stat } { $now }. If you meant something else:
npc-namesake = { $name } (NPC)
sheet-counters = Counters: { $counters }
sheet-updated = sheet updated
sheet-rewritten = new: { $texts }
sheet-kept = Not on the new sheet, so kept as they were: { $figures }
sheet-edited = { $field } set to { $value }
text-edited = { $field }: changed
known-as = known as { $name }
button-reveal = Reveal
shift-refilled = refilled
shift-die-down = a smaller die
shift-die-up = a larger die
shift-changed = changed
on-loan = on loan to { $player }
on-loan-until = on loan to { $player } until { $until }
applied = { $player } asks to join with **{ $who }**. That waits for the { $gm }: { $gms }
application-waits = **{ $who }** · { $player } · waiting for approval
application-approved = The { $gm } approves **{ $who }**. Welcome, { $player }!
application-declined = { $player }, the { $gm } has declined **{ $who }**. Talk it over before sending another sheet.
description-kept = Kept as their description, for you alone: “{ $text }”
description-alone = I found no figures, so it is all kept as their description, for you alone: “{ $text }”
npcs-imported = { $count ->
    [one] **1 NPC** is
   *[other] **{ $count } NPCs** are
} ready, unseen by the players: { $names }
no-figures = no figures
block-left-out = **Left out:** “{ $text }”. { $why }
block-unread = Not understood: { $texts }
block-minor = No rule uses: { $texts }
section-figures = Figures
section-other = Other figures
section-attacks = Attacks
section-counters = Counters
section-belongings = Belongings
section-details = Details
section-description = Description, for the { $gm } alone

## Refusals

application-gone = That sheet is no longer waiting. `/character list` shows those that are.
applicants-name-taken = Another character has taken the name { $name } since. Decline this one, so that it can be sent under another name.
too-many-applications = { $limit } sheets are waiting for the { $gm } already. Ask them to answer those first.
too-many-blocks = That file is too long: I read at most { $limit } NPCs at once. Split it.
block-unnamed = It has no name. Put one on a line above it.
cannot-use = { $who } is not your character. Choose one of your own.
cannot-retire = { $who } is not in the party. `/character use` brings a character back, and `/npc remove` deletes an NPC.
name-taken = The name { $name } is taken in this campaign. Choose another.
name-reserved = “{ $name }” would read as a list of targets. Choose a name with no comma, other than party or enemies.
too-many-characters = A campaign holds at most { $limit } characters and enemies. Make room with `/npc remove`.
sheet-unreadable = I found no figures in that sheet. Write it like `{ $example }`.
stat-unknown = The sheet has nothing called “{ $typed }”. Pick a suggestion, or put `+` before the name to add it.
file-is-campaign = That file is a whole campaign. Use `/campaign import`.
too-many-macros = A character has at most { $limit } macros. Make room with `/macro remove`.
sheet-or-file = That gives two sheets. Use `sheet` or `file`, not both.
sheet-unknown = ❔ Unknown, and so not applied: { $texts }
button-teach = Teach it
