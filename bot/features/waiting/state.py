"""What a table can be waiting for outside a fight, and the clock on each thing."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from bot.core.stored import AnySubclass, Stored
from bot.core.wording import Wording
from bot.rules.sheet import Sheet
from bot.rules.turns.clock import Clock
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


class Ask(Stored):
    """A roll that waits for a player to choose a spend."""

    asks_for_npcs: ClassVar[bool] = (
        False  # then the GM chooses an NPC's, if it has no standing spend
    )

    @property
    def title(self) -> Wording:
        raise NotImplementedError

    @property
    def paid_from(self) -> str:
        """The key of the pool."""
        raise NotImplementedError

    @property
    def at_stake(self) -> int:
        """The points that a failure costs, if the table has been told."""
        return 0

    def most(self, sheet: Sheet) -> int:
        """The largest spend that the character can pay."""
        raise NotImplementedError

    def chances(self, table: Table, character: Character) -> tuple[Fraction, ...]:
        """Of success, for spends from 0 up. Empty if the difficulty is not open."""
        raise NotImplementedError

    def settle(self, table: Table, character: Character, spend: int) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Question(Document, tag="question"):
    id: int
    channel_id: int
    asks: Mapping[int, Annotated[Ask, AnySubclass]]  # by character, for those yet to answer
    answered: tuple[int, ...] = ()
    number: int = 0  # of the entry that asked it

    @property
    def key(self) -> int:
        return self.id

    @property
    def title(self) -> Wording:
        return next(iter(self.asks.values())).title

    @property
    def at_stake(self) -> int:
        return max(each.at_stake for each in self.asks.values())


@dataclass(frozen=True)
class Wait(Document, tag="wait"):
    channel_id: int
    id: int  # new each time that the players go back on the clock
    players: tuple[int, ...]
    owing: tuple[int, ...]  # when empty, the GM is on the clock
    repeat: bool = False
    since: int = 0  # the id of what began it. An older message, read late, does not count
    is_answered: bool = False  # in private, so it ends with the command that began it

    @property
    def key(self) -> int:
        return self.channel_id


@dataclass(frozen=True)
class Timer(Document, tag="timer"):
    """The clock of one fight, question or wait, and who has been told. Real time has no undo."""

    subject: str
    id: int  # the second at which it started
    clock: Clock
    debts: tuple[str, ...] = ()
    told: tuple[tuple[str, int], ...] = ()  # each debt, with a user who was pinged for it

    undoable = False
    travels = False  # the clocks start afresh where a campaign arrives

    @property
    def key(self) -> str:
        return self.subject
