"""What the bot remembers so as to play no turn twice, and not to fight on by itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table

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
