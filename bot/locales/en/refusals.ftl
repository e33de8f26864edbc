## Each line names the cause and the fix. The warning sign is added in front.

apology = Sorry, something went wrong on my side, and nothing was changed. If it happens again, give whoever hosts me this reference: `{ $reference }`
too-fast = That is more than { $limit } commands in a minute. Wait a moment and try again.
double-tap = That looked like a double tap, so I took only the first. If you meant both, tap again.
too-busy = I was too busy to open the form in time. Try again.
stale-button = That button belongs to something that is over or was undone. Use the newest post.

## Values and names

empty-text = A name or text is empty. Type something in it.
text-too-long = “{ $text }” has { $length } characters, and the limit is { $limit }. Shorten it.
not-a-number = “{ $text }” is not a whole number. Type one such as 3 or -2.
number-too-large = Numbers go up to { $limit }. Use smaller ones.
out-of-range = `{ $option }` goes from { $lowest } to { $highest }, so { $value } will not do.
not-yes-or-no = “{ $text }” is neither yes nor no. Type on or off.
name-ambiguous = “{ $typed }” could be { $options }. Type more of the name.
name-misspelt = I know no { $kind } called “{ $typed }”. Did you mean { $nearest }?
name-not-among = I know no { $kind } called “{ $typed }”. Choose from: { $options }.
name-unknown = I know no { $kind } called “{ $typed }”. Pick one of the suggestions as you type.
not-a-date = I cannot read “{ $text }” as a date. Type one such as `10 Jan`, `2027-01-10`, `friday` or `3d`.
date-ambiguous = { $text } could be day/month or month/day. Name the month, as in `10 Jan`.
date-out-of-range = “{ $text }” is past, or more than a year away. Give the day that you will be back.

## Dice

no-dice = There is nothing to roll. Type dice such as `1d20+5`.
dice-unreadable = I cannot read the dice from “{ $text }” on. Write them like `2d6+3`, with any label after a space.
dice-unfinished = “{ $text }” stops halfway. Add the missing number or dice.
too-many-dice = One command rolls at most { $limit } dice, explosions and rerolls included. Roll fewer.
bad-sides = A die has from 1 to { $limit } sides. Choose one in that range.
endless-explosion = A one-sided die would explode for ever. Drop the `!` or use more sides.
endless-reroll = That rerolls every face, so it would never stop. Leave at least one.
division-by-zero = That divides by zero. Change the divisor.
expression-too-long = A roll has at most { $limit } characters. Shorten it.
brackets-too-deep = Brackets go at most { $limit } deep. Use fewer.
bracket-unclosed = A bracket is not closed. Add the `)`.
not-an-amount = “{ $text }” is not one amount. Type a number or dice such as `2d6+1`.
negative-amount = The amount is negative. Type it without the sign: `/damage` takes away and `/heal` gives back.
bonus-needs-sheet = “{ $text }” is not dice, and there is no sheet to look it up on. Type dice such as `1d20+5`, or make a character with `/character create`.

## Campaigns

no-campaign = This channel has no campaign. Start one with `/campaign create`, or use this where yours is played.
servers-only = A campaign lives in a server's channel. Run this there.
channel-taken = That channel has a campaign already. Use another channel or a thread.
gm-only = That is for the { $gm } alone. Ask them.
damage-is-the-gms = That is for the { $gm } alone. Ask them, or ask them to turn on “Players deal damage” with `/campaign rule`.
nothing-to-set = You named nothing to change. Give a `name`, `mode`, `language` or `timezone`.
mode-has-other-sheets = { $mode } uses other sheets than this campaign's. Start a new campaign for it.
nudge-too-late = The gentle reminder must come before the deadline. Lower it, or give more hours for a turn.
bot-cannot-gm = A bot cannot be { $gm }. Choose a person.
already-gm = They are a { $gm } already. To remove them, add `remove`.
not-a-gm = They are not a { $gm }. `/campaign show` lists who is.
last-gm = A campaign needs a { $gm }. Add another one first.
cannot-post-there = You cannot post in that channel. Link one where you can.
already-linked = That channel is linked already. To unlink it, add `remove`.
not-linked = That channel is not linked. `/campaign show` lists those that are.
last-channel = That is the campaign's only channel. Link another one first.
channel-busy = A fight, question or wait is open there or in a thread. Finish it first; `/turn status` lists them.
already-paused = The clock is paused already. `/campaign resume` starts it.
not-paused = The clock is running already. `/campaign pause` stops it.
nothing-to-undo = There is no change left to undo.
too-much-to-undo = That is more than { $limit } changes. Check the number, or go back in several steps.
command-of-other-mode = That command is not for { $mode }. Here, use { $instead }.
option-of-other-mode = `{ $option }` has no meaning in { $mode }. Leave it out.

## Characters

no-character = You have no character in this campaign. Make one with `/character create`.
gm-needs-character = Say whom this is for, with `character`.
not-yours = { $who } is not your character, and only the { $gm } may act for others. Use your own.
save-not-yours = { $who } is not your character. Leave them out, or ask the { $gm } to turn on “Players deal damage” with `/campaign rule`.
cannot-use = { $who } is not your character. Choose one of your own.
cannot-retire = { $who } is not in the party. `/character use` brings a character back, and `/npc remove` deletes an NPC.
name-taken = The name { $name } is taken in this campaign. Choose another.
name-reserved = “{ $name }” would read as a list of targets. Choose a name with no comma, other than party or enemies.
too-many-characters = A campaign holds at most { $limit } characters and enemies. Make room with `/npc remove`.
too-many-figures = A sheet holds at most { $limit } figures. Change one that it has.
sheet-unreadable = I found no figures in that sheet. Write it like `{ $example }`.
stat-unknown = The sheet has nothing called “{ $typed }”. Pick a suggestion, or put `+` before the name to add it.
figure-missing = { $who } has no { $stat } on the sheet. Their player or the { $gm } can add it with `/character set`.
figure-derived = { $stat } is worked out from Int, Wis and Cha. Change those, or set just the sanity that is left.
weapon-unreadable = I cannot read “{ $text }” as an attack. Write its name and then its numbers, as in `sword { $example }`.
nobody-named = That names nobody. Give names separated by commas, or party.
no-party = There is nobody in the party. Players join with `/character create`.
no-enemies = No enemies are fighting here. Name the targets instead.
dead-cannot-heal = { $who } is dead, and past healing. If that is a mistake, use `/undo` or `/character set`.

## Questions and the clock

nothing-to-answer = No test is waiting for that answer. To roll one of your own, use `/check`.
answer-for-whom = To answer for a player, use `/answer` with `character`, or press Roll the rest.
already-answered = You have answered this already, and the roll stands. The { $gm } can `/undo` it.
not-asked = This test is not for your character. `/inbox` shows what waits on you.
question-settled = This test is settled already. `/inbox` shows what waits on you.
no-wait = I am not waiting for posts here. `/turn wait` starts that.
not-waited-for = I am not waiting for that post. `/turn status` shows whom I am waiting for.
npc-cannot-post = { $who } is an NPC, with no player to wait for. Name a player character.
reminder-outdated = The table has moved on since that reminder. `/turn status` shows what is owed now.
nothing-to-end = There is no fight or wait here, so no turn to end. Just post.

## Fights

no-fight = There is no fight here. The { $gm } starts one with `/init start`.
fight-running = A fight is on here already. Use `/init add`, or `/init end` first.
no-npcs = The campaign has no NPCs yet. Make the enemy with `/npc create`.
too-many-combatants = A fight holds at most { $limit } combatants. Bring in fewer.
too-many-effects = A fight holds at most { $limit } effects. End one with `/effect remove`.
nobody-to-add = You named nobody to add. Give `enemies` or `party`.
already-fighting = { $who } is in this fight already. `/init move` changes their place.
not-fighting = { $who } is not in this fight. The { $gm } can bring them in with `/init add`.
using-unreadable = I cannot read “{ $text }”. Write a name and an ability, as in `Irene: Firearms`.
not-up = { $who } is not up; the turn is with { $up }. Wait for your ping, or `/declare` your plan. An attack out of turn needs `reaction`.
gm-not-up = No enemy is up. To act for someone else, name them with `character`.
which-combatant = Several are up: { $options }. Say which with `character`; an attack also takes `enemies`, for all of them.
cannot-fight = { $who } is in no state to fight. If that is wrong, ask the { $gm }.
already-after = { $who } does not come before { $other }. Name someone who is yet to act.
early-cannot-delay = This turn was opened early, so there is nothing to delay yet. Wait for your place in the order.
not-delaying = That is for someone who is holding a turn, with `/init delay`.
no-weapon = { $who } has no attacks on the sheet. Use `/character set` to set Attacks to something like `{ $example }`.
half-needs-damage = There is no damage to halve. Add `damage`.

## Purist and pulp

pool-short = { $who } can spend at most { $most } { $ability }, not { $points }.
not-investigative = { $ability } is a general ability, and buys no benefits. Spend it on a test with `/check`.
not-testable = { $ability } is never rolled. Test a general ability, or buy a benefit from an investigative one with `/spend`.
stability-is-called = A Stability test needs its loss. The { $gm } calls it with `/stability test`.
too-strained = { $who } is { $condition }, and cannot make investigative spends until that has passed.
offer-taken = That benefit is no longer on offer. For another, use `/spend`.

## Pathfinder

damage-needs-dc = Without a DC nobody can tell who takes the damage. Add `dc`.
not-a-cr = “{ $text }” is not a CR. Type one such as 4 or 1/2.
sanity-needs-numbers = A sanity attack needs its numbers. Give `cr`, a `preset`, or both `dc` and `loss`.
preset-needs-cr = That preset depends on the creature. Add `cr`.
loss-unreadable = I cannot read “{ $text }” as a loss. Write success/failure, as in `1/1d6`.

## Usage die

not-a-usage-die = “{ $text }” is not a usage die. Type d4, d6, d8, d10, d12 or d20, or 0 for exhausted.
resource-exhausted = { $who } has no { $resource } left to roll. Once it is restored, enter its die with `/character set`.

## Game time

not-a-duration = I cannot read “{ $text }” as a span of time. Type one such as `30m`, `24h`, `3d`, `2w` or `3t`.
too-much-time = At most { $weeks } weeks pass in one command. Split it.
out-of-play = { $who } is out of play, and past that. If it is a mistake, use `/undo` or `/character set`.
cannot-act = { $who } is in no state to do that. Someone else must.
passed-to-gm = { $who } has passed to the { $gm }. Make a new character with `/character create`.
switched-off = The house rule “{ $rule }” is off. The { $gm } can turn it on with `/campaign rule`.

## Purist and pulp: clues, tests and the mind

finds-no-clues = { $ability } is a general ability, and finds no clues. Test it with `/check`.
cost-needs-benefit = A clue itself is free; the cost is for its benefit. Add `benefit`.
too-many-clues = At most { $limit } clues can be planted at once. Make room with `/clue remove`.
nothing-to-retry = { $who } has no test to retry. Only the latest failed test can be, once, and never a Stability test, attack, contest or Consciousness roll.
retry-needs-more = A retry needs a larger spend than the first try's { $spend }.
group-of-one = That takes someone other than { $who }. Name them.
already-in-contest = { $who } is in a contest already. Finish it, or use `/contest concede`.
no-contest = { $who } is in no contest. `/contest start` begins one.
two-pistols-need = A second shot takes a firearm and a Firearms rating of { $rating } or more. Leave `second-target` out.
second-spend-alone = There is no second shot to spend on. Add `second-target`.
consciousness-first = { $who } must first roll to stay conscious. Tap a spend on that post, or use `/answer`.
stabilising-costs = { $who } is too badly wounded to heal, and can only be stabilised. That takes { $points } points.
already-stabilised = { $who } is stabilised already. Only a hospital can do more.
nothing-to-treat = First Aid can do no more for { $who }: older wounds need rest.
confidence-given = Confidence has been granted in this case already. It returns with `/case end`.
not-on-oneself = Nobody can psychoanalyse themselves. Name someone else.
beyond-calming = The last try on { $who } failed. There is no new one until they lose Stability again.
already-calm = { $who } has no Stability to regain. Keep your points.
not-between-cases = A cure is worked on between cases: after `/case end`, and before the next scene.
already-treated = { $who } has had this break's treatment. The next is after another case.
too-late-to-faint = { $who } has no shock to faint from now. The offer lasts until the scene ends or more Sanity is lost.
no-pillar-owed = That pillar of { $who } need not crumble now. The next is due after 3 more Sanity.
nothing-to-deny = { $who } has nothing to deny. It is offered once, after a case that cost Sanity and left no proof.
madness-picked = The madness of { $who } is picked already. Change it with `/sanity illness`.
illness-needs-ability = { $illness } affects one ability. Add `ability`.
illness-takes-no-ability = { $illness } affects no ability. Leave `ability` out.
no-such-illness = { $who } does not suffer from { $illness }. `/character show` lists what they have.
is-lucid = { $who } is lucid until the scene ends or they lose Stability. Wait for that.
nothing-to-trigger = { $who } has no such hysteria or phobia. Give one with `/sanity illness`.
which-trigger = { $who } has both hysteria and a phobia. Say which with `kind`.
nothing-set-aside = { $who } has no { $ability } set aside for an obsession. Leave `obsession` out.
no-haven = No haven is open to { $who }; each is used once. The { $gm } opens one with `/haven open`.
haven-pools = A haven refreshes from 1 to { $limit } pools. Name them, separated by commas.
not-in-a-haven = A haven does not refresh { $ability }. Choose general pools other than Health, Stability and Sanity.
nothing-to-refresh = { $who } has no spent pool that a haven refreshes.

## Pathfinder: recovery

own-counsellor = Nobody is their own counsellor. Name someone else.
own-disorder-needs = That disorder is not in the tables. Give its `severity` and `dc`.
spell-used-today = { $who } has had { $spell } today already. It works again on the next game day, after `/time pass`.
spell-does-nothing = { $spell } would do nothing for { $who } now, so it is not spent. Try rest or another spell.
spell-needs-level = That spell lowers a major disorder by the caster level. Add `level`.
spell-too-weak = That spell does nothing to a major disorder. Name a minor one, or none.
not-lowered = The { $stat } of { $who } is not lowered. Give an amount above 0 to lower it.

## Usage die: space and hacking

rest-too-short = A recovery roll takes { $weeks } weeks of calm. Give at least that many.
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
rig-out = The hacking device of { $who } is out for { $turns } more { $turns ->
    [one] turn
   *[other] turns
}. Try again once they have passed.
in-control = { $who } controls it already, for { $turns } more { $turns ->
    [one] turn
   *[other] turns
}. Just say what you do with it.
no-back-door = { $name } has no back door to purge.
back-door-for-whom = Nobody controls that device now. Name the hacker with `target`.

## Files

file-too-large = That file is over the limit of { $limit } MiB. Send a smaller one.
file-unreachable = Discord did not give me that file. Attach it again.
export-too-large = Even compressed, that is over Discord's limit of { $limit } MiB. Ask whoever hosts me for a copy of the database.
bad-json = That JSON file is broken at line { $line }. Export it again.
file-damaged = That file is damaged, or was edited into something that I cannot use. Export it again.
unknown-json = That JSON is neither a Cronista export nor a Foundry investigator. Paste the sheet into `/character create` instead.
foundry-pathfinder = Foundry's Pathfinder export has no totals for saves, AC or hit points. Paste the stat block into `/character create` instead.
sheet-of-other-mode = That sheet is for other rules than this campaign's. Bring one for this mode.
not-a-text-file = “{ $name }” is not plain text. Save it as CSV or TXT, and send that.
empty-file = “{ $name }” has no sheet in it. Check that it is the right file.
newer-format = That file comes from a newer Cronista. Ask whoever hosts me to upgrade.
file-is-campaign = That file is a whole campaign. Use `/campaign import`.
not-a-campaign-file = That file is not a campaign. Make one with `/campaign export`; a sheet goes to `/character import`.
nothing-parked = No imported fight or scene is waiting for a channel.
channel-occupied = This channel has a fight or a wait already. Use another thread.
not-an-image-link = A portrait is a link to an image, beginning with https. Paste one, or type none.

## Odds and macros

odds-of-what = Give either `dice` or an `ability`. `modifier` and `edge` go with an ability.
odds-need-difficulty = The chance depends on the DC. Add `difficulty`.
odds-too-large = Working that out exactly is past my budget of { $limit } steps. Try fewer or smaller dice.
odds-unsupported = I cannot work out “{ $text }”. Put rerolls first, and then either explode or keep and drop.
too-many-macros = A character has at most { $limit } macros. Make room with `/macro remove`.
macro-in-macro = That is another macro's name. Give the dice themselves.

## The host

stopping = I am restarting, and have changed nothing. Try again in a minute.
storage-full = My disk is full, so I changed nothing. Ask whoever hosts me to make room, and try again.
storage-busy = Another program has my database locked, so I changed nothing. Try again in a minute.
bonus-unknown = “{ $text }” is neither dice nor a figure on the sheet. Type dice such as `1d20+5`, with any label after a space.
value-is-absolute = That sets { $stat }; it does not add to it. Type the new value, without the `+`.
storage-away = I have lost my database for the moment. If no outcome shows in the channel within a few minutes, nothing changed: try again then.
