"""Scenes that wait for posts, and the inbox."""

from datetime import UTC, datetime

WEDNESDAY_AT_NINE = int(datetime(2027, 1, 6, 9, tzinfo=UTC).timestamp())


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
    assert (first, second) == (
        "**Test** · #main · Round 1",
        "**Other** · #other · Stability, 1 at stake, test #3",
    )
    assert first_due.startswith(f"Lena · due <t:{WEDNESDAY_AT_NINE}:f>")
    assert (await fight("gm: /inbox")).private == "Nothing is waiting on you."
    assert "overdue" in (await fight("wait 48h", "bea: /inbox")).private
    assert "Lena, Bruno" in (await fight("in main", "gm: /turn status")).private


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
