"""Works out the squares in a burst, spread, cone or line, and the ways to place one on a target."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise, product
from math import atan2, pi
from typing import Literal, NamedTuple

from bot.grid.barriers import centre
from bot.grid.crossing import End, first_crossing
from bot.grid.floor import Floor
from bot.grid.marks import CORNERS, SHORT_OF
from bot.grid.origins import corner_of, exposed, origin_at, outlets
from bot.grid.squares import Space, Square, distance
from bot.grid.steps import Way

Shape = Literal["burst", "spread", "cone", "line"]
Placing = tuple[Square, frozenset[Square]]

_COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_CUT = sum(SHORT_OF.values())
_SHORT_CONE = 3  # the one length at which a straight cone starts from a side, not a corner


class _Aim(NamedTuple):
    """Where a cone or line leaves its caster, and the way that it points."""

    square: Square
    corner: Way  # of that square; if one part is 0, it is the middle of a side
    way: Way

    @property
    def origin(self) -> Square:
        return Square(self.square.x + (self.corner[0] > 0), self.square.y + (self.corner[1] > 0))


def burst(floor: Floor, origin: Square, radius: int, is_spread: bool = False) -> frozenset[Square]:
    """Return the squares in a burst from a square's top left corner. A spread turns corners."""
    start = origin_at(floor, origin)
    if start is None:
        return frozenset()
    template = _disc(floor, origin, radius)
    squares = exposed(floor, outlets(floor, start), template)
    if is_spread and len(squares) < len(template):
        return squares | _spread(floor, origin, radius, squares)
    return squares


def cone(floor: Floor, caster: Space, toward: Square, length: int) -> frozenset[Square]:
    """Return the squares in a cone that points the nearest of eight ways to a square."""
    aim = _cone_aim(caster, toward, length)
    return frozenset() if aim is None else _exposed(floor, aim, _cone_template(floor, aim, length))


def line(floor: Floor, caster: Space, toward: Square, length: int) -> frozenset[Square]:
    """Return the squares that a line through a square's centre crosses, up to the first barrier."""
    aim = _line_aim(caster, toward)
    if aim is None:
        return frozenset()
    return _cut_short(floor, aim, toward, _line_template(floor, aim, toward, length))


def placings(
    floor: Floor, shape: Shape, size: int, caster: Space, target: Space, within: int | None
) -> Iterator[Placing]:
    """Yield each distinct placing of an area that holds a target, the best centred first.

    A placing is the origin or `toward` that makes it, with its squares.
    """
    if shape == "cone":
        found = _cones(floor, size, caster, target)
    elif shape == "line":
        found = _lines(floor, size, caster, target)
    else:
        origins = _origins(floor, size, caster, target, within)
        found = ((origin, burst(floor, origin, size, shape == "spread")) for origin in origins)
    seen = set()
    for square, squares in found:
        if squares not in seen and not squares.isdisjoint(target.squares):
            seen.add(squares)
            yield square, squares


def _from_corner(origin: Square, x: int, y: int) -> tuple[int, int]:
    """Return a square's column and row, counted from 1 on either side of a corner."""
    return max(x - origin.x + 1, origin.x - x), max(y - origin.y + 1, origin.y - y)


def _range(origin: Square, x: int, y: int) -> int:
    """Return the distance from a corner to the far edge of a square."""
    across, down = _from_corner(origin, x, y)
    return max(across, down) + min(across, down) // 2


def _box(floor: Floor, space: Space, margin: int) -> Iterator[Square]:
    """Yield the squares of the map that are in a space or a margin around it."""
    far = space.size + margin
    for y in range(max(space.y - margin, 0), min(space.y + far, floor.plan.height)):
        for x in range(max(space.x - margin, 0), min(space.x + far, floor.plan.width)):
            yield Square(x, y)


def _disc(floor: Floor, origin: Square, radius: int) -> list[Square]:
    return [s for s in _box(floor, Space(*origin, 0), radius) if _range(origin, *s) <= radius]


def _spread(floor: Floor, origin: Square, radius: int, direct: frozenset[Square]) -> set[Square]:
    """Return the squares that can be walked to within a radius, from those in a straight line."""
    spans = {square: _from_corner(origin, *square) for square in direct}
    queue = sorted((2 * max(span) + min(span), square) for square, span in spans.items())
    found: set[Square] = set()
    while queue:
        halves, square = heappop(queue)  # half squares, so that a diagonal is always 3
        if halves // 2 <= radius and square not in found:
            found.add(square)
            for (dx, dy), gate in floor.exits.of(*square).items():
                there = Square(square.x + dx, square.y + dy)
                if there not in direct and floor.opened.issuperset(gate.crossed + gate.grazed):
                    heappush(queue, (halves + (3 if dx and dy else 2), there))
    return found


def _nearest(space: Space, square: Square) -> Square:
    last = space.size - 1
    return Square(
        min(max(square.x, space.x), space.x + last), min(max(square.y, space.y), space.y + last)
    )


def _offset(space: Space, square: Square) -> tuple[int, int]:
    """Return the way from the centre of a space to that of a square, in half squares."""
    return 2 * (square.x - space.x) + 1 - space.size, 2 * (square.y - space.y) + 1 - space.size


def _cone_aim(caster: Space, toward: Square, length: int) -> _Aim | None:
    dx, dy = _offset(caster, toward)
    if not dx and not dy:
        return None
    way = _COMPASS[round(atan2(dy, dx) / (pi / 4)) % len(_COMPASS)]
    square = _nearest(
        caster, Square(toward.x + way[0] * caster.size, toward.y + way[1] * caster.size)
    )
    if all(way) or length == _SHORT_CONE:
        return _Aim(square, way, way)

    def side(beyond: int, offset: int) -> int:
        """Pick the outer corner for a square off to one side, or else the more central."""
        return (1 if beyond > 0 else -1) if beyond else (1 if offset < 0 else -1)

    corner = way[0] or side(toward.x - square.x, dx), way[1] or side(toward.y - square.y, dy)
    return _Aim(square, corner, way)


def _cone_template(floor: Floor, aim: _Aim, length: int) -> list[Square]:
    (x, y), (dx, dy), origin = aim.square, aim.way, aim.origin
    if not all(aim.corner):
        rows = ((1, 0), *product((2, 3), (-1, 0, 1)))
        return [Square(x + dx * on + dy * aside, y + dy * on + dx * aside) for on, aside in rows]
    squares = []
    for square in _disc(floor, origin, length):
        across, down = _from_corner(origin, *square)
        is_ahead = (not dx or (square.x - x) * dx > 0) and (not dy or (square.y - y) * dy > 0)
        if is_ahead and (all(aim.way) or (across >= down if dx else down >= across)):
            squares.append(square)
    return squares


def _line_aim(caster: Space, toward: Square) -> _Aim | None:
    square = _nearest(caster, toward)
    dx, dy = toward.x - square.x, toward.y - square.y
    way = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
    return _Aim(square, way, way) if any(way) else None


def _line_template(floor: Floor, aim: _Aim, toward: Square, length: int) -> dict[Square, float]:
    """Return the squares on a line, each with how far along it is, where `toward` is at 1."""
    (x, y), (dx, dy) = aim.square, aim.way
    across, down = abs(toward.x - x), abs(toward.y - y)
    length = min(length, 2 * (floor.plan.width + floor.plan.height))
    if not all(aim.way):
        return {Square(x + dx * n, y + dy * n): n / (across + down) for n in range(1, length + 1)}
    # The line goes `run` to the side for every `rise`, so it meets grid lines at whole times.
    run, rise = 2 * across - 1, 2 * down - 1
    times = sorted({n * each for n in range(length + 1) for each in (run, rise)})
    crossed = {}
    for enters, leaves in pairwise(times):
        square = Square(x + dx * (enters // rise + 1), y + dy * (enters // run + 1))
        if _range(aim.origin, *square) > length:
            break
        crossed[square] = (enters + leaves) / (run * rise)
    return crossed


def _cut_short(
    floor: Floor, aim: _Aim, toward: Square, crossed: dict[Square, float]
) -> frozenset[Square]:
    """Return those of a line's squares that come before the first barrier."""
    if not floor.points([aim.square]):
        return frozenset()
    if all(aim.corner):
        start = corner_of(floor, aim.square, aim.corner)
    else:
        start = End(centre(*aim.square), centre(*aim.square))
    (ax, ay), (bx, by) = start.point, centre(*toward)
    times = int(max(crossed.values(), default=0)) + 2
    far = ax + (bx - ax) * times, ay + (by - ay) * times
    stop = first_crossing(start, End(far, far), floor.touched([(start.point, far)])[0])
    squares = [square for square, at in crossed.items() if stop is None or at < stop * times]
    # The line may cross a part of a square that a wall cuts off from the rest.
    doubtful = [square for square in squares if floor.marks(*square) & _CUT]
    sure = frozenset(squares).difference(doubtful)
    return sure | _exposed(floor, aim, doubtful) if doubtful else sure


def _exposed(floor: Floor, aim: _Aim, squares: list[Square]) -> frozenset[Square]:
    """Return those of some squares that no barrier hides from where an area leaves its caster."""
    if not floor.points([aim.square]):
        return frozenset()
    dx, dy = aim.corner
    corners = [(x, y) for x, y in CORNERS if x * dx >= 0 and y * dy >= 0]
    ends = [corner_of(floor, aim.square, corner) for corner in corners]
    if len(ends) > 1:
        # From a side, an area does not get round the caster's corners.
        return exposed(floor, [end.home for end in ends], squares)
    return exposed(floor, outlets(floor, ends[0]), squares)


def _by_nearness(squares: Iterator[Square], target: Space) -> list[Square]:
    return sorted(squares, key=lambda square: sum(n * n for n in _offset(target, square)))


def _origins(
    floor: Floor, radius: int, caster: Space, target: Space, within: int | None
) -> Iterator[Square]:
    """Yield the corners near enough to a target, that a caster can reach with a spell."""
    eyes = floor.points(caster.squares)
    # The corners along the right and bottom of the map are named by squares beyond it.
    xs = range(
        max(target.x - radius, 0), min(target.x + target.size + radius, floor.plan.width) + 1
    )
    ys = range(
        max(target.y - radius, 0), min(target.y + target.size + radius, floor.plan.height) + 1
    )
    cx, cy = 2 * target.x + target.size, 2 * target.y + target.size
    for x, y in sorted(product(xs, ys), key=lambda c: (2 * c[0] - cx) ** 2 + (2 * c[1] - cy) ** 2):
        origin = Square(x, y)
        if _range(origin, *_nearest(target, origin)) > radius:
            continue
        if within is not None and distance(caster, Space(x - 1, y - 1, 2)) > within:
            continue
        start = origin_at(floor, origin)
        if start and any(floor.are_clear(list(product(eyes, outlets(floor, start))))):
            yield origin


def _cones(floor: Floor, length: int, caster: Space, target: Space) -> Iterator[Placing]:
    aims: dict[_Aim | None, Square] = {}
    for toward in [
        *target.squares,
        *_by_nearness(_box(floor, caster, 2 * caster.size + 2), target),
    ]:
        aims.setdefault(_cone_aim(caster, toward, length), toward)
    for aim, toward in aims.items():
        template = _cone_template(floor, aim, length) if aim else []
        if aim and not set(template).isdisjoint(target.squares):
            yield toward, _exposed(floor, aim, template)


def _lines(floor: Floor, length: int, caster: Space, target: Space) -> Iterator[Placing]:
    tx, ty = _offset(caster, target.square)
    tx, ty = tx + target.size - 1, ty + target.size - 1
    slack = 2 * (caster.size + target.size)
    tried: set[frozenset[Square]] = set()
    for toward in _by_nearness(_box(floor, caster, length), target):
        dx, dy = _offset(caster, toward)
        # Most squares are too far to one side for a line through them to come near the target.
        if abs(dx * ty - dy * tx) > slack * (abs(dx) + abs(dy) + abs(tx) + abs(ty)):
            continue
        if dx * tx + dy * ty >= 0 and (aim := _line_aim(caster, toward)):
            crossed = _line_template(floor, aim, toward, length)
            template = frozenset(crossed)
            if template not in tried and not template.isdisjoint(target.squares):
                tried.add(template)
                yield toward, _cut_short(floor, aim, toward, crossed)
