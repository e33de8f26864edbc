"""Gives a creature's space and reach, and a spell's range. All are in squares."""

from bot.grid.squares import FEET
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import SIZES

USUAL_SPEED = 30  # in feet, for a sheet that gives none

_FLASK = 10  # its range increment, in feet
_SPACES = dict(zip(SIZES, (1, 1, 1, 1, 1, 2, 3, 4, 6), strict=True))
_TALL_REACH = dict(zip(SIZES, (0, 0, 0, 1, 1, 2, 3, 4, 6), strict=True))
_LONG_REACH = dict(zip(SIZES, (0, 0, 0, 1, 1, 1, 2, 3, 4), strict=True))
_LONG_BODIED = ("animal", "dragon", "magical-beast", "ooze", "vermin")


def size_rank(sheet: Creature, steps: int = 0) -> int:
    """Return the place of a creature's size among the sizes, after it grows by some steps."""
    return max(0, min(len(SIZES) - 1, SIZES.index(sheet.size or "medium") + steps))


def space(sheet: Creature, steps: int = 0) -> int:
    if "space" in sheet.stats and not steps:
        return max(1, min(_SPACES[SIZES[-1]], sheet.value("space") // FEET))
    return _SPACES[SIZES[size_rank(sheet, steps)]]


def natural_reach(sheet: Creature, steps: int = 0) -> int:
    """Return how far a creature reaches, moving a printed reach by as much as its size does."""
    table = _LONG_REACH if sheet.creature_type in _LONG_BODIED else _TALL_REACH
    usual, now = (table[SIZES[size_rank(sheet, each)]] for each in (0, steps))
    return max(0, sheet.value("reach") // FEET + now - usual) if "reach" in sheet.stats else now


def thrown_increment(named: int | str, level: int) -> int:
    """Return a thrown power's range increment, which is a flask's unless its line gives one."""
    return spell_range(named, level) or _FLASK // FEET


def spell_range(named: int | str, level: int) -> int:
    """Return a range that is given in feet, or by a word such as `close`."""
    by_word = {"close": 25 + 5 * (level // 2), "medium": 100 + 10 * level, "long": 400 + 40 * level}
    return (by_word.get(named, 0) if isinstance(named, str) else named) // FEET
