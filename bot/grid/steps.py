"""Finds the single steps that walls allow from a square, and the doors that are in their way."""

from functools import lru_cache
from itertools import product
from math import dist, floor
from typing import NamedTuple

import shapely

from bot.grid.barriers import NO_DOOR, UNIT, centre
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
_NARROWEST = 0.2  # the least of a doorway that a square must have, to be entered through it
_WIDEST = 2  # a door wider than this cannot miss every line between centres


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
        self._is_off_grid = lru_cache(maxsize=None)(self._misses_steps)
        self.of = lru_cache(maxsize=_MOST_SQUARES)(self._of)

    def _of(self, x: int, y: int) -> dict[Way, Gate]:
        """Return the ways in which no wall bars a step from a square."""
        gates = ((way, self._gate(x, y, way) or self._sidestep(x, y, way)) for way in DIRECTIONS)
        exits = {way: gate for way, gate in gates if gate is not None}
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

    def _sidestep(self, x: int, y: int, way: Way) -> Gate | None:
        """Return the gate of a step that swerves through a doorway, if one is needed here.

        A map maker may centre a door on a grid line. Every straight step then meets a doorpost.
        """
        plan = self._plan
        nx, ny = x + way[0], y + way[1]
        if all(way) or not (plan.has(x, y) and plan.has(nx, ny)) or plan.row(ny).walls[nx] & CENTRE:
            return None
        near = {*plan.row(y).doors.get(x, ()), *plan.row(ny).doors.get(nx, ())}
        for door in sorted(filter(self._is_off_grid, near)):
            ax, ay, bx, by = plan.terrain.doors[door].line
            both = shapely.box(min(x, nx), min(y, ny), max(x, nx) + 1, max(y, ny) + 1)
            part = both.intersection(shapely.LineString([(ax, ay), (bx, by)]))
            if part.length >= _NARROWEST:
                middle = part.centroid.x * UNIT, part.centroid.y * UNIT
                touched = plan.barriers.touching([(centre(x, y), middle, centre(nx, ny))])[1]
                doors = {door, *plan.barriers.doors[touched].tolist()}
                if NO_DOOR not in doors:
                    return Gate(tuple(sorted(doors)))
        return None

    def _misses_steps(self, number: int) -> bool:
        """Tell whether a door is thin, and no straight step goes through it."""
        door = self._plan.terrain.doors[number]
        ax, ay, bx, by = door.line
        if door.fills_square or not dist((ax, ay), (bx, by)) <= _WIDEST:
            return False
        xs = range(floor(min(ax, bx)) - 1, floor(max(ax, bx)) + 1)
        ys = range(floor(min(ay, by)) - 1, floor(max(ay, by)) + 1)
        gates = (self._gate(x, y, way) for x, y, way in product(xs, ys, ((1, 0), (0, 1))))
        return not any(gate and number in gate.crossed for gate in gates)
