"""Planned actions go by what the party knows of the foes that it cannot see."""

import pytest

from tests.support.battles import TWO_ROOMS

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
