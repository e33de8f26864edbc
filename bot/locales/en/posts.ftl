## Lines that several packages' posts share.

button-secrets = For the { $gm }
button-own-dice = For the { $gm } and who rolled
initiative = Initiative

success = success
failure = failure
against = against { $target }
under = under { $target }
natural = natural { $face }
difficulty = difficulty { $difficulty }
to-difficulty = { $amount } difficulty
because-of = for { $reason }
posted = Done. The outcome goes to the channel.
done = Done.
posted-privately = 🔒 Sent. It leaves nothing here.
sent-to = 🔒 Private text sent to { $names }. Only they and the { $gm } can read it.
sent-to-gm = 🔒 Private text sent to the { $gm } alone. No other player has received it.
post-withdrawn = The words of #{ $number } have been taken back.
cannot-delete = I cannot delete messages in { $channel } for **{ $name }**, so each post in character stands there twice. Give me Manage Messages there, or switch `speak-in-character` off. If the server requires two-factor authentication, my host's account needs it too. I will not tell you again.
posted-later = It is on the record, but Discord is not taking posts just now. I will keep trying: do not send it again.
private-for = 🔒 For { $users }
sealed-for = ✉️ { $users }, there is something for you alone.
private-text-lost = 📭 Discord would not deliver the private text of entry #{ $number } to { $names }. It is in their `/recap` and `/notebook`: ask them to look there.
button-open = Open
upload-failed = Discord did not take the file. Try again in a moment.
post-refused = Discord refused the post: { $reason } It is on the record all the same, with any roll, and here is its text.
at-stake = { $points } at stake
asked-in = test #{ $number }
post-undone = **Undone:** this no longer counts.
picture-not-allowed = -# To show the map here, Cronista needs the Attach Files permission.
post-withheld = Discord refused a post here. What it did stands, and `/log` shows it.
post-not-revised = The record is changed, but Discord would not let me change the message itself.
refused-automod = this server's AutoMod blocked it.
refused-blocked-link = it holds a link that Discord blocks.
refused-too-large = it is too large.
refused-other = it cannot take something in it.
refused-barred = I may not write in { $channel }.
refused-gone = its channel has been deleted.
refused-unreachable = it has failed for two days.
post-lost = I could not post in { $channel } for **{ $name }**. Check that it is unlocked, and that I may write in it. Until then its reminders are lost, and I will not tell you again. `/log` and `/turn status` show what was missed.
intruder-removed = 🔒 **{ $name }**: { $users } had come into the private thread { $thread }, and I have removed them. They may have read what was there.
intruder-stays = 🔒 **{ $name }**: someone is in the private thread { $channel } who does not belong, so its posts go by direct message. Remove them from the thread's member list.
access-unknown = Discord did not tell me who can read this campaign's channels. Try again in a minute.
no-room-for-files = This campaign's files would come to over { $limit } MiB. Use a link instead.
cannot-remind = I may not post in this channel by myself, so reminders will not arrive. Ask an admin to let me view it and send messages in it.
not-in-thread = This thread is private and I am not in it, so reminders will not arrive. Mention me here once to let me in.
rests = rests { $weeks } { $weeks ->
    [one] week
   *[other] weeks
}
exhausted = exhausted
