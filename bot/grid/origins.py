"""Decides on which side of a wall a corner of the grid lies, and what can be reached from it."""

from collections.abc import Iterable

from bot.grid.barriers import HALF, INSET, UNIT, Point, centre
from bot.grid.crossing import End
from bot.grid.floor import Floor
from bot.grid.marks import CENTRE, CUT_OFF, SHORT_OF, SOLID
from bot.grid.squares import Square

_AROUND = ((1, 1), (-1, 1), (-1, -1), (1, -1))  # in a ring, from the square that names the corner


def corner_of(floor: Floor, square: Square, way: tuple[int, int]) -> End:
    """Return a corner of a square. If a wall cuts it off, a point on the near side stands in."""
    marks = floor.marks(*square)
    cx, cy = centre(*square)
    far = HALF if not marks & SHORT_OF[way] else HALF - INSET if not marks & CUT_OFF[way] else 0
    x, y = cx + way[0] * far, cy + way[1] * far
    return End((x, y), (x - way[0] / 2, y - way[1] / 2))


def origin_at(floor: Floor, origin: Square) -> End | None:
    """Return the top left corner of a square, or None if it is inside a wall.

    On a thin wall, it is on the same side as the square that names it.
    """
    point = origin.x * UNIT, origin.y * UNIT
    homes = _ring(point)
    if _is_in_the_open(floor, point):
        return End(point, homes[0])
    are_free = floor.are_clear([(home, (home[0], home[1] + 0.01)) for home in homes])
    for home, is_free in zip(homes, are_free, strict=True):
        if is_free and floor.marks(int(home[0] // UNIT), int(home[1] // UNIT)) != SOLID:
            return End(point, home)
    return None


def outlets(floor: Floor, origin: End) -> list[Point]:
    """Return points from which clear lines stand for all of those that leave an origin."""
    if _is_in_the_open(floor, origin.point):
        return [origin.point]
    ring = _ring(origin.point)
    is_open = floor.are_clear([(ring[n], ring[(n + 1) % 4]) for n in range(4)])
    if all(is_open):
        return [origin.point]
    joined = {ring.index(origin.home)}
    for n in [0, 1, 2, 3] * 3:
        if is_open[n] and joined & {n, (n + 1) % 4}:
            joined |= {n, (n + 1) % 4}
    return [ring[n] for n in sorted(joined)]


def exposed(floor: Floor, sources: list[Point], squares: Iterable[Square]) -> frozenset[Square]:
    """Return those of some squares to which there is a clear line from any of some points."""
    rest = [square for square in squares if not floor.marks(*square) & CENTRE]
    if not rest or not sources:
        return frozenset()
    xs = [x for x, _ in rest] + [int(x // UNIT) for x, _ in sources]
    ys = [y for _, y in rest] + [int(y // UNIT) for _, y in sources]
    if floor.is_bare(min(xs), min(ys), max(xs) + 1, max(ys) + 1):
        return frozenset(rest)
    found: set[Square] = set()
    points = {square: floor.points([square]) for square in rest}
    for source in sources:
        # One point settles most squares, so the others are tried only where it fails.
        for some in (slice(1), slice(1, None)):
            tried = [(s, point) for s in rest if s not in found for point in points[s][some]]
            are_clear = floor.are_clear([(source, point) for _, point in tried])
            found.update(s for (s, _), is_clear in zip(tried, are_clear, strict=True) if is_clear)
    return frozenset(found)


def _is_in_the_open(floor: Floor, point: Point) -> bool:
    """Tell quickly whether a point is a corner of the grid that no barrier comes near."""
    x, y = int(point[0] // UNIT), int(point[1] // UNIT)
    return point == (x * UNIT, y * UNIT) and not any(
        floor.marks(x - (dx < 0), y - (dy < 0)) for dx, dy in _AROUND
    )


def _ring(point: Point) -> list[Point]:
    return [(point[0] + dx / 2, point[1] + dy / 2) for dx, dy in _AROUND]
