from datetime import UTC, datetime

import pytest

WEDNESDAY_AT_NINE = int(datetime(2027, 1, 6, 9, tzinfo=UTC).timestamp())


@pytest.fixture
async def late_gm(pathfinder):
    """The order is Zoog, Lena, Bruno, and the GM has been reminded once."""
    await pathfinder("dice d20=10,5,18", "gm: /init start enemies:Zoog")
    await pathfinder('gm: /init note enemy:Zoog text:"bites the lamp"')
    pathfinder.reminder = await pathfinder("wait 48h")
    return pathfinder


async def test_one_reminder_pings_just_those_who_still_owe_even_after_a_restart(fight):
    await fight("wait 24h", "bea: /done", "restart")
    assert (await fight("wait 23h59m")).messages == []
    assert (await fight("wait 1m")).pings == ["ana"]


async def test_three_reminders_then_the_gm_and_then_quiet(fight):
    steps = ("wait 2d", "wait 2d", "wait 4d", "wait 2d", "wait 90d")
    replies = [await fight(step) for step in steps]
    assert [reply.pings for reply in replies] == [*[["ana", "bea"]] * 3, ["gm"], []]
    assert "stalled" in replies[3].public


async def test_deadlines_missed_while_down_give_one_reminder(fight):
    reply = await fight("restart after 21d")
    assert (reply.pings, "reminder 1 of 3" in reply.public) == (["ana", "bea"], True)
    assert (await fight("wait 47h59m")).messages == []
    assert "reminder 2 of 3" in (await fight("wait 1m")).public


async def test_weekends_fall_by_the_campaigns_time_zone(pulp):
    # 09:00 UTC on Friday is 22:00 in Auckland: two hours count, and then 46 from its Monday.
    await pulp("gm: /campaign set timezone:Auckland", "wait 4d", "gm: /turn wait")
    assert (await pulp("wait 3d23h59m")).messages == []
    assert (await pulp("wait 1m")).pings == ["ana", "bea"]


async def test_changing_the_hours_moves_a_running_deadline(fight):
    await fight(
        "gm: /campaign rule name:turn-hours value:24", "gm: /campaign rule name:nudge value:20"
    )
    assert "gentle reminder" in (await fight("wait 20h")).public
    assert "reminder 1 of 3" in (await fight("wait 4h")).public


async def test_pausing_stops_the_clock_and_resuming_goes_on_from_there(fight):
    assert "paused" in (await fight("wait 40h", "gm: /campaign pause")).tracker
    assert (await fight("wait 14d")).messages == []
    assert (await fight("gm: /campaign resume", "wait 7h59m")).messages == []
    assert (await fight("wait 1m")).pings == ["ana", "bea"]


async def test_a_block_that_opens_during_a_pause_gets_its_whole_time(fight):
    await fight(
        "gm: /campaign pause", "ana: /done", "bea: /done", "wait 7d", "gm: /campaign resume"
    )
    assert (await fight("wait 47h59m")).messages == []
    assert "gm" in (await fight("wait 1m")).pings


async def test_a_late_gm_opens_the_players_turns_and_shows_the_notes(late_gm):
    assert late_gm.reminder.pings == ["ana", "bea", "gm"]
    assert "bites the lamp" in late_gm.reminder.post.text
    assert "Skip" not in late_gm.reminder.buttons
    assert "declared: I run" in (await late_gm('ana: /declare text:"I run"')).tracker
    await late_gm("ana: /done")
    await late_gm.refused("ana: /done", "not up")
    assert (await late_gm("wait 48h")).pings == ["bea", "gm"]


async def test_early_damage_waits_for_the_attackers_place(late_gm):
    await late_gm("dice d20=12 d8=3", "ana: /attack target:Zoog done:true")
    assert (await late_gm.stat("Zoog", "hp"), await late_gm.conditions("Lena")) == (
        9,
        {"flat-footed"},
    )
    assert (await late_gm("wait 1h", "gm: /done")).pings == ["bea"]
    assert await late_gm.stat("Zoog", "hp") == 4
    assert (await late_gm("wait 47h59m")).messages == []
    assert (await late_gm("wait 1m")).pings == ["bea"]


async def test_early_damage_lapses_if_the_attacker_is_down_by_then(late_gm):
    await late_gm("dice d20=12 d8=3", "ana: /attack target:Zoog done:true")
    await late_gm("gm: /damage targets:Lena amount:25")
    assert "lapses" in (await late_gm("gm: /done")).public
    assert await late_gm.stat("Zoog", "hp") == 9


async def test_early_damage_lapses_if_the_target_is_down_by_then(late_gm):
    await late_gm('gm: /npc create name:Rat sheet:"Init +0; AC 10; hp 3"', "dice d20=1")
    await late_gm("gm: /init add enemies:Rat")  # so that the fight goes on
    await late_gm("dice d20=12,12 d8=8 d12=12", "bea: /attack target:Zoog done:true")
    await late_gm("ana: /attack target:Zoog done:true", "dice d20=20")
    assert "**Bruno** on Zoog lapses" in (await late_gm("gm: /done")).public
    assert await late_gm.stat("Zoog", "hp") == -1


async def test_if_all_finished_early_the_turn_comes_straight_back_to_the_gm(late_gm):
    reply = await late_gm("ana: /done", "bea: /done", "gm: /done")
    assert ("**Round 2** · Up: Zoog" in reply.public, reply.pings) == (True, [])


async def test_an_undo_does_not_close_the_turns_that_a_reminder_opened(late_gm):
    assert "**Lena** is done" in (await late_gm("gm: /undo", "ana: /done")).public


async def test_the_gm_can_skip_a_late_player_from_the_reminder(fight):
    await fight("bea: /done", "wait 48h")
    await fight.refused("bea: press Skip", "GM alone")
    assert "**Lena** is skipped" in (await fight("gm: press Skip")).public
    await fight("gm: /done")
    await fight.refused("gm: press Skip", "moved on")


async def test_extending_gives_a_whole_new_period(fight):
    await fight("wait 48h", "wait 5h", "gm: press Extend")
    assert (await fight("wait 47h59m")).messages == []
    assert "reminder 1 of 3" in (await fight("wait 1m")).public


async def test_with_auto_skip_the_second_reminder_skips_players_but_never_the_gm(fight):
    await fight("gm: /campaign rule name:auto-skip value:on", "bea: /done", "wait 48h")
    reply = await fight("wait 48h")
    assert ("**Lena** is skipped" in reply.public, reply.pings) == (True, ["gm"])
    assert "skipped" not in (await fight("wait 30d")).public


async def test_the_gm_is_pinged_for_a_player_who_is_away_until_that_date(fight):
    assert (await fight("ana: /away until:thursday")).pings == ["gm"]
    assert (await fight("wait 48h")).pings == ["bea", "gm"]
    assert "**Lena** is done" in (await fight("gm: /done")).public
    await fight("bea: /done")
    assert (await fight("gm: /done")).pings == ["bea"]
    assert (await fight("wait 15h")).pings == ["ana"]


async def test_an_absent_players_questions_go_to_the_gm(pulp):
    await pulp("ana: /away")
    reply = await pulp("gm: /call ability:Athletics")
    assert (reply.pings, "Irene @gm" in reply.public) == (["bea"], True)
    await pulp("gm: press Spend 2", "ana: /away")
    assert await pulp.stat("Irene", "athletics") == 6
    assert (await pulp("gm: /call ability:Athletics")).pings == ["ana", "bea"]


async def test_a_player_who_is_late_for_two_things_is_pinged_and_skipped_once(pulp):
    await pulp("gm: /turn wait", "gm: /stability test loss:1", "ana: press Spend 0", "ana: say Hi")
    assert (await pulp("wait 48h")).pings == ["bea"]
    assert "**Tomás** · Stability" in (await pulp("gm: press Skip")).public
    assert "Tomás" not in (await pulp("gm: /turn status")).private
