"""The rules for suffocating in a vacuum, and the marks for vacuum and zero gravity."""

from dataclasses import replace

from bot.dice.parser import parse_amount
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.dice.source import Dice
from bot.modes.usage_die.rules.survivor import Survivor, take_damage

IN_VACUUM = "in-vacuum"
WEIGHTLESS = "weightless"
DRIFTING = "drifting"
_EXEMPT = frozenset({"suited", "needs-no-air"})


def needs_air(sheet: Survivor) -> bool:
    return _EXEMPT.isdisjoint(sheet.marks) and "dead" not in sheet.marks


def is_suffocating(sheet: Survivor) -> bool:
    return IN_VACUUM in sheet.marks and needs_air(sheet)


def suffocate(sheet: Survivor, at_zero: str, dice: Dice) -> tuple[Survivor, Result]:
    """Deal the damage of one turn without air, which is one more d6 each turn.

    A turn that begins at 0 Health always kills.
    """
    turns = sheet.airless_turns + 1
    damage = roll(parse_amount(f"{turns}d6"), dice)
    state = at_zero if sheet.need("health").value else "dead"
    return take_damage(replace(sheet, airless_turns=turns), damage.total, state), damage


def rescue(sheet: Survivor) -> Survivor:
    return replace(sheet, airless_turns=0).with_mark(IN_VACUUM, False)
