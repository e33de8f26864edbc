"""How a table's formula rolls a test, and its chances."""

from fractions import Fraction
from itertools import product

import pytest

from bot.core.refusal import Refusal
from bot.dice.source import KnownDice
from bot.modes.free.rules.attempts import formula_of, tidy_formula
from bot.rules.checks import Modifier
from bot.rules.options import Edge

BETTER, WORSE = Edge.ADVANTAGE, Edge.DISADVANTAGE


def attempt(formula, figure, difficulty=None, modifier=0):
    return formula_of(tidy_formula(formula)).attempt(figure, (Modifier(modifier),), difficulty)


@pytest.mark.parametrize(
    ("test", "faces", "edge", "total", "success"),
    [
        (("1d20+N", 3, 15), [12], None, 15, True),
        (("1d20 + n", -1, 15, 2), [13], None, 14, False),
        (("1d20+N", 3), [12], None, 15, None),
        (("2d6+N", 1, 10), [6, 3, 2, 2], WORSE, 5, False),
        (("1d100<=N", 55), [55], None, 55, True),
        (("d% ≤ N", 55), [56], None, 56, False),
        (("1d100<=N", 55, None, 10), [65], None, 65, True),
        (("1d100<=N", 55), [80, 30], BETTER, 30, True),
        (("1d100<=N", 55), [80, 30], WORSE, 80, False),
        (("1d100<=Nx5", 11), [55], None, 55, True),
        (("1d20<N", 12), [12], None, 12, False),
        (("1d20>=N", 14, None, 2), [12], None, 12, True),
        (("3d6<=N", 10), [4, 4, 3], None, 11, False),
        (("Nd10>=6f1", 4), [6, 1, 5, 10], None, 1, True),
        (("Nd10>=6f1", 2), [6, 1], None, 0, False),
        (("Nd10>=6f1", 2, 3, 1), [6, 7, 8], None, 3, True),
        (("Nd10>=6f1", 1, 0, -2), [], None, 0, False),
    ],
)
def test_a_test_is_rolled_as_the_formula_says(test, faces, edge, total, success):
    check = attempt(*test).roll(KnownDice(faces), edge)
    assert (check.total, check.success) == (total, success)


@pytest.mark.parametrize(
    ("face", "degree"), [(11, "extreme"), (12, "hard"), (27, "hard"), (28, None), (56, None)]
)
def test_a_d100_is_hard_at_half_the_figure_and_extreme_at_a_fifth(face, degree):
    found = attempt("1d100<=N", 55).roll(KnownDice([face])).degree
    assert (found and found.key) == (degree and f"{degree}-success")


@pytest.mark.parametrize(
    ("test", "edge", "chance"),
    [
        (("1d20+N", 5, 15), None, Fraction(11, 20)),
        (("1d20+N", 5, 15), BETTER, Fraction(400 - 9 * 9, 400)),
        (("2d6+N", 1, 10, 1), None, Fraction(15, 36)),
        (("1d100<=N", 55), None, Fraction(55, 100)),
        (("1d100<=N", 30), WORSE, Fraction(9, 100)),
    ],
)
def test_the_chance_of_a_test_is_exact(test, edge, chance):
    assert attempt(*test).chance(edge) == chance


def test_the_chance_of_a_pool_is_that_of_counting_every_roll():
    rolls = product(range(1, 11), repeat=4)
    enough = sum(sum(face >= 6 for face in roll) - roll.count(1) >= 2 for roll in rolls)
    assert attempt("Nd10>=6f1", 4, 2).chance() == Fraction(enough, 10**4)


@pytest.mark.parametrize("typed", ["1d20", "N", "1d20N", "1d20+DEX", "1d20+N>=10", "Nd10>=11", ""])
def test_a_formula_that_cannot_be_rolled_is_refused(typed):
    with pytest.raises(Refusal, match="test-unreadable"):
        tidy_formula(typed)
