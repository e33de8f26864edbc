"""Finds every square in sight of a square, at a cost that follows how much is in sight.

From each of the viewer's points a fan of rays is swept down the map, and another up it. The fan is
a list of open ranges of slope. Each barrier that it meets takes a range out, and the sweep ends
when none is left.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator

from bot.grid.barriers import HALF, INSET, UNIT, Point, centre
from bot.grid.marks import ALL_CUT_OFF, CENTRE, CORNERS, CUT_OFF, SOLID
from bot.grid.plan import Plan
from bot.grid.strips import Bands, Strip

Fan = list[tuple[float, float]]

_FLAT = 1e9  # the slope of a level ray
_HAIR = 1e-7  # more than rounding loses, and less than any true miss


def sight_points(x: int, y: int, marks: int) -> list[Point]:
    """Return the points by which a square sees and is seen.

    They are just inside those of its corners that no wall parts from its centre. If that leaves
    none, the centre stands in.
    """
    if marks & CENTRE:
        return []
    cx, cy = centre(x, y)
    far = HALF - INSET
    points = [(cx + dx * far, cy + dy * far) for dx, dy in CORNERS if not marks & CUT_OFF[dx, dy]]
    return points or [(cx, cy)]


class Sweeper:
    """Sweeps one map.

    The points of a level are the bits of a number: those at the left of each square, and above
    them those at the right. On a level of centres there are only the former.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._bands = Bands(plan)
        width = plan.width
        # For each kind of level, where its points are, and the bits of the first n of them.
        self._corners = (
            [x * UNIT + side for x in range(width) for side in (INSET, UNIT - INSET)],
            [_ones((n + 1) // 2) | _ones(n // 2) << width for n in range(2 * width + 1)],
        )
        self._centres = (
            [x * UNIT + HALF for x in range(width)],
            [_ones(n) for n in range(width + 1)],
        )
        self._doors: dict[int, frozenset[int]] = {}  # by row
        self._masks: dict[int, tuple[frozenset[int], tuple[int, int, int, int]]] = {}

    def in_sight(self, x: int, y: int, opened: frozenset[int]) -> int:
        """Return the bits of the squares in sight of a square, as a `SquareSet` has them."""
        reached: defaultdict[int, int] = defaultdict(int)
        for eye in sight_points(x, y, self._plan.marks(x, y, opened)):
            self._look_along(eye, opened, reached)
            self._sweep(eye, 1, opened, reached)
            self._sweep(eye, -1, opened, reached)
        return self._squares(x, y, opened, reached)

    def _look_along(self, eye: Point, opened: frozenset[int], reached: dict[int, int]) -> None:
        """Add the points on the eye's own level, which no fan holds."""
        ex, level = eye[0], int(eye[1])
        band = self._bands[level // UNIT]
        strip = band.strips[band.levels.index(level)]
        left, right = _room(strip, ex)
        for ax, ay, bx, by, door in strip.pieces[
            bisect_left(strip.rights, left) : bisect_right(strip.lefts, right)
        ]:
            if door not in opened:
                for x in (ax,) * (ay == level) + (bx,) * (by == level):
                    left, right = (max(left, x), right) if x < ex else (left, min(right, x))
        xs, first = self._centres if level % UNIT == HALF else self._corners
        reached[level] |= first[bisect_right(xs, left)] ^ first[bisect_left(xs, right)]

    def _sweep(self, eye: Point, way: int, opened: frozenset[int], reached: dict[int, int]) -> None:
        ex, ey = eye
        fan: Fan = [(-_FLAT, _FLAT)]
        near = 0.0
        for level, strip in self._ahead(int(ey), way):
            far = (level - ey) * way
            if strip.pieces:
                fan = _narrowed(fan, strip, ex, ey, way, near, far, opened)
            xs, first = self._centres if level % UNIT == HALF else self._corners
            bits = 0
            for low, high in fan:
                start = bisect_right(xs, ex + low * far + _HAIR)
                end = bisect_left(xs, ex + high * far - _HAIR)
                if start < end:
                    bits |= first[start] ^ first[end]
            if bits:
                reached[level] |= bits
            else:
                # Rays that have left the map by its sides never come back.
                fan = [r for r in fan if ex + r[1] * far > 0 and ex + r[0] * far < xs[-1] + HALF]
                if not fan:
                    return
            near = far

    def _ahead(self, start: int, way: int) -> Iterator[tuple[int, Strip]]:
        """Yield each level beyond one, with the strip that is crossed to reach it."""
        for y in range(start // UNIT, self._plan.height if way > 0 else -1, way):
            levels, strips = self._bands[y]
            if way > 0:
                for n, level in enumerate(levels):
                    if level > start:
                        yield level, strips[n]
            else:
                for n in range(len(levels), 0, -1):
                    if levels[n - 1] < start:
                        yield levels[n - 1], strips[n]

    def _squares(self, x: int, y: int, opened: frozenset[int], reached: dict[int, int]) -> int:
        """Return the squares that own the points reached, and the walls that those points face."""
        width, height = self._plan.width, self._plan.height
        whole, to_left, to_right = _ones(width), _ones(x), -1 << x + 1
        rows: defaultdict[int, int] = defaultdict(int)
        masks = {
            row: self._row_masks(row, opened)
            for row in range(
                max(min(reached, default=0) // UNIT - 1, 0),
                min(max(reached, default=0) // UNIT + 2, height),
            )
        }
        for level, bits in reached.items():
            row, depth = divmod(level, UNIT)
            tops, centres, bottoms, solid = masks[row]
            bits &= tops if depth < HALF else centres if depth == HALF else bottoms
            lefts, rights = bits & whole, bits >> width
            if depth == HALF:
                rows[row] |= lefts
                continue
            rows[row] |= lefts | rights | solid & (lefts >> 1 & to_left | rights << 1 & to_right)
            beyond = row - 1 if depth < HALF else row + 1
            if beyond in masks and (beyond < y if depth < HALF else beyond > y):
                rows[beyond] |= (lefts | rights) & masks[beyond][3]
        top = min(rows, default=0)
        return sum(bits << (row - top) * width for row, bits in rows.items()) << top * width

    def _row_masks(self, y: int, opened: frozenset[int]) -> tuple[int, int, int, int]:
        """Return the top, centre and bottom points of a row that count, and its solid squares."""
        if y not in self._doors:
            self._doors[y] = frozenset[int]().union(*self._plan.row(y).doors.values())
        key = self._doors[y] & opened
        known = self._masks.get(y)
        if known is not None and known[0] == key:
            return known[1]
        width = self._plan.width
        levels = {-1: 0, 1: 0}
        centres = solid = 0
        for x in range(width):
            marks = self._plan.marks(x, y, opened)
            if marks == SOLID:
                solid |= 1 << x
                continue
            if marks & (ALL_CUT_OFF | CENTRE) == ALL_CUT_OFF:
                centres |= 1 << x
            for dx, dy in CORNERS:
                if not marks & CUT_OFF[dx, dy]:
                    levels[dy] |= 1 << x + width * (dx > 0)
        masks = levels[-1], centres, levels[1], solid
        self._masks[y] = key, masks
        return masks


def _ones(count: int) -> int:
    return (1 << count) - 1


def _room(strip: Strip, x: float) -> tuple[float, float]:
    """Return limits on each side of a point, beyond which a wall hides the whole strip."""
    posts = strip.posts
    after = bisect_left(posts, (x,))
    left = posts[after - 1][0] if after and posts[after - 1][2] < x else -_FLAT
    right = posts[after][2] if after < len(posts) and posts[after][0] > x else _FLAT
    return left, right


def _narrowed(
    fan: Fan,
    strip: Strip,
    ex: float,
    ey: float,
    way: int,
    near: float,
    far: float,
    opened: frozenset[int],
) -> Fan:
    """Return what is left of a fan once it has crossed a strip, from `near` to `far` of the eye."""
    pieces, lefts, rights, _ = strip
    rest: Fan = []
    for low, high in fan:
        if near:
            left = ex + low * (far if low < 0 else near) - 1
            right = ex + high * (far if high > 0 else near) + 1
        else:
            left, right = _room(strip, ex)
        shadows = []
        for ax, ay, bx, by, door in pieces[bisect_left(rights, left) : bisect_right(lefts, right)]:
            if door not in opened:
                one = (ax - ex) / (ay - ey) * way if ay != ey else _FLAT if ax > ex else -_FLAT
                two = (bx - ex) / (by - ey) * way if by != ey else _FLAT if bx > ex else -_FLAT
                shadows.append((one, two) if one < two else (two, one))
        shadows.sort()
        for start, end in shadows:
            if start >= high:
                break
            if start > low:
                rest.append((low, start))
            if end > low:
                low = end
        if low < high:
            rest.append((low, high))
    return rest
