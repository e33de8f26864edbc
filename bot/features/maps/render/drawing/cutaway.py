"""Makes the fog follow a thin wall that cuts across squares.

Sight is by whole squares. So the part of a seen square that is behind a wall must be darkened, and
the sliver of an unseen square that is before a wall must be shown, or the wall would have gaps. A
part is shown only if it opens onto an uncut square that is seen, or one of the party stands in it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from math import hypot
from re import finditer

import numpy as np
import shapely
from numpy.typing import NDArray

from bot.features.maps.picture import Frame
from bot.features.maps.render.drawing.layout import Cutaway, Point
from bot.features.maps.wall_pieces import faces_of, pieces_of, square_cut_by
from bot.grid.squares import Space, Square
from bot.grid.terrain import Segment

_OVERLAP = 0.04  # added to each end of a wall, as walls and doors often do not quite meet

Shapes = NDArray[np.object_]


@lru_cache(maxsize=8)
def cut_away(
    frame: Frame,
    ground: tuple[str, ...],
    barriers: tuple[Segment, ...],
    standing: tuple[Point, ...],
) -> Cutaway:
    """Return how the barriers cut the squares, given the shown ground and where the party is."""
    pieces = [(line, piece) for line in barriers for piece in pieces_of(line)]
    crossed = filter(None, (square_cut_by(piece) for _, piece in pieces))
    cut = {each for each in crossed if frame.overlaps(Frame.of(Space(*each)))}
    if not cut:
        return Cutaway()
    runs = [
        (frame.left + run.start(), y, frame.left + run.end(), y + 1)
        for y, row in enumerate(ground, frame.top)
        for run in finditer("[^ ]+", row)
    ]
    seen = {Square(x, y) for left, y, right, _ in runs for x in range(left, right)}
    lines = shapely.MultiLineString(list(_lengthened(barriers)))
    region = shapely.union_all([*_boxes(runs), *_off_centre_parts(cut - seen, lines)])
    parts = _split(region, shapely.boundary(region), lines)
    parts = parts[_hold_any(parts, [*_centres(seen - cut), *standing])]
    shown = shapely.union_all(parts)
    shapely.prepare(shown)

    faces = np.array([faces_of(piece) for _, piece in pieces])
    has_face = np.asarray(shapely.intersects_xy(shown, faces[..., 0], faces[..., 1])).any(axis=1)
    hidden_lines = frozenset(barriers) - {line for line, _ in compress(pieces, has_face.flat)}
    squares = sorted(cut)
    boxes = _squares(squares)
    is_lit = shapely.area(shapely.intersection(boxes, shown)) > 0
    # Square by square, so that no outline has a hole.
    is_drawn = is_lit | np.array([each in seen for each in squares])
    dark = shapely.get_parts(shapely.difference(boxes[is_drawn], shown))
    outlines = tuple(tuple(each.exterior.coords) for each in dark if not each.is_empty)
    return Cutaway(frozenset(compress(squares, is_lit)) - seen, outlines, hidden_lines)


def _off_centre_parts(squares: set[Square], lines: shapely.Geometry) -> Shapes:
    """Return the parts of these squares that the lines cut off from their centres."""
    boxes = _squares(squares)
    parts = _split(shapely.union_all(boxes), shapely.union_all(shapely.boundary(boxes)), lines)
    off_centre: Shapes = parts[~_hold_any(parts, list(_centres(squares)))]
    return off_centre


def _split(region: shapely.Geometry, edges: shapely.Geometry, lines: shapely.Geometry) -> Shapes:
    """Return the parts into which its edges and the lines divide a region."""
    noded = shapely.union(edges, lines)
    parts = shapely.get_parts(shapely.polygonize([noded]))
    shapely.prepare(region)
    inside: Shapes = parts[shapely.contains(region, shapely.point_on_surface(parts))]
    return inside


def _hold_any(parts: Shapes, points: list[Point]) -> NDArray[np.bool_]:
    tree = shapely.STRtree(np.asarray(shapely.points(np.array(points).reshape(-1, 2))))
    return np.isin(np.arange(len(parts)), tree.query(parts, "intersects")[0])


def _centres(squares: Iterable[Square]) -> Iterator[Point]:
    return ((x + 0.5, y + 0.5) for x, y in squares)


def _squares(squares: Iterable[Square]) -> Shapes:
    return _boxes([(x, y, x + 1, y + 1) for x, y in squares])


def _boxes(corners: list[tuple[int, int, int, int]]) -> Shapes:
    left, top, right, bottom = np.array(corners, dtype=float).reshape(-1, 4).T
    return np.asarray(shapely.box(left, top, right, bottom))


def _lengthened(lines: Iterable[Segment]) -> Iterator[tuple[Point, Point]]:
    for x1, y1, x2, y2 in lines:
        if length := hypot(x2 - x1, y2 - y1):
            across, down = (x2 - x1) / length * _OVERLAP, (y2 - y1) / length * _OVERLAP
            yield (x1 - across, y1 - down), (x2 + across, y2 + down)
