## Rolls

success = success
failure = failure
against = against { $target }
under = under { $target }
natural = natural { $face }
successes = { $count ->
    [one] success
   *[other] successes
}
totals = Totals: { $totals }
totals-against = Against { $target }: { $totals } (successes: { $count })
secret-roll = secret roll
difficulty = difficulty { $difficulty }
difficulty-hidden = difficulty hidden
saves = **{ $kind } save**
saves-by = **{ $who }** calls for a **{ $kind } save**
half = half damage if saved
damage = Damage: { $amount }
damage-nonlethal = Damage: { $amount } nonlethal
damage-shares = Taken: { $shares }
healing = Healing: { $amount }
attack-on = { $weapon } → **{ $target }**
posted = Done. The outcome goes to the channel.

## Campaigns

campaign-created = { $user } is the { $gm }. Two steps, and you are playing:
cannot-remind = I may not post in this channel by myself, so reminders will not arrive. Ask an admin to let me view it and send messages in it.
not-in-thread = This thread is private and I am not in it, so reminders will not arrive. Mention me here once to let me in.
campaign-changed = Campaign changed
rule-changed = House rule · { $rule }: **{ $value }**
gm-added = { $user } is now a { $gm }
gm-removed = { $user } is no longer a { $gm }
channel-linked = The campaign is played in { $channel } too
channel-unlinked = The campaign is no longer played in { $channel }
overview-gms = Run by: { $users }
overview-channels = Channels: { $channels }
overview-party = Party: { $names }
overview-rules = House rules, changed with `/campaign rule`:
undone = ↩️ The { $gm } took back #{ $number }

## Characters

character-created = **{ $who }** joins the party, played by { $player }
npc-created = **{ $who }** is ready, unseen by the players
character-chosen = { $player } now plays **{ $who }**
character-retired = **{ $who }** leaves the party
npc-removed = **{ $who }** is deleted
nobody-yet = Nobody yet.
sheet-read = What I read for **{ $who }**
sheet-empty = The sheet has no figures yet. Add them with `/character set`.
sheet-own-figures = Kept as this sheet's own: { $names }
sheet-lookalike = Was “{ $typed }” meant as { $nearest }?
sheet-unread = Not understood, so left out: { $texts }. You can add it with `/character set`.
sheet-edited = { $field } set to { $value }
quoted = “{ $text }”
and-more = and { $count } more
no-longer = no longer { $condition }
exported = The sheet of **{ $who }**.

## The clock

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
alarm-nudge = 🔔 **{ $occasion }** · A gentle reminder for { $who }
alarm-reminder = ⏰ **{ $occasion }** · The table is waiting for { $who } (reminder { $count } of { $of })
alarm-stalled = 💤 **{ $occasion }** · { $gms }, the table has stalled, waiting for { $who }. I will send no more reminders.
go-early = ⏩ { $who }: no need to wait. You may `/declare`, roll and end your turn now; an attack's damage lands at your place in the order.
extended = More time from the { $gm }
clock-paused = ⏸️ The clock is paused
clock-resumed = ▶️ The clock goes on from where it stood
wait-began = **Scene** · any message or `/post` here counts as your post; a roll alone does not
wait-began-repeating = **Scene** · any message or `/post` here counts as your post, and each of the { $gm }'s starts a new round
wait-stopped = No longer waiting for posts in this scene
away = **{ $who }** is away, and the { $gm } takes their turns. `/away` again ends it
away-until = **{ $who }** is away until { $when }, and the { $gm } takes their turns
back = **{ $who }** is back
inbox-empty = Nothing is waiting on you.
nothing-owed = I am not waiting for anyone.
inbox-due = due { $when }
inbox-overdue = **overdue**
inbox-paused = clock paused

## Fights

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
played-on = The fight goes on
turn-ended = { $who } { $count ->
    [one] is
   *[other] are
} done
turn-skipped = { $who } { $count ->
    [one] is
   *[other] are
} skipped
delayed = **{ $who }** delays, and may act at any time
delayed-until = **{ $who }** delays until after { $other }
resumed = **{ $who }** acts now
intent-note = **{ $who }** will probably: { $text }
intent-declare = **{ $who }** declares: { $text }
intent-ready = **{ $who }** readies: { $text }
note-cleared = The note on **{ $who }** is cleared
blow-held = The damage waits for the place of { $who } in the order.
held-blow-lands = The early attack of **{ $who }** on { $target } lands
held-blow-lapses = The early attack of **{ $who }** on { $target } lapses
effect-began = On { $targets } for { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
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
hurt-unhurt = unhurt
hurt-wounded = wounded
hurt-badly-wounded = badly wounded
hurt-down = down
hurt-dead = dead

## Game time

time-passed = ⏳ **Time passes:** { $span } (day { $day })
resting = Resting: { $names }
rests = rests { $weeks } { $weeks ->
    [one] week
   *[other] weeks
}
scene-number = Scene { $n }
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
span-turns = { $count } { $count ->
    [one] turn
   *[other] turns
}

## The story, and files

welcome-first = 1. Players: `/character create` or `/character import`.
welcome-second = 2. { $gm }: set the scene, and `/turn wait` puts them on the clock. `/help` has the rest.
help-no-campaign = **Cronista** referees play-by-post games. This channel has no campaign yet.
help-player = **For a player.** I ping you when the table needs you.
help-gm = **For the { $gm }.** I chase whoever is late, you included.
macros = macros, rolled with `/macro roll`
no-macros = no macros yet; `/macro save` makes one
odds = Odds
odds-range = { $lowest } to { $highest }, average { $mean }
odds-open-range = { $lowest } and up, average { $mean }
odds-at-least = { $bar } { $total } or more: **{ $chance }**
odds-of-spend = { $bar } Spend { $spend }: **{ $chance }**
odds-of-check = { $bar } **{ $chance }**
with-pool = { $who } (has { $pool })
log-page = **The record** · page { $page }
log-empty = The record has nothing like that on page { $page }.
log-undone = undone
log-cut = … the rest is in `/transcript`
transcript-public = The record as the players saw it, with no secrets.
transcript-secret = The { $gm }'s copy, with secrets marked 🔒. It is not for the players.
chart-axis = -# From left to right, the numbers of the record.
campaign-exported = The whole campaign, secrets included. `/campaign import` brings it into any channel.
campaign-imported = **{ $name }** goes on here. Its clocks start afresh.
parked = Fights or scenes still without a channel: { $count }. `/campaign unpark` in a thread brings the next.
unparked = The story goes on here
deletion-warning = This erases **{ $name }** for good: every sheet, and the whole record. It cannot be undone. To keep a copy, use `/campaign export` first.
campaign-erased = **{ $name }** has been erased. Only the messages in Discord remain.
post-lost = I could not post in { $channel } for **{ $name }**, and have given up on that post. Check that the channel is there and unlocked, and that I may write in it. `/log` and `/turn status` show what was missed.
sheet-corrected = sheet changed by hand
