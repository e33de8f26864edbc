"""Slices a map into the level strips that sight is swept across.

The points that sight is judged by lie on a few levels in each row: just inside its top, just
inside its bottom and, if walls leave some square no corner, through its centres.
"""

from itertools import accumulate, pairwise
from typing import NamedTuple

from bot.grid.barriers import HALF, INSET, NO_DOOR, UNIT
from bot.grid.marks import ALL_CUT_OFF, CENTRE, clipped
from bot.grid.plan import Plan

Piece = tuple[float, float, float, float, int]  # two ends, the left one first, and its door

_MOST_PIECES = 60_000  # about 15 MB


class Strip(NamedTuple):
    """The pieces of barriers between two levels, from left to right."""

    pieces: list[Piece]
    lefts: list[float]  # where each piece starts
    rights: list[float]  # how far it or any before it reaches
    posts: list[Piece]  # the pieces of wall that go from one level to the other


class Band(NamedTuple):
    """The levels of one row, and the strips above, between and below them."""

    levels: tuple[int, ...]
    strips: list[Strip]


class Bands(dict[int, Band]):
    """The bands of a map by their rows, each sliced when it is first asked for."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._pieces = 0

    def __missing__(self, y: int) -> Band:
        if self._pieces > _MOST_PIECES:
            self.clear()
            self._pieces = 0
        top, bottom = y * UNIT, (y + 1) * UNIT
        middle = [top + HALF] if self._needs_centres(y) else []
        levels = (top + INSET, *middle, bottom - INSET)
        edges = pairwise((top - INSET, *levels, bottom + INSET))
        band = self[y] = Band(levels, [_strip(self._plan, *edge) for edge in edges])
        self._pieces += sum(len(strip.pieces) for strip in band.strips)
        return band

    def _needs_centres(self, y: int) -> bool:
        walls, doors = self._plan.row(y)
        return any(
            not marks & CENTRE
            and (self._plan.marks(x, y, frozenset()) if x in doors else marks) & ALL_CUT_OFF
            == ALL_CUT_OFF
            for x, marks in enumerate(walls)
        )


def _strip(plan: Plan, top: int, bottom: int) -> Strip:
    barriers = plan.barriers
    near = barriers.between(top, bottom)
    parts = clipped(barriers.lines[near], top, bottom).tolist()
    pieces: list[Piece] = sorted(
        (ax, ay, bx, by, door) if ax <= bx else (bx, by, ax, ay, door)
        for (ax, ay, bx, by), door in zip(parts, barriers.doors[near].tolist(), strict=True)
    )
    if all(piece[2] <= 0 or piece[0] >= plan.width * UNIT for piece in pieces):
        pieces = []  # the map's own edges hide nothing, and an empty strip is quick to cross
    return Strip(
        pieces,
        [piece[0] for piece in pieces],
        list(accumulate((piece[2] for piece in pieces), max)),
        [p for p in pieces if p[4] == NO_DOOR and abs(p[1] - p[3]) == bottom - top],
    )
