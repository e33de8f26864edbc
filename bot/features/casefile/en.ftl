## Commands

command-handout = handout
    .about = Letters, pictures, maps and other things to show the players
command-handout-add = add
    .about = GM: keep a handout, unseen until you give it
    .name = What it is called; a name that exists is changed
    .text = Its words or a link; leave out text and file to write it in a form
    .file = A picture or another file
command-handout-give = give
    .about = Give a handout to those here, or in private
    .name = The handout
    .to = Only for these characters, separated by commas
command-handout-show = show
    .about = Look at a handout, just you
    .name = The handout
command-handout-remove = remove
    .about = GM: remove a handout; whoever was given it still has it in their notebook
    .name = The handout
command-note = note
    .about = Notes for your notebook
command-note-add = add
    .about = Write a note that no other player sees
    .text = The note
command-note-remove = remove
    .about = Take a note out of your notebook
    .text = How the note begins
command-notebook = notebook
    .about = Clues, handouts, private posts and notes, by scene

## Options

option-about = about
    .about = A person, a place or anything else that notes are filed under

kind-handout = handout
kind-note = note
kind-subject = subject

## Buttons, menus and forms

handout-form = Handout
    .name = Name
    .text = Text
button-pin-map = Pin as the map
button-read-out = Read it out
button-read-out-here = Read it out here
button-see-prepared = See what is prepared
button-earlier = Earlier
button-more-prepared = More
menu-in-full = Open in full…

## Posts

handout-added = Handout kept, unseen until you use `/handout give`
handout-changed = Handout changed, unseen until you use `/handout give`
handout-removed = Handout removed: { $name }
handout-given = A handout
handout-given-to = A handout for { $names }
handout-passed = **{ $who }** shows a handout
handout-passed-to = **{ $who }** shows a handout to { $names }
map-pinned = 🗺️ **{ $name }** is the map. Its button is on the tracker.
note-added = Noted in your `/notebook`
note-removed = Note removed
clue-shared = shares a clue
clue-shared-with = shares a clue with { $names }
prepared-for = Prepared for **{ $name }**
count-clues = { $count } { $count ->
    [one] clue
   *[other] clues
}
count-handouts = { $count } { $count ->
    [one] handout
   *[other] handouts
}
count-notes = { $count } { $count ->
    [one] note
   *[other] notes
}

## The notebook

notebook-of = 📓 **{ $who }** · notebook
notebook-known = 📓 **Who knows what**
notebook-empty = Nothing yet. Clues, handouts and private posts come here by themselves, and `/note add` writes a note.
notebook-nothing-known = Nobody has found or been given anything yet.
notebook-scene = Scene { $n }
known-to = -# { $count ->
    [0] Known to nobody
   *[other] Known to { $names }
}
dossier = 🗂️ **Still unseen, and your notes**
dossier-empty = Nothing is prepared. Use `/prep import`, `/handout add` or `/note add`.
no-subject = General
to-read-out = To read out
with-a-spend = ↳ With a spend: { $text }

## Refusals

too-many-handouts = A campaign holds at most { $limit } handouts. Make room with `/handout remove`.
too-many-notes = A notebook holds at most { $limit } notes. Make room with `/note remove`.
too-many-places = A campaign holds at most { $limit } prepared places. Use the names of those it has.
no-player-named = Nobody plays any of those. Name a player's character in `to`.
nobody-to-tell = There is nobody else to tell. Use this where the others are, or name them in `to`.
nothing-to-share = { $who } knows no clue that is news to them. To repeat one, pick it in `text`.
nothing-filed = You have no notes filed under anything. Leave `about` out, or give it in `/note add`.
