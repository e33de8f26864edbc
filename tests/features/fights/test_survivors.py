"""What an NPC takes from one fight to the next."""

import pytest


async def wounded(game, enemies="Zoog", name="Zoog", amount=4):
    await game(f'gm: /init start enemies:"{enemies}"')
    await game(f'gm: /damage targets:"{name}" amount:{amount}', "gm: /init end")


async def test_a_lone_survivor_keeps_its_wounds_and_the_gm_may_take_a_fresh_one(pathfinder):
    await wounded(pathfinder)
    assert await pathfinder.stat("Zoog", "hp") == 5
    reply = await pathfinder("gm: /init start enemies:Zoog")
    assert "still has the wounds" in reply.seen_by("gm")
    assert "still has the wounds" not in reply.seen_by("ana")
    assert await pathfinder.stat("Zoog", "hp") == 5
    await pathfinder("gm: press Use a fresh one")
    assert await pathfinder.stat("Zoog", "hp") == 9
    await pathfinder("gm: /init end")
    assert "Use a fresh one" not in (await pathfinder("gm: /init start enemies:Zoog")).buttons


async def test_it_keeps_its_pools_and_effects_even_if_it_flees(pulp):
    await pulp("gm: /init start enemies:Cultist aggressor:Cultist", "dice d6=1")
    await pulp("gm: /attack target:Irene spend:2")
    await pulp('gm: /effect add name:Blessed targets:Cultist duration:"1 hour" checks:1')
    await pulp("gm: /init remove name:Cultist", "gm: /init end")
    assert await pulp.stat("Cultist", "weapons") == 1
    assert "Blessed" in (await pulp("gm: /init start enemies:Cultist")).tracker
    await pulp("gm: press Use a fresh one")
    assert "Blessed" not in (await pulp("gm: /effect list")).private
    assert await pulp.stat("Cultist", "weapons") == 3


@pytest.mark.parametrize(
    "first", [{"amount": 40}, {"enemies": "Zoog x2", "name": "Zoog 1"}], ids=["dead", "copies"]
)
async def test_the_dead_and_copies_start_fresh(pathfinder, first):
    await wounded(pathfinder, **first)
    assert "Use a fresh one" not in (await pathfinder("gm: /init start enemies:Zoog")).buttons
    assert await pathfinder.stat("Zoog", "hp") == 9


async def test_copies_of_a_wounded_survivor_start_fresh(pathfinder):
    await wounded(pathfinder)
    await pathfinder('gm: /init start enemies:"Zoog x2"')
    assert await pathfinder.stat("Zoog 2", "hp") == 9


async def test_a_fresh_one_in_place_of_one_who_was_down_gets_the_fight_going(pathfinder):
    await wounded(pathfinder, amount=10)
    await pathfinder("dice d20=15,12,5", "gm: /init start enemies:Zoog")
    assert {"ana", "bea"} <= set((await pathfinder("gm: press Use a fresh one")).pings)


async def test_undoing_the_end_of_the_fight_takes_back_what_it_kept(pathfinder):
    await wounded(pathfinder)
    await pathfinder("gm: /undo", "gm: /undo", "gm: /init end")
    assert await pathfinder.stat("Zoog", "hp") == 9
