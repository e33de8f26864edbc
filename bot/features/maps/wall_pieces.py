"""Cuts thin walls at the edges of the squares, so that a picture can have just those seen."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot

from bot.grid.squares import Square
from bot.grid.terrain import Door, Segment, Terrain

_FACE = 0.07  # how far from its line a wall's faces are, in squares


@lru_cache(maxsize=8)
def by_square(terrain: Terrain) -> Mapping[Square, Sequence[Segment]]:
    """Return the pieces of wall that have a face in each square."""
    found = defaultdict(list)
    for piece in (each for wall in terrain.walls for each in pieces_of(wall)):
        for square in {Square(floor(x), floor(y)) for x, y in faces_of(piece)}:
            found[square].append(piece)
    return dict(found)


@lru_cache(maxsize=8)
def doors_by_square(terrain: Terrain) -> Mapping[Square, Sequence[Door]]:
    """Return the doors that fill each square, or have a face in it."""
    found = defaultdict(list)
    for door in terrain.doors:
        faces = (face for piece in pieces_of(door.line) for face in faces_of(piece))
        for square in {Square(floor(x), floor(y)) for x, y in faces}:
            found[square].append(door)
    return dict(found)


@lru_cache(maxsize=8)
def cut_squares(terrain: Terrain) -> frozenset[Square]:
    """Return the squares that a thin wall or door crosses."""
    lines = (*terrain.walls, *(each.line for each in terrain.doors if not each.fills_square))
    pieces = (piece for line in lines for piece in pieces_of(line))
    return frozenset(filter(None, map(square_cut_by, pieces)))


def around(square: Square) -> list[Square]:
    """Return a square and the eight that touch it."""
    return [Square(square.x + x, square.y + y) for y in (-1, 0, 1) for x in (-1, 0, 1)]


def faces_of(piece: Segment) -> list[tuple[float, float]]:
    """Return a point on each side of a piece of wall, beside its middle."""
    x1, y1, x2, y2 = piece
    scale = _FACE / hypot(x2 - x1, y2 - y1)
    x, y, across, down = (x1 + x2) / 2, (y1 + y2) / 2, (y1 - y2) * scale, (x2 - x1) * scale
    return [(x + across, y + down), (x - across, y - down)]


def square_cut_by(piece: Segment) -> Square | None:
    """Return the square that a piece of wall crosses, or None if it lies along a square's side."""
    x, y = (piece[0] + piece[2]) / 2, (piece[1] + piece[3]) / 2
    return Square(floor(x), floor(y)) if x % 1 and y % 1 else None


def pieces_of(wall: Segment) -> Iterator[Segment]:
    """Yield the parts of a wall that each lie within one square, or along one side of it."""
    x1, y1, x2, y2 = wall
    shares = sorted({0.0, 1.0, *_crossings(x1, x2), *_crossings(y1, y2)})
    points = ((round(x1 + (x2 - x1) * s, 3), round(y1 + (y2 - y1) * s, 3)) for s in shares)
    return ((*start, *end) for start, end in pairwise(points) if start != end)


def _crossings(start: float, end: float) -> Iterator[float]:
    """Yield how far along, from 0 to 1, each whole number between two others is."""
    lines = range(floor(min(start, end)) + 1, ceil(max(start, end)))
    return ((each - start) / (end - start) for each in lines)
