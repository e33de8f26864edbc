"""The seam between deciding and showing: a report goes out, and messages come back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.core.stored import Stored
from bot.locales.catalogue import Language
from bot.table.audiences import AddressedEvent
from bot.table.caller import Caller


@dataclass(frozen=True)
class Control:
    """A button or, if it has options (each a value and a label), a menu."""

    custom_id: str
    label: str
    primary: bool = False
    options: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Card:
    """Words under a character's name and portrait."""

    name: str
    portrait: str | None
    text: str
    footer: str


@dataclass(frozen=True)
class Message:
    text: str
    pings: tuple[int, ...] = ()
    controls: tuple[Control, ...] = ()
    card: Card | None = None


@dataclass(frozen=True)
class Post(Stored, tag="post"):
    channel_id: int
    message: Message
    is_tracker: bool = False  # replaces the text of the channel's tracker
    is_last: bool = False  # of that tracker, which is then unpinned
    # On the post that is meant as the reply: it lets Discord be asked whether the reply arrived.
    reply_token: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Pinned:
    """What a channel's one pinned message shows. A feature subclasses it."""

    channel_id: int
    over: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Report:
    caller: Caller
    language: Language
    told: tuple[AddressedEvent, ...]
    campaign_id: int = 0
    number: int | None = None
    caller_is_gm: bool = False
    trackers: tuple[Pinned, ...] = ()
    family: str | None = None  # of the campaign's mode


@dataclass(frozen=True)
class Rendering:
    public: tuple[Post, ...]
    private: tuple[Message, ...]  # for the caller


Renderer = Callable[[Report], Rendering]


@dataclass(frozen=True)
class Parcel:
    """A post in the outbox. It has no id if there is no campaign to keep it."""

    post: Post
    id: int | None = None
    campaign_id: int = 0
    attempts: int = 0


@dataclass(frozen=True)
class Outcome:
    parcels: tuple[Parcel, ...] = ()
    private: tuple[Message, ...] = ()
