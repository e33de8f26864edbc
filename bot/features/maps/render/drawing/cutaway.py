"""Finds the parts of seen squares that lie behind a thin wall, so that they stay dark.

Sight is by whole squares, but a map maker's wall may cut across one. A part of such a square is
shown only if it opens onto an uncut square, or a member of the party stands in it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress
from math import floor, hypot
from re import finditer
from typing import NamedTuple

import shapely

from bot.features.maps.picture import Frame
from bot.features.maps.render.drawing.layout import Point
from bot.features.maps.wall_pieces import faces_of, pieces_of
from bot.grid.terrain import Segment

_OVERLAP = 0.04  # added to each end of a wall, as walls and doors often do not quite meet
_PRECISION = 1 / 1024


class Cutaway(NamedTuple):
    dark: tuple[tuple[Point, ...], ...]  # outlines
    hidden_lines: frozenset[Segment]  # the walls and doors that have no face in a shown part


@lru_cache(maxsize=8)
def cut_away(
    frame: Frame,
    ground: tuple[str, ...],
    barriers: tuple[Segment, ...],
    standing: tuple[Point, ...],
) -> Cutaway:
    """Return what the barriers hide of the shown squares, given where the party stands."""
    pieces = [(line, piece) for line in barriers for piece in pieces_of(line)]
    cut = {square for _, piece in pieces if (square := _square_cut_by(piece))}
    if not cut:
        return Cutaway((), frozenset())
    runs = [
        (frame.left + run.start(), y, frame.left + run.end(), y + 1)
        for y, row in enumerate(ground, frame.top)
        for run in finditer("[^ ]+", row)
    ]
    whole = [(x, y) for left, y, right, _ in runs for x in range(left, right) if (x, y) not in cut]
    anchors = shapely.multipoints([*((x + 0.5, y + 0.5) for x, y in whole), *standing, (-9, -9)])
    region = shapely.union_all(shapely.box(*zip(*runs, strict=True)))
    lines = shapely.multilinestrings(list(_lengthened(barriers)))
    noded = shapely.union(region.boundary, lines, grid_size=_PRECISION)
    parts = shapely.get_parts(shapely.polygonize([noded]))
    parts = parts[shapely.contains(region, shapely.point_on_surface(parts))]
    shapely.prepare(anchors)
    is_shown = shapely.intersects(anchors, parts)
    shown = shapely.union_all(parts[is_shown])
    faces = zip(*(face for _, piece in pieces for face in faces_of(piece)), strict=True)
    is_seen = shapely.intersects_xy(shown, *faces).reshape(-1, 2).any(axis=1)
    seen = {line for line, _ in compress(pieces, is_seen)}
    return Cutaway(_outlines(region, shown, cut), frozenset(barriers) - seen)


def _outlines(
    region: shapely.Geometry, shown: shapely.Geometry, cut: set[tuple[int, int]]
) -> tuple[tuple[Point, ...], ...]:
    """Return the outlines of what is not shown, square by square so that none has a hole."""
    corners = [(x, y, x + 1, y + 1) for x, y in sorted(cut)]
    squares = shapely.box(*zip(*corners, strict=True))
    dark = shapely.get_parts(shapely.difference(squares[shapely.covers(region, squares)], shown))
    return tuple(tuple(each.exterior.coords) for each in dark if not each.is_empty)


def _square_cut_by(piece: Segment) -> tuple[int, int] | None:
    """Return the square that a piece of wall crosses, or None if it lies along a square's side."""
    x, y = (piece[0] + piece[2]) / 2, (piece[1] + piece[3]) / 2
    return (floor(x), floor(y)) if x % 1 and y % 1 else None


def _lengthened(lines: Sequence[Segment]) -> Iterator[tuple[Point, Point]]:
    for x1, y1, x2, y2 in lines:
        if length := hypot(x2 - x1, y2 - y1):
            across, down = (x2 - x1) / length * _OVERLAP, (y2 - y1) / length * _OVERLAP
            yield (x1 - across, y1 - down), (x2 + across, y2 + down)
