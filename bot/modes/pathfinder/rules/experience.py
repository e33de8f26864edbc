"""What a defeated creature is worth."""

from fractions import Fraction

from bot.modes.pathfinder.rules.creature import Creature
from bot.rules.belongings import XP
from bot.rules.sheet import Sheet

_BELOW_ONE = {8: 50, 6: 65, 4: 100, 3: 135, 2: 200}  # by the CR's denominator
_FIRST_TWO = (400, 600)  # and it doubles with every two steps


def worth(sheet: Sheet) -> int:
    """The XP that its stat block gives, or else that of its CR."""
    cr = sheet.of(Creature).cr
    if XP in sheet.stats or not cr:
        return sheet.value(XP)
    if cr < 1:
        return _BELOW_ONE[min(_BELOW_ONE, key=lambda each: abs(Fraction(1, each) - cr))]
    doublings, place = divmod(int(cr) - 1, 2)
    return _FIRST_TWO[place] << doublings
