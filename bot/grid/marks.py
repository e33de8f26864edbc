"""Records how barriers cut each square, as a bit for each of a few short lines inside it.

As no line leaves its square, whatever is worked out from some squares' marks depends on those
squares alone.
"""

from typing import NamedTuple

import numpy as np

from bot.grid.barriers import HALF, INSET, NO_DOOR, UNIT, Barriers, Floats
from bot.grid.terrain import Ground

CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), *CORNERS)

SPOKE = {way: 1 << n for n, way in enumerate(DIRECTIONS)}  # from the centre to the border
CUT_OFF = {way: 1 << 8 + n for n, way in enumerate(CORNERS)}  # to just inside a corner
SHORT_OF = {way: 1 << 12 + n for n, way in enumerate(CORNERS)}  # to all but the corner itself
TIP = {way: 1 << 16 + n for n, way in enumerate(CORNERS)}  # across the tip of a corner
CENTRE = 1 << 20
SOLID = (1 << 21) - 1
ALL_CUT_OFF = sum(CUT_OFF.values())

# In the order of the bits, and measured from the square's centre.
_PROBES = np.array(
    [
        *((0, 0, x * HALF, y * HALF) for x, y in DIRECTIONS),
        *((0, 0, x * (HALF - INSET), y * (HALF - INSET)) for x, y in CORNERS),
        *((0, 0, x * (HALF - 0.5), y * (HALF - 0.5)) for x, y in CORNERS),
        *((x * HALF / 2, y * HALF, x * HALF, y * HALF / 2) for x, y in CORNERS),
        (0, 0, 0, 0),
    ]
)
_BITS = 1 << np.arange(len(_PROBES))
_BATCH = 2048  # bounds the memory that a crowded row takes


class RowMarks(NamedTuple):
    """The marks of one row of squares."""

    walls: list[int]  # by column
    doors: dict[int, dict[int, int]]  # by column, then by door


def mark_row(barriers: Barriers, y: int, ground: str) -> RowMarks:
    """Return the marks that walls and thin doors leave on a row, and a square door's sides."""
    near = barriers.between(y * UNIT, (y + 1) * UNIT)
    xs = clipped(barriers.lines[near], y * UNIT, (y + 1) * UNIT)[:, ::2]
    first = np.maximum((xs.min(axis=1) - 1) // UNIT, 0).astype(int)
    last = np.minimum((xs.max(axis=1) + 1) // UNIT, len(ground) - 1).astype(int)
    counts = np.maximum(last - first + 1, 0)
    numbers = np.repeat(near, counts)
    columns = np.arange(len(numbers)) + np.repeat(first + counts - counts.cumsum(), counts)
    row = RowMarks([SOLID if sign == Ground.WALL else 0 for sign in ground], {})
    for start in range(0, len(numbers), _BATCH):
        some, at = numbers[start : start + _BATCH], columns[start : start + _BATCH]
        lines = barriers.lines[some] - HALF
        lines[:, ::2] -= at[:, None] * UNIT
        lines[:, 1::2] -= y * UNIT
        found = zip(at.tolist(), barriers.doors[some].tolist(), _marks(lines), strict=True)
        for x, door, marks in found:
            if door == NO_DOOR:
                row.walls[x] |= marks
            elif marks:
                doors = row.doors.setdefault(x, {})
                doors[door] = doors.get(door, 0) | marks
    return row


def clipped(lines: Floats, top: float, bottom: float) -> Floats:
    """Return the part of each segment that lies between two heights. All must have one."""
    xs, ys = lines[:, ::2], lines[:, 1::2]
    rise = ys[:, 1:] - ys[:, :1]
    parts = np.empty_like(lines)
    parts[:, 1::2] = ends = np.clip(ys, top, bottom)
    parts[:, ::2] = xs + (ends - ys) * (xs[:, 1:] - xs[:, :1]) / np.where(rise, rise, 1)
    return parts


def _marks(lines: Floats) -> list[int]:
    ax, ay, bx, by = lines.T[:, :, None]
    px, py, qx, qy = _PROBES.T
    dx, dy, ex, ey = bx - ax, by - ay, qx - px, qy - py
    touches = (
        ((dx * (py - ay) - dy * (px - ax)) * (dx * (qy - ay) - dy * (qx - ax)) <= 0)
        & ((ex * (ay - py) - ey * (ax - px)) * (ex * (by - py) - ey * (bx - px)) <= 0)
        # Segments on one straight line pass both of those tests, however far apart they are.
        & (np.minimum(ax, bx) <= np.maximum(px, qx))
        & (np.maximum(ax, bx) >= np.minimum(px, qx))
        & (np.minimum(ay, by) <= np.maximum(py, qy))
        & (np.maximum(ay, by) >= np.minimum(py, qy))
    )
    bits = touches @ _BITS
    # A square with a wall through its centre is a face of that wall, seen from either side.
    marks: list[int] = np.where(bits & CENTRE, bits & ~ALL_CUT_OFF, bits).tolist()
    return marks
