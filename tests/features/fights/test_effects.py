"""Effects in any mode: outside a fight, into one and out again."""

import pytest

from bot.core import limits

START = ("dice d20=15,12,5", "gm: /init start enemies:Zoog")
ROUND = ("ana: /done", "bea: /done", "gm: /done")
SONG = "ana: /effect add name:Song targets:party checks:1"


async def listed(game, who="ana"):
    return (await game(f"{who}: /effect list")).private


@pytest.mark.parametrize(
    ("mode", "check", "round_"),
    [("pathfinder", "Perception", 6), ("pulp", "Athletics", 10), ("du", "Mind", 10)],
)
async def test_outside_a_fight_an_effect_runs_on_game_time(campaign, mode, check, round_):
    game = await campaign(mode)
    await game(f"{SONG} rounds:{60 // round_ + 1}", "gm: /time pass duration:1m", "restart")
    assert "Song" in (await game(f"ana: /check ability:{check}")).public
    assert "1 round left" in await listed(game)
    assert "**Song** ends" in (await game('gm: /time pass duration:"1 round"')).public
    await game("gm: /undo")
    assert "Song" in await listed(game)


async def test_an_effect_brings_its_time_into_a_fight_and_takes_the_rest_out(pathfinder):
    await pathfinder(f"{SONG} duration:1m", 'gm: /time pass duration:"4 rounds"')
    assert "until Lena is up in round 7" in (await pathfinder(*START)).tracker
    await pathfinder(*ROUND, *ROUND, "gm: /time pass duration:1h")
    assert "Song" in (await pathfinder("gm: /init end")).post.text
    assert "4 rounds left" in await listed(pathfinder)


async def test_an_effect_follows_one_who_leaves_a_fight_and_joins_it_again(fight):
    await fight(f"{SONG} rounds:2", "gm: /init remove name:Bruno", "gm: /time pass duration:1r")
    await fight("dice d20=1", "gm: /init add party:Bruno")
    assert "Bruno · +1 checks · until Lena is up in round 2" in await listed(fight)
    assert "Lena · +1 checks · until Lena is up in round 3" in await listed(fight)


@pytest.mark.parametrize(
    ("duration", "lasts"),
    [
        ("1d4+1 rounds", "4 rounds"),
        ("1d4 rondas", "3 rounds"),
        ("d4", "3 rounds"),
        ("1d4 horas", "3 hours"),
        ("7", "7 rounds"),
        ("1d", "1 day"),
        ("1h 30m", "1 hour, 30 minutes"),
    ],
)
async def test_a_duration_is_a_span_or_dice(pathfinder, duration, lasts):
    reply = await pathfinder("dice d4=3", f'{SONG} duration:"{duration}"')
    assert f"for {lasts}" in reply.public


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("duration:soon", "as a duration"),
        ("duration:0", "as a duration"),
        ('duration:"1d4 moons"', "as a duration"),
        ("duration:999w", "104 weeks"),
        ("duration:1m rounds:2", "only one"),
        ("level:3", "level"),
        ('bonuses:"+1 luck AC"', "bonuses"),
    ],
)
async def test_a_bad_effect_is_refused(pulp, options, cause):
    await pulp.refused(f"{SONG} {options}", cause)


async def test_an_effect_with_no_duration_lasts_until_removed_from_each_target(pathfinder):
    await pathfinder(
        SONG, "gm: /time pass duration:9w", "ana: /effect remove name:Song targets:Lena"
    )
    assert "**Song** · Bruno ·" in await listed(pathfinder)
    await pathfinder.refused("ana: /effect remove name:Song targets:Lena", "under no")
    await pathfinder("ana: /effect remove name:Song")
    assert "No effect" in await listed(pathfinder)


async def test_an_unseen_npcs_effect_is_secret_and_its_copies_keep_the_numbers_hidden(pathfinder):
    assert not (await pathfinder("gm: /effect add name:Ward targets:Zoog ac:7")).public
    assert ["Ward" in await listed(pathfinder, who) for who in ("ana", "gm")] == [False, True]
    assert await pathfinder.suggestions("ana", "effect remove", "name") == []
    start = await pathfinder(*START)
    miss = await pathfinder("dice d20=8", "ana: /attack target:Zoog")  # 17 against 11 + 7
    assert "(Flat-footed, Ward): failure" in miss.public
    assert "+7" not in start.public + miss.public + await listed(pathfinder)
    assert "+7 Ward" in (await pathfinder("gm: press For the GM")).private


async def test_effects_past_the_limit_are_refused_but_one_may_be_renewed(pathfinder, monkeypatch):
    monkeypatch.setattr(limits, "EFFECTS", 1)
    await pathfinder(SONG, SONG)
    await pathfinder.refused("ana: /effect add name:Tune targets:Lena", "At most 1")


async def test_the_effects_of_a_removed_npc_go_with_it(pathfinder, monkeypatch):
    monkeypatch.setattr(limits, "EFFECTS", 1)
    await pathfinder("gm: /effect add name:Ward targets:Zoog", "gm: /npc remove name:Zoog")
    await pathfinder.refused("gm: /effect remove name:Ward", "Ward")
    await pathfinder(SONG)
