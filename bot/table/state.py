"""The documents that make up a campaign."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from bot.core.stored import AnySubclass, Stored
from bot.core.wording import Wording
from bot.locales.catalogue import Language
from bot.rules.sheet import Sheet
from bot.rules.switches import SwitchValue
from bot.rules.turns.clock import Clock
from bot.rules.turns.effects import Effect
from bot.rules.turns.order import Order
from bot.table.documents import Document

if TYPE_CHECKING:
    from bot.table.table import Table

ONLY = ""  # the key of a document that a campaign has one of


def is_parked(channel_id: int) -> bool:
    """An imported fight or wait that has no channel yet holds a negative number instead."""
    return channel_id < 0


@dataclass(frozen=True)
class Settings(Document, tag="settings"):
    name: str
    mode: str
    language: Language
    timezone: str
    gms: tuple[int, ...]
    channels: tuple[int, ...]
    switches: Mapping[str, SwitchValue] = field(default_factory=dict)
    paused: bool = False

    @property
    def key(self) -> str:
        return ONLY


@dataclass(frozen=True)
class Character(Document, tag="character"):
    id: int
    sheet: Annotated[Sheet, AnySubclass]
    owner: int | None = None  # None for an NPC
    standing_spend: int = 0
    retired: bool = False
    lent_to: int | None = None  # another player, whom the GM has given control
    copy_of: int | None = None  # an enemy in a fight is a copy of an NPC, and ends with the fight

    @property
    def key(self) -> int:
        return self.id

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def player(self) -> int | None:
        """Whoever plays the character now."""
        return self.lent_to or self.owner

    @property
    def original_id(self) -> int:
        return self.copy_of or self.id

    @property
    def is_npc(self) -> bool:
        return self.owner is None


@dataclass(frozen=True)
class Player(Document, tag="player"):
    user_id: int
    active: int | None = None
    away: bool = False
    back_at: datetime | None = None

    @property
    def key(self) -> int:
        return self.user_id

    def is_away(self, now: datetime) -> bool:
        return self.away and (self.back_at is None or now < self.back_at)


@dataclass(frozen=True)
class Timeline(Document, tag="timeline"):
    """Time in the story, which only the GM and the rounds of a fight move."""

    seconds: int = 0
    scene: int = 1

    @property
    def key(self) -> str:
        return ONLY


@dataclass(frozen=True)
class Blow:
    attacker: int
    target: int
    damage: int
    nonlethal: bool = False


@dataclass(frozen=True)
class Fight(Document, tag="fight"):
    channel_id: int
    id: int
    order: Order
    effects: tuple[Effect, ...] = ()
    notes: Mapping[int, str] = field(default_factory=dict)  # the GM's, until changed
    declared: Mapping[int, str] = field(default_factory=dict)  # until that turn is over
    readied: Mapping[int, str] = field(default_factory=dict)  # until the next turn opens
    held_blows: tuple[Blow, ...] = ()  # from early attacks, until the attacker's place
    end_offered: bool = False  # a side has nobody standing
    plays_on: bool = False  # all the same
    reached: Mapping[int, int] = field(default_factory=dict)  # each seat's latest round

    @property
    def waits_for_gm(self) -> bool:
        return self.end_offered and not self.plays_on

    @property
    def key(self) -> int:
        return self.channel_id


class Ask(Stored):
    """A roll that waits for a player to choose a spend."""

    @property
    def title(self) -> Wording:
        raise NotImplementedError

    @property
    def paid_from(self) -> str:
        """The key of the pool."""
        raise NotImplementedError

    def most(self, sheet: Sheet) -> int:
        """The largest spend that the character can pay."""
        raise NotImplementedError

    def chances(self, table: "Table", character: Character) -> tuple[Fraction, ...]:
        """Of success, for spends from 0 up. Empty if the difficulty is not open."""
        raise NotImplementedError

    def settle(self, table: "Table", character: Character, spend: int) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Question(Document, tag="question"):
    id: int
    channel_id: int
    asks: Mapping[int, Annotated[Ask, AnySubclass]]  # by character, for those yet to answer
    answered: tuple[int, ...] = ()

    @property
    def key(self) -> int:
        return self.id

    @property
    def title(self) -> Wording:
        return next(iter(self.asks.values())).title


@dataclass(frozen=True)
class Wait(Document, tag="wait"):
    channel_id: int
    id: int  # new each time that the players go back on the clock
    players: tuple[int, ...]
    owing: tuple[int, ...]  # when empty, the GM is on the clock
    repeat: bool = False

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

    @property
    def key(self) -> str:
        return self.subject
