import pytest

from tests.support.game import PLAYERS_FIGHT

BLASTED = [
    "gm: /stability test targets:Tomás loss:12 mythos:true",
    "dice d6=1",
    "bea: press Spend 0",
]
STATES = {
    "Fainted": [*BLASTED, "bea: press Faint · Tomás"],
    "Unconscious": ["gm: /damage targets:Tomás amount:11", "dice d6=1", "bea: press Spend 0"],
    "Frozen": [
        "gm: /sanity illness target:Tomás kind:hysteria",
        "gm: /sanity trigger target:Tomás",
        "dice d6=1",
        "bea: press Spend 0",
    ],
}
CALM_DEEDS = (
    "/clue find ability:Occult",
    "/spend ability:Occult points:1",
    "/check ability:Stealth",
    "/save kind:Stealth targets:Tomás",
    "/group piggyback ability:Stealth followers:Irene",
    "/contest start ability:Stealth opponent:Irene",
    "/psychoanalysis lucidity target:Irene",
)


@pytest.mark.parametrize("state", STATES)
async def test_the_helpless_cannot_search_spend_test_or_help_but_the_gm_rolls_for_them(pulp, state):
    await pulp(*STATES[state])
    for deed in (*CALM_DEEDS, "/check ability:Athletics"):
        await pulp.refused(f"bea: {deed}", f"is {state}")
    await pulp.refused("bea: /aid target:Irene points:1", "no state")
    await pulp.refused("ana: /group cooperate ability:Athletics helpers:Tomás", f"is {state}")
    carried = await pulp("ana: /group piggyback ability:Athletics followers:Tomás")
    assert ("+2 Tomás" in carried.public, await pulp.stat("Tomás", "athletics")) == (True, 3)
    for call in ("gm: /call ability:Athletics", "gm: /stability test loss:1"):
        reply = await pulp(call)
        assert ("Tomás takes no part" in reply.public, reply.pings) == (True, ["ana"])
    assert "d6 (" in (await pulp("gm: /call ability:Athletics targets:Tomás")).public
    assert "d6 (" in (await pulp("gm: /check ability:Athletics character:Tomás")).public
    await pulp("gm: /campaign rule name:enforce-rules value:off", "bea: /clue find ability:Occult")


async def test_a_question_put_before_they_fell_is_left_to_the_gm(pulp):
    await pulp("gm: /call ability:Athletics targets:Tomás")
    await pulp("gm: /character set character:Tomás stat:Unconscious value:yes")
    await pulp.refused("bea: press Spend 1", "is Unconscious")
    assert "d6 (" in (await pulp("gm: press Roll the rest")).public


async def test_the_blasted_may_only_attack_flee_and_answer(pulp):
    await pulp(PLAYERS_FIGHT)
    await pulp("gm: /damage targets:Irene amount:1", *BLASTED)
    for deed in (*CALM_DEEDS, "/aid target:Irene points:1"):
        await pulp.refused(f"bea: {deed}", "is Blasted")
    await pulp("bea: /check ability:Athletics", "bea: /check ability:Fleeing", "dice d6=1")
    await pulp("bea: /attack target:Irene", "gm: /clue find ability:Occult character:Tomás")
    await pulp('gm: /call ability:"First Aid" targets:Tomás', 'bea: /check ability:"First Aid"')
