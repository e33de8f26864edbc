"""Works out the cover that walls, low obstacles and creatures give a target."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import product

from bot.grid.barriers import UNIT, Point
from bot.grid.crossing import End, first_crossing
from bot.grid.floor import Floor
from bot.grid.marks import CENTRE, CORNERS
from bot.grid.origins import corner_of, exposed, origin_at, outlets
from bot.grid.squares import Space, Square, distance, gap
from bot.grid.terrain import Ground

_OBSTACLE_RANGE = 6  # how far behind a low obstacle it still covers


class Cover(IntEnum):
    """How well a target is covered, from least to most."""

    NONE = 0
    PARTIAL = 1  # a barrier stops only one of the lines to its four corners
    SOFT = 2
    COVER = 3
    TOTAL = 4


def cover(
    floor: Floor, attacker: Space, target: Space, is_melee: bool, creatures: Iterable[Space] = ()
) -> Cover:
    """Return a target's cover against an attacker, who picks the corner and squares that suit."""
    if gap(attacker, target) == (0, 0):
        return Cover.NONE
    if not floor.has_line_of_effect(attacker, target):
        return Cover.TOTAL
    bodies = [c for c in creatures if _may_be_between(c, attacker, target)]
    obstacles = [
        obstacle
        for obstacle in _obstacles(floor, attacker, target)
        if distance(obstacle, attacker) >= distance(obstacle, target)
    ]
    best = Cover.COVER
    for own, aim in _choices(floor, attacker, target, is_melee):
        starts, ends = _corners(floor, own), _corners(floor, aim)
        stopped = _stopped(floor, starts, ends)
        if is_melee and distance(own, aim) == 1:
            found = Cover.COVER if any(map(any, stopped)) else Cover.NONE
        else:
            found = min(
                _from_corner(start, ends, walls, obstacles, bodies)
                for start, walls in zip(starts, stopped, strict=True)
            )
        best = min(best, found)
        if best is Cover.NONE:
            break
    return best


def cover_from_point(floor: Floor, origin: Square, target: Space) -> Cover:
    """Return a target's cover against what bursts from the top left corner of a square."""
    start = origin_at(floor, origin)
    if start is None or not exposed(floor, outlets(floor, start), target.squares):
        return Cover.TOTAL
    around = Space(origin.x - 1, origin.y - 1, 2)
    obstacles = [
        obstacle
        for obstacle in _obstacles(floor, around, target, may_overlap=True)
        if distance(obstacle, around) + 1 >= distance(obstacle, target)
    ]
    ends = _corners(floor, target)
    return _from_corner(start, ends, _stopped(floor, [start], ends)[0], obstacles, [])


def _choices(
    floor: Floor, attacker: Space, target: Space, is_melee: bool
) -> list[tuple[Space, Space]]:
    """Return each square that an attack could come from with its aim, the nearest first."""

    def parts(space: Space) -> list[Space]:
        return [Space(x, y) for x, y in space.squares if not floor.marks(x, y) & CENTRE]

    aims = parts(target) if is_melee else [target]
    if distance(attacker, target) == 1:
        # The far side of a big neighbour may be out of reach.
        aims = [aim for aim in aims if distance(attacker, aim) == 1]
    pairs = product(parts(attacker), aims)
    return sorted(pairs, key=lambda pair: distance(*pair))


def _corners(floor: Floor, space: Space) -> list[End]:
    last = space.size - 1
    return [
        corner_of(floor, Square(space.x + last * (dx > 0), space.y + last * (dy > 0)), (dx, dy))
        for dx, dy in CORNERS
    ]


def _stopped(floor: Floor, starts: list[End], ends: list[End]) -> list[list[bool]]:
    """Tell, for each start and then each end, whether the line crosses a wall or closed door."""
    pairs = list(product(starts, ends))
    # The step from home gives some length to a line between two corners that are the same.
    lines = [(a.point if a.point != b.point else a.home, b.point) for a, b in pairs]
    stopped = [
        first_crossing(a, b, barriers) is not None
        for (a, b), barriers in zip(pairs, floor.touched(lines), strict=True)
    ]
    return [stopped[n : n + len(ends)] for n in range(0, len(stopped), len(ends))]


def _from_corner(
    start: End, ends: list[End], walls: list[bool], obstacles: list[Space], bodies: list[Space]
) -> Cover:
    stopped = sum(
        is_walled or any(_enters(start.point, end.point, obstacle) for obstacle in obstacles)
        for end, is_walled in zip(ends, walls, strict=True)
    )
    if stopped > 1:
        return Cover.COVER
    if any(_enters(start.point, end.point, body) for body in bodies for end in ends):
        return Cover.SOFT
    return Cover.PARTIAL if stopped else Cover.NONE


def _obstacles(
    floor: Floor, source: Space, target: Space, may_overlap: bool = False
) -> Iterator[Space]:
    """Yield the low obstacles that are near enough to a target to cover it."""
    rows = floor.terrain.rows
    far = target.size + _OBSTACLE_RANGE
    left = max(target.x - _OBSTACLE_RANGE, 0)
    for y in range(max(target.y - _OBSTACLE_RANGE, 0), min(target.y + far, len(rows))):
        for x, sign in enumerate(rows[y][left : target.x + far], left):
            if sign == Ground.OBSTACLE:
                space = Space(x, y)
                if 0 < distance(space, target) <= _OBSTACLE_RANGE and (
                    may_overlap or _may_be_between(space, source, target)
                ):
                    yield space


def _may_be_between(space: Space, one: Space, other: Space) -> bool:
    """Tell whether a space is in the box around two others, and overlaps neither."""
    return (
        min(one.x, other.x) - space.size < space.x < max(one.x + one.size, other.x + other.size)
        and min(one.y, other.y) - space.size < space.y < max(one.y + one.size, other.y + other.size)
        and distance(space, one) > 0
        and distance(space, other) > 0
    )


def _enters(a: Point, b: Point, space: Space) -> bool:
    """Tell whether a line passes through the inside of a space."""
    xs = space.x * UNIT, (space.x + space.size) * UNIT
    ys = space.y * UNIT, (space.y + space.size) * UNIT
    for (low, high), one, other in ((xs, a[0], b[0]), (ys, a[1], b[1])):
        if max(one, other) <= low or min(one, other) >= high:
            return False
    sides = [(b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) for x in xs for y in ys]
    return min(sides) < 0 < max(sides)
