"""What happens at a table, as data. The record keeps it, and posts are rendered from it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from bot.core.character_name import CharacterName
from bot.core.stored import Stored
from bot.core.wording import Wording
from bot.dice.results import Result
from bot.rules.checks import Check, Modifier


class Kind(StrEnum):
    """What `/log` filters by."""

    ROLLS = "rolls"
    CHANGES = "changes"
    POSTS = "posts"


class Event(Stored):
    logged_as: ClassVar[str | None] = None  # a `Kind`, as a rule. It is stored beside the event
    numbered: ClassVar[bool] = True
    undoable: ClassVar[bool] = True
    is_personal: ClassVar[bool] = False  # a player's own plan or note, which `/undo` passes over
    announced: ClassVar[bool] = True  # False for what is in the channel already
    stands_alone: ClassVar[bool] = False  # though it names nobody, it is no detail of the last


class Notice(Event):
    """Says how things stand. It is no roll or change, so alone it makes no entry in the record."""

    numbered = False
    undoable = False


@dataclass(frozen=True)
class Tested(Event, tag="tested"):
    who: CharacterName
    what: Wording
    check: Check

    logged_as = Kind.ROLLS


@dataclass(frozen=True)
class Attacked(Event, tag="attacked"):
    who: CharacterName
    target: CharacterName
    weapon: Wording
    check: Check
    confirmation: Check | None = None

    logged_as = Kind.ROLLS


@dataclass(frozen=True)
class DamageRolled(Event, tag="damage-rolled"):
    total: int
    rolls: tuple[Result, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    nonlethal: bool = False
    note: str = ""
