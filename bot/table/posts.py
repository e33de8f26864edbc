"""Defines the values that pass between a use case, the renderer and delivery.

The commit gives the renderer a `Report`, gets back a `Rendering`, and queues its posts as the
`OutboxItem`s of an `ImportOutcome`.
"""

from collections.abc import Callable, Mapping
from dataclasses import field, replace
from typing import Annotated

from bot.core.stored import AnySubclass, Json, Stored
from bot.core.value import Value
from bot.locales.catalogue import Language
from bot.table.audiences import AddressedEvent
from bot.table.caller import Caller
from bot.table.uploads import KeptFile


class Control(Value):
    """A button or, if it has options (each a value and a label), a select menu."""

    custom_id: str
    label: str
    primary: bool = False
    options: tuple[tuple[str, str], ...] = ()
    lives_on: tuple[str, ...] = ()  # it is removed once all of these have ended
    notes: tuple[str, ...] = ()  # the small print of each option
    ticked: tuple[str, ...] | None = None  # the values, in a menu that takes any number of them


class WebhookPost(Value):
    """One page of prose, shown under a speaker's name and portrait."""

    name: str
    portrait: str | None
    text: str
    footer: str
    rolls: str = ""  # shown apart from the text, so that typed text cannot imitate it
    picture: KeptFile | None = None  # an uploaded portrait
    part: int = 0  # one entry may have several speakers
    page: int = 0


class Revision(Value):
    """The new pages of an earlier post whose prose was edited. With none, the post is deleted."""

    number: int
    part: int
    cards: tuple[WebhookPost, ...]

    def webhook_post_for(self, page: int, last: int) -> WebhookPost | None:
        """Return what that page of the post now shows. The last one takes all that is left."""
        own = self.cards[page:] if page == last else self.cards[page : page + 1]
        if not own:
            return None
        text = "\n\n".join(each.text for each in own if each.text)
        return replace(own[0], text=text, rolls=next(filter(None, (c.rolls for c in own)), ""))


class PostUpdate(Value):
    """An edit that brings an earlier post's buttons up to date, or marks its entry as undone."""

    post_id: int = 0  # for the buttons
    removes_words: bool = False  # from the entry's messages


class Drawing(Stored):
    """The base class of a picture's description, from which it is drawn at delivery.

    It holds only what the message's readers may see.
    """

    @property
    def sources(self) -> tuple[KeptFile, ...]:
        """Return the stored files that the picture is drawn from."""
        return ()


class Message(Value):
    """The content of one Discord message: its text or card, controls, files and pings."""

    text: str
    pings: tuple[int, ...] = ()
    controls: tuple[Control, ...] = ()
    card: WebhookPost | None = None
    files: tuple[KeptFile, ...] = ()
    campaign_id: int = 0  # of the campaign that stores the files
    admits: tuple[int, ...] = ()  # users to let into its private thread before it is sent
    expels: tuple[int, ...] = ()  # users to remove from that thread
    drawing: Annotated[Drawing, AnySubclass] | None = None  # left out if it cannot be attached

    @property
    def lives_on(self) -> set[str]:
        """Return the keys of everything that the message's buttons are tied to."""
        return {thing for each in self.controls for thing in each.lives_on}

    @property
    def is_plain(self) -> bool:
        """Return whether the message can be a command's reply.

        It can if it has no card or files, and changes no thread's members.
        """
        return not (self.card or self.files or self.admits or self.expels)


class PrivateLine(Value):
    """The ways to reach one user in private: their thread, else direct messages, else a button."""

    user_id: int
    title: str
    gms: tuple[int, ...]
    homes: tuple[int, ...]  # the channels under which the thread could be made
    readers: tuple[int, ...]  # who must get it, if the thread cannot be had
    sealed: Message | None  # the last resort: a notice with that button, in the post's channel


class Post(Stored, tag="post"):
    """A message to deliver to a channel or a private line, or a change to an earlier message."""

    channel_id: int
    message: Message
    is_tracker: bool = False  # replaces the text of the channel's tracker
    is_last: bool = False  # the tracker's final text, after which it is unpinned
    # On the post that is meant as the reply: it lets Discord be asked whether the reply arrived.
    reply_token: str | None = field(default=None, repr=False)
    number: int | None = None  # of the entry that it shows
    author: int | None = None  # to whom it goes back if Discord refuses it
    cause: int | None = None  # the id of their command or message
    line: PrivateLine | None = None
    revised: Revision | None = None  # instead of a message
    retouch: PostUpdate | None = None  # likewise
    deletes_cause: bool = False  # likewise: delete the user's message, which has been copied
    members: tuple[int, ...] | None = None  # all who belong in its thread, if that is private
    closing: Message | None = None  # the final text of the tracker that this new one follows

    version = 2

    @classmethod
    def upgrade(cls, version: int, fields: Json) -> Json:
        """Read version 1, in which a post counted the copies of the message that caused it."""
        if version != 1:
            return super().upgrade(version, fields)
        return {name: value for name, value in fields.items() if name != "copies"}

    @property
    def queue(self) -> int:
        """Return the id of the post's delivery queue. Posts in one queue are sent in order."""
        return self.line.user_id if self.line else self.channel_id


class Pinned(Value):
    """The base class of what a channel's one pinned message shows. A feature subclasses it."""

    channel_id: int
    over: bool = field(default=False, kw_only=True)


class Report(Value):
    """The renderer's input: a use case's events, and what is needed to address their posts."""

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


class Rendering(Value):
    """The renderer's output: the posts to queue, and the messages for the caller alone."""

    public: tuple[Post, ...]
    private: tuple[Message, ...]  # for the caller


Renderer = Callable[[Report], Rendering]


class OutboxItem(Value):
    """A post in the outbox. It has no id if there is no campaign to keep it."""

    post: Post
    id: int | None = None
    campaign_id: int = 0
    attempts: int = 0
    may_have_arrived: bool = False  # an earlier sender claimed it, and may have crashed


class Outcome(Value):
    """The result of a commit: the queued posts, and the messages for the caller alone."""

    items: tuple[OutboxItem, ...] = ()
    private: tuple[Message, ...] = ()
