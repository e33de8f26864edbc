"""Planned actions go by what the party knows of the foes that it cannot see."""

import pytest

from tests.support.battles import DOOR, TWO_ROOMS

GROUND = f'layout:"{TWO_ROOMS}"'


@pytest.mark.parametrize(
    "plan",
    [
        "/orders set weapon:longsword after:24h",
        '/orders set weapon:longsword target:"Brute 1" after:24h',
        '/attack target:"Brute 1" queue:true',
    ],
)
async def test_a_foe_that_dies_out_of_sight_is_sought_as_if_it_lived(battle, plan):
    await battle.start("B2, B3, G2, B5", ground=GROUND)
    await battle("gm: /done character:party", f"ana: {plan}")
    await battle.place(Brute_1="S2", Brute_2="S3")
    await battle('gm: /damage targets:"Brute 1" amount:100')
    await battle("gm: /done character:enemies", "wait 25h")
    assert await battle.square("Ada") == "G2"


async def test_a_foe_that_the_party_saw_die_is_not_sought(battle):
    await battle.start("B2, B3, G2, B5", ground=GROUND)
    await battle("gm: /done character:party", "ana: /orders set weapon:longsword after:24h")
    await battle('gm: /damage targets:"Brute 1" amount:100')
    await battle.place(Brute_1="S2", Brute_2="S3")
    await battle("gm: /done character:enemies", "wait 25h")
    assert await battle.square("Ada") == "B5"


async def test_a_planned_spell_goes_without_the_target_that_has_left_sight(battle):
    await battle.start("B2, B3, G2, G3", ground=GROUND)
    await battle(
        "gm: /done character:party",
        'ana: /cast spell:"Magic missile" targets:"Brute 1, Brute 2" using:none queue:true',
    )
    await battle.place(Brute_1="S2")
    assert "left out" in await battle("dice d4=1,1,1", "gm: /done character:enemies")
    assert (await battle.hp("Brute 1"), await battle.hp("Brute 2")) == (50, 50 - 3 * (1 + 1))


@pytest.mark.parametrize(
    ("plan", "target", "end", "hp"),
    [
        ("/attack target:Brute queue:true", "K6", "J6", 50 - (4 + 2)),
        ("/orders set weapon:longsword after:24h", "K6", "J6", 50 - (4 + 2)),
        ("/attack target:Brute with:charge queue:true", "P6", "O6", 50 - (4 + 2)),
        ("/attack target:Brute queue:true", "S6", "P6", 50),  # two moves of 6 squares fall short
    ],
)
async def test_a_planned_turn_goes_on_after_a_new_foe_is_sighted(battle, plan, target, end, hp):
    await battle.start(f"D6, B2, {target}", ground=GROUND)
    await battle('gm: /npc create name:Lurker sheet:"hp 5"', "gm: /map place targets:Lurker at:I2")
    await battle("gm: /done character:party", f"ana: {plan}", "dice d20=15 d8=4")
    post = await battle("gm: /done character:enemies") + await battle("wait 25h")
    assert "Lurker" in post
    assert (await battle.square("Ada"), await battle.hp("Brute")) == (end, hp)


@pytest.mark.parametrize("door", ["closed", "locked"])
async def test_a_planned_turn_does_what_it_can_at_a_door_that_has_been_shut(battle, door):
    await battle.start("B3, B2, C2", ground=f'layout:"{DOOR}"')
    await battle("gm: /map mark squares:E3 as:open")
    await battle.place(Brute="G3")
    await battle("gm: /done character:party", "ana: /attack target:Brute queue:true")
    post = await battle(f"gm: /map mark squares:E3 as:{door}", "gm: /done character:enemies")
    assert await battle.square("Ada") == "D3"
    assert ("opens a door" in post, "longsword" in post) == (door == "closed", False)


async def test_the_enemies_turn_still_comes_for_foes_that_fell_out_of_sight(battle):
    await battle.start("B2, B3, G2, B5", ground=GROUND)
    await battle.place(Brute_1="S2")
    await battle('gm: /damage targets:"Brute 1" amount:100', "gm: /done character:party")
    assert "Up: Ada" in await battle('gm: /done character:"Brute 2"')
    await battle.place(Brute_2="S3")
    alive = await battle.tried("gm: /done character:party")
    assert not await battle('gm: /damage targets:"Brute 2" amount:100')
    assert (await battle.to_the_enemies()).splitlines()[1:] == alive.splitlines()[1:]
    assert "Up: Ada" in await battle("gm: /done")
    assert "is the fight over" in await battle("gm: /map place targets:Ada at:P2")


async def test_opening_a_door_takes_a_move(battle, game):
    await battle.start("C3, B2, C2", ground=f'layout:"{DOOR}"')
    await battle.place(Brute="H3")
    shoot = "ana: /attack target:Brute weapon:longbow"
    await battle("ana: /move to:door")  # a step and a move
    await game.refused(f"{shoot} full:true", "has used a move")
    await battle(shoot)
    await battle.next_round()
    await battle.place(Ada="B3")
    await battle("gm: /map mark squares:E3 as:closed")
    await game.refused("ana: /move to:F3", "door takes a whole move")
    await battle("ana: /move to:door")  # two moves
    await game.refused(shoot, "no action left")


async def test_an_archer_steps_to_a_door_and_opens_it_and_shoots(battle):
    await battle.start("B3, B2, C2", ground=f'layout:"{DOOR}"')
    await battle.place(Brute="G3")
    await battle.to_the_enemies()
    assert "shortbow →" in await battle("gm: /attack target:Ada weapon:shortbow")
    assert await battle.square("Brute") == "F3"
