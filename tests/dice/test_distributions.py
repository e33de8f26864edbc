"""The roller against icepool, over every way that the dice can fall."""

from collections import Counter
from itertools import product

import icepool
import pytest
from icepool import d

from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.dice.source import SystemDice
from bot.practice.fakes import ScriptedDice


@pytest.mark.parametrize(
    ("text", "sides", "count", "expected"),
    [
        ("4d6kh3", 6, 4, d(6).highest(4, 3)),
        ("4d6dl1", 6, 4, d(6).highest(4, 3)),
        ("4d6dh1", 6, 4, d(6).lowest(4, 3)),
        ("2d20kl1+5", 20, 2, d(20).lowest(2, 1) + 5),
        ("3d6kh2dl1", 6, 3, d(6).highest(3, 1)),
        ("4dF", 3, 4, 4 @ icepool.Die([-1, 0, 1])),
        ("3d10>=7", 10, 3, 3 @ d(10).map(lambda face: int(face >= 7))),
        ("(1d4+1)*1d4/3", 4, 2, (d(4) + 1) * d(4) // 3),
    ],
)
def test_every_outcome_is_as_likely_as_it_should_be(text, sides, count, expected):
    node = parse_amount(text)
    every_fall = product(range(1, sides + 1), repeat=count)
    totals = Counter(roll(node, ScriptedDice({sides: faces})).total for faces in every_fall)
    assert icepool.Die(totals).equals(expected, simplify=True)


def test_real_dice_show_every_face_and_no_other():
    assert {SystemDice().roll(6) for _ in range(1000)} == {1, 2, 3, 4, 5, 6}
