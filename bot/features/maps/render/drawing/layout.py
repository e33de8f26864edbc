"""Decides a picture's scale, and converts positions on the map to pixels."""

from typing import NamedTuple

from bot.features.maps.cropping import MOST_COLUMNS, MOST_ROWS
from bot.features.maps.picture import Frame

# A phone 390 pixels wide shows a picture at about 300, so this text is 11 pixels high there.
WIDTH, TEXT_SIZE = 840, 31
LEFT, TOP, EDGE = 48, 44, 8  # the margins, of which the first two hold the coordinates
_HEIGHT = 660  # of the squares; a taller picture is shown smaller
_LARGEST_CELL, _WHOLE_MAP_CELL, _SMALLEST_CELL = 112, 42, 8
_WHOLE_MAP_PIXELS = 2_400_000

Point = tuple[float, float]


class Layout(NamedTuple):
    """The squares of a picture and their size. Pixels count from the frame's top left corner."""

    frame: Frame
    cell: int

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
        return round((x - self.frame.left) * self.cell), round((y - self.frame.top) * self.cell)

    def stroke(self, share: float) -> int:
        """Return the width in pixels of a line that is this share of a square thick."""
        return max(1, round(self.cell * share))
