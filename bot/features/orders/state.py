"""What a character does while their player is silent, and who may stand in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.features.fights.parts import AttackRequest
from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table


@dataclass(frozen=True)
class Routine:
    user_id: int  # who gave it
    attack: AttackRequest | None
    targets: tuple[str, ...] = ()  # by name, since enemies are made anew for each fight
    text: str | None = None
    after_seconds: int | None = None  # None for the deadline


@dataclass(frozen=True)
class Orders(Document, tag="orders"):
    character: int
    routine: Routine | None = None
    deputy: int | None = None

    @property
    def key(self) -> int:
        return self.character


def orders_of(table: Table, character: Character) -> Orders | None:
    """An enemy with none of its own follows those of the NPC that it is a copy of."""
    own = table.documents.get(Orders, character.id)
    return own or table.documents.get(Orders, character.original_id)


def routine_of(table: Table, character: Character) -> Routine | None:
    """It is void once whoever gave it can no longer act for the character."""
    orders = orders_of(table, character)
    routine = orders.routine if orders else None
    players = () if character.sheet.is_the_gms else (character.owner, character.player)
    return routine if routine and routine.user_id in (*players, *table.settings.gms) else None


def forget_the_gone(table: Table) -> None:
    for each in table.documents.gone(Character):
        if orders := table.documents.get(Orders, each):
            table.documents.remove(orders)


QUESTIONS = 0  # in place of a fight's id


@dataclass(frozen=True)
class Mark:
    """On one open turn or question."""

    character: int
    began: datetime | None = None  # it may be later than the clock that it shares
    is_held_back: bool = False  # nothing is played for it at once
    has_failed: bool = False


@dataclass(frozen=True)
class Watch(Document, tag="orders-watch"):
    """An undo leaves it alone, or the turn that was taken back would be played again."""

    marks: Mapping[str, Mark] = field(default_factory=dict)
    # Each fight and character for which orders were followed since a person last acted.
    unattended: tuple[tuple[int, int], ...] = ()
    stopped: tuple[int, ...] = ()  # fights whose GM has been asked

    undoable = False

    @property
    def key(self) -> str:
        return ONLY

    def attended(self, *fights: int) -> "Watch":
        return replace(
            self,
            unattended=tuple(each for each in self.unattended if each[0] not in fights),
            stopped=tuple(each for each in self.stopped if each not in fights),
        )


def of(table: Table) -> Watch:
    return table.documents.get(Watch, ONLY) or Watch()


def keep(table: Table, watch: Watch) -> None:
    if watch != of(table):
        table.documents.put(watch)


def mark(table: Table, marks: Mapping[str, Mark]) -> None:
    keep(table, replace(of(table), marks={**of(table).marks, **marks}))


def give_another_try(table: Table, character: Character) -> None:
    own = ((key, each) for key, each in of(table).marks.items() if each.character == character.id)
    mark(table, {key: Mark(character.id, each.began) for key, each in own})
