"""Whatever stands between them, every typed die is rolled and every signed number counts."""

from random import Random

import pytest

from bot.core.refusal import Refusal
from bot.dice.parser import parse, parse_amount
from bot.dice.roller import roll

SIDES = (3, 4, 6, 8, 10, 12, 30)
BEFORE = ("", "", "", "", "Hit: ", "/r ")
WORDS = ("", "", "", " fire", " cold iron", "[acid]", " (Str)", " por daño", " half-elf", " Goblin 2",
         " 🔥", " <@12>", " # note", ": note", " - note", ",", " *x*", " vs 15", " Fue.")  # fmt: skip
SIGNS = ("+", " + ", " +", "-", " - ", " –", " plus ", " más ", " minus ", "*", " × ", " x")
OTHER_JOINTS = (
    " ",
    ", ",
    " and ",
    " y ",
    " or ",
    " & ",
    " (",
    " [",
    " / ",
    " then ",
    "; ",
    "",
    " # ",
)


class Highest:
    def __init__(self):
        self.rolled = []

    def roll(self, sides):
        self.rolled.append(sides)
        return sides


def typed(random):
    """Some text, with the sides of its dice and its numbers."""
    text, dice, numbers = random.choice(BEFORE), [], []
    for place, sides in enumerate(random.sample(SIDES, random.randint(2, 4))):
        if place and random.random() < 0.4:
            numbers.append(100 + place)
            text += random.choice(SIGNS) + str(numbers[-1])
        else:
            count = random.randint(1, 3)
            dice += [sides] * count
            joint = random.choice(SIGNS + OTHER_JOINTS) if place else ""
            # With nothing between them, two numbers would be one.
            text += f"{joint or ' ' * text[-1:].isdigit()}{count}d{sides}"
        text += random.choice(WORDS)
    return text, dice, numbers


@pytest.mark.parametrize(
    "read",
    [lambda text: [each.expression for each in parse(text)], lambda text: [parse_amount(text)]],
    ids=["roll", "amount"],
)
def test_no_typed_die_or_number_goes_unused(read):
    random, understood = Random(13), 0
    for _ in range(4000):
        text, sides, numbers = typed(random)
        dice = Highest()
        try:
            pieces = [piece for node in read(text) for piece in roll(node, dice).pieces]
        except Refusal:
            continue
        understood += 1
        assert dice.rolled == sides, text
        assert [each for each in numbers if str(each) not in pieces] == [], text
    assert understood > 400
