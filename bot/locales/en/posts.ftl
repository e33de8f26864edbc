## Lines that several packages' posts share.

button-secrets = For the { $gm }

success = success
failure = failure
against = against { $target }
under = under { $target }
natural = natural { $face }
difficulty = difficulty { $difficulty }
posted = Done. The outcome goes to the channel.
cannot-remind = I may not post in this channel by myself, so reminders will not arrive. Ask an admin to let me view it and send messages in it.
not-in-thread = This thread is private and I am not in it, so reminders will not arrive. Mention me here once to let me in.
rests = rests { $weeks } { $weeks ->
    [one] week
   *[other] weeks
}
post-lost = I could not post in { $channel } for **{ $name }**, and have given up on that post. Check that the channel is there and unlocked, and that I may write in it. `/log` and `/turn status` show what was missed.
exhausted = exhausted
