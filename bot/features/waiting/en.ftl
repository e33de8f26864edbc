## Commands

command-answer = answer
    .about = Answer a test that waits for your spend
command-turn = turn
    .about = The clock outside fights
command-turn-wait = wait
    .about = GM: put players on the clock until they post here
command-turn-stop = stop
    .about = GM: stop waiting in this channel
command-turn-status = status
    .about = See whom this campaign is waiting for
command-away = away
    .about = Hand your turns to the GM for a while, or come back
command-inbox = inbox
    .about = See what waits on you in all your campaigns

## Options

option-repeat = repeat
    .about = Each of your posts puts them back on the clock
option-until = until
    .about = The day you are back: 10 Jan, friday, 3d, or now

## Buttons, menus and forms

button-act = Act
button-pass = Nothing to add
button-roll-the-rest = Roll the rest
button-spend = Spend { $points }
button-spend-more = More…
spend-form = Spend more
    .spend = Points to spend

## House rules

switch-turn-hours = Hours for a turn
switch-count-weekends = Count weekends
switch-nudge-hours = Gentle reminder after (hours)
switch-auto-skip = Skip at the second reminder

## Examples for /help

sample-turn-wait = repeat:true
sample-away = until:friday

## Posts

round = Round { $n }
surprise-round = Surprise round
scene = Scene
the-gm = the { $gm }
called-fight = ▶️ **{ $occasion }** · Up: { $who }
called-question = ❓ **{ $occasion }** · Choose your spend: { $who }
called-wait = ▶️ Next to post: { $who }
still-fight = Still up: { $who }
still-question = Still to answer: { $who }
still-wait = Still to post: { $who }
due = Due { $when }
wait-began = **Scene** · any message or `/post` here counts as your post; a roll alone does not
wait-began-repeating = **Scene** · any message or `/post` here counts as your post, and each of the { $gm }'s starts a new round
wait-stopped = No longer waiting for posts in this scene
away-until = **{ $who }** is away until { $when }, and the { $gm } takes their turns, unless orders or a deputy do
inbox-empty = Nothing is waiting on you.
nothing-owed = I am not waiting for anyone.
inbox-due = due { $when }
inbox-overdue = **overdue**
inbox-paused = clock paused
turn-ended = { $who } { $count ->
    [one] is
   *[other] are
} done
turn-passed = { $who } { $count ->
    [one] has
   *[other] have
} nothing to add
turn-skipped = { $who } { $count ->
    [one] is
   *[other] are
} skipped
with-pool = { $who } (has { $pool })
away = **{ $who }** is away, and the { $gm } takes their turns, unless orders or a deputy do. `/away` again ends it
back = **{ $who }** is back

## Refusals

not-a-date = I cannot read “{ $text }” as a date. Type one such as `10 Jan`, `2027-01-10`, `friday` or `3d`.
date-ambiguous = { $text } could be day/month or month/day. Name the month, as in `10 Jan`.
date-out-of-range = “{ $text }” is past, or more than a year away. Give the day that you will be back.
nothing-to-answer = No test is waiting for that answer. To roll one of your own, use `/check`.
answer-for-whom = To answer for a player, use `/answer` with `character`, or press Roll the rest.
already-answered = You have answered this already, and the roll stands. The { $gm } can `/undo` it.
not-asked = This test is not for your character. `/inbox` shows what waits on you.
question-settled = This test is settled already. `/inbox` shows what waits on you.
no-wait = I am not waiting for posts here. `/turn wait` starts that.
not-waited-for = I am not waiting for that post. `/turn status` shows whom I am waiting for.
npc-cannot-post = { $who } is an NPC, with no player to wait for. Name a player character.
