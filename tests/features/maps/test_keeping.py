"""Maps are put away and opened again, and go wherever their campaign goes."""

import hashlib
import json
import random
from base64 import b64encode
from dataclasses import replace

import pytest

from bot.features.maps.state import digest_of
from bot.table import uploads
from tests.features.archive.test_parts import export as export_in_parts
from tests.support.map_files import export, maps_of, open_map, picture, terrain_of


@pytest.fixture
async def hall(pathfinder):
    """Lena is on the map Hall, which has a picture, thin walls and a locked door."""
    await pathfinder(
        f"gm: /map new name:Hall {pathfinder.attach('hall.uvtt', export())}",
        "gm: /map mark squares:C2 as:Locked",
        "gm: /map mark squares:F1 as:Door",
        "gm: /map place targets:Lena,Zoog at:A1,F4",
    )
    return pathfinder


async def square_of(game, name):
    return (await game.export(name)).get("square")


async def test_a_map_is_opened_again_as_it_was_left(hall):
    before = open_map(hall)
    assert "Hall** is put away" in (await hall("gm: /map new size:3x3")).private
    assert await square_of(hall, "Lena") is None
    await hall("restart", "gm: /map new name:hall")
    assert open_map(hall) == before


async def test_a_closed_map_is_gone_from_play_until_that_is_undone(hall):
    await hall("gm: /map close")
    await hall.refused("ana: /move to:B1", "no map here")
    await hall.refused("gm: /map close name:Hall", "put away already")
    await hall("gm: /undo", "ana: /move to:B1")


async def test_undo_takes_back_the_terrain_with_its_digest(hall):
    before = terrain_of(hall)
    await hall("gm: /map mark squares:C1:D4 as:Floor", "gm: /undo")
    assert terrain_of(hall) == before
    assert open_map(hall).terrain == digest_of(terrain_of(hall))


async def test_someone_who_is_on_another_map_is_left_off_one_that_opens_again(hall):
    await hall("gm: /map close", "in yard", "gm: /map new size:3x3")
    await hall("gm: /map place targets:Lena at:C3", "in main")
    assert "elsewhere: Lena" in (await hall("gm: /map new name:Hall")).private
    assert (len(maps_of(hall)["Hall"].tokens), await square_of(hall, "Lena")) == (1, "C3")


async def test_placing_someone_takes_them_off_any_other_open_map(hall):
    await hall("in yard", "gm: /map new size:3x3", "gm: /map place targets:Lena at:C3")
    assert len(maps_of(hall)["Hall"].tokens) == 1


async def test_an_open_map_moves_to_another_channel_unless_a_fight_is_on_it(hall):
    await hall("in yard")
    await hall.refused("gm: /map new name:Hall size:2x2", "another channel")
    await hall(
        "gm: /map new name:Hall", "ana: /move to:B1", "gm: /init start enemies:Zoog", "in main"
    )
    await hall.refused("gm: /map new name:Hall", "A fight")


async def test_a_scenes_map_outlasts_a_chapter_and_is_put_away_when_it_closes(pathfinder):
    await pathfinder("gm: /scene open name:Cellar", "in Cellar", "gm: /map new size:3x3")
    await pathfinder("gm: /map place targets:Lena at:A1", "gm: /scene next")
    assert open_map(pathfinder).name == "Cellar"
    await pathfinder("gm: /scene close")
    assert not maps_of(pathfinder)["Cellar"].is_active


async def test_unlinking_a_channel_puts_away_its_map_and_no_other(hall):
    await hall("gm: /campaign link channel:#tavern", "in #tavern", "gm: /map new size:3x3")
    await hall("in snug", "gm: /map new size:4x4")
    await hall("in main", "gm: /campaign link channel:#tavern remove:true")
    assert "Map 1" not in [name for name, each in maps_of(hall).items() if each.is_active]
    assert maps_of(hall)["Hall"].is_active


async def test_the_map_of_a_deleted_thread_is_rescued_in_place_of_the_one_here(hall):
    await hall("in yard", "gm: /map new name:Yard size:3x3", "gm: /map place targets:Bruno at:A1")
    await hall("in main", "remove yard", "gm: /campaign rescue", "bea: /move to:B2")
    assert open_map(hall).name == "Yard"


async def test_a_deleted_maps_picture_is_kept_for_an_undo_until_its_room_is_needed(
    hall, monkeypatch
):
    ((size,),) = hall.query("SELECT size FROM files")
    monkeypatch.setattr(uploads, "STORAGE_LIMIT", size)
    post = f"gm: /post {hall.attach('a.bin', b'a' * size)}"
    await hall("gm: /map close remove:true", "gm: /undo")
    assert open_map(hall).picture
    await hall.refused(post, "files would come to over")
    await hall("gm: /map close remove:true", post, "gm: /undo", "gm: /map show")
    assert open_map(hall).picture is None
    assert hall.query("SELECT size FROM files") == [(size,)]


@pytest.mark.parametrize("limit", [1 << 20, 70_000])
async def test_maps_travel_in_an_export_with_their_pictures(hall, monkeypatch, limit):
    await hall("in yard", "gm: /map new name:Old size:2x2", "gm: /map new name:Yard size:3x3")
    await hall("gm: /map place targets:Bruno at:A1", "in main")
    await hall("gm: /map mark squares:A1:F4 as:Shown", "gm: /map mark squares:E1:F2 as:Floor")
    await hall("gm: /map mark squares:E3 as:Door", "gm: /map mark squares:E4 as:Wall")  # unseen
    for seed in (1, 2):  # which the smaller limit sends in two parts
        await hall(f"gm: /post {hall.attach('a.bin', random.Random(seed).randbytes(60_000))}")
    files = await export_in_parts(hall, monkeypatch, limit)
    await hall("in #new", *(f"gm: /campaign import {hall.attach(*f)}" for f in files.items()))
    old, new = maps_of(hall), maps_of(hall, 2)
    assert {name: replace(new[name], channel_id=old[name].channel_id) for name in new} == old
    assert (new["Old"].channel_id, new["Yard"].channel_id) == (None, -1)
    assert terrain_of(hall, "Hall", 2) == terrain_of(hall, "Hall")
    assert (new["Hall"].picture.digest,) in hall.query(
        "SELECT digest FROM files WHERE campaign_id = 2"
    )
    await hall("ana: /move to:B1", "gm: /map show")
    await hall.refused("bea: /move to:B2", "no square")
    await hall(
        "gm: /campaign link channel:#other", "in #other", "gm: /campaign unpark", "bea: /move to:B2"
    )


def swap_picture(whole, battle_map, content):
    digest = battle_map["picture"]["digest"] = hashlib.sha256(content).hexdigest()
    whole["files"] = [{"digest": digest, "user": None, "content": [b64encode(content).decode()]}]


DAMAGE = {
    "no rows": lambda w, m, t: t.update(rows=[]),
    "ragged": lambda w, m, t: t["rows"].__setitem__(1, "."),
    "unknown ground": lambda w, m, t: t["rows"].__setitem__(1, "??????"),
    "wall off the map": lambda w, m, t: t["walls"].append([0, 0, 1e9, 1]),
    "door off its square": lambda w, m, t: t["doors"][-1].update(line=[0.5, 0, 1, 1]),
    "other size": lambda w, m, t: m.update(width=7),
    "not bits": lambda w, m, t: m.update(seen={"bits": "-1"}),
    "too many bits": lambda w, m, t: m.update(hidden={"bits": "f" * 7}),
    "unknown door": lambda w, m, t: m.update(open_doors=[{"line": [0, 0, 1, 0]}]),
    "token off the map": lambda w, m, t: m["tokens"][0].update(x=6),
    "token twice": lambda w, m, t: m["tokens"].append(m["tokens"][0]),
    "no terrain": lambda w, m, t: m.update(id=1),
    "no picture": lambda w, m, t: w.update(files=[]),
    "not a picture": lambda w, m, t: swap_picture(w, m, b"words"),
    "huge picture": lambda w, m, t: swap_picture(w, m, picture(1200, 800, "JPEG")),
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_an_export_with_a_damaged_map_is_refused(hall, damage):
    whole = json.loads(await hall.file("gm: /campaign export"))
    documents = {each["type"]: each for each in whole["documents"]}
    DAMAGE[damage](whole, documents["battle-map"], documents["map-terrain"]["terrain"])
    await hall("in #new")
    answer = await hall.table.play(
        f"gm: /campaign import {hall.attach('a.json', json.dumps(whole))}"
    )
    assert (answer.error, "damaged" in answer.messages[0].text) == (None, True)
    assert maps_of(hall, 2) == {}


async def test_erasing_a_gm_takes_their_picture_and_leaves_a_map_that_plays(hall):
    await hall("gm: /campaign gm user:bea", "ana: /move to:B1")
    await hall("gm: /privacy erase", "gm: press Erase my data for good", "wait 1m")
    assert (open_map(hall).picture, hall.query("SELECT * FROM files")) == (None, [])
    await hall("bea: /undo", "ana: /move to:B2", "bea: /map show")
    assert open_map(hall).picture is None
    assert open_map(hall).terrain == digest_of(terrain_of(hall))


async def test_deleting_a_campaign_deletes_its_maps(hall):
    await hall("gm: /campaign delete", "gm: press Erase it for good")
    assert (maps_of(hall), hall.query("SELECT * FROM files")) == ({}, [])


async def test_a_sheet_exported_from_a_map_is_imported_without_its_square(hall):
    file = hall.attach("lena.json", json.dumps(await hall.export("Lena")))
    await hall(f"cai: /character import {file} name:Twin")
    assert (await square_of(hall, "Lena"), await square_of(hall, "Twin")) == ("A1", None)
