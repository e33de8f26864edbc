## Commands

command-privacy = privacy
    .about = What I keep about you
command-privacy-export = export
    .about = Get all that I keep about you, from every server, as a file
command-privacy-erase = erase
    .about = Erase your id, name and words from every game, after asking

## Buttons, menus and forms

button-erase-me = Erase my data for good
button-take-over = Take over as { $gm }

## Posts

your-data = All that I keep about you, from every server, but for secrets that a game keeps from you. `/privacy erase` erases it.
no-data = I keep nothing about you that you may read.
erasure-warning = This erases your id, your name, your words and your files from **every game in every server**, for good. Your characters pass to the { $gm }, and you stop running any game. To keep a copy, use `/privacy export` first.
erasure-what-stays = What a game needs stays: dice, figures, and the names of characters and other things in it, so rename any that give you away. Messages already in Discord stay too.
data-erased = Your data is erased. If you play again, I keep only what is new.
erasure-delayed = I have your request, but could not finish it now. I try again every hour until it is done, and you need do nothing.
player-had-data-erased = A player has left, and had their data erased.
gm-had-data-erased = A { $gm } has left, and had their data erased.
characters-pass-to-gm = { $names } { $count ->
        [one] is now an NPC
       *[other] are now NPCs
    } of the { $gm }'s. { $users }
no-gm-left = This game has no { $gm } now. Someone who manages the server can take over, or name another with `/campaign gm`, who starts the clock again with `/campaign resume`.

## Refusals

has-a-gm-again = This game has a { $gm } again. `/campaign show` says who.
managers-take-over = A { $gm } sees every secret, so only someone who manages the server can take over. Ask them to name you with `/campaign gm`.
