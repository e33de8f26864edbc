from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.refusal import Refusal
from bot.locales.catalogue import Language
from bot.table.dates import read_moment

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


async def test_a_repeating_scene_runs_with_no_commands(pulp):
    assert (await pulp("gm: /turn wait repeat:true")).pings == ["ana", "bea"]
    for quiet in (
        "ana: say I knock.",
        "gm: say It creaks.",
        "cid: say Nice scene!",
        "ana: say Again.",
    ):
        assert (await pulp(quiet)).messages == []
    assert (await pulp("restart", "bea: say I wait.")).pings == ["gm"]
    assert (await pulp("wait 48h")).pings == ["gm"]
    assert (await pulp("gm: say It opens.")).pings == ["ana", "bea"]
    await pulp("gm: /turn stop")
    assert (await pulp("wait 30d")).messages == []


async def test_a_single_wait_ends_with_the_gms_post(pulp):
    await pulp("gm: /turn wait targets:Irene")
    await pulp.refused("bea: /done", "not waiting for that post")
    assert (await pulp("in cellar", "ana: say Elsewhere.")).messages == []
    assert (await pulp("in main", "ana: /done")).pings == ["gm"]
    assert (await pulp("gm: say The end.", "wait 30d")).messages == []


async def test_a_scene_does_not_wait_for_someone_who_is_away(pulp):
    await pulp("gm: /turn wait", "ana: say Here.")
    assert (await pulp("bea: /away until:2w")).pings == ["gm"]


async def test_a_fight_ends_the_wait_in_its_channel(pathfinder):
    await pathfinder(
        "gm: /turn wait repeat:true", "dice d20=18,3,10", "gm: /init start enemies:Zoog"
    )
    assert (await pathfinder("wait 48h")).pings == ["ana"]


async def test_the_inbox_lists_what_waits_on_me_in_all_my_campaigns(fight):
    await fight("wait 1h", "in #other", "cid: /campaign create name:Other mode:pulp")
    await fight(
        'ana: /character create name:Ivy sheet:"Stability 5"', "cid: /stability test loss:1"
    )
    reply = await fight("in #lobby", "ana: /inbox")
    first, first_due, second, _ = reply.private.splitlines()
    assert (first, second) == ("**Test** · #main · Round 1", "**Other** · #other · Stability")
    assert first_due.startswith(f"Lena · due <t:{WEDNESDAY_AT_NINE}:f>")
    assert (await fight("gm: /inbox")).private == "Nothing is waiting on you."
    assert "overdue" in (await fight("wait 48h", "bea: /inbox")).private
    assert "Lena, Bruno" in (await fight("in main", "gm: /turn status")).private


MADRID = datetime(2027, 1, 4, 10, tzinfo=ZoneInfo("Europe/Madrid"))


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        *(
            (each, 15)
            for each in ("2027-01-15", "15 Jan", "January 15th", "15 de enero", "15/1", "1/15/27")
        ),
        *(("friday", 8), ("el miércoles", 6), ("monday", 11), ("mañana", 5)),
    ],
)
def test_a_date_is_the_start_of_that_day_in_the_campaigns_zone(typed, day):
    assert read_moment(typed, MADRID, Language.ENGLISH) == MADRID.replace(day=day, hour=0)


def test_spanish_speakers_write_the_day_first():
    assert read_moment("3/2", MADRID, Language.SPANISH) == MADRID.replace(month=2, day=3, hour=0)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/2", "date-ambiguous"),
        ("2026-12-01", "date-out-of-range"),
        ("400d", "date-out-of-range"),
        *(
            (each, "not-a-date")
            for each in ("soon", "31 Feb", "", "7", "9" * 30 + "d", "1/2/3/4 x y")
        ),
    ],
)
def test_an_unclear_date_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_moment(typed, MADRID, Language.ENGLISH)


async def test_a_player_who_is_late_for_two_things_is_pinged_and_skipped_once(pulp):
    await pulp("gm: /turn wait", "gm: /stability test loss:1", "ana: press Spend 0", "ana: say Hi")
    assert (await pulp("wait 48h")).pings == ["bea"]
    assert "**Tomás** · Stability" in (await pulp("gm: press Skip")).public
    assert "Tomás" not in (await pulp("gm: /turn status")).private


async def test_a_wait_is_answered_by_a_tap_or_by_asking_the_gm_for_a_clue(pulp):
    await pulp("gm: /turn wait", "bea: press Nothing to add")
    assert (await pulp('ana: /clue find ability:"Library Use"')).pings == ["gm"]
    assert (await pulp("wait 48h")).pings == ["gm"]
    await pulp("gm: /scene next")
    assert (await pulp("wait 9d")).messages == []


async def test_a_scene_does_not_wait_for_someone_who_has_retired(pulp):
    await pulp("gm: /turn wait", "ana: say Hi")
    assert (await pulp("bea: /character retire")).pings == ["gm"]
    assert (await pulp("wait 48h")).pings == ["gm"]


async def test_a_scene_waits_for_whoever_has_control_of_a_character(pulp):
    await pulp("gm: /sanity illness target:Irene kind:multiple-personality")
    await pulp("gm: /sanity control target:Irene user:cid")
    assert (await pulp("gm: /turn wait targets:Irene")).pings == ["cid"]
    assert (await pulp("cid: /post text:Hello")).pings == ["gm"]
