import pytest

from bot.core.refusal import Refusal
from bot.modes.pathfinder.rules import attacks, hit_points, rolls
from bot.modes.pathfinder.rules.attacks import TargetNumber
from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.practice.fakes import ScriptedDice
from bot.rules.checks import Modifier


def sheet(text):
    return PathfinderReader().read("Lena", text).sheet


def d20(*faces):
    return ScriptedDice({20: faces})


def weapon(text):
    return sheet(f"Melee sword +5 ({text})").weapons[0]


@pytest.mark.parametrize(
    ("face", "dc", "check", "save"),
    [(9, 14, True, True), (8, 14, False, False), (1, 2, True, False), (20, 40, False, True)],
)
def test_natural_ones_and_twenties_settle_saves_but_not_checks(face, dc, check, save):
    lena = sheet("Will +5; Perception +5")
    assert rolls.check(lena, "perception", dc, d20(face)).success is check
    assert rolls.save(lena, "will", dc, d20(face)).success is save


@pytest.mark.parametrize(("key", "total"), [("str", 9), ("dex", 12), ("stealth", 12), ("con", 10)])
def test_a_check_adds_the_ability_modifier_where_the_sheet_has_no_skill(key, total):
    assert rolls.check(sheet("Str 9, Dex 15, Con —"), key, None, d20(10)).total == total


def test_initiative_ties_go_to_the_higher_modifier_and_then_to_a_roll_off():
    sheets = [sheet("Init +1"), sheet("Init +3"), sheet("Init +1")]
    placings = rolls.initiative(sheets, d20(12, 10, 12, 7, 7, 4, 15), fumbles=True)
    assert sorted(range(3), key=lambda at: placings[at].rank, reverse=True) == [1, 2, 0]


@pytest.mark.parametrize("fumbles", [True, False])
def test_a_natural_one_on_initiative_is_unaware_if_the_switch_is_on(fumbles):
    assert rolls.initiative([sheet("Init +9")], d20(1), fumbles)[0].unaware is fumbles


@pytest.mark.parametrize(
    ("touch", "flat_footed", "ac"),
    [(False, False, 18), (True, False, 13), (False, True, 16), (True, True, 11)],
)
def test_the_armour_class_to_beat(touch, flat_footed, ac):
    target = sheet("AC 18, touch 13, flat-footed 16")
    assert attacks.armour_class(target, touch, flat_footed, ()).value == ac


@pytest.mark.parametrize(("dex", "cmd"), [(16, 14), (8, 17)])
def test_flat_footed_cmd_loses_a_dexterity_bonus_but_keeps_a_penalty(dex, cmd):
    assert attacks.manoeuvre_defence(sheet(f"CMD 17; Dex {dex}"), True, ()).value == cmd


@pytest.mark.parametrize(
    ("face", "ac", "hits", "threatens"),
    [
        (10, 15, True, False),
        (9, 15, False, False),
        (1, 2, False, False),
        (18, 15, True, False),
        (19, 15, True, True),
        (19, 30, False, False),
        (20, 30, True, True),
    ],
)
def test_only_a_hit_in_the_threat_range_threatens(face, ac, hits, threatens):
    check = attacks.attack_roll(5, (), TargetNumber(ac), d20(face))
    assert (check.success, attacks.threatens(weapon("1d8/19-20"), check)) == (hits, threatens)


def test_a_critical_multiplies_dice_and_bonuses_but_not_extra_dice():
    dice = ScriptedDice({8: [1, 2, 3], 6: [5]})
    damage = attacks.roll_damage(weapon("1d8+4/x3 plus 1d6 fire"), True, (Modifier(1),), dice)
    assert damage.total == (1 + 2 + 3) + 3 * (4 + 1) + 5


@pytest.mark.parametrize(("face", "nonlethal"), [(1, True), (2, True), (3, False)])
def test_a_hit_for_less_than_one_does_one_nonlethal(face, nonlethal):
    damage = attacks.roll_damage(weapon("1d3-2"), False, (), ScriptedDice({3: [face]}))
    assert (damage.total, damage.nonlethal) == (1, nonlethal)


@pytest.mark.parametrize(
    ("con", "damage", "conditions"),
    [
        ("12", 9, ()),
        ("12", 10, ("disabled",)),
        ("12", 11, ("dying",)),
        ("12", 21, ("dying",)),
        ("12", 22, ("dead",)),
        ("—", 9, ()),
        ("—", 10, ("dead",)),
    ],
)
def test_disabled_dying_and_dead(con, damage, conditions):
    assert hit_points.take_damage(sheet(f"hp 10; Con {con}"), damage).conditions() == conditions


def test_nobody_dies_because_their_sheet_left_out_constitution():
    with pytest.raises(Refusal, match="figure-missing"):
        hit_points.take_damage(sheet("hp 10"), 11)


@pytest.mark.parametrize(("damage", "left"), [(3, (10, 2)), (7, (8, 0))])
def test_temporary_points_go_first(damage, left):
    after = hit_points.take_damage(hit_points.with_temporary(sheet("hp 10; Con 12"), 5), damage)
    assert (after.value("hp"), after.value("temp-hp")) == left


@pytest.mark.parametrize(
    ("damage", "conditions"), [(9, ()), (10, ("staggered",)), (11, ("unconscious",))]
)
def test_nonlethal_damage_knocks_out_once_it_exceeds_the_hit_points(damage, conditions):
    assert hit_points.take_damage(sheet("hp 10; Con 12"), damage, True).conditions() == conditions


@pytest.mark.parametrize(
    ("hp", "face", "after", "stable"),
    [(-3, 12, -3, True), (-3, 11, -4, False), (-12, 20, -12, True)],
)
def test_stabilising_is_a_constitution_check_less_the_negative_hit_points(hp, face, after, stable):
    result, _ = hit_points.try_to_stabilise(sheet(f"hp {hp}/20; Con 13"), d20(face))
    assert (result.value("hp"), "stabilised" in result.conditions()) == (after, stable)


def test_healing_stops_the_dying_and_a_new_wound_starts_it_again():
    healed = hit_points.heal(sheet("hp -5/20; Con 12"), 1)
    assert healed.conditions() == ("unconscious", "stabilised")
    assert hit_points.take_damage(healed, 1).conditions() == ("dying",)
    assert hit_points.heal(healed, 99).stats["hp"].value == 20
    assert hit_points.heal(healed, 99).conditions() == ()
