"""The seam between deciding and showing: a report goes out, and messages come back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from bot.core.stored import Json, Stored
from bot.locales.catalogue import Language
from bot.table.audiences import AddressedEvent
from bot.table.caller import Caller
from bot.table.uploads import KeptFile


@dataclass(frozen=True)
class Control:
    """A button or, if it has options (each a value and a label), a menu."""

    custom_id: str
    label: str
    primary: bool = False
    options: tuple[tuple[str, str], ...] = ()
    lives_on: tuple[str, ...] = ()  # it is taken off once all of these are over


@dataclass(frozen=True)
class Card:
    """One page of words under a character's name and portrait."""

    name: str
    portrait: str | None
    text: str
    footer: str
    rolls: str = ""  # shown where no typed text can stand
    picture: KeptFile | None = None  # an uploaded portrait
    part: int = 0  # one entry may have several speakers
    page: int = 0


@dataclass(frozen=True)
class Revision:
    """The pages that an earlier post now has. With none, it is deleted."""

    number: int
    part: int
    cards: tuple[Card, ...]

    def card_for(self, page: int, last: int) -> Card | None:
        """Return what that page of the post now shows. The last one takes all that is left."""
        own = self.cards[page:] if page == last else self.cards[page : page + 1]
        if not own:
            return None
        text = "\n\n".join(each.text for each in own if each.text)
        return replace(own[0], text=text, rolls=next(filter(None, (c.rolls for c in own)), ""))


@dataclass(frozen=True)
class PostUpdate:
    """An edit that brings an earlier post's buttons up to date, or marks its entry as undone."""

    post_id: int = 0  # for the buttons
    removes_words: bool = False  # from the entry's messages


@dataclass(frozen=True)
class Message:
    text: str
    pings: tuple[int, ...] = ()
    controls: tuple[Control, ...] = ()
    card: Card | None = None
    files: tuple[KeptFile, ...] = ()
    campaign_id: int = 0  # which keeps the files
    admits: tuple[int, ...] = ()  # users to let into its private thread before it is sent
    expels: tuple[int, ...] = ()

    @property
    def lives_on(self) -> set[str]:
        return {thing for each in self.controls for thing in each.lives_on}

    @property
    def is_plain(self) -> bool:
        """So that it can be the reply to a command."""
        return not (self.card or self.files or self.admits or self.expels)


@dataclass(frozen=True)
class PrivateLine:
    """The ways to one person: their thread, else direct messages, else a button."""

    user_id: int
    title: str
    gms: tuple[int, ...]
    homes: tuple[int, ...]  # the channels under which the thread could be made
    readers: tuple[int, ...]  # who must get it, if the thread cannot be had
    sealed: Message | None  # for the post's own channel, as the last resort


@dataclass(frozen=True)
class Post(Stored, tag="post"):
    channel_id: int
    message: Message
    is_tracker: bool = False  # replaces the text of the channel's tracker
    is_last: bool = False  # of that tracker, which is then unpinned
    # On the post that is meant as the reply: it lets Discord be asked whether the reply arrived.
    reply_token: str | None = field(default=None, repr=False)
    number: int | None = None  # of the entry that it shows
    author: int | None = None  # to whom it goes back if Discord refuses it
    cause: int | None = None  # the id of their command or message
    line: PrivateLine | None = None
    revised: Revision | None = None  # instead of a message
    retouch: PostUpdate | None = None  # likewise
    deletes_cause: bool = False  # likewise: the message that caused it, which has been copied
    members: tuple[int, ...] | None = None  # all who belong in its thread, if that is private

    version = 2

    @classmethod
    def upgrade(cls, version: int, fields: Json) -> Json:
        """Read version 1, in which a post counted the copies of the message that caused it."""
        if version != 1:
            return super().upgrade(version, fields)
        return {name: value for name, value in fields.items() if name != "copies"}

    @property
    def queue(self) -> int:
        """Posts with the same go in order."""
        return self.line.user_id if self.line else self.channel_id


@dataclass(frozen=True)
class Pinned:
    """What a channel's one pinned message shows. A feature subclasses it."""

    channel_id: int
    over: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Report:
    caller: Caller
    language: Language
    events: tuple[AddressedEvent, ...]
    campaign_id: int = 0
    number: int | None = None
    caller_is_gm: bool = False
    trackers: tuple[Pinned, ...] = ()
    family: str | None = None  # of the campaign's mode
    gms: tuple[int, ...] = ()
    homes: tuple[int, ...] = ()  # the campaign's channels
    line_titles: Mapping[int, str] = field(default_factory=dict)  # for each reader of a secret
    recipients: tuple[str, ...] = ()  # the characters to whom the caller has sent something


@dataclass(frozen=True)
class Rendering:
    public: tuple[Post, ...]
    private: tuple[Message, ...]  # for the caller


Renderer = Callable[[Report], Rendering]


@dataclass(frozen=True)
class OutboxItem:
    """A post in the outbox. It has no id if there is no campaign to keep it."""

    post: Post
    id: int | None = None
    campaign_id: int = 0
    attempts: int = 0
    may_have_arrived: bool = False  # someone held it before, and may have crashed


@dataclass(frozen=True)
class Outcome:
    items: tuple[OutboxItem, ...] = ()
    private: tuple[Message, ...] = ()
