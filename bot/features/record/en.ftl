## Commands

command-undo = undo
    .about = GM: take back the latest change
    .words = Instead, take the words and files of this entry number away from the players
command-log = log
    .about = Read the record of rolls, changes and posts
    .character = Only what involves this character
    .user = Only what this person did
    .kind = Only entries of this kind
command-transcript = transcript
    .about = Get the whole record as a file, or the story as a book
command-character-chart = chart
    .about = A picture of sanity and stability over the campaign

## Options

option-since = since
    .about = A post's number: take back that change and all that came after
option-words = words
option-format = format
    .about = By default, a web page
option-page = page
    .about = 1 is the newest
option-secrets = secrets
    .about = With the secrets that you know. By default, only a GM's copy has them
option-story = story
    .about = Only the prose, clues, handouts and dice, as a book to read
choice-rolls = Rolls
choice-changes = Changes to sheets
choice-posts = Posts
choice-html = Web page
choice-markdown = Markdown
choice-bbcode = BBCode, for forums

## Buttons, menus and forms

button-older = Older
button-newer = Newer

## Examples for /help

sample-log = character:Irene

## Posts

undone = ↩️ The { $gm } took back #{ $number }
post-not-undone = Your last post still stands, since this undoes only changes to the game. To take it back, delete its message or use `/undo words:{ $number }`.
taken-along = ↩️ The { $gm } has undone something that this depended on, so it is gone too. Enter it again if you still want it:
log-page = **The record** · page { $page }
log-empty = The record has nothing like that on page { $page }.
log-undone = undone
log-cut = … the rest is in `/transcript`
transcript-public = What the players saw, with no secrets.
transcript-whole = The { $gm }'s copy, with secrets marked 🔒. It is not for the players.
transcript-own = One player's copy, with their secrets marked 🔒. It is not for the others.
contents = Contents
chapter-number = Chapter { $n }
chapter-interlude = Interlude
chapter-resumed = (continued)
chart-axis = -# From left to right, the numbers of the record.
in-parts = It is long, so it comes in { $count } parts.

## Refusals

nothing-to-undo = There is no change left to undo.
since-or-words = Give either `since`, to undo changes, or `words`, to remove one entry's words.
too-much-to-undo = That is more than { $limit } changes. Check the number, or go back in several steps.
not-for-you = That is for someone else.
