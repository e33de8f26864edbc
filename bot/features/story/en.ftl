## Commands

command-post = post
    .about = Post in character; [[1d20+5]] rolls in the text
    .text = Leave it out to write a long post in a form
    .to = Only for these characters, separated by commas, and the GM
    .file = A picture or another file to go with it
command-whisper = whisper
    .about = Say something in private, to the GM or to another character
    .text = What you say
    .to = Who hears it, beside the GM
command-character-portrait = portrait
    .about = Upload the picture that goes with a character's posts
    .file = A PNG, JPEG, GIF or WebP picture; leave it out to remove the portrait

menu-edit-post = Edit post
menu-delete-post = Delete post
menu-earlier-wordings = Earlier wordings
menu-keep-in-the-story = Keep in the story

## Options

option-as = as
    .about = GM: speak as someone who has no sheet

## Buttons, menus and forms

post-form = Your post
    .text = Text; [[1d20+5]] rolls dice
    .as = Speaking as
    .to = Only for
edit-form = Edit the post
    .text = Text; each [[🎲]] is the place of a roll

## Examples for /help

sample-post = text:I knock twice.
    .gm = as:Innkeeper text:We are closed.
    .secrets = to:Tomás text:A note slips into your hand.
sample-whisper = text:I pocket the key.
sample-character-portrait = file:face.png
    .gm = character:Ghoul file:face.png

## Posts

post-to = To { $names }
post-deleted = (deleted)
portrait-set = new portrait
portrait-gone = portrait removed
wordings = Earlier wordings, oldest first:
never-edited = That post has never been edited.
not-copied = I left your message as you wrote it, and rolled nothing. { $why }
words-removed = No player can read the words of #{ $number } any more. Its rolls and changes stay.

## Refusals

no-new-rolls = An edit cannot roll. Take the new dice out, and roll them in a new post.
no-new-private-parts = An edit cannot add a private part. Take it out, and send it with `/whisper`.
private-part-unpaired = I cannot tell where the private part at “{ $text }” begins and ends, so I posted nothing. Write it as `[private=Irene]…[/private]` or `[Private to Irene: …]`.
no-words-in-entry = Entry #{ $number } has no post, clue or handout that a player can read. Look up the number in `/log`.
not-a-post = That is no post of this story. Use this on one made with `/post`, or kept.
not-your-post = Only its author or the { $gm } can do that to a message.
edit-it-yourself = That is an ordinary message: edit it as you would any. If the story does not follow, choose **Keep in the story** again.
not-of-the-table = Its author has no character here, so it cannot join the story. Quote it in a `/post`.
nothing-to-keep = Only the text of a person's own message can be kept. For a file, use `/post`.
too-many-speakers = One message can have { $limit } speakers at most. Write it as two.
not-a-picture = A portrait is a PNG, JPEG, GIF or WebP file. Save it as one of those.
no-portrait = { $who } has no portrait. Add one with `file`.

## House rules

switch-keep-messages = Keep ordinary messages in the story
switch-speak-in-character = Post ordinary messages in character
word-private-tag = private
    .also = secret, whisper
word-private-to = private to
    .also = private for, only for, only to
