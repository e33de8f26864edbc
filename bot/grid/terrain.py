"""Defines `Terrain`, the ground, walls and doors of a map."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.value import Value
from bot.grid.squares import Square

Segment = tuple[float, float, float, float]  # from one point to another, in squares


class Ground(StrEnum):
    """What fills a square, by its sign in a layout."""

    FLOOR = "."
    WALL = "#"
    DIFFICULT = "~"
    OBSTACLE = "o"  # low, so that it slows and gives cover but hides nothing


@dataclass(frozen=True, order=True)
class Door:
    """A door that lies along a line, or that fills the square which has the line as a diagonal."""

    line: Segment
    fills_square: bool = False

    @classmethod
    def in_square(cls, square: Square) -> "Door":
        x, y = float(square.x), float(square.y)
        return cls((x, y, x + 1, y + 1), fills_square=True)


class Terrain(Value):
    """The part of a map that play does not change. Which doors are open is kept apart."""

    rows: tuple[str, ...]  # the `Ground` of each square; under a door it is floor
    walls: tuple[Segment, ...] = ()  # thin ones, as a map maker draws them
    doors: tuple[Door, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def has(self, square: Square) -> bool:
        return 0 <= square.x < self.width and 0 <= square.y < self.height

    def ground(self, square: Square) -> str:
        """Return a square's `Ground`. All that lies outside the map is wall."""
        return self.rows[square.y][square.x] if self.has(square) else Ground.WALL
