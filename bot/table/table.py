"""One campaign as one caller finds it: all that a use case is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING

from bot.core.refusal import Refusal
from bot.dice.source import Dice
from bot.locales.catalogue import Language
from bot.rules.events import Event
from bot.rules.switches import Choice, Dial, Switch, SwitchValue, Toggle
from bot.store.campaigns import Campaign
from bot.table.documents import Documents
from bot.table.state import ONLY, Character, Fight, Player, Settings, Timeline

if TYPE_CHECKING:
    from bot.table.modes.base import Mode


@dataclass(frozen=True)
class Caller:
    channel_id: int
    user_id: int | None = None  # None when the clock acts
    name: str = ""
    language: Language = Language.ENGLISH
    guild_id: int | None = None
    parent_id: int | None = None  # of a thread or forum post
    interaction_id: int | None = None
    manages_server: bool = False
    button_campaign: int | None = None  # the campaign that posted the button which was pressed
    in_private_thread: bool = False
    reply_token: str | None = field(default=None, repr=False)  # of the interaction

    @property
    def room_id(self) -> int:
        """The channel whose readers can read this one."""
        return self.channel_id if self.in_private_thread else self.parent_id or self.channel_id


class Audience(StrEnum):
    PUBLIC = "public"
    CALLER = "caller"  # and the GM
    GM = "gm"  # and any readers that the GM has chosen


@dataclass(frozen=True)
class Told:
    event: Event
    audience: Audience
    channel_id: int
    readers: tuple[int, ...] = ()


@dataclass
class Table:
    campaign: Campaign
    documents: Documents
    caller: Caller
    now: datetime
    dice: Dice
    modes: Mapping[str, "Mode"]
    told: list[Told] = field(default_factory=list)

    @property
    def settings(self) -> Settings:
        return self.documents.need(Settings, ONLY)

    @property
    def mode(self) -> "Mode":
        return self.modes[self.settings.mode]

    @property
    def is_gm(self) -> bool:
        return self.caller.user_id in self.settings.gms

    @property
    def fight(self) -> Fight | None:
        """The fight in the caller's channel."""
        return self.documents.get(Fight, self.caller.channel_id)

    @property
    def timeline(self) -> Timeline:
        return self.documents.get(Timeline, ONLY) or Timeline()

    @property
    def is_numbered(self) -> bool:
        return any(told.event.numbered for told in self.told)

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Refusal("gm-only")

    def character(self, character_id: int) -> Character:
        return self.documents.need(Character, character_id)

    def player(self, user_id: int) -> Player:
        return self.documents.get(Player, user_id) or Player(user_id)

    def switch(self, switch: Switch) -> SwitchValue:
        return self.settings.switches.get(switch.key, self.mode.default(switch))

    def is_on(self, switch: Toggle) -> bool:
        return bool(self.switch(switch))

    def dial(self, switch: Dial) -> int:
        return int(self.switch(switch))

    def choice(self, switch: Choice) -> str:
        return str(self.switch(switch))

    def new_id(self) -> int:
        """An id that this campaign never gives again, even after an undo."""
        self.campaign.last_id += 1
        return self.campaign.last_id

    def tell(
        self, event: Event, audience: Audience = Audience.PUBLIC, readers: tuple[int, ...] = ()
    ) -> None:
        self.told.append(Told(event, audience, self.caller.channel_id, readers))

    def in_channel(self, channel_id: int) -> "Table":
        """The same table and transaction, for what happens in another of its channels."""
        return replace(self, caller=replace(self.caller, channel_id=channel_id))

    def as_loaded(self) -> "Table":
        return replace(self, documents=self.documents.as_loaded())
