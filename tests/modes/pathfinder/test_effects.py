"""Buffs, conditions, stances and extras at the table."""

import pytest

from bot.core.refusal import Refusal
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.modes.pathfinder.rules import conditions, sanity
from bot.modes.pathfinder.sheets import bonuses
from tests.support.game import PLAYERS_FIGHT

ROUND = ("ana: /done", "bea: /done", "gm: /done")
RULES_OFF = "gm: /campaign rule name:enforce-rules value:off"


@pytest.fixture
async def rager(pathfinder):
    """Bruno is level 4 with 3 rounds of rage. The order is Lena, Bruno, Zoog."""
    for stat, value in (("Level", 4), ("Base Atk", 4), ("Rage rounds", 3)):
        await pathfinder(f'bea: /character set stat:"{stat}" value:{value}')
    await pathfinder("dice d20=15,12,5", "gm: /init start enemies:Zoog")
    return pathfinder


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("+2 morale Will, +4 enhancement Str", [(2, "will", "morale"), (4, "str", "enhancement")]),
        ("+2 moral Voluntad; +4 mejora Fue", [(2, "will", "morale"), (4, "str", "enhancement")]),
        (
            "+1 luck bonus on attack rolls and damage",
            [(1, "attack", "luck"), (1, "damage", "luck")],
        ),
        ("−2 penalty to Reflex saves", [(-2, "ref", "")]),
        ("+3 natural armor", [(3, "ac", "natural")]),
        ("+2 enhancement to natural armour", [(2, "ac", "natural-enhancement")]),
        ("+5 Stealth checks (competence)", [(5, "stealth", "competence")]),
        ("+1 melee attack and damage", [(1, "melee", ""), (1, "melee-damage", "")]),
        ("+2 de bonificador por desvío a la CA", [(2, "ac", "deflection")]),
    ],
)
def test_bonuses_are_read_as_people_write_them(typed, read):
    assert [(each.amount, each.to, each.type) for each in bonuses.read(typed)] == read


@pytest.mark.parametrize("typed", ["+2 morale vs fear", "+2 moral contra el miedo"])
def test_a_bonus_against_fear_that_names_no_roll_is_to_saves(typed):
    assert bonuses.read(typed) == bonuses.read("+2 morale saves against fear")


@pytest.mark.parametrize(
    "typed", ["morale Will", "+2 morale", "+2 Will vs moons", "+2 Str checks", "+1d6 attack"]
)
def test_a_bonus_that_cannot_be_applied_as_written_is_refused(typed):
    with pytest.raises(Refusal):
        bonuses.read(typed)


def test_every_row_of_the_tables_has_its_words():
    rows = [*conditions.CONDITIONS.values()]
    reaches = {each.to for row in rows for each in row.bonuses}
    keys = [
        *(conditions.term(key).key for key in conditions.CONDITIONS),
        *(f"symptoms-{key}" for key in sanity.LISTED),
        *(f"reach-{key}" for key in reaches if not catalogue.has(Language.ENGLISH, f"stat-{key}")),
    ]
    assert [key for key in keys if not catalogue.has(Language.SPANISH, key)] == []


async def test_a_buff_is_known_in_either_language_and_needs_only_a_level(pathfinder):
    await pathfinder(PLAYERS_FIGHT)
    await pathfinder.refused("ana: /effect add name:Bless targets:party", "Add `level`")
    blessed = await pathfinder("ana: /effect add name:bendecir targets:party level:3")
    assert "for 3 minutes" in blessed.public
    await pathfinder("ana: /effect add name:Heroism targets:Lena level:3", "dice d20=1")
    assert "+ 9 + 2 Heroism = " in (await pathfinder("ana: /attack target:Bruno")).public
    await pathfinder("ana: /effect remove name:Heroísmo", "dice d20=1")
    assert "+ 9 + 1 Bless = " in (await pathfinder("ana: /attack target:Bruno")).public


async def test_sheets_exports_and_the_tracker_show_figures_as_they_stand(fight):
    reply = await fight('ana: /effect add name:"Cat\'s grace" targets:Lena level:3')
    export = await fight.export("Lena")
    now = {"dex": 18, "ac": 17, "touch": 14, "flat-footed": 13, "ref": 4, "init": 4, "cmd": 18}
    assert {key: export["stats"][key]["value"] for key in now} == now
    assert export["without-effects"]["stats"]["dex"]["value"] == 14
    assert "AC 17" in reply.tracker.split("\n")[1]
    assert "include: Cat's grace" in (await fight("ana: /character show")).private


async def test_prayer_helps_the_casters_side_and_hinders_the_other(fight):
    await fight('ana: /effect add name:Prayer targets:"party, enemies" level:5')
    assert [await fight.stat(each, "will") for each in ("Bruno", "Zoog")] == [0 + 1, 1 - 1]


async def test_haste_adds_a_blow_to_a_full_attack(fight):
    await fight("ana: /effect add name:Haste targets:Lena level:5", "dice d20=1,1,1")
    assert (await fight("ana: /attack target:Zoog full:true")).public.count("+ 1 Haste") == 3


async def test_a_will_bonus_reaches_a_sanity_save(pathfinder):
    await pathfinder('ana: /effect add name:Calm targets:Lena bonuses:"+2 Will"', "dice d20=9")
    save = await pathfinder("gm: /sanity save dc:16 loss:0/1 targets:Lena")
    assert "+ 2 Calm = **16**" in save.public


async def test_whoever_cannot_act_is_passed_over_and_refused(fight):
    await fight("ana: /done", "bea: /done", "gm: /effect add name:Paralyzed targets:Lena rounds:1")
    assert "paralysed" in await fight.conditions("Lena")
    for step in ("/attack target:Zoog reaction:true", "/heal targets:Lena amount:1"):
        await fight.refused(f"ana: {step}", "cannot act: Paralysed")
    assert (await fight("gm: /done")).pings == ["bea"]
    await fight("bea: /done")
    assert (await fight("gm: /done")).pings == ["ana", "bea"]


async def test_without_enforce_rules_the_halted_keep_their_turns(fight):
    await fight(RULES_OFF, "gm: /effect add name:Dazed targets:Lena", "dice d20=1")
    assert "failure" in (await fight("ana: /attack target:Zoog")).public


async def test_one_round_costs_exactly_one_turn_wherever_the_order_stands(fight):
    await fight("gm: /effect add name:Stunned targets:Lena rounds:1", "bea: /done")
    assert (await fight("gm: /done")).pings == ["ana", "bea"]


async def test_a_turn_is_lost_even_when_the_block_closes_over_it(pathfinder):
    """The order is Zoog 1, Lena, Zoog 2, Bruno, so the two enemies come to be up together."""
    await pathfinder("dice d20=12,2,18,5", 'gm: /init start enemies:"Zoog x2"')
    await pathfinder("gm: /done", "ana: /done")
    await pathfinder('gm: /effect add name:Dazed targets:Lena rounds:1 character:"Zoog 2"')
    await pathfinder("gm: /done")
    assert "**Lena** loses the turn" in (await pathfinder("bea: /done")).public
    assert (await pathfinder("gm: /done")).pings == ["bea"]


async def test_a_stunned_side_is_not_beaten_and_rounds_go_on_if_nobody_can_act(fight):
    stun = await fight('gm: /effect add name:Stunned targets:"party, enemies"')
    assert "End the fight" not in stun.buttons
    assert "Round 2" in (await fight(*ROUND)).public


async def test_fear_climbs_its_ladder_and_the_panicked_cannot_attack(fight):
    for expected in ("shaken", "frightened", "panicked"):
        await fight("gm: /effect add name:Shaken targets:Lena rounds:3")
        assert await fight.conditions("Lena") == {expected, "flat-footed"}
    await fight.refused("ana: /attack target:Zoog", "cannot attack")


async def test_a_target_stands_up_but_does_not_shake_off_fear(fight):
    await fight(
        "gm: /effect add name:Prone targets:party", "gm: /effect add name:Shaken targets:Lena"
    )
    await fight.refused("ana: /effect remove name:Shaken", "Shaken")
    await fight("ana: /effect remove name:Prone")
    assert ["prone" in await fight.conditions(each) for each in ("Lena", "Bruno")] == [False, True]
    assert "Afraid" in (await fight("ana: /character show")).private


@pytest.mark.parametrize(
    ("options", "face", "lena", "zoog"),
    [  # +4 against CMD 10, without its Dex
        ("manoeuvre:trip", 6, set(), {"prone"}),
        ("manoeuvre:trip", 5, set(), set()),
        ("manoeuvre:trip modifier:-6", 2, {"prone"}, set()),
        ("manoeuvre:overrun", 10, set(), set()),
        ("manoeuvre:overrun", 11, set(), {"prone"}),
        ("manoeuvre:grapple", 6, {"grappled"}, {"grappled"}),
        ("manoeuvre:dirty-trick with:blinded", 6, set(), {"blinded"}),
    ],
)
async def test_a_manoeuvre_applies_its_condition(fight, options, face, lena, zoog):
    await fight(f"dice d20={face}", f"ana: /attack target:Zoog {options}")
    assert await fight.conditions("Lena") == lena
    assert await fight.conditions("Zoog") == {"flat-footed", *zoog}


async def test_a_grapple_is_easier_to_keep_and_ends_for_both(fight):
    grapple = ("dice d20=9", "ana: /attack target:Zoog manoeuvre:grapple")
    assert "+ 4 + 5 for the hold = " in (await fight(*grapple, *grapple)).public
    await fight("gm: /effect remove name:Grappled targets:Zoog")
    assert await fight.conditions("Lena") == set()


async def test_rest_takes_exhaustion_to_fatigue_and_then_away(pathfinder):
    await pathfinder("gm: /effect add name:Exhausted targets:party")
    await pathfinder("gm: /time pass duration:1h resting:Lena")
    assert await pathfinder.conditions("Lena") == {"fatigued"}
    await pathfinder("gm: /time pass duration:8h resting:Lena")
    assert [await pathfinder.conditions(each) for each in ("Lena", "Bruno")] == [
        set(),
        {"exhausted"},
    ]


@pytest.mark.parametrize(
    ("d100", "pings", "hp"),
    [
        (25, ["ana", "bea"], 22),
        (26, ["bea"], 22),
        (75, ["bea"], 22 - 5 - 2),
        (76, ["ana", "bea"], 22),
    ],
)
async def test_the_insane_roll_for_confusion_as_their_turn_opens(fight, d100, pings, hp):
    await fight("gm: /character set character:Lena stat:Sanity value:0", *ROUND[:2])
    reply = await fight(f"dice d100={d100} d8=5", "gm: /done")
    assert (reply.pings, await fight.stat("Lena", "hp")) == (pings, hp)


async def test_a_disorder_says_what_it_does(pathfinder):
    assert (
        "Trusts nobody"
        in (await pathfinder("gm: /sanity disorder target:Lena name:Paranoia")).public
    )


async def test_a_raging_flanking_power_attack_is_one_command(rager):
    await rager("bea: /stance name:Rage", 'bea: /stance name:"ataque poderoso"', "dice d20=9")
    attack = await rager("bea: /attack target:Zoog with:flank")
    assert "+ 6 − 2 Power Attack + 2 Flank + 2 Rage = **17**" in attack.public


async def test_rage_spends_a_round_each_turn_and_leaves_twice_as_many_of_fatigue(rager):
    await rager("bea: /stance name:Rage", *ROUND)
    assert [await rager.stat("Bruno", key) for key in ("hp", "rage-rounds")] == [38, 1]
    assert "for 6 rounds" in (await rager(*ROUND, *ROUND)).public
    assert (await rager.stat("Bruno", "hp"), await rager.conditions("Bruno")) == (30, {"fatigued"})
    await rager.refused("bea: /stance name:Rage", "Fatigued")
    await rager.refused("bea: /effect remove name:Fatigued", "Fatigued")
    await rager("gm: /init end", "gm: /time pass duration:1m")
    await rager.refused("bea: /stance name:Rage", "no rounds")
    await rager("gm: /time pass duration:8h resting:true")
    assert await rager.stat("Bruno", "rage-rounds") == 3


async def test_rage_ends_with_its_hit_points_when_its_owner_falls(rager):
    await rager("bea: /stance name:Rage", "gm: /damage targets:Bruno amount:39")
    assert await rager.stat("Bruno", "hp") == 38 - 39 - 8


async def test_a_rage_left_on_runs_out_with_game_time_and_so_does_its_fatigue(rager):
    await rager("bea: /stance name:Rage", "gm: /init end", "gm: /time pass duration:10m")
    assert (await rager.stat("Bruno", "hp"), await rager.conditions("Bruno")) == (30, set())


async def test_a_sheet_written_over_in_a_rage_is_whole_when_it_ends(rager):
    await rager("bea: /stance name:Rage", 'bea: /character update sheet:"Level 5; hp 36"')
    assert await rager.stat("Bruno", "hp", "max") == 36 + 10
    await rager("bea: /character set stat:hp value:20", "bea: /stance name:Rage off:true")
    assert [await rager.stat("Bruno", "hp", part) for part in ("value", "max")] == [10, 36]


async def test_what_a_stat_block_counts_already_is_not_added_again(pathfinder):
    block = "Level 2; Init +0; AC 11, touch 8, flat-footed 11 (+3 armor, -2 rage); hp 20; Con 16"
    await pathfinder(f'gm: /npc create name:Orc sheet:"{block}"')
    await pathfinder('gm: /effect add name:"Mage armor" targets:Orc level:1')
    assert [await pathfinder.stat("Orc", key) for key in ("ac", "touch")] == [11 + 4 - 3, 8]
    await pathfinder.refused("gm: /stance name:Rage character:Orc", "counts it already")


async def test_a_manoeuvre_uses_the_figures_that_a_stat_block_gives_for_it(pathfinder):
    block = "Init +0; hp 20; Dex 10; CMB +5 (+9 grapple); CMD 12 (20 vs. grapple, can't be tripped)"
    await pathfinder(f'gm: /npc create name:Eel sheet:"{block}"', "dice d20=15,12,5")
    await pathfinder("gm: /init start enemies:Eel")
    for kind, face in (("trip", 20), ("grapple", 15)):
        await pathfinder(f"dice d20={face}", f"ana: /attack target:Eel manoeuvre:{kind}")
    assert await pathfinder.conditions("Eel") == {"flat-footed"}
    await pathfinder("dice d20=7", "gm: /attack character:Eel target:Lena manoeuvre:grapple")
    assert await pathfinder.conditions("Lena") == {"grappled"}


async def test_a_stance_is_refused_if_it_is_already_so_or_lacks_a_figure(rager):
    await rager.refused("bea: /stance name:Rage off:true", "does not have")
    await rager("bea: /stance name:Deadly")
    await rager.refused("bea: /stance name:Deadly", "already")
    await rager.refused("ana: /stance name:Power", "Base Atk")


async def test_extra_dice_are_not_multiplied_and_concealment_spoils_a_sneak_attack(pathfinder):
    await pathfinder(PLAYERS_FIGHT)
    await pathfinder.refused("ana: /attack target:Bruno with:sneak", "no sneak attack")
    await pathfinder('ana: /character set stat:"Sneak attack" value:2')
    await pathfinder(
        "dice d20=19,19 d8=1,1 d4=4 d6=2,3", 'ana: /attack target:Bruno with:"sneak, 1d4"'
    )
    assert await pathfinder.stat("Bruno", "hp") == 30 - 2 * 3 - 4 - 5
    for d100 in (20, 21):
        await pathfinder(
            f"dice d20=15 d100={d100} d8=1", 'ana: /attack target:Bruno with:"sneak concealment"'
        )
    assert await pathfinder.stat("Bruno", "hp") == 15 - 3


async def test_a_charge_costs_armour_until_the_next_turn_and_cover_gives_it(fight):
    await fight("dice d20=1", "ana: /attack target:Zoog with:charge done:true", "bea: /done")
    bite = await fight("dice d20=1", "gm: /attack target:Lena with:cover done:true")
    assert "against 17 (−2 Charge, +4 Cover)" in bite.public
    assert await fight.stat("Lena", "ac") == 15


async def test_a_trained_only_skill_is_refused_or_capped(pathfinder):
    await pathfinder.refused("ana: /check ability:Spellcraft", "takes training")
    lore = ("dice d20=18", "ana: /check ability:arcana difficulty:11")
    assert "= **10** against 11: failure" in (await pathfinder(*lore)).public
    assert "success" in (await pathfinder(RULES_OFF, *lore)).public
    await pathfinder("ana: /check ability:Spellcraft")


@pytest.mark.parametrize(("stat", "typed"), [("Spellcraft", "spellc"), ("+Sailing", "sail")])
async def test_a_call_rolls_those_who_can_and_names_the_rest(pathfinder, stat, typed):
    await pathfinder(f"bea: /character set stat:{stat} value:5", "dice d20=10")
    call = (await pathfinder(f"gm: /call ability:{typed}")).public
    assert ("= **15**" in call, "**Lena** is left out" in call) == (True, True)
