"""Placing and moving tokens outside a fight's rules, and how a fight takes them up."""

import pytest

from tests.support.battles import DOOR, TWO_ROOMS, Battle, opening
from tests.support.game import CASTS


@pytest.fixture
async def crypt(game):
    """Two rooms with a door between them, and nobody on the map yet."""
    await game(*opening(ground=f'layout:"{DOOR}"'))
    return Battle(game)


async def test_placing_posts_nothing_until_a_player_is_on_the_map(crypt, game):
    assert not (await game('gm: /map place targets:"Brute x3" at:G3')).public
    await game.refused("gm: /map place targets:Ada at:A1", "does not fit")
    await game.refused("gm: /map place targets:Ada at:Z9", "A1 to I5")
    await game.refused('gm: /map place targets:party at:"B2, B3, B4"', "3 squares for 2")
    await game.refused("ana: /map place targets:Ada at:B2", "GM")
    await game.refused("ana: /move to:B2", "no square")
    reply = await game("gm: /map place targets:party at:B2")
    assert "The map" in reply.public
    assert "Brute" not in reply.public
    assert await crypt.square("Ada") == "B2"
    assert await crypt.square("Bo") in ("C2", "B3")
    await game.refused("ana: /move to:G3", "Nobody has seen G3")
    await game.refused("ana: /move to:A1", "A1")
    await game.refused("ana: /move to:C3 character:Bo", "not your character")
    await game.refused("eve: /move to:C3", "character")


async def test_a_locked_door_is_found_by_trying_it(crypt, game):
    await crypt("gm: /map mark squares:E3 as:locked", "gm: /map place targets:Ada at:B3")
    assert "The door is locked" in await crypt("ana: /move to:door")
    assert await crypt.square("Ada") == "D3"
    await game.refused("ana: /move to:door", "no closed door")
    await crypt("gm: /map mark squares:E3 as:unlocked")
    assert "opens a door" in await crypt("ana: /move to:door")


async def test_enemies_that_the_party_walks_in_on_are_a_tap_from_the_fight(crypt, game):
    await crypt("gm: /map mark squares:F2 as:hidden", "gm: /map place targets:Ada at:B3")
    await crypt('gm: /map place targets:"Brute x2" at:"H3, F2"')
    reply = await game("ana: /move to:E3")
    assert "**Brute** at H3" in reply.public
    assert reply.pings == ["gm"]
    await game.refused('ana: /cast spell:"magic missile" targets:Brute', "not in a fight yet")
    await game.refused("ana: /attack target:Brute", "not in a fight yet")
    await game.refused("ana: press Roll initiative", "GM")
    reply = await game("dice d20=20,19,2", "gm: press Roll initiative")
    assert "**Brute** · **2**" in reply.public
    assert "With no square" in reply.private
    assert "Bo" in reply.private
    assert "**Brute 2** at F2" in await crypt("gm: /map mark squares:F2 as:shown")
    assert "**Brute 2** · **3**" in await crypt.tried("dice d20=3", "gm: /init add")
    await crypt("gm: press Roll initiative")
    assert [await crypt.square(each) for each in ("Brute", "Brute 2")] == ["H3", "F2"]
    await game.refused("gm: press Roll initiative", "")

    await crypt("gm: /damage targets:Brute amount:99", "gm: /init end")
    assert "**Brute** · **2**" in await crypt("dice d20=20,19,2", "gm: /init start")
    assert await crypt.square("Brute") == "F2"


@pytest.mark.parametrize("mode", ["pulp", "du"])
async def test_other_games_have_walls_and_sight_but_no_distance(campaign, mode):
    game, (one, _, npc) = await campaign(mode), (name for name, _ in CASTS[mode])
    await game(f'gm: /map new layout:"{TWO_ROOMS}"', f"gm: /map place targets:{npc} at:S2")
    await game(f"gm: /map place targets:{one} at:B6")
    await game.refused("ana: /move to:S6 how:run", "how")
    assert "comes into sight" in (await game("ana: /move to:S6")).public
    await game("gm: press Roll initiative")
    assert "moves to B2" in (await game("ana: /move to:S6", "ana: /move to:B2")).public
