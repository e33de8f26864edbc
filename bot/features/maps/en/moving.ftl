## Commands

command-map = map
    .about = A battle map for this channel
command-map-place = place
    .about = GM: put or move tokens, with no rules applied
    .targets = Names separated by commas, such as party or Ghoul x3
    .at = A square for each, or one to spread around; C4 20 ft gives a height, and none takes them off
command-move = move
    .about = Move on the map
    .to-name = to
    .to = A square such as C4, a name, flank and a name, away or door

## Options

option-at = at
    .about = On a map: the square or the creature at which an area is aimed
option-how = how
    .about = Pathfinder: withdraw, run, tumble or crawl
choice-withdraw = Withdraw
choice-run = Run
choice-tumble = Tumble
choice-crawl = Crawl

## Words that can be typed

word-away = away
    .also = retreat, flee, back
word-door = door
    .also = the door, open door, open the door
word-flank = flank

## The panel

panel-offer-walk = Move
panel-menu-destination = To
a-move = Move
move-to-door = The nearest door
move-to-flank = Flank { $who }
move-north = ↑ North
move-east = → East
move-south = ↓ South
move-west = ← West
move-away = Away
move-step-back = Step back
move-stand-up = Stand up
move-provokes = provokes { $who }

## Examples for /help

sample-move = to:Ghoul
sample-map-place = targets:party at:B3

## Posts

length = { $number } ft
on-square = **{ $who }** at { $square }
tokens-placed = 🗺️ Placed: { $tokens }
tokens-removed = 🗺️ Taken off the map: { $names }
tokens-absent = -# With no square, and so played as if there were no map: { $names }
tokens-sighted = 👁️ In sight: { $tokens }
sighting-for-gm = { $gms }, the party has seen someone new.
now-called = { $old } is now **{ $new }**
enemies-renumbered = 🫥 So that no number gives an unseen enemy away: { $changes }
button-fight-sighted = Roll initiative
moved-to-step = steps to { $square }
moved-to-charge = charges to { $square }
moved-to-withdraw = withdraws to { $square }
moved-to-run = runs to { $square }
moved-to-tumble = tumbles to { $square }
moved-to-crawl = crawls to { $square }
moved-to-forced = is forced to { $square }
moved-to-nearer = cannot reach, and moves to { $square }
moved-to-walk = moves to { $square }
moved-out-of-sight = moves out of sight
stayed-on-nearer = cannot reach, and stays at { $square }
stayed-on = stays at { $square }
opened-doors =
    { $count ->
        [one] opens a door
       *[other] opens { $count } doors
    }
move-stopped-sighting = The move stops here, as someone comes into sight.
move-stopped-locked = The door is locked.
move-stopped-blocked = Someone unseen is in the way.
move-stopped-changed = The way is not as the party last saw it.
move-stopped-hindered = The move ends here.

## Refusals

no-map = There is no map here. The GM makes one with `/map new`.
not-on-map = { $who } has no square. The GM gives one with `/map place`.
not-a-square = “{ $text }” is no square of this map. They go from A1 to { $last }.
squares-for-tokens = That is { $squares } squares for { $tokens } tokens. Give one square for each, or one for all.
no-room-on-square = { $who } does not fit at { $square }, because of a wall, a door or the edge of the map. Choose another square.
no-room-near = There is no free floor near { $square }. Choose another square.
too-many-tokens = A map holds up to { $limit } tokens. Take some off with `/map place`, by giving none as their square.
square-unseen = Nobody has seen { $square } yet. Move to a square that the picture shows.
square-taken = Someone is at { $square }. Choose a free square, or give their name to move beside them.
already-on-square = { $who } is at { $square } already.
no-way = { $who } knows of no way there. Choose a free square that no wall or foe cuts off.
no-door = { $who } knows of no closed door that can be reached.
away-needs-a-fight = “Away” has a meaning only in a Pathfinder fight. Name a square instead.
