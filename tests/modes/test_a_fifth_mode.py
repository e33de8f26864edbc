"""A mode needs nothing of `bot` changed but the list of what is installed."""

import pytest

from bot import installed
from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from tests.modes.coins.mode import COINS
from tests.support.game import Game


@pytest.fixture
async def coins(monkeypatch, tmp_path):
    monkeypatch.setattr(installed, "MODES", (*installed.MODES, COINS))
    async with practice_table(build_bot, tmp_path / "game.db") as table:
        game = Game(table, tmp_path / "game.db")
        await game(
            "gm: /campaign create name:Casino mode:Coins",
            'ana: /character create name:Ada sheet:"Health 5, Luck 1"',
            'gm: /npc create name:Thug sheet:"Health 4, Luck 0"',
        )
        yield game


async def test_it_rolls_a_check_and_has_a_command_of_its_own(coins):
    reply = await coins("dice d2=1", "ana: /check ability:suerte")
    assert reply.public == "**Ada** · Luck · #4\nd2 (1) + 1 = **2** against 3: failure"
    assert "prays for luck" in (await coins("ana: /pray")).public
    assert (
        "**3** against 3: success" in (await coins("dice d2=1", "ana: /check ability:Luck")).public
    )
    assert "/pray" in (await coins("ana: /help", "ana: choose Rules: Coins")).private


async def test_it_plays_a_fight_with_its_hook_and_house_rule(coins):
    assert (await coins("gm: /init start enemies:Thug")).pings == ["ana"]
    first = await coins("dice d2=2", "ana: /attack target:Thug done:true")
    assert (first.pings, "**Thug** · badly wounded" in first.tracker) == (["gm"], True)
    missed = await coins("dice d2=2", "gm: /attack target:Ada done:true")
    assert ("The bell tolls" in missed.public, await coins.stat("Ada", "health")) == (True, 5)
    await coins("gm: /campaign rule name:coins-bruise value:3", "restart")
    assert "End the fight" in (await coins("dice d2=2", "ana: /attack target:Thug")).buttons
    assert await coins.stat("Thug", "health") == 4 - 2 - 3


async def test_what_it_has_no_rule_for_is_refused(coins):
    await coins.refused("ana: /check ability:Luck spend:1", "spend")
    for step in ("gm: /sanity save", "gm: /sanity rest target:Ada", "gm: /stability test loss:1"):
        await coins.refused(step, "`/help`")
    await coins.refused("ana: /character create name:Bo sheet:nonsense", "Health 10")
