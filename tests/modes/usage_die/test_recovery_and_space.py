import re

import pytest

from tests.support.game import PLAYERS_FIGHT


@pytest.mark.parametrize(("face", "die"), [(6, 8), (7, 10), (8, 10)])
async def test_either_of_the_two_highest_faces_steps_the_die_up(du, face, die):
    await du(
        "ana: /character set stat:Sanity value:d8",
        f"dice d8={face}",
        "gm: /sanity rest target:Dirk weeks:3",
    )
    assert await du.stat("Dirk", "sanity") == die


async def test_each_two_weeks_give_a_roll_and_never_past_the_maximum(du):
    await du("ana: /character set stat:Sanity value:d4", "dice d4=3 d6=1,5 d8=8")
    await du("gm: /time pass duration:7w resting:party")
    assert await du.stat("Dirk", "sanity") == 8
    await du("gm: /sanity rest target:Dirk weeks:20")
    assert "at its maximum" in (await du("gm: /sanity rest target:Dirk")).public
    assert await du.stat("Dirk", "sanity") == 10


@pytest.mark.parametrize(("resource", "condition"), [("Sanity", "maddened"), ("Essence", "fallen")])
async def test_with_sanity_or_essence_exhausted_the_character_passes_to_the_gm(
    du, resource, condition
):
    await du(
        "dice d20=20,1",
        "gm: /init start enemies:Drone",
        f"ana: /character set stat:{resource} value:d4",
    )
    assert (await du("dice d4=2", f"ana: /du roll resource:{resource}")).pings == ["gm"]
    assert await du.conditions("Dirk") == {condition}
    for step in ("/check ability:Mind", f"/character set stat:{resource} value:d8", "/done"):
        await du.refused(f"ana: {step}", "passed to the GM")
    await du.refused(f"gm: /du recover resource:{resource} character:Dirk", "left to roll")
    await du("ana: /character show", "gm: /done")


@pytest.mark.parametrize(
    ("rule", "foe", "penalty"),
    [
        (1, "3", ""),
        (1, "4", " − 1 superior foe"),
        (2, "6", " − 1 superior foe"),
    ],
)
async def test_a_superior_foe_costs_one_for_each_level_above(du, rule, foe, penalty):
    await du(f"gm: /campaign rule name:du-levels-per-penalty value:{rule}", "dice d20=10")
    assert (
        f"d20 (10){penalty} ="
        in (await du(f"gm: /save kind:Agility targets:Dirk foe:{foe}")).public
    )


@pytest.mark.parametrize(
    "step",
    [
        "ana: /check ability:Agility foe:Drone",
        "ana: /attack target:Drone weapon:rifle damage:1",
        "gm: /attack character:Drone target:Dirk damage:0",
    ],
)
async def test_an_npcs_level_counts_but_players_cannot_read_it_off_the_roll(du, step):
    await du("gm: /init start enemies:Drone")
    for level, verdict in ((3, "success"), (4, "failure")):  # Agility 9 needs 11
        await du(f"gm: /character set character:Drone stat:Level value:{level}", "dice d20=11")
        shown = re.search(r"d20 .*", (await du(step)).public)[0]
        assert re.fullmatch(rf"d20 \(11\): {verdict}", shown)


async def test_vacuum_takes_one_more_d6_each_turn_until_rescue(du):
    await du(
        "dice d6=1,1,1,1,1,1,2", "gm: /hazard vacuum targets:Dirk", "gm: /time pass duration:2t"
    )
    assert await du.stat("Dirk", "health") == 14
    await du("gm: /hazard rescue", "gm: /time pass duration:1d", "gm: /hazard vacuum targets:Dirk")
    assert await du.stat("Dirk", "health") == 12


async def test_vacuum_kills_even_where_zero_health_only_knocks_out(du):
    await du(
        "gm: /campaign rule name:du-at-zero value:unconscious",
        "gm: /hazard vacuum targets:Noor turns:0",
    )
    await du("gm: /time pass duration:3d")
    assert "dead" in await du.conditions("Noor")


@pytest.mark.parametrize("exemption", ["Suited", '"no respira"'])
async def test_suits_and_bodies_that_need_no_air_are_exempt(du, exemption):
    await du(
        f"ana: /character set stat:{exemption} value:yes", "gm: /hazard vacuum targets:Dirk turns:5"
    )
    assert await du.stat("Dirk", "health") == 20


async def test_in_a_fight_vacuum_ticks_once_as_each_turn_opens(du):
    await du("dice d20=20,20", "gm: /init start enemies:Drone", "dice d6=4,6,6,6,6,6")
    await du("gm: /hazard vacuum targets:Dirk", "ana: /done", "bea: /done")
    assert await du.stat("Dirk", "health") == 20
    await du("gm: /done", "ana: /init delay after:Noor")
    assert await du.stat("Dirk", "health") == 16
    await du("ana: /done", "bea: /done", "gm: /done", "ana: /done", "bea: /done")
    assert (await du("gm: /done")).pings == ["bea"]
    assert "dead" in await du.conditions("Dirk")


async def test_moving_without_gravity_takes_an_agility_roll_or_one_drifts(du):
    await du.refused("ana: /du move", "not weightless")
    await du("gm: /hazard zero-g", "dice d20=10,11", "ana: /du move")
    assert await du.conditions("Dirk") == {"weightless", "drifting"}
    await du("ana: /du move")
    assert await du.conditions("Dirk") == {"weightless"}
    await du("gm: /hazard zero-g remove:true")
    assert await du.conditions("Dirk") == set()


@pytest.mark.parametrize(
    ("options", "dice"),
    [
        ("", "d20 (15) ="),
        ("melee:true", "d20 (3, ~~15~~) ="),
        ("ability:Strength", "d20 (3, ~~15~~) ="),
        ("melee:true edge:advantage", "d20 (15) ="),
    ],
)
async def test_melee_without_gravity_has_disadvantage_which_advantage_cancels(du, options, dice):
    await du(PLAYERS_FIGHT)
    await du("gm: /hazard zero-g", "dice d20=15,3")
    assert dice in (await du(f"ana: /attack target:Noor {options}")).public


async def test_someone_chokes_where_they_are_wherever_time_is_passed(du):
    await du("in hold", "gm: /hazard vacuum targets:Dirk turns:0", "in bridge")
    told = {m.channel: m.text for m in (await du("gm: /time pass duration:1t")).messages}
    assert ("without air" in told["hold"], "without air" in told["bridge"]) == (True, False)


@pytest.mark.parametrize(
    ("weapon", "dice", "is_a_guess"),
    [
        ("knife", "d20 (3, ~~15~~) =", False),
        ('"espada láser"', "d20 (3, ~~15~~) =", False),
        ("rifle", "d20 (15) =", False),
        ("gizmo", "d20 (15) =", True),
    ],
)
async def test_a_melee_weapon_is_hampered_whatever_attribute_it_uses(du, weapon, dice, is_a_guess):
    await du(PLAYERS_FIGHT)
    await du("gm: /hazard zero-g", "dice d20=15,3")
    step = f"ana: /attack target:Noor weapon:{weapon} damage:1d4 ability:Agility"
    shown = (await du(step)).public
    assert (dice in shown, "Taken as a ranged" in shown) == (True, is_a_guess)


@pytest.mark.parametrize(
    ("weightless", "options", "dice"),
    [
        ("Drone", "weapon:claws", "d20 (15, ~~3~~)"),
        ("Drone", "weapon:claws ability:Mind", "d20 (15, ~~3~~)"),
        ("Drone", "weapon:claws edge:disadvantage", "d20 (3)"),
        ("Drone", "weapon:cannon", "d20 (3)"),
        ("Dirk", "weapon:claws", "d20 (3)"),
    ],
)
async def test_a_weightless_enemys_melee_is_defended_with_advantage(du, weightless, options, dice):
    await du("dice d20=1,1", "gm: /init start enemies:Drone")
    await du(f"gm: /hazard zero-g targets:{weightless}", "dice d20=3,15")
    assert dice in (await du(f"gm: /attack target:Dirk damage:1d4 {options}")).public


async def test_an_attacks_damage_may_name_a_figure_of_the_attacker(du):
    await du(PLAYERS_FIGHT)
    health = await du.stat("Noor", "health")
    await du("dice d20=20 d4=2", "ana: /attack target:Noor damage:1d4+level")
    assert await du.stat("Noor", "health") == health - 2 - 3


async def test_a_death_in_zero_gravity_is_not_told_as_gravity_coming_back(du):
    died = await du("gm: /hazard zero-g", "gm: /damage amount:99 targets:Dirk")
    assert ("Dead" in died.public, "weightless" in died.public) == (True, False)


async def test_the_dead_use_no_items(du):
    await du("ana: /item add name:medkit", "gm: /damage amount:99 targets:Dirk")
    await du.refused("ana: /use name:medkit", "in no state")


async def test_an_unseen_enemy_that_needs_no_air_leaves_the_vacuum_in_the_post(du):
    await du('gm: /npc create name:Robot sheet:"Level 1, Health 9, needs no air"', "dice d20=20,1")
    await du('gm: /init start enemies:"Drone, Robot" unseen:Robot')
    posted = (await du("gm: /hazard vacuum targets:enemies")).public
    assert (posted.startswith("🌌 **Vacuum**"), "Robot" in posted) == (True, False)


async def test_a_hazard_names_the_enemies_that_it_reaches(du):
    await du("dice d20=20,1", "gm: /init start enemies:Drone")
    for step, words in (
        ("vacuum", "**In vacuum"),
        ("rescue", "out of the"),
        ("zero-g", "**Weightless"),
    ):
        assert f"**Drone** · {words}" in (await du(f"gm: /hazard {step} targets:enemies")).public
