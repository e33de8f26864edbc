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
command-prep = prep
    .about = The GM's preparation
command-prep-import = import
    .about = GM: read places, clues, handouts, notes and NPCs from one Markdown file
    .file = A .md or .txt file, with a heading for each place
command-prep-remove = remove
    .about = GM: take out a place, with its unfound clues, unseen handouts and notes
    .name = The place

## Options

option-about = about
    .about = A person, a place or anything else that notes are filed under

kind-handout = handout
kind-note = note
kind-place = prepared place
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

## Examples for /help

sample-prep-import = file:adventure.md
sample-handout-add = name:Letter text:Come at low tide.
sample-handout-give = name:Letter to:Irene
sample-note-add = text:She is lying. about:Innkeeper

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
place-removed = Taken out of your preparation: **{ $name }**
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

## A file of preparation

prep-word-chapter = chapter
    .also = act, part, session, episode, day, appendix
prep-word-place = place
    .also = places, location, locations, scene, scenes, room, rooms, area, areas, encounter, encounters
prep-word-read-out = read out
    .also = read aloud, readaloud, read, to read, to read out, to read aloud, text to read, text to read out, text to read aloud, read aloud text, read out text, boxed text, box text, flavour text, flavor text, narration, description, read this, for the players
prep-word-clue = clue
    .also = clues, core clue, core clues, other clues, private clue, secret clue, evidence
prep-word-handout = handout
    .also = handouts, player handout, player handouts, prop, props, document, documents
prep-word-note = note
    .also = notes, gm, dm, keeper, gm note, gm notes, gm's notes, dm note, dm notes, keeper note, keeper notes, keeper's note, keeper's notes, gm only, for the gm, for the keeper, secret, secrets, background, introduction, summary, overview, synopsis, hook, the hook, spine, the spine, the truth, the horrible truth, timeline
prep-word-map = map
    .also = maps, battle map, battlemap, layout, floor plan
prep-word-powers = powers
    .also = new powers, new spells, house spells
prep-word-npc = npc
    .also = npcs, the npcs, list of npcs, main npcs, major npcs, minor npcs, key npcs, important npcs, other npcs, characters, people, cast, cast of characters, dramatis personae, monster, monsters, creature, creatures, enemy, enemies, antagonists, bestiary, stat block, stat blocks
prep-word-ability = ability
    .also = abilities, skill, skills
prep-word-private = private
    .also = secret, finder only, in private, private clue, secret clue
prep-word-core = core
    .also = core clue, free, clue
prep-word-sanity = sanity
    .also = san, sanity loss
prep-word-spend = spend
    .also = benefit, point, points, pt, pts, cost, with a, for a
prep-word-gm = gm
    .also = gms, dm, dms, keeper, keepers, game master, gamemaster, dungeon master, referee
prep-word-aside = note
    .also = notes, s, to, for, the, only, eyes, info, information, tip, tips, secret, secrets, aside, reminder, background, advice, hint, private
prep-word-note-box = note
    .also = notes, secret, secrets, spoiler, hidden, sidebar, footnote, gmnote, dmnote, gmonly
prep-word-read-out-box = descriptive
    .also = description, read, readaloud, aloud, boxed, boxedtext, box, quote, cite, flavor, flavour, narration, narrative
prep-word-game = the players
    .also = the pcs, a pc, any pc, each pc, the player characters, npc, npcs, the gm, the dm, if the investigators, if the characters, if the party, saving throw, skill check, perception check, stability test, sanity test
prep-word-spending = spend
    .also = spends, spending, spent
prep-word-price = for
    .also = with, for a, with a, for another
prep-word-if = if
    .also = should, unless

prepared = 🗂️ **{ $title }** is prepared, unseen
prepared-counts = New: { $new } · changed: { $changed } · as before: { $same }
prepared-text = text to read out
prepared-no-text = nothing marked to read out
button-prep-preview = See it as the players will
prep-preview = 👁️ **What the players can be shown.** Only you see this.
prep-preview-empty = Nothing from that file is waiting for the players.
prep-unsure = It may be meant for you, so it is in your notes and the players will not see it.
prep-unclosed-box = This box is never closed, so its text is in your notes.
prep-handout-renamed = Another handout has that name, so this one is { $name }.
prepared-maps = 🗺️ Maps, which `/map new` opens by name: { $names }
prepared-handouts = 📜 Handouts: { $names }
prepared-npcs = 👤 NPCs: { $names }
prepared-people = 👤 NPCs with no figures: { $names }
prepared-notes = 📝 Other notes: { $names }
prepared-more = … and { $count } more.
prepared-whole = Nothing was left out. Check it with `/notebook`.
prepared-remarks = **Left out, or worth a look:**
prepared-remark = - { $line ->
    [0] “{ $text }”
   *[other] Line { $line }, “{ $text }”
}: { $why }
prep-comment = A comment, so I left it out.
prep-picture = I cannot see your pictures. Upload it with `/handout add`.
prep-empty-handout = This handout has no text. Upload its file with `/handout add`.
prep-name-twice = Line { $line } has that name already, so I left this one out.
prep-kept-back = I took this for your own words, so it is a note and no part of { $name }.
prep-all-kept-back = All its text looks meant for you, so it is a note and no handout. Put the players' words in a plain quotation or a `[!handout]` callout.
prep-nameless = It has no name, so I kept it as a note. Give it a heading.
prep-figures-in-note = I kept these figures as a note. For an NPC, put `### NPC: Name` above them.
prep-npc-is-played = A player's character has this name, so I left this NPC out and that sheet as it is.
prep-figures-unread = I could not read this among the figures of { $who }.
prep-no-clues-in-mode = These rules have no clues, so they are in your notes. Use a handout or a secret test.
prep-clue-without-ability = It names no ability, so I kept it as a note. Begin it as in `Occult:`.
prep-map-without-place = A map needs a place, so I left it out. Put it under the heading of one.
prep-map-in-use = A map of that name is in use, so I kept it. To take this one, delete it with the `remove` of `/map close`, and import again.
prep-clue-without-place = A clue needs a place. Put it under the heading of one.
prep-spend-without-clue = A spend goes under a clue of the same ability. Or use `/clue offer` in play.
prep-unfindable = Planted, but nobody in the party has { $ability }.
prep-unfindable-speciality = Planted, but nobody in the party has { $ability }. I read the brackets as a speciality. For a private clue, write `(private)`.
prep-clue-stays = It is no longer in the file, but still planted. `/clue remove` takes it away.

## Refusals

prep-not-markdown = “{ $name }” is not Markdown. Save it as .md or .txt, and send that.
prep-empty = That file has no text, so I imported nothing. Check that you sent the right one.
prep-too-long = That file has over { $limit } lines. Import it in parts.
prep-too-many-npcs = That file has over { $limit } NPCs. Import it in parts.
prep-text-too-long = The text of “{ $name }”, from line { $line }, is over { $limit } characters, so I imported nothing. Split it under two headings.

too-many-handouts = A campaign holds at most { $limit } handouts. Make room with `/handout remove`.
too-many-notes = A notebook holds at most { $limit } notes. Make room with `/note remove`.
too-many-places = A campaign holds at most { $limit } prepared places. Use the names of those it has.
no-player-named = Nobody plays any of those. Name a player's character in `to`.
nobody-to-tell = There is nobody else to tell. Use this where the others are, or name them in `to`.
nothing-to-share = { $who } knows no clue that is news to them, secrets aside. To tell a secret or repeat a clue, pick it in `text`.
nothing-filed = You have no notes filed under anything. Leave `about` out, or give it in `/note add`.
