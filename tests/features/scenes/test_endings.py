"""What hangs on a scene, and its time."""

import pytest

ENDINGS = pytest.mark.parametrize("ending", ["gm: /scene next", "gm: /scene close"])


@pytest.fixture
async def split(pulp):
    await pulp("gm: /scene open name:Archive cast:Irene", "gm: /scene open name:Docks cast:Tomás")
    return pulp


async def others_end(game):
    await game("in Archive", "gm: /scene next", "in main", "gm: /scene next", "in Docks")


@ENDINGS
async def test_fainting_ends_with_that_scene_alone(split, ending):
    await split("in Docks", "gm: /stability test loss:12 mythos:true", "dice d6=1")
    await split("bea: press Spend 0", "bea: press Faint · Tomás")
    await others_end(split)
    assert "fainted" in await split.conditions("Tomás")
    await split(ending)
    assert "fainted" not in await split.conditions("Tomás")


@pytest.mark.parametrize(("ended_in", "healed_to"), [("Archive", 7), ("Docks", 10)])
async def test_first_aid_reaches_back_to_the_start_of_the_patients_scene(
    split, ended_in, healed_to
):
    await split("gm: /damage targets:Irene amount:3", f"in {ended_in}", "gm: /scene next")
    await split("in Archive", "gm: /scene move targets:Tomás to:Archive")
    await split("gm: /damage targets:Irene amount:3", "bea: /aid target:Irene points:3")
    assert await split.stat("Irene", "health") == healed_to


@ENDINGS
async def test_a_clue_ends_with_its_scene_alone(split, ending):
    await split("in Docks", "gm: /clue plant ability:Occult text:Sigil")
    await others_end(split)
    assert "Sigil" in (await split("bea: /clue find ability:Occult")).public
    await split(ending)
    assert "Sigil" not in (await split("bea: /clue find ability:Occult")).public


@ENDINGS
async def test_a_counter_refills_with_its_holders_scene(split, ending):
    await split("bea: /counter add name:Luck max:3 left:1 refill:scene")
    for place in ("Archive", "main"):
        assert "Luck" not in (await split(f"in {place}", "gm: /scene next")).public
    assert "Luck" in (await split("in Docks", ending)).public


async def test_each_scene_has_its_own_haven(split):
    for person, place in (("ana", "Archive"), ("bea", "Docks")):
        await split(f"in {place}", f"{person}: /check ability:Athletics spend:1", "gm: /haven open")
    await split("ana: /haven refresh abilities:Athletics")
    await others_end(split)
    await split("bea: /haven refresh abilities:Athletics")


async def test_the_end_of_a_case_ends_every_scenes_fainting(split):
    await split("in Docks", "gm: /stability test loss:12 mythos:true", "dice d6=1")
    await split("bea: press Spend 0", "bea: press Faint · Tomás", "in Archive", "gm: /case end")
    assert "fainted" not in await split.conditions("Tomás")


async def test_a_scene_counts_its_own_chapters(split):
    await split("in Docks", "gm: /scene next")
    assert "Docks · Scene 3** · Tide" in (await split("gm: /scene next name:Tide")).public
    assert "**Scene 2**" in (await split("in main", "gm: /scene next")).public


async def test_a_day_refreshes_only_the_cast(split):
    await split("ana: /check ability:Athletics spend:2", "bea: /check ability:Athletics spend:2")
    await split("in Docks", "gm: /time pass duration:1d resting:party")
    assert [await split.stat(each, "athletics") for each in ("Irene", "Tomás")] == [6, 3]


async def test_a_day_in_each_of_two_scenes_is_the_same_day(split):
    for place, day in (("Docks", 2), ("Archive", 2), ("Archive", 3), ("Docks", 3)):
        passed = await split(f"in {place}", "gm: /time pass duration:1d")
        assert f"(day {day})" in passed.public
    await split("gm: /scene close", "in main")
    assert "(day 4)" in (await split("gm: /time pass duration:1d")).public


async def test_an_effect_runs_out_by_the_time_of_each_target(pulp):
    await pulp("gm: /effect add name:Ether targets:party duration:3h")
    await pulp("gm: /scene open name:Docks cast:Tomás", "in Docks")
    ended = (await pulp("gm: /time pass duration:5h")).public
    assert ("Ether" in ended, "Tomás" in ended, "Irene" in ended) == (True, True, False)
    assert "Ether" not in (await pulp("in main", "gm: /time pass duration:2h")).public
    assert "Ether" in (await pulp("gm: /time pass duration:1h")).public


async def test_with_nobody_outside_time_passes_in_every_scene_and_is_told_there(pulp):
    await pulp("gm: /scene open name:Docks private:true", "in Docks")
    await pulp("gm: /effect add name:Ether targets:party duration:3h", "in main")
    passed = await pulp("gm: /time pass duration:3h")
    assert ("Ether" in passed.seen_by("ana"), "Ether" in passed.public) == (True, False)


async def test_nobody_chokes_on_another_scenes_time(du):
    await du("gm: /scene open name:Hull cast:Dirk", "in Hull", "gm: /hazard vacuum targets:party")
    before = await du.export("Dirk")
    await du("in main", "gm: /time pass duration:1h")
    assert await du.export("Dirk") == before
    await du("in Hull", "gm: /time pass duration:1h")
    assert await du.export("Dirk") != before


async def test_nobody_bleeds_on_another_scenes_time(pathfinder):
    await pathfinder("gm: /scene open name:Pit cast:Lena", "gm: /damage targets:Lena amount:24")
    before = await pathfinder.export("Lena")
    await pathfinder("gm: /time pass duration:1h")
    assert await pathfinder.export("Lena") == before
    assert "Lena" in (await pathfinder("in Pit", "gm: /time pass duration:1h")).public
