"""Finds the single steps that walls allow from a square, and the doors that are in their way."""

from functools import lru_cache
from typing import NamedTuple

from bot.grid.marks import CENTRE, CORNERS, DIRECTIONS, SPOKE, TIP
from bot.grid.plan import Plan

Way = tuple[int, int]


class Gate(NamedTuple):
    """The doors that a step depends on."""

    crossed: tuple[int, ...] = ()  # can be opened to take it
    grazed: tuple[int, ...] = ()  # must be open already, as it passes their corners


FREE = Gate()

_ALL_FREE = dict.fromkeys(DIRECTIONS, FREE)
_MOST_SQUARES = 8192


def _needs(way: Way) -> list[tuple[int, int, int]]:
    """Return the squares that a step depends on, each with the marks that would bar it."""
    dx, dy = way
    if way not in CORNERS:
        return [(0, 0, SPOKE[way]), (dx, dy, SPOKE[-dx, -dy] | CENTRE)]
    return [
        (0, 0, SPOKE[way] | TIP[way]),
        (dx, dy, SPOKE[-dx, -dy] | TIP[-dx, -dy] | CENTRE),
        (dx, 0, TIP[-dx, dy]),
        (0, dy, TIP[dx, -dy]),
    ]


_NEEDS = {way: _needs(way) for way in DIRECTIONS}


class Exits:
    """The steps that can be taken on one map."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.of = lru_cache(maxsize=_MOST_SQUARES)(self._of)

    def _of(self, x: int, y: int) -> dict[Way, Gate]:
        """Return the ways in which no wall bars a step from a square."""
        exits = {way: gate for way in DIRECTIONS if (gate := self._gate(x, y, way)) is not None}
        return _ALL_FREE if exits == _ALL_FREE else exits

    def _gate(self, x: int, y: int, way: Way) -> Gate | None:
        plan = self._plan
        found: set[int] = set()
        for dx, dy, barring in _NEEDS[way]:
            if not plan.has(x + dx, y + dy):
                return None
            walls, doors = plan.row(y + dy)
            if walls[x + dx] & barring:
                return None
            if x + dx in doors:
                found.update(door for door, marks in doors[x + dx].items() if marks & barring)
        if not found:
            return FREE
        grazed = {n for n in found if way in CORNERS and plan.terrain.doors[n].fills_square}
        return Gate(tuple(sorted(found - grazed)), tuple(sorted(grazed)))
