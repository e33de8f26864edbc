"""Who may act when, what an early action waits for, and whose an effect is."""

import pytest

from bot.core.stored import load
from bot.features.fights.consequences import PlainDamage
from bot.table.state import Fight

FIREBALL = "/save kind:Reflex targets:Zoog dc:30 damage:4"
RULES_OFF = "gm: /campaign rule name:enforce-rules value:off"
FOG = "/effect add name:Fog rounds:3"


@pytest.fixture
async def enemy_first(pathfinder):
    """The order is Zoog, Lena, Bruno."""
    await pathfinder("dice d20=10,5,18", "gm: /init start enemies:Zoog", "dice d20=2,2,2,2")
    return pathfinder


@pytest.fixture
async def early(enemy_first):
    """Lena has 12 of her 22 hit points, and the players' turns are open early."""
    await enemy_first("gm: /damage targets:Lena amount:10", "wait 48h")
    return enemy_first


@pytest.mark.parametrize(
    "step",
    [
        "/attack target:Zoog reaction:true",
        f"{FIREBALL} reaction:true",
        "/heal targets:Lena amount:1",
        f"{FOG} targets:Zoog",
    ],
)
async def test_the_surprised_neither_act_nor_react_until_round_one(pathfinder, step):
    await pathfinder("dice d20=15,12,5", "gm: /init start enemies:Zoog surprised:Bruno")
    await pathfinder.refused(f"bea: {step}", "is surprised")
    await pathfinder("bea: /save kind:Will targets:Bruno dc:10", "ana: /done")
    await pathfinder("dice d20=1", "ana: /attack target:Zoog reaction:true")  # she was aware
    await pathfinder("gm: /done", "dice d20=1", f"bea: {step}")


@pytest.mark.parametrize("step", [FIREBALL, "/damage targets:Zoog amount:4"])
async def test_damage_out_of_turn_is_a_reaction_unless_the_table_says_otherwise(enemy_first, step):
    await enemy_first("gm: /campaign rule name:players-deal-damage value:on")
    await enemy_first.refused(f"ana: {step}", "not up")
    await enemy_first(f"ana: {step} reaction:true", RULES_OFF, f"ana: {step}")
    assert await enemy_first.stat("Zoog", "hp") == 9 - 4 - 4


async def test_ones_own_save_is_rolled_at_any_time_and_is_no_action(early):
    await early("ana: /save kind:Reflex targets:Lena dc:30 damage:2")
    assert (await early.stat("Lena", "hp"), await early.conditions("Lena")) == (10, {"flat-footed"})


async def test_a_spell_takes_a_held_turn_and_can_end_it(fight):
    await fight("ana: /init delay", "bea: /done", "dice d20=2")
    reply = await fight(f"ana: {FIREBALL} done:true")
    assert ("acts now" in reply.public, "**Lena** is done" in reply.public) == (True, True)


@pytest.mark.parametrize("step", [FIREBALL, "/heal targets:Bruno amount:1", f"{FOG} targets:Zoog"])
async def test_any_action_on_ones_turn_ends_being_flat_footed(fight, step):
    await fight("dice d20=2", f"ana: {step}")
    assert [await fight.conditions(each) for each in ("Lena", "Bruno")] == [set(), {"flat-footed"}]


async def test_an_early_spell_and_early_healing_wait_for_their_places(early):
    await early(f"ana: {FIREBALL}", "bea: /heal targets:Lena amount:5", "restart")
    assert [await early.stat(each, "hp") for each in ("Zoog", "Lena")] == [9, 12]
    await early("gm: /done")
    assert [await early.stat(each, "hp") for each in ("Zoog", "Lena")] == [5, 17]


async def test_early_healing_reaches_the_dying_but_lapses_with_the_healer(early):
    await early(
        "bea: /heal targets:Lena amount:5", "ana: /heal targets:Bruno amount:5 temporary:true"
    )
    await early("gm: /damage targets:Lena amount:14", "dice d20=19")  # to −2, and she stabilises
    assert "does not reach Bruno" in (await early("gm: /done")).public
    assert await early.stat("Lena", "hp") == 3


async def test_an_early_effect_helps_its_caster_at_once_and_others_from_her_place(early):
    await early("ana: /effect add name:Bless targets:party rounds:1 attack:1 ac:2")
    attacks = [await early("dice d20=1", f"{who}: /attack target:Zoog") for who in ("ana", "bea")]
    assert ["Bless" in each.post.text for each in attacks] == [True, False]
    bite = await early("dice d20=2", "gm: /attack target:Lena done:true")
    assert ("against 13" in bite.post.text, "Bless" in bite.tracker) == (True, True)
    await early("ana: /done", "bea: /done")
    assert "**Bless** ends" in (await early("gm: /done")).public


async def test_what_could_never_land_is_refused_at_once(early):
    await early('gm: /npc create name:Mist sheet:"Init +0; Ref +0"', "dice d20=2")
    await early("gm: /init add enemies:Mist")
    await early.refused("ana: /save kind:Reflex targets:Mist dc:30 damage:4", "Mist")


def test_a_blow_held_by_the_first_release_is_still_held():
    blow = {"attacker": 1, "target": 4, "damage": 7, "nonlethal": True}
    old = {"type": "fight", "version": 1, "channel_id": 1, "id": 2, "order": {"seats": []}}
    assert load({**old, "held_blows": [blow]}, Fight).held == (PlainDamage(1, (4,), 7, True),)


async def test_an_effect_for_nobody_is_the_gms_and_no_player_replaces_or_ends_it(fight):
    assert (await fight(f"gm: {FOG} targets:Lena attack:-2")).post.text.startswith("**Fog** · #")
    await fight.refused(f"ana: {FOG} targets:Lena", "cannot replace")
    await fight.refused("ana: /effect remove name:Fog", "Fog")
    assert "Not on Lena" in (await fight(f"ana: {FOG} targets:party attack:1")).public
    assert "− 2 Fog =" in (await fight("dice d20=1", "ana: /attack target:Zoog")).public
    await fight(RULES_OFF, f"ana: {FOG} targets:Lena")
    assert "Fog" not in (await fight("dice d20=1", "ana: /attack target:Zoog")).post.text


async def test_an_enemys_effect_is_the_gms_too(fight):
    await fight(f"gm: {FOG} targets:Lena attack:-2 character:Zoog")
    await fight.refused("ana: /effect add name:FOG rounds:1 targets:Lena", "cannot replace")


async def test_a_player_gives_an_ally_a_penalty_only_if_players_deal_damage(fight):
    await fight.refused(f"ana: {FOG} targets:Bruno attack:2 ac:-1", "not your character")
    await fight(f"ana: {FOG} targets:Lena,Zoog ac:-1")
    await fight(
        "gm: /campaign rule name:players-deal-damage value:on", f"ana: {FOG} targets:Bruno ac:-1"
    )


async def test_one_sheet_that_lacks_the_save_does_not_hold_up_the_rest(pathfinder):
    await pathfinder('cid: /character create name:Cy sheet:"hp 9"', "dice d20=2,2")
    reply = await pathfinder("gm: /save kind:Will targets:party dc:30 damage:4")
    assert "**Cy** is left out: the sheet has no Will" in reply.public
    assert [await pathfinder.stat(each, "hp") for each in ("Lena", "Bruno", "Cy")] == [18, 26, 9]
    assert "**Cy** is left out" in (await pathfinder("gm: /call ability:Perception")).public
    await pathfinder.refused("gm: /save kind:Will targets:Cy dc:30", "Will")


async def test_an_amount_may_name_a_figure_of_the_actors(fight):
    await fight(
        "gm: /damage targets:Bruno amount:20",
        "dice d8=4",
        "ana: /heal targets:Bruno amount:1d8+wis",
    )
    assert await fight.stat("Bruno", "hp") == 10 + 4 + 3


async def test_the_status_does_not_name_who_fights_where_a_player_cannot_see(pathfinder):
    await pathfinder.bar("#aside", "ana")
    await pathfinder("gm: /campaign link channel:#aside", "in #aside", "dice d20=2,18")
    await pathfinder(
        "gm: /init start enemies:Zoog party:Bruno", "bea: /declare text:Run", "in main"
    )
    statuses = [await pathfinder(f"{who}: /turn status") for who in ("ana", "bea", "gm")]
    assert ["Zoog" in each.private for each in statuses] == [False, True, True]
