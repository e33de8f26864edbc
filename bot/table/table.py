"""One campaign as one caller finds it: all that a use case is given."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.dice.source import Dice
from bot.rules.events import Event
from bot.rules.switches import Choice, Dial, Switch, SwitchValue, Toggle
from bot.store.campaigns import Campaign
from bot.store.files import Files
from bot.store.messages import Messages
from bot.table import uploads
from bot.table.audiences import AddressedEvent, Audience, addressed
from bot.table.caller import Caller
from bot.table.documents import Documents
from bot.table.packages import Installed, Mode, Package
from bot.table.record import Record
from bot.table.state import ONLY, Character, Fight, Player, Settings, Timeline
from bot.table.uploads import KeptFile, Upload


@dataclass
class Table:
    campaign: Campaign
    documents: Documents
    record: Record
    caller: Caller
    now: datetime
    dice: Dice
    installed: Installed
    files: Files
    messages: Messages
    events: list[AddressedEvent] = field(default_factory=list)

    @property
    def settings(self) -> Settings:
        return self.documents.need(Settings, ONLY)

    @property
    def mode(self) -> Mode:
        return self.installed.mode_named[self.settings.mode]

    @property
    def packages(self) -> tuple[Package, ...]:
        """Those that this campaign plays with, in the order in which their hooks run."""
        return (*self.installed.features, self.mode)

    @property
    def is_gm(self) -> bool:
        return self.caller.user_id in self.settings.gms

    @property
    def caller_name(self) -> CharacterName:
        """The name of someone who acts in person, with no character."""
        return CharacterName(self.caller.name)

    @property
    def fight(self) -> Fight | None:
        """The fight in the caller's channel."""
        return self.documents.get(Fight, self.caller.channel_id)

    @property
    def timeline(self) -> Timeline:
        return self.documents.get(Timeline, ONLY) or Timeline()

    @property
    def is_numbered(self) -> bool:
        return any(told.event.numbered for told in self.events)

    @property
    def next_number(self) -> int:
        """Of the entry that this command will make."""
        return self.campaign.last_number + 1

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Refusal("gm-only")

    def character(self, character_id: int) -> Character:
        return self.documents.need(Character, character_id)

    def player(self, user_id: int) -> Player:
        return self.documents.get(Player, user_id) or Player(user_id)

    def away(self) -> list[Player]:
        return [each for each in self.documents.at_hand(Player) if each.is_away(self.now)]

    def is_away(self, user_id: int) -> bool:
        return any(each.user_id == user_id for each in self.away())

    def switch(self, switch: Switch) -> SwitchValue:
        default = self.mode.defaults.get(switch.key, switch.default)
        return self.settings.switches.get(switch.key, default)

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

    def emit(
        self,
        event: Event,
        audience: Audience = Audience.PUBLIC,
        readers: tuple[int, ...] = (),
        about: tuple[int, ...] = (),
    ) -> None:
        self.events.append(addressed(event, audience, self.caller, readers, about))

    def confide(
        self, event: Event, characters: Iterable[Character], also: Iterable[int] = ()
    ) -> None:
        """Send it on the private lines of their players, and of any other users named."""
        witnesses = [each for each in characters if each.player]
        readers = tuple(dict.fromkeys((*(each.player or 0 for each in witnesses), *also)))
        told = addressed(event, Audience.PRIVATE, self.caller, readers)
        self.events.append(told._replace(witnesses=tuple(each.id for each in witnesses)))

    def keep(self, upload: Upload) -> KeptFile:
        return uploads.keep(self.files, upload, self.caller.user_id)

    def savepoint(self) -> Callable[[], None]:
        """Gives what takes back all that is changed and told from now on."""
        restore_documents, told = self.documents.savepoint(), len(self.events)

        def roll_back() -> None:
            restore_documents()
            del self.events[told:]

        return roll_back

    def in_channel(self, channel_id: int) -> "Table":
        """The same table and transaction, for what happens in another of its channels."""
        return replace(self, caller=replace(self.caller, channel_id=channel_id))

    def as_loaded(self) -> "Table":
        return replace(self, documents=self.documents.as_loaded())
