"""Stores each character's standing orders and deputy, and the progress of automatic play."""

from collections.abc import Mapping
from dataclasses import field, replace
from datetime import datetime
from typing import Annotated

from bot.core.stored import AnySubclass
from bot.core.value import Value
from bot.features.fights.parts import AttackRequest
from bot.features.fights.queueing import Plan
from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table


class Routine(Value):
    """What the bot does on a character's turn, and how long it first waits for the player."""

    user_id: int  # who gave it
    attack: AttackRequest | None
    targets: tuple[str, ...] = ()  # by name, since enemies are made anew for each fight
    text: str | None = None
    after_seconds: int | None = None  # None to wait until the deadline
    plan: Annotated[Plan, AnySubclass] | None = None  # a power, in place of an attack


class Orders(Document, tag="orders"):
    """A character's standing orders: a routine, a deputy, or both."""

    character: int
    routine: Routine | None = None
    deputy: int | None = None
    takes_opportunities: bool = True  # on a map, where the bot rolls such attacks unasked

    @property
    def key(self) -> int:
        return self.character


def orders_of(table: Table, character: Character) -> Orders | None:
    """Return a character's orders. A copy of an NPC with none follows those of the original."""
    own = table.documents.get(Orders, character.id)
    return own or table.documents.get(Orders, character.original_id)


def routine_of(table: Table, character: Character) -> Routine | None:
    """Return a character's routine, unless whoever gave it can no longer act for them."""
    orders = orders_of(table, character)
    routine = orders.routine if orders else None
    players = () if character.sheet.is_the_gms else (character.owner, character.player)
    return routine if routine and routine.user_id in (*players, *table.settings.gms) else None


def plays_at_once(table: Table, character: Character) -> bool:
    """Return whether the character's orders are followed as soon as their turn opens."""
    routine = routine_of(table, character)
    return bool(routine and routine.after_seconds == 0)


def delete_orphaned_orders(table: Table) -> None:
    """Delete the orders of the characters that this command removed."""
    for each in table.documents.gone(Character):
        if orders := table.documents.get(Orders, each):
            table.documents.remove(orders)


QUESTIONS = 0  # stands in for a fight's id when orders answer a question


class TurnMark(Value):
    """The state of automatic play for one open turn or question."""

    character: int
    began: datetime | None = None  # when it opened, which may be after its shared timer started
    is_held_back: bool = False  # nothing is played for it at once
    has_failed: bool = False


class AutoplayState(Document, tag="orders-watch"):
    """The campaign's record of what has been played automatically, and where that has stopped.

    An undo leaves it alone, or the turn that was taken back would be played again.
    """

    marks: Mapping[str, TurnMark] = field(default_factory=dict)
    # Each fight and character for which orders were followed since a person last acted.
    unattended: tuple[tuple[int, int], ...] = ()
    stopped: tuple[int, ...] = ()  # fights in which orders have stopped and the GM has been pinged

    undoable = False

    @property
    def key(self) -> str:
        return ONLY

    def attended(self, *fights: int) -> "AutoplayState":
        """Return a copy in which those fights are neither unattended nor stopped."""
        return replace(
            self,
            unattended=tuple(each for each in self.unattended if each[0] not in fights),
            stopped=tuple(each for each in self.stopped if each not in fights),
        )


def autoplay_state(table: Table) -> AutoplayState:
    """Return the campaign's `AutoplayState`, or an empty one."""
    return table.documents.get(AutoplayState, ONLY) or AutoplayState()


def save_autoplay_state(table: Table, watch: AutoplayState) -> None:
    """Store the `AutoplayState` if it has changed."""
    if watch != autoplay_state(table):
        table.documents.put(watch)


def set_marks(table: Table, marks: Mapping[str, TurnMark]) -> None:
    """Add or replace marks, each under the key of its `PlayableTurn`."""
    save_autoplay_state(
        table, replace(autoplay_state(table), marks={**autoplay_state(table).marks, **marks})
    )


def reset_marks(table: Table, character: Character) -> None:
    """Clear the failed and held-back flags on a character's open turns and questions."""
    own = (
        (key, each)
        for key, each in autoplay_state(table).marks.items()
        if each.character == character.id
    )
    set_marks(table, {key: TurnMark(character.id, each.began) for key, each in own})
