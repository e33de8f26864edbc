"""Defines `Plan`, the geometry of a map that is the same whichever doors are open."""

from functools import lru_cache

from bot.grid.barriers import Barriers
from bot.grid.marks import SOLID, RowMarks, mark_row
from bot.grid.terrain import Terrain


class Plan:
    """A map's barriers, and the marks of its squares, which are worked out a row at a time."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.width, self.height = terrain.width, terrain.height
        self.barriers = Barriers(terrain)
        self.row = lru_cache(maxsize=None)(self._row)
        self._square_doors: dict[int, list[tuple[int, int]]] = {}
        for number, door in enumerate(terrain.doors):
            if door.fills_square:
                x, y = int(door.line[0]), int(door.line[1])
                self._square_doors.setdefault(y, []).append((x, number))

    def has(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def marks(self, x: int, y: int, opened: frozenset[int]) -> int:
        """Return the marks that walls and closed doors leave on a square."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            return SOLID
        walls, doors = self.row(y)
        marks = walls[x]
        if x in doors:
            for door, more in doors[x].items():
                if door not in opened:
                    marks |= more
        return marks

    def _row(self, y: int) -> RowMarks:
        row = mark_row(self.barriers, y, self.terrain.rows[y])
        for x, door in self._square_doors.get(y, ()):
            row.doors.setdefault(x, {})[door] = SOLID
        return row
