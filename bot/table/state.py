"""Defines the documents that every feature reads: settings, characters, players, time, fights."""

from collections.abc import Mapping
from dataclasses import field
from datetime import datetime
from typing import Annotated

from bot.core.character_name import CharacterName
from bot.core.stored import AnySubclass, Json, Stored
from bot.core.text import fold
from bot.locales.catalogue import Language
from bot.rules.sheet import Sheet
from bot.rules.switches import SwitchValue
from bot.rules.turns.effects import Effect
from bot.rules.turns.order import AbleIds, Order
from bot.store.documents import CharacterListing
from bot.table.documents import Document

ONLY = ""  # the key of a document that a campaign has one of


def is_parked(channel_id: int) -> bool:
    """Return whether a channel id is a placeholder, which is a negative number.

    An imported fight, wait or scene holds one until it is given a real channel.
    """
    return channel_id < 0


class Settings(Document, tag="settings"):
    """A campaign's configuration, including its GMs, linked channels and house rules."""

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


class Character(Document, tag="character"):
    """A player character or an NPC: its sheet, and who controls it."""

    id: int
    sheet: Annotated[Sheet, AnySubclass]
    owner: int | None = None  # None for an NPC
    standing_spend: int = 0
    retired: bool = False
    lent_to: int | None = None  # another player, whom the GM has given control
    copy_of: int | None = None  # the NPC, for one of its copies in a fight or on a map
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
        """Return the name to show in posts, which for a disguised NPC is not its sheet's.

        Only the GM knows the name on that sheet.
        """
        shown = self.sheet.shown_name if self.is_npc else self.sheet.name
        return CharacterName(shown, self.id, self.copy_of)

    @property
    def is_disguised(self) -> bool:
        return self.name != self.sheet.name

    @property
    def listing(self) -> CharacterListing:
        """Return the character's row in the name index, which has its true name."""
        name = CharacterName(self.sheet.name, self.id, self.copy_of)
        return CharacterListing(
            self.id, name, fold(name), self.owner, self.lent_to, self.retired, self.copy_of
        )

    @property
    def player(self) -> int | None:
        """Return the user who plays the character now: its borrower, or else its owner."""
        return self.lent_to or self.owner

    @property
    def original_id(self) -> int:
        """Return the id of the NPC that this is a copy of, or else the character's own id."""
        return self.copy_of or self.id

    @property
    def is_npc(self) -> bool:
        return self.owner is None


class Player(Document, tag="player"):
    """One user's state in a campaign: their selected character, and whether they are away."""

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


class Timeline(Document, tag="timeline"):
    """The time in the story, which only the GM and the rounds of a fight advance."""

    seconds: int = 0
    scene: int = 1  # the number of the current scene outside the scenes' threads
    title: str = ""  # of that scene
    behind: int = 0  # seconds that a scene has lived through, and those outside it not yet

    @property
    def key(self) -> str:
        return ONLY


class Held(Stored):
    """The base class of an action taken early in a fight, which waits for the actor's place."""

    actor: int
    targets: tuple[int, ...]


class Fight(Document, tag="fight"):
    """The fight in one channel: its turn order, its effects and what waits for a turn."""

    channel_id: int
    id: int
    order: Order
    effects: tuple[Effect, ...] = ()
    notes: Mapping[int, str] = field(default_factory=dict)  # the GM's, until changed
    declared: Mapping[int, str] = field(default_factory=dict)  # until that turn is over
    readied: Mapping[int, str] = field(default_factory=dict)  # until the next turn opens
    held: tuple[Annotated[Held, AnySubclass], ...] = ()
    end_offered: bool = False  # a side has nobody standing
    plays_on: bool = False  # the fight goes on although its end was offered
    reached: Mapping[int, int] = field(default_factory=dict)  # each seat's latest round

    version = 2

    @classmethod
    def upgrade(cls, version: int, fields: Json) -> Json:
        """Read version 1, in which only an attack's damage could be held."""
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

    def round(self, able: AbleIds) -> int:
        """Return the current round, given the ids of those who can fight.

        A fight that has stopped for the GM is still in the last round that a combatant in sight
        has reached.
        """
        reached = [each for seat, each in self.reached.items() if seat not in self.order.unseen]
        if self.order.up_in_sight(able) or not reached:
            return self.order.round(able)
        return max(reached)

    @property
    def waits_for_gm(self) -> bool:
        """Return whether the fight has stopped until the GM ends it or lets it go on."""
        return self.end_offered and not self.plays_on

    @property
    def key(self) -> int:
        return self.channel_id
