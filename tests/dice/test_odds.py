from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from bot.core.refusal import Refusal
from bot.dice.odds import Calculator
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.dice.source import KnownDice


def odds(text):
    return Calculator().odds(parse_amount(text))


@pytest.mark.parametrize(
    ("text", "sides", "count"),
    [
        ("2d6+3", 6, 2),
        ("4d6kh3", 6, 4),
        ("4d6dh1dl1", 6, 4),
        ("3d6kh2dl1", 6, 3),
        ("3d6kl2", 6, 3),
        ("2d6kh5", 6, 2),
        ("2d6dl5", 6, 2),
        ("3d6mi2kh2", 6, 3),
        ("2d6ma4 fire + 1", 6, 2),
        ("4dF", 3, 4),
        ("3d10>=7", 10, 3),
        ("4d6kl3>3", 6, 4),
        ("-(1d4+1)*1d4/3", 4, 2),
    ],
)
def test_the_odds_are_those_of_every_way_that_the_dice_can_fall(text, sides, count):
    falls = list(product(range(1, sides + 1), repeat=count))
    totals = Counter(roll(parse_amount(text), KnownDice(fall)).total for fall in falls)
    assert odds(text).chances == {
        total: Fraction(ways, len(falls)) for total, ways in totals.items()
    }


@pytest.mark.parametrize(
    ("text", "target", "chance"),
    [
        ("1d6r1r2", 6, Fraction(1, 4)),
        ("1d6ro<3", 3, Fraction(4, 6) + Fraction(2, 6) * Fraction(4, 6)),
        ("2d6ro1kl1", 2, Fraction(35, 36) ** 2),
        ("1d6ro1!", 7, Fraction(7, 36)),
        ("1d20 adv", 11, Fraction(3, 4)),
        ("1d6!", 7, Fraction(1, 6)),
        ("1d6!", 15, Fraction(4, 216)),
        ("1d6r1!", 8, Fraction(1, 5) * Fraction(5, 6)),
        ("1d10!>=8", 2, Fraction(3, 100)),
    ],
)
def test_rerolls_and_explosions_worked_out_by_hand(text, target, chance):
    assert odds(text).at_least(target) == chance


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1000d1000000", "odds-too-large"),
        ("500d100", "odds-too-large"),
        ("100d100kh50", "odds-too-large"),
        ("d1000*d1000", "odds-too-large"),
        ("4d6!kh3", "odds-unsupported"),
        ("6/(1d2-1)", "division-by-zero"),
    ],
)
def test_what_cannot_be_worked_out_within_the_budget_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        odds(text)
