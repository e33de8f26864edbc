"""The table is told of a new level, once when it is earned and once when it is taken."""

import pytest

from bot.modes.pathfinder.rules.experience import level_for


@pytest.mark.parametrize(
    ("xp", "level"), [(1_999, 1), (2_000, 2), (22_999, 5), (23_000, 6), (9_000_000, 20)]
)
def test_the_medium_track(xp, level):
    assert level_for(xp) == level


async def test_a_level_is_announced_when_earned_and_when_taken(game):
    async def announced(step):
        lines = (line for each in (await game(step)).messages for line in each.text.splitlines())
        return [line for line in lines if line.startswith("⭐")]

    await game(
        "gm: /campaign create name:Crypt mode:pathfinder",
        'ana: /character create name:Ada sheet:"fighter 5; XP 22,900; hp 40"',
        'bea: /character create name:Bo sheet:"rogue 5; XP 15,000; hp 30"',
    )
    (line,) = await announced("gm: /award xp:200")
    assert "**level 6** on the medium track: Ada." in line
    assert not await announced("gm: /award xp:200")
    taken = await announced('ana: /character update sheet:"fighter 6; hp 48"')
    assert taken == ["⭐ **Ada** reaches **level 6**"]


async def test_a_level_taken_in_a_rage_keeps_the_rages_hit_points_apart(game):
    await game(
        "gm: /campaign create name:Crypt mode:pathfinder",
        'ana: /character create name:Ada sheet:"barbarian 5; hp 57; Con 16; rage 15 rounds"',
        "ana: /stance name:rage",
        'ana: /character update sheet:"barbarian 6; hp 67"',
    )
    assert await game.stat("Ada", "hp") == 67 + 2 * 6
