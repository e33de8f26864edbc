"""Defines the squares of a map, their names, and the spaces that creatures fill."""

import re
from collections.abc import Iterable, Iterator
from string import ascii_uppercase
from typing import NamedTuple

FEET, METRES = 5, 1.5  # the side of a square

_NAME = re.compile(r"([A-Z]{1,2})[ -]?([1-9][0-9]{0,2})")


class Square(NamedTuple):
    """A square, counted from 0 at the top left. It also stands for its own top left corner."""

    x: int
    y: int

    @property
    def name(self) -> str:
        return f"{column_name(self.x)}{self.y + 1}"


class Space(NamedTuple):
    """The block of squares that a creature fills, by its top left square and its side."""

    x: int
    y: int
    size: int = 1

    @property
    def square(self) -> Square:
        return Square(self.x, self.y)

    @property
    def squares(self) -> list[Square]:
        side = range(self.size)
        return [Square(self.x + x, self.y + y) for y in side for x in side]

    def at(self, square: Square) -> "Space":
        return Space(square.x, square.y, self.size)


def metres_as_feet(metres: float) -> int:
    """Return a length in feet, to the nearest whole square."""
    return round(metres / METRES) * FEET


def column_name(x: int) -> str:
    """Return the letters of a column, where `AA` comes after `Z`."""
    first, last = divmod(x, len(ascii_uppercase))
    return (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]


def square_named(text: str) -> Square | None:
    """Return the square with a name such as `c4`, or None if the text is no such name."""
    found = _NAME.fullmatch(text.strip().upper())
    if found is None:
        return None
    x = 0
    for letter in found[1]:
        x = x * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return Square(x - 1, int(found[2]) - 1)


def gap(one: Space, other: Space) -> tuple[int, int]:
    """Return how many columns and rows it is between the nearest squares of two spaces."""
    return (
        max(0, one.x - other.x - other.size + 1, other.x - one.x - one.size + 1),
        max(0, one.y - other.y - other.size + 1, other.y - one.y - one.size + 1),
    )


def distance(one: Space, other: Space) -> int:
    """Return the distance in squares between two spaces. Every second diagonal counts twice."""
    across, down = gap(one, other)
    return max(across, down) + min(across, down) // 2


class SquareSet(NamedTuple):
    """A set of a map's squares, as the bits of one number, so that it is cheap to join and keep."""

    width: int
    bits: int = 0

    @classmethod
    def of(cls, width: int, squares: Iterable[Square]) -> "SquareSet":
        return cls(width, sum(1 << (y * width + x) for x, y in set(squares)))

    def has(self, square: Square) -> bool:
        x, y = square
        return 0 <= x < self.width and y >= 0 and bool(self.bits >> (y * self.width + x) & 1)

    def squares(self) -> Iterator[Square]:
        for found in re.finditer("1", f"{self.bits:b}"[::-1]):
            y, x = divmod(found.start(), self.width)
            yield Square(x, y)

    def union(self, other: "SquareSet") -> "SquareSet":
        return SquareSet(self.width, self.bits | other.bits)

    def without(self, other: "SquareSet") -> "SquareSet":
        return SquareSet(self.width, self.bits & ~other.bits)
