## Commands

command-map-new = new
    .about = GM: make a map for this channel, or open an earlier one
    .file = A picture, or a map maker's Universal VTT export with its walls and doors
    .name = A name for the new map; alone, it opens an earlier map as it was left
command-map-mark = mark
    .about = GM: change squares or doors, or hide and show squares
    .as = What they become
command-map-close = close
    .about = GM: put the map away, to open it again later
    .name = Another map than the one here
    .remove = Delete it instead

## Options

option-size = size
    .about = Columns and rows, such as 12x10, of an empty grid or of a picture
option-layout = layout
    .about = Rows with spaces between them: # wall, . floor, + door, ~ difficult, o obstacle
option-squares = squares
    .about = Squares and ranges, such as B2, C3:C9
choice-wall = Wall
choice-floor = Floor
choice-door = Door
choice-difficult = Difficult
choice-obstacle = Obstacle
choice-hidden = Hidden
choice-shown = Shown
choice-open = Open
choice-closed = Closed
choice-locked = Locked
choice-unlocked = Unlocked

## The form

map-form = New map
    .layout = # wall . floor + door ~ difficult o obstacle
    .name = Name

## Examples for /help

sample-map-new = size:12x10
sample-map-mark = squares:C3:C9 as:Wall

## Replies

a-map = Map
kind-map = map
map-made = 🗺️ **{ $name }** is ready · { $what }
map-reopened = 🗺️ **{ $name }** is open, as it was left · { $what }
map-size = { $size } squares, A1 to { $last }
map-walls =
    { $count ->
        [one] 1 piece of wall
       *[other] { $count } pieces of wall
    }
map-doors =
    { $count ->
        [one] 1 door
       *[other] { $count } doors
    }
map-stretched = The picture has another shape, so I stretched it. If the size is wrong, use `/undo` and give the columns first, then the rows.
map-replaced = It replaces the earlier map of that name. `/undo` brings that one back.
map-windows = -# The file does not tell windows from doors. Lock a window with `/map mark`.
map-next = -# See it with `/map show`. The players see nothing until `/map place` puts one of them on it.
map-left-off = -# Left off, as they are playing elsewhere: { $names }. `/map place` brings them here.
map-put-away = 🗺️ **{ $name }** is put away. `/map new` with only its name opens it again.
map-deleted = 🗺️ **{ $name }** is deleted.
map-marked = 🗺️ { $squares }: **{ $mark }**
map-doors-marked =
    { $count ->
        [one] 🗺️ The door at { $squares }: **{ $mark }**
       *[other] 🗺️ The { $count } doors at { $squares }: **{ $mark }**
    }
map-cut =
    { $mark ->
        [door] The thin wall that ran through there is now a door.
       *[floor] The thin walls and doors that ran through there are gone.
    }

## Refusals

not-a-map-size = “{ $text }” is no size. Give columns and rows, such as `12x10`.
map-size-out-of-range = That map would be { $size } squares. Make each side from 1 to { $limit }.
layout-empty = That layout is empty. Draw rows of `#` for wall and `.` for floor.
layout-unknown-sign = Row { $row } of the layout has “{ $sign }”. Use `#` wall, `.` floor, `+` door, `~` difficult ground and `o` obstacle.
layout-goes-alone = A layout makes a whole map. Leave out `size` and `file`, or leave out `layout`.
too-many-doors = A map holds up to { $limit } doors. Use fewer, or split it in two.
too-many-walls = That is too much detail: a map holds up to { $limit } pieces of wall. Export a part of it, or with fewer objects that block light.
too-many-walls-in-all = A campaign's maps hold up to { $limit } pieces of wall and doors in all. Delete a map with `/map close` and its `remove`.
too-many-maps = A campaign holds up to { $limit } maps. Delete one with `/map close` and its `remove`.
not-a-map-file = That file is no map that I know. Send a PNG, JPEG, WebP or GIF picture, a Universal VTT export (.dd2vtt, .uvtt, .df2vtt) or a layout as .txt.
map-file-cut-short = That export is cut short, or is not valid JSON. Export it again as Universal VTT.
map-file-bad-field = That export has nothing that I can use at “{ $field }”. Export it again as Universal VTT.
map-file-has-size = That file gives its own size, { $size }. Leave out `size`.
map-picture-needs-size = I cannot tell how many squares that picture has. Send it with its columns and rows in `size`, such as `22x17`.
map-picture-damaged = The picture in that file is damaged or cut short. Save it again as PNG, JPEG or WebP.
map-picture-too-large = That picture is { $size } pixels, and I take up to { $limit } million, with { $side } on a side. Save it smaller: 70 pixels a square is plenty.
map-picture-too-heavy = That picture is { $size } pixels, and saved in that way I take up to { $limit } million. Save it smaller, or as a JPEG that is not progressive.
no-earlier-map = There is no earlier map to open. To make one, add `size`, `layout` or `file`.
map-open-here = { $name } is open here already. See it with `/map show`.
map-open-elsewhere = A map called { $name } is open in another channel. Give this one another name.
map-in-a-fight = A fight in another channel is using { $name }. End it, or put the map away with `/map close`.
map-is-put-away = { $name } is put away already. To delete it, add `remove:True`.
no-door-there = There is no door at { $squares }. Name a square that has one, or first mark it as a door.
token-in-the-way = { $who } is in the way, at { $square }. Move that token first with `/map place`.
