import pytest

from bot.core.refusal import Refusal
from bot.dice.amounts import split_amount
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.dice.source import KnownDice


def strength(name, whole):
    return 3 if name == "str" else None


def total(node, face=3):
    return roll(node, KnownDice([face] * 20)).total


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2d6+1d4-1", [("2d6+1d4-1", "", False)]),
        ("1d6 Str", [("1d6", "Str", False)]),
        ("5 (fire)", [("5", "fire", False)]),
        ("Fire: 2d6", [("2d6", "Fire", False)]),
        ("2d6+str cold iron", [("2d6+3", "cold iron", False)]),
        ("1d8+3 slashing + 2d6 fire", [("1d8+3", "slashing", False), ("2d6", "fire", False)]),
        ("1d8+3+1d6+1 fire", [("1d8+3", "", False), ("1d6+1", "fire", False)]),
        ("1d6[fire]+2", [("1d6", "fire", False), ("2", "", False)]),
        ("1d6 fire, 1d4 cold", [("1d6", "fire", False), ("1d4", "cold", False)]),
        ("1d4+5 plus 2d6+1", [("1d4+5", "", False), ("2d6+1", "", True)]),
        ("1d6 plus 4 fire", [("1d6", "", False), ("4", "fire", True)]),
        ("1d6 plus grab", [("1d6", "plus grab", False)]),
        (
            "1d4 más 2d6 fuego y 1d4 Fue",
            [("1d4", "", False), ("2d6", "fuego", True), ("1d4", "Fue", True)],
        ),
        ("(2d6+3 fire)/2", [("(2d6+3)÷2", "fire", False)]),
        ("2d6 fire - 1d4/2", [("2d6", "fire", False), ("-(1d4÷2)", "", False)]),
    ],
)
def test_an_amount_splits_into_parts_that_add_up_to_it(text, parts):
    split = split_amount(text, strength)
    assert [(part.notation, part.words, part.is_extra) for part in split] == parts
    whole = total(parse_amount(text, strength))
    assert sum(total(part.expression) for part in split) == whole
    assert sum(total(parse_amount(part.notation)) for part in split) == whole


def test_every_term_of_an_amount_counts():
    assert roll(parse_amount("1d8+3 slashing + 2d6 fire"), KnownDice([2, 4, 5])).total == 14


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d6 fire 2 cold", "label-holds-arithmetic"),
        ("1d6 fire and 2", "label-holds-arithmetic"),
        ("8d6 half", "label-holds-arithmetic"),
        ("1d6 fire 1d6 cold", "label-holds-dice"),
        ("1d8+2/19-20", "dice-critical-range"),
        ("1d8+2/x3", "dice-critical-range"),
        ("3#1d4+1", "not-an-amount"),
        ("1d8+7/+2", "not-an-amount"),
        ("8d6 DC 15", "not-an-amount"),
    ],
)
def test_an_amount_that_would_lose_a_number_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_amount(text)
