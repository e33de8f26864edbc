## Commands

command-scene-open = open
    .about = GM: open a scene in a thread of its own, and call its cast
    .name = The place, such as The docks
    .private = Only its cast and the GMs can see it
command-scene-move = move
    .about = GM: move characters to another scene
    .targets = Who goes: names separated by commas, or party
    .to = An open scene, or main to leave them in none
command-scene-close = close
    .about = GM: end a scene for good, and free its cast
    .name = Which one; by default, this thread's
command-scene-list = list
    .about = The open scenes, and who is in each

## Options and words

option-cast = cast
    .about = Who is there: names separated by commas, or nobody; by default, the party
option-private = private
kind-scene = open scene
word-outside = main
    .also = outside, out, none
word-nobody = nobody
    .also = none, no one
needs-view-channel = View Channel
needs-send-messages = Create Posts
needs-send-messages-in-threads = Send Messages in Threads
needs-create-public-threads = Create Public Threads
needs-create-private-threads = Create Private Threads

## Examples for /help

sample-scene-open = name:Docks cast:Tomás
    .secrets = name:Cellar cast:Irene private:true
sample-scene-move = targets:Irene to:Docks
sample-scene-close = name:Docks

## Posts

scene-cast = With { $names } { $users }
scene-is-private = -# A private scene, for its cast and the { $gm }.
scene-readers = -# 🔒 Now in this thread: { $users }
scene-entered = { $who } { $count ->
    [one] arrives
   *[other] arrive
}
scene-returned = { $who } { $count ->
    [one] is
   *[other] are
} back
scene-left = { $who } { $count ->
    [one] leaves
   *[other] leave
} the scene
scene-closed = 🎬 **{ $scene }** · The scene ends
scene-rehoused = 🎬 **{ $scene }** goes on here
threads-offered = Scenes without a thread: { $names }. Each goes on as it was once you give it one, under this channel.
scene-form = Open a scene
    .name = The place
    .cast = Who is there; by default the party
button-new-thread = New thread for
threadless = no thread yet
cast-empty = Nobody is there
in-no-scene = In no scene: { $names }
no-scene-to-see = No open scenes to show you.

## Refusals

no-scene-open = No scene has a thread of its own. `/scene open` makes one, and `/scene next` ends the one played here.
which-scene = This is no scene's thread. Type it there, or put one in `name`: { $names }.
scene-is-open = **{ $scene }** is open already. Bring characters to it with `/scene move`, or choose another name.
scene-has-no-thread = **{ $scene }** is open, but has no thread. Give it one with its button in `/scene list`.
too-many-scenes = At most { $limit } scenes are open at once. End one with `/scene close`.
npc-in-cast = { $who } is an NPC, and can appear in any scene. Name only the players' characters.
already-there = { $who } { $count ->
    [one] is
   *[other] are
} there already. `/scene list` shows where everyone is.
not-in-cast = { $who } is not in this private scene, and could not answer. Bring them in first with `/scene move`.
leaves-a-fight = { $who } is in a fight. First use `/init remove` or `/init end` there.
leaves-a-roll = { $who } still owes a roll in **{ $scene }**. First press **Roll the rest** there, or wait for it.
closes-a-fight = There is a fight in **{ $scene }**. First use `/init end` there.
closes-a-roll = A roll is still owed in **{ $scene }**. First press **Roll the rest** there, or wait for it.
no-threads-here = This kind of channel has no threads. Open the scene from a text channel or a forum's post.
no-private-in-forum = A forum cannot have a private scene: Discord shows its posts to all. Open it from a text channel, which `/campaign link` adds to the campaign.
no-private-here = Only an ordinary text channel can have a private scene. Open it from one, which `/campaign link` adds to the campaign.
thread-needs-permission = To open that thread I need, in this channel: { $permissions }. Someone who manages the server can grant it to my role.
thread-refused = Discord refused the thread. Try another name or, if the server has too many threads, close some. In a forum that requires tags, open it from a post that has one.
thread-failed = Discord did not answer, and the scene is not open. Try again in a moment.
