"""Works out the XP that a defeated creature is worth, and the level that a total earns."""

from bisect import bisect
from fractions import Fraction

from bot.modes.pathfinder.rules.creature import Creature
from bot.rules.belongings import XP
from bot.rules.sheet import Sheet

_BELOW_ONE = {8: 50, 6: 65, 4: 100, 3: 135, 2: 200}  # by the CR's denominator
_FIRST_TWO = (400, 600)  # for CR 1 and 2; XP doubles with every two steps of CR
# The thousands of XP for levels 2 to 20.
_MEDIUM_TRACK = (
    *(2, 5, 9, 15, 23, 35, 51, 75, 105, 155),
    *(220, 315, 445, 635, 890, 1300, 1800, 2550, 3600),
)


def level_for(xp: int) -> int:
    """Return the level that this much experience earns on the medium track."""
    return 1 + bisect(_MEDIUM_TRACK, xp // 1000)


def worth(sheet: Sheet) -> int:
    """Return the XP that the stat block gives, or else the XP for its CR."""
    cr = sheet.of(Creature).cr
    if XP in sheet.stats or not cr:
        return sheet.value(XP)
    if cr < 1:
        return _BELOW_ONE[min(_BELOW_ONE, key=lambda each: abs(Fraction(1, each) - cr))]
    doublings, place = divmod(int(cr) - 1, 2)
    return _FIRST_TWO[place] << doublings
