## Commands

command-recap = recap
    .about = What you have missed since your last post
    .since = Or since a date or a span, such as 10 Jan, friday or 3d
command-search = search
    .about = Find words in posts, clues, handouts and notes
    .text = The words, or how they begin. Case and accents do not matter
    .character = Only what this character said, found or was given

## Buttons, menus and forms

button-recap-before = Before my post

## Examples for /help

sample-recap = since:3d
sample-search = text:lighthouse

## Posts

recap = 📖 **Recap**
recap-since = -# Since { $when }
recap-from-the-start = -# From the beginning, as you have not posted yet
recap-since-until-post = -# Since { $when }, up to your next post
recap-from-the-start-until-post = -# From the beginning, up to your first post
recap-gms-post = **The { $gm }'s last post**
recap-posts = **Posts**
recap-posts-more = -# Earlier ones are in `/log`.
recap-finds = **Clues and handouts**
recap-finds-more = -# Earlier ones are in `/notebook`.
recap-rolls = **Your rolls**
recap-rolls-more = -# Earlier ones are in `/log`.
recap-changes = **On your sheet**
recap-changes-more = -# That adds up the last { $count } changes. Earlier ones are in `/log`.
recap-elsewhere = **Meanwhile, elsewhere**
recap-elsewhere-more = -# Earlier scenes are in `/log`.
recap-outside-scenes = Outside the scenes
recap-nothing-new = Nothing new since then.
recap-nothing-missed = You missed nothing in that time.
recap-owed = **Waiting on you**
recap-nothing-owed = Nothing is waiting on you.
search-empty = Nothing that you can read has all of those words. Try fewer, or only how they begin.

## Refusals

nothing-to-search-for = Type at least one word or number to search for.
date-to-come = “{ $text }” has not come yet. Give a past day, or a span such as `3d`.
