"""Cuts thin walls at the edge of a map, or around some of its squares."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np
import shapely
from numpy.typing import NDArray

from bot.grid.squares import Square
from bot.grid.terrain import Segment

_DECIMALS = 4
_MARGIN = 0.1  # a wall that strays this far into a square still only runs along it


def clipped(segments: Sequence[Segment], width: int, height: int) -> list[Segment]:
    """Return the parts of the segments that lie on a map of that size, each once."""
    ends = np.array(segments, dtype=float).reshape(-1, 2, 2)
    low, high = ends.min(axis=1), ends.max(axis=1)
    is_inside = ((low >= 0) & (high <= (width, height))).all(axis=1)
    is_near = ((high >= 0) & (low <= (width, height))).all(axis=1)
    cut = shapely.intersection(_lines(ends[is_near & ~is_inside]), shapely.box(0, 0, width, height))
    return list(dict.fromkeys((*_rounded(ends[is_inside]), *_segments(cut))))


class Patch:
    """Some squares of a map, taken together, so that the lines between them are inside it."""

    def __init__(self, squares: Iterable[Square]) -> None:
        in_rows = enumerate(sorted(set(squares), key=lambda each: (each.y, each.x)))
        runs = (list(run) for _, run in groupby(in_rows, lambda p: (p[1].y, p[1].x - p[0])))
        ends = ((run[0][1], run[-1][1]) for run in runs)
        self._shape = shapely.union_all([shapely.box(*a, b.x + 1, b.y + 1) for a, b in ends])
        self._core = self._shape.buffer(-_MARGIN, join_style="mitre")
        shapely.prepare(self._core)

    def crosses(self, segments: Sequence[Segment]) -> list[bool]:
        """Tell for each segment whether it goes through the patch, and not just along its edge."""
        return list(map(bool, shapely.intersects(self._core, _lines(segments))))

    def cut(self, segments: Sequence[Segment]) -> tuple[list[Segment], list[Segment]]:
        """Return what is left of the segments, and the pieces that went through the patch."""
        pairs = list(zip(segments, self.crosses(segments), strict=True))
        crossing = _lines([each for each, crosses in pairs if crosses])
        left = _segments(shapely.difference(crossing, self._shape))
        untouched = [each for each, crosses in pairs if not crosses]
        return untouched + left, _segments(shapely.intersection(crossing, self._shape))


def _lines(segments: Sequence[Segment] | NDArray[np.float64]) -> NDArray[np.object_]:
    return np.asarray(shapely.linestrings(np.array(segments, dtype=float).reshape(-1, 2, 2)))


def _segments(shapes: NDArray[np.object_]) -> list[Segment]:
    """Return the straight lines among some shapes, leaving out points."""
    parts = shapely.get_parts(shapes)
    lines = parts[shapely.length(parts) > 0]
    ends = [shapely.get_coordinates(shapely.get_point(lines, end)) for end in (0, -1)]
    return _rounded(np.stack(ends, axis=1))


def _rounded(ends: NDArray[np.float64]) -> list[Segment]:
    rows = (np.round(ends.reshape(-1, 4), _DECIMALS) + 0.0).tolist()  # the sum turns -0 into 0
    return [(ax, ay, bx, by) for ax, ay, bx, by in rows if (ax, ay) != (bx, by)]
