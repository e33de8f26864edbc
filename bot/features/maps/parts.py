"""Defines the part through which a mode gives a map its rules of size and movement."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from bot.core.value import Value
from bot.core.wording import Wording
from bot.grid.terrain import Door
from bot.table.state import Character
from bot.table.table import Table

if TYPE_CHECKING:
    from bot.grid.paths import Step

# Moves the token with that id along a path, and then opens the doors given.
Walk = Callable[[Table, int, Sequence["Step"], tuple[Door, ...]], None]


class Pace(StrEnum):
    """The ways to move that `/move how` offers."""

    WITHDRAW = auto()
    RUN = auto()
    TUMBLE = auto()
    CRAWL = auto()


class MoveRequest(Value):
    to: str  # a square, a name, `flank` and a name, or `away`
    how: Pace | None = None


class MoveOption(Value):
    """A move that the panel offers, with the foes that it would provoke."""

    request: MoveRequest
    label: Wording
    feet: int = 0
    provokes: tuple[str, ...] = ()
    flanks: bool = False  # the one whom its label names


class MapRules(Value, kw_only=True):
    """Holds a mode's rules for a map. Without it, a map has only tokens, walls and sight."""

    size: Callable[[Table, Character], int]  # the side of a creature's space, in squares
    move_in_fight: Callable[[Table, Character, MoveRequest], None]
    options_in_fight: Callable[[Table, Character], Sequence[MoveOption]]
    walk_freely: Walk  # for a mover who is in no fight, or who has a height
