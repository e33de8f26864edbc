"""Defines the documents for open questions, for waits for posts, and for deadline timers."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, ClassVar

from bot.core.stored import AnySubclass, Stored
from bot.core.wording import Wording
from bot.rules.sheet import Sheet
from bot.rules.turns.clock import Clock
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


class PendingRoll(Stored):
    """The base class of a roll that waits for a player to choose a spend."""

    # Whether the GM is asked for the spend of an NPC that has no standing spend.
    asks_for_npcs: ClassVar[bool] = False

    @property
    def title(self) -> Wording:
        raise NotImplementedError

    @property
    def paid_from(self) -> str:
        """Return the key of the pool that pays for the spend."""
        raise NotImplementedError

    @property
    def at_stake(self) -> int:
        """Return the points that a failure costs, or 0 if the players have not been told."""
        return 0

    def most(self, sheet: Sheet) -> int:
        """Return the largest spend that the character can pay."""
        raise NotImplementedError

    def chances(self, table: Table, character: Character) -> tuple[Fraction, ...]:
        """Return the chance of success for each spend from 0 up.

        The result is empty if the difficulty is hidden.
        """
        raise NotImplementedError

    def settle(self, table: Table, character: Character, spend: int) -> None:
        """Make the roll with that spend, and apply its outcome."""
        raise NotImplementedError


class Question(Document, tag="question"):
    """An open request for one or more characters to choose their spend on a roll."""

    id: int
    channel_id: int
    asks: Mapping[int, Annotated[PendingRoll, AnySubclass]]  # by character, for those yet to answer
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


class Wait(Document, tag="wait"):
    """A wait in one channel for some players to post, and then for the GM to reply."""

    channel_id: int
    id: int  # new for each round of posts
    players: tuple[int, ...]
    owing: tuple[int, ...]  # the players yet to post; when empty, it is the GM's turn
    repeat: bool = False
    since: int = 0  # the Discord id of what began it; older messages do not count
    is_answered: bool = False  # answered in private, so it ends with the command that began it

    @property
    def key(self) -> int:
        return self.channel_id


class Timer(Document, tag="timer"):
    """The deadline clock of one fight, question or wait, with who has been notified of it.

    An undo leaves it alone, since real time cannot be taken back.
    """

    subject: str
    id: int  # the second at which it started
    clock: Clock
    debts: tuple[str, ...] = ()
    told: tuple[tuple[str, int], ...] = ()  # each debt's token, with a user who was pinged for it

    undoable = False
    travels = False  # an imported campaign starts its timers afresh

    @property
    def key(self) -> str:
        return self.subject
