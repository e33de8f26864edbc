"""Cuts thin walls at the edges of the squares, so that a picture can have just those seen."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot
from threading import Lock

from bot.grid.squares import Square
from bot.grid.terrain import Door, Segment, Terrain

_FACE = 0.07  # how far from its line a wall's faces are, in squares
_BAND = 8  # how many rows are cut at a time


class Pieces:
    """A terrain's walls and doors by square. Walls are cut only in the rows that are asked for."""

    def __init__(self, terrain: Terrain) -> None:
        self._uncut, self._bands, self._lock = terrain.walls, set[int](), Lock()
        self._walls: defaultdict[Square, list[Segment]] = defaultdict(list)
        self._doors: defaultdict[Square, list[Door]] = defaultdict(list)
        self._crossed: set[Square | None] = set()
        for door in terrain.doors:
            for piece in pieces_of(door.line):
                self._crossed.add(None if door.fills_square else square_cut_by(piece))
                for square in squares_facing(piece):
                    self._doors[square].append(door)

    def seen_from(
        self, squares: set[Square], inside: set[Square]
    ) -> tuple[set[Segment], set[Door]]:
        """Return the pieces of wall and the doors that face some squares of a frame.

        A thin wall may face one from within the next square, so those are included too.
        """
        with self._lock:
            self._cut({each.y // _BAND for each in inside})
            crossed = (each for each in inside - squares if each in self._crossed)
            near = squares | {each for each in crossed if not squares.isdisjoint(around(each))}
            walls = {piece for square in near for piece in self._walls.get(square, ())}
        doors = ((square, door) for square in near for door in self._doors.get(square, ()))
        return walls, {door for square, door in doors if square in squares or not door.fills_square}

    def _cut(self, bands: set[int]) -> None:
        if bands <= self._bands:
            return
        top, bottom, left = min(bands) * _BAND - 1, (max(bands) + 1) * _BAND + 1, []
        for wall in self._uncut:
            if max(wall[1::2]) < top or min(wall[1::2]) > bottom:
                left.append(wall)
                continue
            for piece in pieces_of(wall):
                self._crossed.add(square_cut_by(piece))
                for square in squares_facing(piece):
                    self._walls[square].append(piece)
        self._uncut, self._bands = tuple(left), self._bands | bands


pieces_in = lru_cache(maxsize=8)(Pieces)


def squares_facing(piece: Segment) -> set[Square]:
    """Return the squares in which a piece of wall has a face."""
    return {Square(floor(x), floor(y)) for x, y in faces_of(piece)}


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
