"""Making a map, preparing one, and marking its squares."""

import pytest

from bot.core import limits
from bot.grid.squares import Square
from tests.support.map_files import export, maps_of, open_map, terrain_of

ROOMS = 'gm: /map new name:Crypt layout:"####### #..#..# #..+..# #######"'
PREP = """# The barrow

## Crypt

> It is cold.

```map
##..##
#.~+.#
```

## Well

```mapa
###
#o#
```

### Map

```map
...
```
"""


@pytest.fixture
async def rooms(pathfinder):
    await pathfinder.opening.play(ROOMS, "gm: /map place targets:Lena at:B3")
    return pathfinder


@pytest.fixture
async def drawn(pathfinder):
    await pathfinder(f"gm: /map new {pathfinder.attach('hall.uvtt', export())}")
    await pathfinder("gm: /map place targets:Lena at:C4")
    return pathfinder


def sees(game, x, y):
    return (found := open_map(game)).in_sight.on(found).has(Square(x, y))


async def test_a_new_map_is_told_to_the_gm_alone(pathfinder):
    reply = await pathfinder("gm: /map new size:12x10 name:Ambush")
    assert reply.public == ""
    assert "12×10 squares, A1 to L10" in reply.private
    for step in ("ana: /log", "ana: /recap", "ana: /transcript", "ana: /notebook"):
        assert "Ambush" not in (await pathfinder(step)).seen_by("ana")


@pytest.mark.parametrize(
    "step",
    [
        "/map new",
        "/map new size:3x3",
        "/map new size:nonsense",
        "/map new layout:... size:3x3",
        "/map new name:Crypt",
        "/map new name:Nothing",
        "/map mark squares:A1 as:Wall",
        "/map close",
    ],
)
@pytest.mark.parametrize("person", ["ana", "stranger"])
async def test_only_the_gm_makes_and_changes_maps(rooms, person, step):
    await rooms.refused(f"{person}: {step}", "GM alone")


async def test_only_the_gm_is_offered_the_names_of_maps(rooms):
    assert await rooms.suggestions("gm", "map new", "name") == ["Crypt"]
    assert await rooms.suggestions("ana", "map new", "name") == []


async def test_a_layout_can_be_drawn_in_a_form(pathfinder):
    await pathfinder("gm: /map new", r'gm: fill layout:"###\n#.~"')
    assert terrain_of(pathfinder, "Map 1").rows == ("###", "#.~")


async def test_a_refused_form_gives_the_drawing_back(pathfinder):
    await pathfinder("gm: /map new")
    await pathfinder.refused(r'gm: fill layout:"###\n#X#"', "###\n#X#")


async def test_a_gm_is_answered_in_spanish(pathfinder):
    await pathfinder("locale gm es-ES")
    assert "de A1 a C2" in (await pathfinder("gm: /mapa nuevo tamaño:3x2")).private
    assert "Muro" in (await pathfinder("gm: /mapa marcar casillas:A1 como:Muro")).private
    await pathfinder.refused("gm: /mapa nuevo plano:.x.", "La fila 1")


async def test_a_new_map_of_the_same_name_replaces_the_old_until_it_is_undone(rooms):
    before = maps_of(rooms)
    assert "replaces" in (await rooms("gm: /map new name:crypt size:2x2")).private
    assert list(maps_of(rooms)) == ["crypt"]
    await rooms("gm: /undo")
    assert (maps_of(rooms), terrain_of(rooms).width) == (before, 7)


async def test_a_map_can_be_deleted_to_make_room(rooms, monkeypatch):
    monkeypatch.setattr(limits, "MAPS", 1)
    await rooms.refused("gm: /map new size:2x2", "up to 1 maps")
    await rooms("gm: /map close remove:true", "gm: /map new size:2x2")


async def test_a_campaign_holds_only_so_many_walls(drawn, monkeypatch):
    monkeypatch.setattr(limits, "WALLS_IN_ALL_MAPS", 3)
    file = drawn.attach("hall.uvtt", export())
    await drawn.refused(f"gm: /map new {file}", "in all")
    await drawn.refused("gm: /map mark squares:A1 as:Door", "in all")
    await drawn(f"gm: /map new {file} name:hall")


async def test_a_prep_file_prepares_a_map_for_each_place(pathfinder):
    reply = await pathfinder(f"gm: /prep import {pathfinder.attach('barrow.md', PREP)}")
    assert "Crypt, Well, Well 2" in reply.private
    await pathfinder("gm: /map new name:Crypt")
    assert terrain_of(pathfinder).rows == ("##..##", "#.~..#")
    assert "#.~" not in (await pathfinder("gm: /notebook about:Crypt")).private


async def test_a_prep_file_changes_a_map_only_until_it_is_used(pathfinder):
    async def imported(row):
        file = pathfinder.attach("barrow.md", PREP.replace("##..##", row))
        return (await pathfinder(f"gm: /prep import {file}")).private

    await imported("##..##")
    await imported("#....#")
    await pathfinder("gm: /map new name:Crypt")
    assert "in use" in await imported("######")
    assert terrain_of(pathfinder).rows[0] == "#....#"


@pytest.mark.parametrize(
    ("text", "remark"),
    [("## Crypt\n```map\n#X#\n```", "has “X”"), ("```map\n...\n```\n## Crypt", "needs a place")],
)
async def test_a_prep_file_remarks_on_a_map_that_it_leaves_out(pathfinder, text, remark):
    assert (
        remark in (await pathfinder(f"gm: /prep import {pathfinder.attach('a.md', text)}")).private
    )
    assert maps_of(pathfinder) == {}


async def test_removing_a_place_removes_its_unused_map(pathfinder):
    await pathfinder(f"gm: /prep import {pathfinder.attach('barrow.md', PREP)}")
    await pathfinder("gm: /prep remove name:Crypt")
    assert "Crypt" not in maps_of(pathfinder)


@pytest.mark.parametrize(
    "squares",
    ["A1:B2, D1", "b2:a1 d1", "A1 - B2; D1", "A1 to B2 and D1", "A1 a B2 y D1", "A1…B2,D1"],
)
async def test_squares_are_marked_by_lists_and_ranges(pathfinder, squares):
    await pathfinder("gm: /map new size:4x2")
    reply = await pathfinder(f'gm: /map mark squares:"{squares}" as:Difficult')
    assert (terrain_of(pathfinder).rows, reply.public) == (("~~.~", "~~.."), "")


@pytest.mark.parametrize("squares", ["A1:Z9", "A0", "here", "A1:", ","])
async def test_a_square_that_is_not_on_the_map_is_refused(rooms, squares):
    await rooms.refused(f'gm: /map mark squares:"{squares}" as:Wall', "A1 to G4")


@pytest.mark.parametrize("mark", ["Wall", "Door"])
async def test_nothing_solid_is_put_on_a_token(rooms, mark):
    await rooms.refused(f"gm: /map mark squares:B2:C3 as:{mark}", "Lena is in the way")


async def test_a_door_is_not_closed_on_a_token(rooms):
    await rooms("gm: /map mark squares:D3 as:Open", "gm: /map place targets:Lena at:D3")
    await rooms.refused("gm: /map mark squares:D3 as:Closed", "Lena is in the way")


async def test_opening_a_door_shows_who_is_behind_it(rooms):
    await rooms("gm: /map place targets:Zoog at:F3")
    assert "Zoog" in (await rooms("gm: /map mark squares:D3 as:Open")).public


async def test_a_locked_door_stops_a_mover_until_it_is_unlocked(rooms):
    await rooms("gm: /map mark squares:D3 as:Locked")
    assert "locked" in (await rooms("ana: /move to:door")).public
    await rooms("gm: /map mark squares:D3 as:Unlocked", "ana: /move to:door")
    assert sees(rooms, 5, 2)


async def test_only_a_door_is_locked(rooms):
    await rooms.refused("gm: /map mark squares:B2 as:Locked", "no door at B2")


@pytest.mark.parametrize("state", ["Open", "Locked"])
async def test_a_door_that_is_walled_up_is_forgotten(rooms, state):
    await rooms(f"gm: /map mark squares:D3 as:{state}", "gm: /map mark squares:D3 as:Wall")
    found = open_map(rooms)
    assert terrain_of(rooms).doors == found.open_doors == found.locked_doors == ()
    assert found.doors_seen_open == ()


async def test_hidden_squares_are_out_of_sight_until_shown(rooms):
    await rooms("gm: /map mark squares:C2:C3 as:Hidden")
    assert not sees(rooms, 2, 1)
    await rooms("gm: /map mark squares:C2,F2 as:Shown")
    found = open_map(rooms)
    assert sees(rooms, 2, 1)
    assert (found.seen.on(found).has(Square(5, 1)), sees(rooms, 5, 1)) == (True, False)


async def test_floor_on_both_sides_of_a_thin_wall_takes_it_out(drawn):
    await drawn("gm: /map mark squares:C4 as:Floor")
    assert not sees(drawn, 5, 3)
    await drawn("gm: /map mark squares:C4:D4 as:Floor")
    assert sees(drawn, 5, 3)


async def test_a_thin_door_is_locked_from_either_side_and_taken_out_by_floor(drawn):
    await drawn("gm: /map mark squares:D2 as:Locked")
    assert open_map(drawn).locked_doors == terrain_of(drawn).doors
    await drawn("gm: /map mark squares:C2:D2 as:Floor")
    assert open_map(drawn).locked_doors == terrain_of(drawn).doors == ()


async def test_a_door_marked_across_a_thin_wall_is_a_thin_door(drawn):
    await drawn("gm: /map mark squares:C4:D4 as:Door")
    assert not sees(drawn, 5, 3)
    await drawn("gm: /map mark squares:C4 as:Open")
    assert sees(drawn, 5, 3)
