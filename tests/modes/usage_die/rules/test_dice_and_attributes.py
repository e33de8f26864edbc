from itertools import product

import pytest

from bot.modes.usage_die.rules import attributes, resources
from bot.modes.usage_die.rules.attributes import Edge
from bot.modes.usage_die.rules.resources import Grade
from bot.modes.usage_die.sheets import UsageDieReader
from bot.practice.fakes import ScriptedDice
from bot.rules.checks import Modifier


def sheet(text):
    return UsageDieReader().read("Dirk", text).sheet


@pytest.mark.parametrize(("size", "lower"), [(20, 12), (12, 10), (10, 8), (8, 6), (6, 4), (4, 0)])
def test_a_two_steps_the_die_down_and_a_three_does_not(size, lower):
    for face, after in ((2, lower), (3, size)):
        used, _ = resources.use(sheet(f"Oxygen d{size}"), "oxygen", 2, ScriptedDice({size: [face]}))
        assert (used.value("oxygen"), used.stats["oxygen"].max) == (after, size)


@pytest.mark.parametrize(("face", "die"), [(1, 6), (2, 6), (3, 8), (4, 8), (5, 12), (6, 12)])
def test_a_d6_picks_mind_intuition_or_presence_for_the_sanity_die(face, die):
    before = sheet("Mind 1, Intuition 6, Presence 15")
    assert resources.choose_sanity_die(before, ScriptedDice({6: [face]}))[0].value("sanity") == die


@pytest.mark.parametrize(("value", "die"), [(4, 6), (5, 8), (8, 8), (9, 10), (12, 10), (13, 12)])
def test_the_attribute_gives_the_sanity_die_and_its_maximum(value, die):
    before = sheet(f"Mind {value}, Intuition 1, Presence 1")
    stat = resources.choose_sanity_die(before, ScriptedDice({6: [1]}))[0].stats["sanity"]
    assert (stat.value, stat.max) == (die, die)


@pytest.mark.parametrize(
    ("grade", "both", "of_64"),
    [
        (Grade.ABNORMAL, False, 16),
        (Grade.DISTURBING, False, 32),
        (Grade.MADDENING, False, 28),
        (Grade.MADDENING, True, 48),
    ],
)
def test_how_often_each_grade_of_horror_steps_a_d8_down(grade, both, of_64):
    falls = (ScriptedDice({8: faces}) for faces in product(range(1, 9), repeat=2))
    after = (resources.face_horror(sheet("Sanity d8"), grade, 2, dice, both)[0] for dice in falls)
    assert sum(each.value("sanity") == 6 for each in after) == of_64


@pytest.mark.parametrize(
    ("faces", "bonus", "edge", "under", "success"),
    [
        ([12], 0, None, False, True),
        ([11], 0, None, False, False),
        ([11], 1, None, False, True),
        ([3, 12], 0, Edge.ADVANTAGE, False, True),
        ([12, 3], 0, Edge.DISADVANTAGE, False, False),
        ([7], 0, None, True, True),
        ([8], 0, None, True, False),
        ([8], 1, None, True, True),
        ([19, 7], 0, Edge.ADVANTAGE, True, True),
        ([7, 19], 0, Edge.DISADVANTAGE, True, False),
    ],
)
def test_an_attribute_of_eight_needs_twelve_or_rolling_under_seven(
    faces, bonus, edge, under, success
):
    dice, modifiers = ScriptedDice({20: faces}), (Modifier(bonus),)
    check = attributes.roll_attribute(sheet("Mind 8"), "mind", dice, modifiers, edge, under)
    assert check.success is success
