"""Decides a picture's scale, and converts positions on the map to pixels."""

from typing import NamedTuple

from bot.features.maps.cropping import MOST_COLUMNS, MOST_ROWS
from bot.features.maps.picture import Frame
from bot.grid.squares import Square
from bot.grid.terrain import Segment

# A phone 390 pixels wide shows a picture at about 300, so this text is 11 pixels high there.
WIDTH, TEXT_SIZE = 840, 31
LEFT, TOP, EDGE = 52, 48, 8  # the margins, of which the first two hold the coordinates
_HEIGHT = 660  # of the squares; a taller picture is shown smaller
_LARGEST_CELL, _WHOLE_MAP_CELL, _SMALLEST_CELL = 112, 42, 8
_WHOLE_MAP_PIXELS = 2_400_000

Point = tuple[float, float]


class Cutaway(NamedTuple):
    """The changes to the fog where thin walls cut across squares."""

    slivers: frozenset[Square] = frozenset()  # the unseen squares of which a part is shown
    dark: tuple[tuple[Point, ...], ...] = ()  # the outlines of the parts that are not shown
    hidden_lines: frozenset[Segment] = frozenset()  # the barriers with no face in a shown part


class Layout(NamedTuple):
    """The squares of a picture and their size. Pixels count from the top left corner."""

    frame: Frame
    cell: int
    bleed: int = 0  # pixels around the squares, for the doors and tokens at their edge

    @classmethod
    def of(cls, frame: Frame) -> "Layout":
        """Fit a frame to a phone or, if it has too many squares, give it room to be zoomed."""
        if frame.columns <= MOST_COLUMNS and frame.rows <= MOST_ROWS:
            cell = min((WIDTH - LEFT - EDGE) // frame.columns, _HEIGHT // frame.rows)
            return cls(frame, min(cell, _LARGEST_CELL))
        affordable = int((_WHOLE_MAP_PIXELS / (frame.columns * frame.rows)) ** 0.5)
        return cls(frame, max(_SMALLEST_CELL, min(_WHOLE_MAP_CELL, affordable)))

    @property
    def size(self) -> tuple[int, int]:
        return self.frame.columns * self.cell, self.frame.rows * self.cell

    def point(self, x: float, y: float) -> tuple[int, int]:
        across, down = (x - self.frame.left) * self.cell, (y - self.frame.top) * self.cell
        return round(across) + self.bleed, round(down) + self.bleed

    def stroke(self, share: float) -> int:
        """Return the width in pixels of a line that is this share of a square thick."""
        return max(1, round(self.cell * share))
