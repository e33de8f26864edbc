"""What the common things cost a party of four. Every needless step costs a table a day."""

import pytest

from tests.support.game import CASTS

PARTY = {"ana": "Ann", "bea": "Bo", "cid": "Cy", "dan": "Di"}


@pytest.fixture
def party(game):
    async def gather(mode):
        (_, hero), _, (_, enemy) = CASTS[mode]
        await game(f"gm: /campaign create name:Pace mode:{mode}")
        for person, name in PARTY.items():
            await game(f'{person}: /character create name:{name} sheet:"{hero}"')
        await game(f'gm: /npc create name:Foe sheet:"{enemy}"')
        return game

    return gather


async def of_all(game, key):
    return [await game.stat(name, key) for name in PARTY.values()]


async def nobody_is_waited_for(game):
    return "not waiting for anyone" in (await game("gm: /turn status")).private


@pytest.mark.parametrize(
    ("mode", "dice", "options", "left"),
    [("pathfinder", "d20=2,2,2,2", "cr:4", 40), ("du", "d10=2,2,2,2", "grade:abnormal", 8)],
)
async def test_a_sanity_attack_on_all_is_one_command(party, mode, dice, options, left):
    game = await party(mode)
    await game(f"dice {dice}", f"gm: /sanity save {options}")
    assert (await of_all(game, "sanity"), await nobody_is_waited_for(game)) == ([left] * 4, True)


async def test_an_area_spell_with_saves_and_damage_is_one_command(party):
    game = await party("pathfinder")
    await game("dice d20=5,15,5,15 d6=4,4")
    await game("gm: /save kind:Reflex targets:party dc:15 damage:2d6 half:true")
    assert (await of_all(game, "hp"), await nobody_is_waited_for(game)) == ([14, 18, 14, 18], True)


@pytest.mark.parametrize("mode", ["purist", "pulp"])
async def test_a_planted_clue_is_found_with_one_command_and_no_gm(party, mode):
    game = await party(mode)
    await game('gm: /clue plant ability:"Library Use" text:"The ledger skips March."')
    reply = await game('cid: /clue find ability:"Library Use"')
    assert ("skips March" in reply.public, reply.pings) == (True, [])
    assert await nobody_is_waited_for(game)


@pytest.mark.parametrize("mode", ["purist", "pulp"])
async def test_a_stability_test_is_one_command_and_one_tap_each(party, mode):
    game = await party(mode)
    assert (await game("gm: /stability test loss:3")).pings == list(PARTY)
    await game("dice d6=2,3,2,3", *(f"{person}: press Spend 1" for person in PARTY))
    assert (await of_all(game, "stability"), await nobody_is_waited_for(game)) == ([4, 7] * 2, True)


@pytest.mark.parametrize(
    ("mode", "order", "blow", "key", "left"),
    [
        ("purist", "d6=1", "d6=5,3", "health", 5),
        ("pulp", "d6=1", "d6=5,3", "health", 5),
        ("pathfinder", "d20=19,18,17,16,2", "d20=10 d8=3", "hp", 4),
        ("du", "d20=19,18,17,16", "d20=15 d8=3", "health", 6),
    ],
)
async def test_an_attack_and_the_end_of_the_turn_are_one_command(
    party, mode, order, blow, key, left
):
    game = await party(mode)
    await game(
        f"dice {order}", "gm: /init start enemies:Foe", "bea: /done", "cid: /done", "dan: /done"
    )
    reply = await game(f"dice {blow}", "ana: /attack target:Foe done:true")
    assert (await game.stat("Foe", key), reply.pings) == (left, ["gm"])
