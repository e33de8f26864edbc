"""Turns the walls and doors of a map into segments, and finds which of them a line touches.

Lengths here are in units, of which a square has `UNIT`. Segments end on whole units, so the
arithmetic is exact, and a line gives the same answer in both directions and in a mirror.
"""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from bot.grid.terrain import Door, Ground, Segment, Terrain

UNIT = 1024
HALF = UNIT // 2
INSET = UNIT // 32  # how far "just inside" a corner is
NO_DOOR = -1

Point = tuple[float, float]
Floats = NDArray[np.float64]

_FARTHEST = 10_000  # in squares; beyond it, products of lengths would not be exact
_CRACK = INSET  # a gap this narrow between walls is a slip of the map maker's hand
_MOST_PAIRS = 150_000  # a heap of walls has more pairs than could be tried
_BATCH = 64


class Barriers:
    """Every segment that can stop a line. A door is known by its place in `Terrain.doors`."""

    def __init__(self, terrain: Terrain) -> None:
        sides = [(side, n) for n, door in enumerate(terrain.doors) for side in _sides(door)]
        walls = [*terrain.walls, *_outlines(terrain)]
        lines = np.array([*walls, *(side for side, _ in sides)], dtype=float).reshape(-1, 4)
        doors = np.array([NO_DOOR] * len(walls) + [n for _, n in sides], dtype=np.intp)
        lines = np.rint(np.clip(np.nan_to_num(lines), -_FARTHEST, _FARTHEST) * UNIT)
        matters = _is_on_map(lines, terrain) & (lines[:, :2] != lines[:, 2:]).any(axis=1)
        shapes = _shapes(lines[matters])
        patches = _patches(lines[matters], shapes)
        self.lines: Floats = np.concatenate([lines[matters], patches])
        self.doors: NDArray[np.intp] = np.append(doors[matters], np.full(len(patches), NO_DOOR))
        self._tops = self.lines[:, 1::2].min(axis=1)
        self._bottoms = self.lines[:, 1::2].max(axis=1)
        self._tree = shapely.STRtree(np.append(shapes, _shapes(patches)))

    def between(self, top: float, bottom: float) -> NDArray[np.intp]:
        """Return the numbers of the segments that reach between two heights."""
        return np.flatnonzero((self._tops <= bottom) & (self._bottoms >= top))

    def near(self, box: Segment) -> NDArray[np.intp]:
        """Return the numbers of the segments whose bounds touch a box."""
        return self._tree.query(shapely.box(*box))

    def touching(self, lines: Sequence[Sequence[Point]]) -> NDArray[np.intp]:
        """Return two rows of numbers: lines, and the segments that those lines touch."""
        return self._tree.query(shapely.linestrings(lines), predicate="intersects")


def centre(x: int, y: int) -> Point:
    """Return the centre of a square."""
    return x * UNIT + HALF, y * UNIT + HALF


def _shapes(lines: Floats) -> NDArray[np.object_]:
    return np.asarray(shapely.linestrings(lines.reshape(-1, 2, 2)))


def _patches(lines: Floats, shapes: NDArray[np.object_]) -> Floats:
    """Return short walls that close the cracks between loose ends and what they almost meet."""
    ends, counts = np.unique(lines.reshape(-1, 2) @ (1, 1j), return_counts=True)
    loose = ends[counts == 1]
    points = np.asarray(shapely.points(loose.real, loose.imag))
    xs, ys = loose.real, loose.imag
    boxes = shapely.box(xs - _CRACK, ys - _CRACK, xs + _CRACK, ys + _CRACK)
    tree = shapely.STRtree(shapes)
    patches = [np.empty((0, 4))]
    tried = 0
    for start in range(0, len(points), _BATCH):
        some = points[start : start + _BATCH]
        near, segments = tree.query(boxes[start : start + _BATCH])
        tried += len(near)
        if tried > _MOST_PAIRS:
            break
        widths = shapely.distance(some[near], shapes[segments])
        apart = (widths > 0) & (widths <= _CRACK)
        cracks = shapely.shortest_line(some[near[apart]], shapes[segments[apart]])
        patches.append(shapely.get_coordinates(cracks).reshape(-1, 4))
    found = np.concatenate(patches)
    across = found[:, 2:] - found[:, :2]
    # An end that must be rounded is first taken a little further, so that it cannot fall short.
    is_whole = (abs(found - np.rint(found)) < 1e-6).all(axis=1, keepdims=True)
    found[:, 2:] += ~is_whole * 2 * across / np.hypot(*across.T).clip(1e-9)[:, None]
    found = np.rint(found)
    return np.compress((found[:, :2] != found[:, 2:]).any(axis=1), found, axis=0)


def _sides(door: Door) -> list[Segment]:
    if not door.fills_square:
        return [door.line]
    left, top, right, bottom = door.line
    return [
        (left, top, right, top),
        (right, top, right, bottom),
        (right, bottom, left, bottom),
        (left, bottom, left, top),
    ]


def _outlines(terrain: Terrain) -> list[Segment]:
    """Return the borders between wall squares and the rest, joined into straight runs."""
    is_wall = [[sign == Ground.WALL for sign in row] for row in terrain.rows]
    solid = np.pad(is_wall, 1, constant_values=True)  # so that nothing slips round the map's edge
    return [
        *((start, y, end, y) for y, start, end in _runs(solid)),
        *((x, start, x, end) for x, start, end in _runs(solid.T)),
    ]


def _runs(solid: NDArray[np.bool_]) -> list[tuple[int, int, int]]:
    lines, ends = np.nonzero(np.diff(solid[1:] != solid[:-1], axis=1))
    return list(zip(lines[::2].tolist(), ends[::2].tolist(), ends[1::2].tolist(), strict=True))


def _is_on_map(lines: Floats, terrain: Terrain) -> NDArray[np.bool_]:
    low, high = np.minimum(lines[:, :2], lines[:, 2:]), np.maximum(lines[:, :2], lines[:, 2:])
    inside = (high >= 0) & (low <= (terrain.width * UNIT, terrain.height * UNIT))
    return np.asarray(inside.all(axis=1))
