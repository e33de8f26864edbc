"""Defines `Floor`, a map with certain doors open, which knows what fits and what is in sight."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, floor

import numpy as np

from bot.grid.barriers import UNIT, Point
from bot.grid.marks import CENTRE, DIRECTIONS, SPOKE
from bot.grid.plan import Plan
from bot.grid.sight import Sweeper, sight_points
from bot.grid.squares import Space, Square, SquareSet, gap
from bot.grid.steps import Exits
from bot.grid.terrain import Door, Segment, Terrain

_MOST_MAPS = 4
_MOST_FLOORS = 4  # for each map
_MOST_VIEWS = 256  # for each floor


class Floor:
    """A map as it stands, with some of its doors open. `floor_of` makes one."""

    def __init__(
        self, plan: Plan, sweeper: Sweeper, exits: Exits, open_doors: frozenset[Door]
    ) -> None:
        self.terrain = plan.terrain
        self.open_doors = open_doors
        self.plan = plan
        self.exits = exits
        self.opened = frozenset(n for n, d in enumerate(plan.terrain.doors) if d in open_doors)
        self._sweeper = sweeper
        self._stands = ~np.isin(plan.barriers.doors, list(self.opened))
        self._views: dict[Square, SquareSet] = {}

    def fits(self, space: Space) -> bool:
        """Tell whether a space is on the map, with no wall or closed door in it."""
        return not any(
            self.marks(space.x + x, space.y + y) & inner for x, y, inner in inner_marks(space.size)
        )

    def sees(self, a: Space, b: Space) -> bool:
        """Tell whether any square of one space is in sight of any square of another."""
        if gap(a, b) == (0, 0):
            return True
        for one, other in ((a, b), (b, a)):
            if one.size == 1 and (view := self._views.get(one.square)) is not None:
                return any(view.has(s) and not self.marks(*s) & CENTRE for s in other.squares)
        ends = self.points(b.squares)
        return any(
            any(self.are_clear(list(product(self.points([square]), ends)))) for square in a.squares
        )

    def in_sight(self, space: Space) -> SquareSet:
        """Return the squares in sight of a space, with the walls and doors whose faces are."""
        bits = 0
        for square in space.squares:
            if self.terrain.has(square):
                bits |= self._view(square).bits
        return SquareSet(self.plan.width, bits)

    def has_line_of_effect(self, a: Space, b: Space) -> bool:
        """Tell whether a line joins two spaces. Whatever stops sight on a map is solid."""
        return self.sees(a, b)

    def doors_in(self, squares: Iterable[Square]) -> list[Door]:
        """Return the doors that fill any of some squares, or lie in or along them."""
        wanted = set(squares)
        return [d for d in self.terrain.doors if not wanted.isdisjoint(self.door_squares(d))]

    def door_squares(self, door: Door) -> list[Square]:
        """Return the square that a door fills, or the squares on both sides of it."""
        if door.fills_square:
            return [Square(int(door.line[0]), int(door.line[1]))]
        return sorted(square for square in _beside(door.line) if self.terrain.has(square))

    # The rest serves the other modules of this package, and measures in units.

    def marks(self, x: int, y: int) -> int:
        return self.plan.marks(x, y, self.opened)

    def points(self, squares: Iterable[Square]) -> list[Point]:
        """Return the points by which some squares see and are seen."""
        return [point for x, y in squares for point in sight_points(x, y, self.marks(x, y))]

    def is_bare(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Tell whether no barrier comes near the box between some grid lines."""
        near = self.plan.barriers.near((left * UNIT, top * UNIT, right * UNIT, bottom * UNIT))
        return not self._stands[near].any()

    def are_clear(self, lines: Sequence[Sequence[Point]]) -> list[bool]:
        """Tell for each line whether it touches no barrier at all."""
        if not lines:
            return []
        numbers, segments = self.plan.barriers.touching(lines)
        stopped = set(numbers[self._stands[segments]].tolist())
        return [number not in stopped for number in range(len(lines))]

    def touched(self, lines: Sequence[Sequence[Point]]) -> list[list[Segment]]:
        """Return the barriers that each line touches."""
        found: list[list[Segment]] = [[] for _ in lines]
        if lines:
            pairs = self.plan.barriers.touching(lines)
            numbers, segments = pairs[:, self._stands[pairs[1]]]
            ends = self.plan.barriers.lines[segments].tolist()
            for number, segment in zip(numbers.tolist(), ends, strict=True):
                found[number].append(segment)
        return found

    def _view(self, square: Square) -> SquareSet:
        view = self._views.get(square)
        if view is None:
            if len(self._views) >= _MOST_VIEWS:
                self._views.clear()
            x, y = square
            bits = self._sweeper.in_sight(x, y, self.opened) | 1 << y * self.plan.width + x
            view = self._views[square] = SquareSet(self.plan.width, bits)
        return view


class _Map:
    """What is kept for one terrain. It is found by identity, as hashing a terrain is slow."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.floors: dict[frozenset[Door], Floor] = {}
        self.plan = Plan(terrain)
        self.sweeper = Sweeper(self.plan)
        self.exits = Exits(self.plan)


_maps: dict[int, _Map] = {}  # each holds its terrain, so that no other can take the id


def floor_of(terrain: Terrain, open_doors: frozenset[Door] = frozenset()) -> Floor:
    """Return the floor of a terrain with some doors open. The latest few are kept."""
    kept = _maps.pop(id(terrain), None) or _Map(terrain)
    _maps[id(terrain)] = kept
    found = kept.floors.pop(open_doors, None) or Floor(
        kept.plan, kept.sweeper, kept.exits, open_doors
    )
    kept.floors[open_doors] = found
    for oldest in list(_maps)[:-_MOST_MAPS]:
        _maps.pop(oldest, None)
    for doors in list(kept.floors)[:-_MOST_FLOORS]:
        kept.floors.pop(doors, None)
    return found


@lru_cache(maxsize=16)
def inner_marks(size: int) -> list[tuple[int, int, int]]:
    """Return each square of a space, with the marks that would put a barrier inside the space."""
    side = range(size)
    return [
        (x, y, CENTRE | sum(SPOKE[w] for w in DIRECTIONS if x + w[0] in side and y + w[1] in side))
        for x, y in product(side, side)
    ]


def _beside(line: Segment) -> set[Square]:
    """Return the squares half a square to each side of points along a line."""
    ax, ay, bx, by = line
    length = abs(complex(bx - ax, by - ay))
    if not 0 < length < 1000:
        return set()
    dx, dy = (bx - ax) / length, (by - ay) / length
    count = ceil(length * 2)
    # The points keep clear of the ends, which often stray a little into the next square.
    return {
        Square(floor(ax + dx * along - dy * aside), floor(ay + dy * along + dx * aside))
        for along in (length * (n + 0.5) / count for n in range(count))
        for aside in (-0.5, 0.499)
    }
