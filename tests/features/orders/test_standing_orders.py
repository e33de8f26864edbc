"""Lena's longsword is +9 for 1d8+2, Bruno's axe +6 for 1d12+4, and the Zoog has AC 14 and 9 hp."""

import pytest

MISS = "dice d20=1,1,1,1,1,1"


async def test_orders_play_after_their_hours_once_under_whoever_gave_them(fight):
    await fight('ana: /orders set weapon:long text:"For *the* king" after:24h', "bea: /done")
    assert (await fight("wait 23h59m", "restart")).messages == []
    reply = await fight("dice d20=10 d8=3", "wait 1m")
    assert "follows the standing orders of ana" in reply.public
    assert (r"> For \*the\* king" in reply.public, reply.pings) == (True, ["gm"])
    assert fight.query("SELECT user_name FROM entries ORDER BY number DESC LIMIT 1") == [("ana",)]
    assert (await fight("restart after 1h")).messages == []
    assert await fight.stat("Zoog", "hp") == 4


async def test_at_the_deadline_only_those_without_orders_are_chased(fight):
    reply = await fight("ana: /orders set", MISS, "wait 48h")
    assert ("**Lena** is done" in reply.public, reply.pings) == (True, ["bea"])


async def test_the_hours_are_counted_ones_and_stop_with_the_clock(fight):
    await fight("ana: /orders set after:24h", "wait 20h", "gm: /campaign pause", "wait 7d")
    assert (await fight("gm: /campaign resume", "wait 3h59m")).messages == []
    assert "standing orders" in (await fight(MISS, "wait 1m")).public


async def test_someone_who_joins_an_old_block_gets_their_whole_wait(pathfinder):
    await pathfinder(
        "bea: /orders set after:24h", "dice d20=18,2,9", "gm: /init start enemies:Zoog"
    )
    await pathfinder("gm: /init add enemies:Zoog", 'gm: /init move name:"Zoog 2" after:Bruno')
    await pathfinder("wait 20h", "gm: /damage targets:Zoog amount:30")
    assert (await pathfinder("wait 23h59m")).messages == []
    assert "**Bruno** follows" in (await pathfinder(MISS, "wait 1m")).public


async def test_the_target_is_the_last_one_or_else_the_first_standing(pathfinder):
    await pathfinder("dice d20=18,15,3,2", 'gm: /init start enemies:"Zoog x2"', MISS)
    await pathfinder('ana: /attack target:"Zoog 2" reaction:true')
    assert "→ **Zoog 2**" in (await pathfinder("ana: /orders set after:0h")).public
    assert "→ **Zoog 1**" in (await pathfinder("bea: /orders set after:0h")).public


async def test_one_who_attacked_and_fell_silent_only_has_the_turn_ended(fight):
    await fight("ana: /orders set after:24h", MISS, "ana: /attack target:Zoog")
    reply = await fight("wait 24h")
    assert ("**Lena** is done" in reply.public, "d20" in reply.public) == (True, False)


async def test_words_alone_make_no_attack(fight):
    reply = await fight('ana: /orders set text:"Holds the lamp" after:0h')
    assert ("**Lena** is done" in reply.public, "d20" in reply.public) == (True, False)


async def test_orders_that_the_rules_refuse_leave_the_usual_reminder_and_a_private_reason(pulp):
    await pulp("ana: /orders set weapon:light spend:6", "ana: /check ability:Firearms spend:3")
    reply = await pulp("gm: /init start enemies:Cultist aggressor:Irene", "wait 48h")
    assert ("cannot follow" in reply.public, reply.pings) == (True, ["ana"])
    assert "Firearms" in (await pulp("ana: press Why?")).private
    await pulp.refused("bea: press Why?", "alone")
    assert "cannot follow" not in (await pulp("wait 48h")).public


async def test_an_enemys_orders_are_bound_by_its_conditions(fight):
    await fight("gm: /orders set character:Zoog after:0h", "ana: /done")
    reply = await fight("gm: /effect add name:Nauseated targets:Zoog", "bea: /done")
    assert ("cannot follow" in reply.public, reply.pings) == (True, ["gm"])


async def test_an_undone_turn_is_not_played_again_at_once(fight):
    await fight("ana: /orders set after:24h", "dice d20=10 d8=3", "wait 24h")
    assert "follows the standing orders" not in (await fight("gm: /undo")).tracker
    assert (await fight("wait 23h59m")).messages == []
    assert await fight.stat("Zoog", "hp") == 9
    assert "**Lena** is done" in (await fight(MISS, "wait 1m")).public


async def test_undoing_orders_played_at_once_gives_the_turn_back_to_the_player(fight):
    await fight("dice d20=10 d8=3", "ana: /orders set after:0h")
    assert (await fight("gm: /undo")).pings == ["ana"]
    await fight("bea: /done", "wait 1h")
    assert await fight.stat("Zoog", "hp") == 9


@pytest.mark.parametrize("mode", ["pulp", "purist", "pathfinder", "du"])
async def test_a_table_of_orders_plays_one_round_and_asks_the_gm(campaign, mode):
    game = await campaign(mode)
    sheet = {
        "pathfinder": "hp 500; AC 10, flat-footed 10; Init +0; Con 10; Melee paw +0 (1d2)"
    }.get(mode, "Health 500")
    await game(f'gm: /npc create name:Wall sheet:"{sheet}"')
    await game("ana: /orders set after:0h", 'bea: /orders set text:"Hides" after:0h')
    await game('gm: /orders set character:Wall text:"Looms" after:0h', "dice d20=15,12,5")
    first = await game("gm: /init start enemies:Wall")
    assert (first.public.count("follows the standing"), "gm" in first.pings) == (3, True)
    assert "follows the standing" not in (await game("wait 30d")).public
    await game.refused("ana: press One more round", "alone")
    assert (await game("gm: press One more round")).public.count("follows the standing") == 3


async def test_timed_orders_stop_too_and_a_returning_player_takes_their_own_turn(fight):
    await fight("gm: /orders set character:Zoog text:Hisses after:1h")
    await fight("ana: /orders set text:Waits after:1h", "bea: /orders set text:Waits after:1h")
    reply = await fight("wait 1d")
    assert (reply.public.count("follows the standing"), "nobody acting" in reply.public) == (
        3,
        True,
    )
    back = await fight(MISS, "ana: /attack target:Zoog")
    assert ("**Bruno** follows" in back.public, "**Lena** follows" in back.public) == (True, False)


async def test_someone_away_is_played_at_once_and_the_gm_is_not_called_for_them(fight):
    await fight("ana: /orders set", "ana: /done", "bea: /done", "ana: /away", MISS)
    reply = await fight("gm: /done")
    assert ("**Lena** is done" in reply.public, "Up: Bruno" in reply.public) == (True, True)


async def test_an_open_question_gets_the_standing_spend(pulp):
    await pulp('ana: /character set stat:"Standing spend" value:2', "ana: /orders set after:24h")
    await pulp("gm: /call ability:Athletics", "wait 24h")
    assert await pulp.stat("Irene", "athletics") == 6
    assert (await pulp("wait 24h")).pings == ["bea"]


async def test_orders_for_an_npc_serve_every_copy_in_one_entry(pathfinder):
    await pathfinder("gm: /orders set character:Zoog after:0h target:Bruno")
    reply = await pathfinder("dice d20=3,2,18,17,2,2", 'gm: /init start enemies:"Zoog x2"')
    (played,) = [each.text for each in reply.messages if "follows" in each.text]
    assert (played.count("→ **Bruno**"), reply.pings) == (2, ["ana", "bea"])


async def test_orders_are_private_and_last_until_cleared(fight):
    assert (await fight("ana: /orders set with:flank")).public == ""
    await fight("gm: /init end")
    assert "flank" in (await fight("ana: /orders show")).private
    assert "flank" not in (await fight("bea: /orders show")).private
    await fight("ana: /orders clear")
    await fight.refused("ana: /orders clear", "no orders")


async def test_what_could_never_be_followed_is_refused_as_it_is_given(fight):
    for options, cause in {
        "weapon:bazooka": "longsword",
        "with:sneak": "sneak",
        "spend:2": "no meaning",
        "after:soon": "24h",
        "after:99d": "720",
        "target:Nobody": "Nobody",
        "character:Bruno": "not your character",
        "deputy:ana": "another player",
        "deputy:stranger": "another player",
    }.items():
        await fight.refused(f"ana: /orders set {options}", cause)
