"""The documents that every feature reads: the settings, the characters, the fights."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated

from bot.core.character_name import CharacterName
from bot.core.stored import AnySubclass, Json, Stored
from bot.core.text import fold
from bot.locales.catalogue import Language
from bot.rules.sheet import Sheet
from bot.rules.switches import SwitchValue
from bot.rules.turns.effects import Effect
from bot.rules.turns.order import Able, Order
from bot.store.documents import CharacterListing
from bot.table.documents import Document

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
    lent_until: datetime | None = None  # when the loan ends by itself

    on_demand = True

    @property
    def is_active(self) -> bool:
        return self.copy_of is not None or self.lent_until is not None

    @property
    def key(self) -> int:
        return self.id

    @property
    def name(self) -> CharacterName:
        """The name for posts. Only the GM knows the one on a disguised NPC's sheet."""
        shown = self.sheet.shown_name if self.is_npc else self.sheet.name
        return CharacterName(shown, self.id, self.copy_of)

    @property
    def is_disguised(self) -> bool:
        return self.name != self.sheet.name

    @property
    def listing(self) -> CharacterListing:
        name = CharacterName(self.sheet.name, self.id, self.copy_of)
        return CharacterListing(
            self.id, name, fold(name), self.owner, self.lent_to, self.retired, self.copy_of
        )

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

    on_demand = True

    @property
    def is_active(self) -> bool:
        return self.away

    @property
    def key(self) -> int:
        return self.user_id

    def is_away(self, now: datetime) -> bool:
        return self.away and (self.back_at is None or now < self.back_at)


@dataclass(frozen=True)
class Timeline(Document, tag="timeline"):
    """Time in the story, which only the GM and the rounds of a fight move."""

    seconds: int = 0
    scene: int = 1  # of those played outside the scenes' threads
    title: str = ""  # of that scene
    behind: int = 0  # seconds that a scene has lived through, and those outside it not yet

    @property
    def key(self) -> str:
        return ONLY


@dataclass(frozen=True)
class Held(Stored):
    """What someone did ahead of their place in a fight, waiting for that place."""

    actor: int
    targets: tuple[int, ...]


@dataclass(frozen=True)
class Fight(Document, tag="fight"):
    channel_id: int
    id: int
    order: Order
    effects: tuple[Effect, ...] = ()
    notes: Mapping[int, str] = field(default_factory=dict)  # the GM's, until changed
    declared: Mapping[int, str] = field(default_factory=dict)  # until that turn is over
    readied: Mapping[int, str] = field(default_factory=dict)  # until the next turn opens
    held: tuple[Annotated[Held, AnySubclass], ...] = ()
    end_offered: bool = False  # a side has nobody standing
    plays_on: bool = False  # all the same
    reached: Mapping[int, int] = field(default_factory=dict)  # each seat's latest round

    version = 2

    @classmethod
    def upgrade(cls, version: int, fields: Json) -> Json:
        """At first only an attack's damage could be held."""
        if version != 1:
            return super().upgrade(version, fields)
        held = [
            {
                "type": "held-damage",
                "version": 1,
                "actor": damage["attacker"],
                "targets": [damage["target"]],
                "damage": damage["damage"],
                "nonlethal": damage["nonlethal"],
            }
            for damage in fields.pop("held_blows", ())
        ]
        return {**fields, "held": held}

    def round(self, able: Able) -> int:
        """A fight that has stopped for the GM is still in the last round that it reached."""
        if self.order.up(able) or not self.reached:
            return self.order.round(able)
        return max(self.reached.values())

    @property
    def waits_for_gm(self) -> bool:
        return self.end_offered and not self.plays_on

    @property
    def key(self) -> int:
        return self.channel_id
