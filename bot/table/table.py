"""Defines `Table`, the one object that every use case is given."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.dice.source import Dice
from bot.rules.events import Event
from bot.rules.switches import Choice, NumberSwitch, Switch, SwitchValue, TextSwitch, Toggle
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
    """One campaign, as one caller finds it within one transaction.

    A use case reads and replaces its `documents` and emits events. Both are saved by the commit
    that follows, and a `Refusal` discards them.
    """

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
        """Return the features and the campaign's mode, in the order in which their hooks run."""
        return (*self.installed.features, self.mode)

    @property
    def is_gm(self) -> bool:
        """Return whether the caller is one of the campaign's GMs."""
        return self.caller.user_id in self.settings.gms

    @property
    def is_gm_present(self) -> bool:
        """Return whether the caller is a GM, and the bot is not acting for them."""
        return self.is_gm and not self.caller.is_absent

    @property
    def caller_name(self) -> CharacterName:
        """Return the caller's own name, for an event in which they act without a character."""
        return CharacterName(self.caller.name)

    @property
    def fight(self) -> Fight | None:
        """Return the fight in the caller's channel, if there is one."""
        return self.documents.get(Fight, self.caller.channel_id)

    @property
    def timeline(self) -> Timeline:
        return self.documents.get(Timeline, ONLY) or Timeline()

    @property
    def is_numbered(self) -> bool:
        """Return whether the events emitted so far will make a numbered entry in the record."""
        return any(each.event.numbered for each in self.events)

    @property
    def next_number(self) -> int:
        """Return the number of the entry that this command will make."""
        return self.campaign.last_number + 1

    def require_gm(self) -> None:
        """Refuse the command unless the caller is a GM."""
        if not self.is_gm:
            raise Refusal("gm-only")

    def character(self, character_id: int) -> Character:
        """Return the character with that id, or raise `LookupError`."""
        return self.documents.need(Character, character_id)

    def player(self, user_id: int) -> Player:
        """Return the user's `Player` document, or a default one if none is stored."""
        return self.documents.get(Player, user_id) or Player(user_id)

    def away(self) -> list[Player]:
        """Return the players who are away now."""
        return [each for each in self.documents.at_hand(Player) if each.is_away(self.now)]

    def is_away(self, user_id: int) -> bool:
        return any(each.user_id == user_id for each in self.away())

    def switch(self, switch: Switch) -> SwitchValue:
        """Return a house rule's value: the campaign's, else the mode's default, else its own."""
        default = self.mode.defaults.get(switch.key, switch.default)
        return self.settings.switches.get(switch.key, default)

    def is_on(self, switch: Toggle) -> bool:
        """Return whether an on/off house rule is on."""
        return bool(self.switch(switch))

    def dial(self, switch: NumberSwitch) -> int:
        """Return the value of a numeric house rule."""
        return int(self.switch(switch))

    def choice(self, switch: Choice | TextSwitch) -> str:
        """Return the option or the text that was chosen for a house rule."""
        return str(self.switch(switch))

    def new_id(self) -> int:
        """Return an id that this campaign never gives again, even after an undo."""
        self.campaign.last_id += 1
        return self.campaign.last_id

    def emit(
        self,
        event: Event,
        audience: Audience = Audience.PUBLIC,
        readers: tuple[int, ...] = (),
        about: tuple[int, ...] = (),
    ) -> None:
        """Add an event in the caller's channel, to be recorded and posted by the commit.

        `readers` are users who may read it although it is secret. `about` are the ids of characters
        whom it concerns, besides those that it names.
        """
        self.events.append(addressed(event, audience, self.caller, readers, about))

    def emit_private(
        self, event: Event, characters: Iterable[Character], also: Iterable[int] = ()
    ) -> None:
        """Emit an event on the private lines of the characters' players and the `also` users.

        The characters become its witnesses, so whoever plays them later can read it too.
        """
        witnesses = [each for each in characters if each.player]
        readers = tuple(dict.fromkeys((*(each.player or 0 for each in witnesses), *also)))
        private = addressed(event, Audience.PRIVATE, self.caller, readers)
        self.events.append(private._replace(witnesses=tuple(each.id for each in witnesses)))

    def keep(self, upload: Upload) -> KeptFile:
        """Store a file that the caller uploaded, and return a reference to it."""
        uploads.make_room(self.documents, self.files, upload)
        return uploads.keep(self.files, upload, self.caller.user_id)

    def savepoint(self) -> Callable[[], None]:
        """Return a function that takes back the document changes and events made from now on."""
        restore_documents, event_count = self.documents.savepoint(), len(self.events)

        def roll_back() -> None:
            restore_documents()
            del self.events[event_count:]

        return roll_back

    def in_channel(self, channel_id: int) -> "Table":
        """Return this table as if the caller were in another channel, sharing its changes."""
        return replace(self, caller=replace(self.caller, channel_id=channel_id))

    def as_loaded(self) -> "Table":
        """Return this table with its documents as they were before any change."""
        return replace(self, documents=self.documents.as_loaded())
