"""What is put to the GM, and what is settled without them."""

import pytest

PREP = """\
## The tower

### Clues

- **Library Use, Occult:** The salt holds iridium.
  - Spend 1: It is not of this sea.
  - Spend 2: Vinegar dissolves it.
"""


async def inbox(game):
    return (await game("gm: /inbox")).private


async def test_a_lucid_character_may_search_spend_and_test(pulp):
    await pulp("ana: /character set stat:Psychoanalysis value:9", "dice d6=1")
    await pulp("gm: /stability test loss:13 targets:Tomás", "bea: /answer spend:0")
    await pulp.refused("bea: /clue find ability:Occult", "Blasted")
    await pulp("dice d6=6", "ana: /psychoanalysis lucidity target:Tomás")
    await pulp("bea: /clue find ability:Occult", "dice d6=6")
    await pulp('bea: /check ability:"First Aid" spend:1', "bea: /spend ability:Occult points:1")
    assert [await pulp.stat("Tomás", each) for each in ("first-aid", "occult")] == [5, 0]


async def test_a_clue_has_several_benefits_and_any_of_its_abilities_pays(pulp):
    await pulp(f"gm: /prep import {pulp.attach('tower.md', PREP)}")
    await pulp('gm: /scene next name:"The tower"')
    found = await pulp('ana: /clue find ability:"Library Use"')
    assert ("iridium" in found.public, "Vinegar" in found.public) == (True, False)
    assert "not of this sea" in (await pulp("bea: /spend ability:Occult points:1")).public
    assert "Vinegar" in (await pulp('ana: /spend ability:"Library Use" points:2')).public


@pytest.mark.parametrize("words", ["", 'benefit:"Who signed it?"'])
async def test_a_spend_that_buys_nothing_on_offer_is_on_the_gms_clock(pulp, words):
    assert (await pulp(f"bea: /spend ability:Occult points:1 {words}")).pings == ["gm"]
    assert (await pulp("wait 48h")).pings == ["gm"]


async def test_a_private_clue_that_was_answered_is_not_on_the_gms_clock(pulp):
    await pulp('gm: /clue plant ability:Occult text:"A sigil." private:true')
    assert "A sigil." in (await pulp("bea: /clue find ability:Occult")).seen_by("bea")
    assert (await pulp("wait 96h")).pings == []


async def test_a_madness_stays_in_the_inbox_until_picked_and_does_not_hold_the_case(pulp):
    await pulp("gm: /stability test loss:14 targets:Tomás mythos:true")
    await pulp.refused("gm: /case end", "Tomás")
    await pulp("dice d6=1", "bea: /answer spend:0", "gm: /case end")
    assert "a madness to pick" in await inbox(pulp)
    assert "madness" not in (await pulp("ana: /inbox")).private
    await pulp("gm: /sanity illness target:Tomás kind:phobia")
    assert "madness" not in await inbox(pulp)


@pytest.mark.parametrize(
    "pending",
    [
        "gm: /init start enemies:Cultist",
        "gm: /turn wait",
        "bea: /spend ability:Occult points:1",
        "gm: /haven open",
    ],
)
async def test_nothing_but_an_owed_roll_holds_the_case(pulp, pending):
    assert "is closed" in (await pulp(pending, "gm: /case end")).public


@pytest.mark.parametrize(
    ("prepared", "plan", "is_asked"),
    [
        ([], "", True),
        ([], "spends:1,0", False),
        (['gm: /character set stat:"Standing spend" value:1 character:Cultist'], "", False),
        (["gm: /character set stat:Scuffling value:0/5 character:Cultist"], "", False),
    ],
)
async def test_the_gm_is_asked_for_an_npcs_spends(pulp, prepared, plan, is_asked):
    start = "gm: /contest start ability:Scuffling character:Cultist opponent:Tomás"
    reply = await pulp(*prepared, "dice d6=6,6,6,6", f"{start} {plan}")
    assert ("Choose your spend: Cultist" in reply.public) == is_asked
    assert ("bea" in reply.pings) != is_asked
    if is_asked:
        assert "has 5" not in reply.public
        await pulp.refused("bea: press Spend 2", "")
        assert (await pulp("gm: press Spend 2")).pings == ["bea"]
        assert await pulp.stat("Cultist", "scuffling") == 3


async def test_a_fumbled_shot_offers_the_gm_its_victims(pulp):
    await pulp("gm: /init start enemies:Cultist aggressor:Tomás", "dice d6=1,6")
    reply = await pulp("bea: /attack target:Cultist weapon:revolver")
    assert {"It hits Tomás", "It hits Irene"} <= set(reply.buttons)
    await pulp.refused("bea: press It hits Irene", "GM alone")
    await pulp("gm: press It hits Irene")
    assert await pulp.stat("Irene", "health") == 10 - (6 - 2)  # untrained


async def test_a_spend_of_cthulhu_mythos_asks_for_its_sanity_cost(pulp):
    await pulp('ana: /character set stat:"Cthulhu Mythos" value:2')
    reply = await pulp('ana: /spend ability:"Cthulhu Mythos" points:1')
    assert (reply.pings, "Sanity" in reply.public) == (["gm"], True)


@pytest.mark.parametrize(
    ("gear", "is_offered"),
    [("lamp, leather jacket", True), ("abrigo grueso", True), ("leather wallet, coat", False)],
)
async def test_thick_clothing_is_offered_as_armour(pulp, gear, is_offered):
    reply = await pulp(f'cid: /character create name:Cy sheet:"Health 9\\nGear: {gear}"')
    assert ("Count it as armour" in reply.buttons) == is_offered
    if is_offered:
        await pulp("cid: press Count it as armour")
        assert await pulp.stat("Cy", "armor") == 1


@pytest.mark.parametrize(
    ("figure", "ability"),
    [("Alertness Modifier", "Stealth"), ("Stealth Modifier", "Sense Trouble")],
)
@pytest.mark.parametrize(("modifier", "result"), [("+2", "failure"), ("-1", "success")])
async def test_a_creatures_modifiers_count_in_opposed_tests(
    pulp, figure, ability, modifier, result
):
    await pulp(f'gm: /npc create name:Ghoul sheet:"Health 7, {figure} {modifier}"', "dice d6=4,4")
    reply = await pulp(f'gm: /call ability:"{ability}" targets:Irene against:Ghoul secret:true')
    assert result in reply.seen_by("gm") + (await pulp("gm: /log")).private


async def test_two_clues_on_one_line_of_html_are_both_planted(pulp):
    text = "## Tower\n\n### Clues\n\n<ul><li>Occult: A sigil.</li><li>History: A date.</li></ul>\n"
    await pulp(f"gm: /prep import {pulp.attach('tower.md', text)}", "gm: /scene next name:Tower")
    listed = (await pulp("gm: /clue list")).private
    assert ("A sigil." in listed, "A date." in listed) == (True, True)
