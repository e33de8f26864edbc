"""What effects add to each figure, worked out from the game's numbers."""

from dataclasses import replace

import pytest

from bot.modes.pathfinder.rules import conditions
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.bonuses import stack, to
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.lasting import bonuses_of
from bot.modes.pathfinder.rules.situation import Situation
from bot.modes.pathfinder.sheets.repertoire import built_in, figures_of
from bot.rules.checks import total_of
from bot.rules.sheet import Stat
from bot.rules.turns.effects import Bonus, Effect

FIGURES = {"level": 4, "bab": 4, "str": 18, "dex": 14, "con": 14, "wis": 10}
SHEET = Creature("Grom", {key: Stat(value) for key, value in FIGURES.items()})
SWORD = Attack(name="sword", bonuses=(8,), damage="1d8")
PLAIN = Effect("", 1, (1,))


def under(*keys, sheet=SHEET, level=None):
    def effect(key):
        if key in conditions.CONDITIONS:
            return conditions.as_condition(PLAIN, key)
        power = built_in(key)
        figures = figures_of(sheet, power, level)
        bonuses = bonuses_of(power, power.outcomes_at(figures), figures)
        return replace(PLAIN, name=key, key=key, bonuses=bonuses)

    return Affected(sheet, [effect(key) for key in keys])


@pytest.mark.parametrize(
    ("bonuses", "total"),
    [
        ([(1, "morale"), (2, "morale")], 2),
        ([(1, "morale"), (2, "luck")], 3),
        ([(1, "dodge"), (2, "dodge"), (1, ""), (1, "")], 5),
        ([(-1, "size"), (-2, "size"), (3, "size")], 1),
        ([(-1, ""), (-2, "")], -3),
        ([(4, "armour")], 1),
        ([(2, "armour")], 0),
        ([(-2, "armour")], -2),
    ],
)
def test_a_type_gives_its_best_over_what_the_sheet_has_unless_it_adds_up(bonuses, total):
    sourced = [(Bonus(amount, "ac", kind), f"{n}") for n, (amount, kind) in enumerate(bonuses)]
    assert total_of(stack(sourced, {"armour": 3, "dodge": 1})) == total


def test_armour_stops_no_touch_or_manoeuvre_and_dodge_is_lost_with_dex():
    mage = under("mage-armor", "shield-of-faith", "haste", "cats-grace")
    assert total_of(mage.armour()) == 4 + 2 + 1 + 2
    assert total_of(mage.armour(touch=True)) == total_of(mage.manoeuvre_defence()) == 2 + 1 + 2
    assert total_of(mage.armour(no_dex=True)) == 4 + 2


@pytest.mark.parametrize(
    ("weapon", "attack", "damage"),
    [
        ({}, 2 - 2, 2 + 4),
        ({"hands": 2}, 2 - 2, 3 + 6),
        ({"natural": True, "secondary": True}, 2 - 2, 1 + 2),
        ({"finesse": True}, -2, 2 + 4),
        ({"touch": True}, 2 - 2, 0),
        ({"ranged": True}, 0, 0),
        ({"ranged": True, "thrown": True}, 0, 2),
    ],
)
def test_rage_and_power_attack_go_by_how_the_weapon_is_used(weapon, attack, damage):
    grom, weapon = under("rage", "power-attack"), replace(SWORD, **weapon)
    assert (total_of(grom.attack(weapon)), total_of(grom.damage(weapon))) == (attack, damage)


def test_a_score_reaches_all_that_hangs_on_it_and_nothing_else():
    grom = under("rage")
    rolls = {"fort": 2, "will": 2, "ref": 0, "climb": 2, "stealth": 0, "str": 2, "cmb": 2}
    assert {key: total_of(grom.check(key)) for key in rolls} == rolls
    assert (grom.hit_points(), total_of(grom.manoeuvre_defence())) == (8, 2 - 2)


def test_a_bonus_against_fear_reaches_no_other_save():
    against = (Situation(opposing=frozenset([each])) for each in ("poison", "fear"))
    assert [total_of(under("bless").facing(None, each).check("will")) for each in against] == [0, 1]


def test_penalties_leave_a_score_at_one_and_spare_a_score_that_is_lacking():
    assert under("exhausted", sheet=SHEET.with_value("str", 4)).score("str") == 1
    assert under("bears-endurance", sheet=replace(SHEET, lacks=("con",))).check("fort") == ()


def test_the_helpless_have_no_dex_and_melee_gains_four_only_once():
    out = under("paralysed", "unconscious")
    assert [total_of(out.armour(no_dex=True, ranged=each)) for each in (False, True)] == [-9, -5]


def test_the_prone_are_easier_to_strike_and_harder_to_shoot():
    assert [total_of(under("prone").armour(ranged=each)) for each in (False, True)] == [-4, 4]


def test_the_stunned_are_six_easier_to_manoeuvre():
    assert total_of(under("stunned").manoeuvre_defence(no_dex=True)) == -2 - 4


def test_the_worse_of_a_ladder_replaces_the_lesser():
    assert total_of(under("shaken", "frightened").attack(SWORD)) == -2
    assert under("fatigued", "exhausted").score("str") == 18 - 6


@pytest.mark.parametrize(
    ("key", "amounts"),
    [
        ("shield-of-faith", {5: 2, 6: 3, 18: 5, 30: 5}),
        ("divine-favor", {1: 1, 5: 1, 6: 2, 20: 3}),
        ("inspire-courage", {4: 1, 5: 2, 11: 3, 17: 4}),
    ],
)
def test_some_buffs_grow_with_the_caster_level(key, amounts):
    assert {n: under(key, level=n).effects[0].bonuses[0].amount for n in amounts} == amounts


def test_the_grappled_have_no_penalty_to_grapple():
    held = Affected(SHEET, [replace(PLAIN, bonuses=to(-2, "attack-but-grapple"))])
    assert [total_of(held.manoeuvre(each)) for each in (True, False)] == [0, -2]
