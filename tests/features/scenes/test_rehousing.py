import json

import pytest

NEW_THREAD = "gm: press New thread for Docks"


@pytest.fixture
async def docks(pulp):
    await pulp("gm: /scene open name:Docks cast:Tomás private:true", "in Docks")
    await pulp('bea: /post text:"Something knocks."', "gm: /turn wait", "in main")
    return pulp


async def goes_on_in_private(game):
    rehoused = await game(NEW_THREAD)
    assert (rehoused.pings, rehoused.seen_by("ana")) == (["bea"], "")
    reminder = await game("wait 3d")
    assert ("bea" in reminder.pings, reminder.seen_by("ana")) == (True, "")
    assert "knocks" in (await game("bea: /log")).private
    assert "knocks" not in (await game("ana: /log")).private


@pytest.mark.parametrize("offer", ["campaign rescue", "scene list"])
async def test_a_scene_whose_thread_is_deleted_waits_for_a_new_one(docks, offer):
    told = await docks("remove Docks")
    assert ("/campaign rescue" in told.seen_by("gm"), told.seen_by("ana")) == (True, "")
    assert (await docks("wait 9d")).messages == []
    await docks.refused("gm: /scene open name:Docks", "has no thread")
    await docks.refused("gm: /campaign unpark", "No imported")
    assert "Docks" not in (await docks(f"gm: /{offer}")).seen_by("ana")
    await goes_on_in_private(docks)
    await docks.refused(NEW_THREAD, "")


async def test_a_thread_deleted_while_the_bot_was_down_is_found_out(docks):
    await docks("stop", "remove Docks", "start", "gm: /campaign rescue")
    await goes_on_in_private(docks)


async def test_a_scene_outlives_the_channel_that_held_it(docks):
    await docks("in #new", "remove main", "gm: /campaign rescue")
    await goes_on_in_private(docks)


async def test_a_scene_with_no_thread_can_be_closed(docks):
    await docks("remove Docks", "gm: /scene close name:Docks")
    assert (await docks("gm: /turn wait")).pings == ["ana", "bea"]


async def test_a_fight_goes_on_in_the_new_thread(pathfinder):
    await pathfinder("gm: /scene open name:Docks", "in Docks", "dice d20=15,12,5")
    await pathfinder("gm: /init start enemies:Zoog", "ana: /done", "in main", "remove Docks")
    assert "Zoog" in (await pathfinder("gm: /campaign rescue", NEW_THREAD)).tracker


async def test_a_private_scene_travels_and_stays_private(docks):
    exported = await docks.file("gm: /campaign export")
    documents = json.dumps(json.loads(exported)["documents"])
    assert not [each for each in docks.env.backend.channels if str(each) in documents]
    await docks("in main", "gm: /campaign delete", "gm: press Erase it for good", "in #new")
    arrived = await docks(f"gm: /campaign import {docks.attach('a.json', exported)}")
    assert ("Docks" in arrived.seen_by("ana"), arrived.pings) == (False, [])
    await goes_on_in_private(docks)
    again = json.loads(await docks.file("gm: /campaign export"))
    scenes = [
        [each.get("scene") for entry in file["record"][:7] for each in entry["events"]]
        for file in (json.loads(exported), again)
    ]
    assert (scenes[0] == scenes[1], any(scenes[0])) == (True, True)


async def test_someone_who_had_left_learns_no_more_after_an_import(docks):
    await docks("gm: /scene move targets:Tomás to:main", "in Docks", "gm: /post text:Afterwards")
    file = docks.attach("a.json", await docks.file("gm: /campaign export"))
    log = (await docks("in #new", f"gm: /campaign import {file}", "bea: /log")).private
    assert ("knocks" in log, "Afterwards" in log) == (True, False)


@pytest.mark.parametrize("damage", [{"channel_id": 0}, {"cast": [2, 2]}, {"id": -5}])
async def test_an_export_with_an_impossible_scene_is_refused(docks, damage):
    exported = json.loads(await docks.file("gm: /campaign export"))
    next(each for each in exported["documents"] if each["type"] == "scene").update(damage)
    await docks("in #new")
    file = docks.attach("a.json", json.dumps(exported))
    await docks.refused(f"gm: /campaign import {file}", "damaged")
