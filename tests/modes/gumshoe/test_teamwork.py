import pytest

from tests.support.game import PLAYERS_FIGHT


async def test_a_retry_needs_a_larger_spend_keeps_the_difficulty_and_is_allowed_once(pulp):
    await pulp("dice d6=1,1", "ana: /check ability:Athletics difficulty:7 spend:1")
    await pulp.refused("ana: /retry spend:1", "larger spend")
    assert "**3** against 7: failure" in (await pulp("ana: /retry spend:2")).public
    await pulp.refused("ana: /retry spend:3", "no test to retry")


@pytest.mark.parametrize(
    "steps",
    [
        ["dice d6=6", "ana: /check ability:Athletics"],
        ["gm: /stability test loss:1 targets:Irene", "ana: press Spend 0"],
        ["ana: /attack target:Tomás"],
        ["ana: /contest start ability:Athletics opponent:Tomás spends:0"],
        ["gm: /damage targets:Irene amount:13", "ana: press Spend 0"],
        ["gm: /scene next"],
    ],
)
async def test_a_success_stability_attack_contest_or_consciousness_roll_is_not_retried(pulp, steps):
    await pulp(PLAYERS_FIGHT)
    await pulp("dice d6=1,1", "ana: /check ability:Stealth", *steps)
    await pulp.refused("ana: /retry spend:2", "no test to retry")


async def test_a_retry_keeps_a_hidden_difficulty_hidden(pulp):
    await pulp(
        "gm: /call ability:Athletics difficulty:7 hidden:true", "dice d6=1,1", "ana: press Spend 0"
    )
    assert "against" not in (await pulp("ana: /retry spend:1")).public


@pytest.mark.parametrize(
    ("ability", "line", "left"),
    [("Athletics", "against 4: success", 2), ("Stealth", "against 6 (+2 Tomás): failure", 3)],
)
async def test_a_follower_pays_one_or_raises_the_difficulty_by_two(pulp, ability, line, left):
    reply = await pulp(
        "dice d6=3", f"ana: /group piggyback ability:{ability} followers:party spend:1"
    )
    assert (f"**4** {line}" in reply.public, reply.pings) == (True, ["bea"] if left == 2 else [])
    assert await pulp.stat("Tomás", "athletics") == left


@pytest.mark.parametrize(("spend", "total"), [(0, 3), (1, 3), (3, 5)])
async def test_a_helper_is_asked_and_adds_all_but_one_of_what_they_spend(pulp, spend, total):
    asked = await pulp("ana: /group cooperate ability:Athletics helpers:Tomás spend:1")
    assert (asked.pings, await pulp.stat("Tomás", "athletics")) == (["bea"], 3)
    reply = await pulp("restart", "dice d6=2", f"bea: press Spend {spend}")
    assert f"= **{total}** against 4" in reply.public
    assert [await pulp.stat(n, "athletics") for n in ("Irene", "Tomás")] == [7, 3 - spend]


async def test_helpers_need_no_asking_with_standing_spends_or_an_empty_pool(pulp):
    await pulp("bea: /character set stat:standing value:2", "dice d6=2,2")
    reply = await pulp("ana: /group cooperate ability:Athletics helpers:Tomás standing:true")
    assert ("d6 (2) + 1 Tomás = **3**" in reply.public, reply.pings) == (True, [])
    assert "= **2**" in (await pulp("ana: /group cooperate ability:Stealth helpers:Tomás")).public
    await pulp.refused("ana: /group cooperate ability:Stealth helpers:Irene", "someone other")
    await pulp.refused("ana: /group cooperate ability:Stealth helpers:Tomás spend:9", "at most 4")


async def test_the_first_to_fail_loses_before_the_other_has_rolled(pulp):
    reply = await pulp("dice d6=2", "ana: /contest start ability:Athletics opponent:Tomás spends:1")
    assert ("**Tomás** wins" in reply.public, reply.pings) == (True, [])


async def test_spends_given_ahead_run_a_whole_chase_in_one_post(pulp):
    start = "gm: /contest start ability:Athletics character:Irene opponent:Tomás spends:2,1,0 their-spends:9,0"
    reply = await pulp("dice d6=2,1,3,4,4,4,4,3", start)
    assert ("**Irene** wins" in reply.public, reply.pings) == (True, [])
    assert [await pulp.stat(n, "athletics") for n in ("Irene", "Tomás")] == [5, 0]


async def test_an_opponent_is_asked_for_their_own_spends_and_may_give_them_ahead(pulp):
    start = "ana: /contest start ability:Athletics opponent:Tomás spends:1"
    await pulp.refused(f"{start} their-spends:3", "not your character")
    assert (await pulp("dice d6=4,4,4,1", start)).pings == ["bea"]
    assert (await pulp("bea: /contest plan spends:1,0")).pings == ["ana"]
    assert "**Irene** wins" in (await pulp("ana: press Spend 0")).public
    assert (await pulp("wait 30d")).messages == []


@pytest.mark.parametrize("ending", ["bea: /contest concede", "gm: /damage targets:Tomás amount:20"])
async def test_a_contest_ends_when_a_side_gives_up_or_dies(pulp, ending):
    await pulp("dice d6=6", "ana: /contest start ability:Athletics opponent:Tomás spends:0")
    await pulp.refused("ana: /contest start ability:Stealth opponent:Tomás", "already")
    assert "**Irene** wins" in (await pulp(ending)).public
    assert (await pulp("wait 30d")).messages == []


async def test_a_followers_point_is_named_to_its_owner_who_can_take_it_back_once(pulp):
    lead = "ana: /group piggyback ability:Athletics followers:Tomás"
    assert "Tomás pays 1 Athletics" in (await pulp(lead)).public
    await pulp.refused("ana: press Take my point back", "no point")
    assert "Athletics 2 → 3" in (await pulp("restart", "bea: press Take my point back")).public
    await pulp.refused("bea: press Take my point back", "no point")
    await pulp(lead, "gm: /scene next")
    await pulp.refused("bea: press Take my point back", "no point")


async def test_what_helpers_spent_does_not_count_again_in_a_retry(pulp):
    await pulp("ana: /group cooperate ability:Athletics helpers:Tomás difficulty:7")
    await pulp("dice d6=1,4", "bea: press Spend 3")
    assert "d6 (4) + 1 spent = **5** against 7" in (await pulp("ana: /retry spend:1")).public


async def test_the_quarry_rolls_once_a_turn_and_each_pursuer_who_fails_drops_out(pulp):
    start = "gm: /contest start ability:Athletics character:Cultist opponent:party"
    asked = await pulp("dice d6=4", start)
    assert (asked.pings, asked.public.count("**Cultist** · Athletics")) == (["ana", "bea"], 1)
    dropped = await pulp("restart", "dice d6=3", "bea: press Spend 0")
    assert ("**Tomás** drops out" in dropped.public, "Cultist" in dropped.public) == (True, False)
    assert "**Irene** wins" in (await pulp("dice d6=4,3", "ana: press Spend 0")).public


@pytest.mark.parametrize(
    ("dice", "ending"), [("4,4,4,3", "**Irene, Tomás** win"), ("4,3,3", "**Cultist** wins")]
)
async def test_the_pursuers_win_together_and_lose_when_the_last_has_failed(pulp, dice, ending):
    start = "gm: /contest start ability:Athletics character:Cultist opponent:party"
    assert ending in (await pulp(f"dice d6={dice}", start, "gm: press Roll the rest")).public


async def test_a_player_starts_a_contest_with_an_npc_by_its_whole_name_and_another_joins(pulp):
    start = "/contest start ability:Athletics opponent"
    await pulp("gm: /post character:Cultist text:Run!")
    assert "Cultist" not in (await pulp(f"ana: {start}:Cul")).seen_by("ana")
    await pulp(f"ana: {start}:cultist")
    assert "joins" in (await pulp("dice d6=4", f"bea: {start}:Cultist spends:0")).public
    assert "**Irene** drops out" in (await pulp("dice d6=3", "ana: /contest concede")).public
    assert (await pulp("wait 30d")).messages == []
