"""Defines the part through which a mode gives a map its rules of size and movement."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.core.wording import Wording
from bot.table.state import Character
from bot.table.table import Table


class Pace(StrEnum):
    """The ways to move that `/move how` offers."""

    WITHDRAW = auto()
    RUN = auto()
    TUMBLE = auto()


@dataclass(frozen=True)
class MoveRequest:
    to: str  # a square, a name, `flank` and a name, or `away`
    how: Pace | None = None


@dataclass(frozen=True)
class MoveOption:
    """A move that the panel offers, with the foes that it would provoke."""

    request: MoveRequest
    label: tuple[Wording, ...]
    provokes: tuple[Wording, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MapRules:
    """Holds a mode's rules for a map. Without it, a map has only tokens, walls and sight."""

    size: Callable[[Table, Character], int]  # the side of a creature's space, in squares
    move_in_fight: Callable[[Table, Character, MoveRequest], None]
    options_in_fight: Callable[[Table, Character], Sequence[MoveOption]]
