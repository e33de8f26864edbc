"""Reads simcord's messages as the people at the practice table see them."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field
from operator import attrgetter
from typing import Any

from simcord.backend import Backend
from simcord.backend.access import message_accessible
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.enums import ChannelType

from bot.chat.delivery.post_updates import UNDONE
from bot.core.value import Value
from bot.render.formatter import escape

BOT_NAME = "Cronista"
DIRECT = "direct messages"
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_NOT_TEXT = (".pdf", ".gz")


class SeenMessage(Value):
    """A message or form from the bot, in plain values, with who can read it.

    `to` is the one reader of an ephemeral message, a direct message or a form.
    """

    to: str | None
    text: str
    channel: str
    pings: list[str] = field(default_factory=list)
    buttons: list[str] = field(default_factory=list)
    menus: dict[str, list[str]] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    form: list[str] = field(default_factory=list)
    edited: bool = False
    author: str = BOT_NAME
    readers: list[str] | None = None  # None for the whole table
    portrait: str | None = None  # the name of its file
    alt_texts: dict[str, str] = field(default_factory=dict)  # by file name


class MessageReader:
    """Finds messages in simcord's backend, and remembers which it has already reported."""

    def __init__(
        self, backend: Backend, people: Mapping[str, Any], places: Mapping[str, Any]
    ) -> None:
        self._backend = backend
        self._people = people
        self._places = places
        self._known: dict[int, tuple[str, object, object, object]] = {}
        self._last_read: dict[int, object] = {}  # so that an unchanged message costs little
        self.first_controls: dict[int, list[dict[str, Any]]] = {}  # by message id, as first sent

    def news(self) -> list[SeenMessage]:
        """Return the messages that the bot has sent or edited since the last call.

        Edits that only remove controls, or that mark a post as undone, are left out.
        """
        sent, edited = list[SeenMessage](), list[SeenMessage]()
        for message in filter(self.is_from_bot, _shown(self._changed())):
            first = self.first_controls.setdefault(message.id, message.components)
            gained = first != message.components and _labels(message.components) - _labels(first)
            files = [each["url"] for each in message.attachments]
            state = (message.content, message.embeds, gained or None, files)
            before = self._known.get(message.id)
            if before != state and not (before and message.content.startswith(UNDONE)):
                (sent if before is None else edited).append(self._seen(message, before is not None))
            self._known[message.id] = state
        return [*sent, *edited]

    def newest_first(self, user_id: int, here: int) -> Iterator[Message]:
        """Yield the messages that a user can read, newest first, starting with channel `here`."""
        every = sorted(_shown(self._messages()), key=lambda each: each.channel_id == here)
        return (each for each in reversed(every) if self._can_read(user_id, each))

    def was_deleted(self, text: str) -> bool:
        """Return whether a post by the bot that contained the text was reported and is gone."""
        existing = {each.id for each in _shown(self._messages())}
        gone = (state for number, state in self._known.items() if number not in existing)
        return any(text in f"{content} {embeds}" for content, embeds, *_ in gone)

    def is_from_bot(self, message: Message) -> bool:
        """Return whether the bot sent the message, itself or through a webhook."""
        return message.author_id == self._backend.bot_user.id or message.webhook_id is not None

    def name_of(self, channel_id: int) -> str:
        """Return the name by which steps refer to a channel or thread."""
        given = next((name for name, p in self._places.items() if p.id == channel_id), None)
        channel = self._backend.channels.get(channel_id)
        return given or (channel.name or DIRECT if channel else "unknown")

    def _messages(self) -> list[Message]:
        return [m for channel in self._backend.messages.values() for m in channel.values()]

    def _changed(self) -> list[Message]:
        """Return the messages that are new or different since the last call."""
        last = self._last_read
        changed = [
            m
            for m in self._messages()
            if last.get(m.id) != (m.content, m.embeds, m.components, m.attachments)
        ]
        last |= {m.id: (m.content, m.embeds, m.components, [*m.attachments]) for m in changed}
        return changed

    def _can_read(self, user_id: int, message: Message) -> bool:
        return message_accessible(self._backend, message.channel_id, message, user_id)

    def _seen(self, message: Message, edited: bool) -> SeenMessage:
        names = {actor.id: name for name, actor in self._people.items()}
        text = re.sub(r"<@(\d+)>", lambda m: f"@{names.get(int(m[1]), '?')}", text_of(message))
        text = re.sub(r"<(/[\w -]+):\d+>", r"\1", text)
        text = re.sub(r"<#(\d+)>", lambda m: f"#{self.name_of(int(m[1])).lstrip('#')}", text)
        kind = self._backend.channels[message.channel_id].type
        is_for_one = message.is_ephemeral or kind == ChannelType.DM
        readers = [name for user_id, name in names.items() if self._can_read(user_id, message)]
        pinged = list(names) if message.mention_everyone else message.ping_user_ids
        controls = list(walk_components(message.components))
        blobs = {a["filename"]: self._backend.cdn.get(a["url"]) for a in message.attachments}
        embed_authors = (each["author"]["name"] for each in message.embeds if "author" in each)
        return SeenMessage(
            to=next(iter(readers), None) if is_for_one else None,
            text=text,
            channel=self.name_of(message.channel_id),
            pings=[]
            if edited or message.is_ephemeral
            else [names[i] for i in pinged if i in names],
            buttons=[each["label"] for each in controls if "label" in each],
            menus={
                each.get("placeholder", ""): [option["label"] for option in each["options"]]
                for each in controls
                if "options" in each
            },
            files={name: _readable(name, blob) for name, blob in blobs.items()},
            edited=edited,
            author=message.author_name or next(embed_authors, BOT_NAME),
            readers=readers if is_for_one or kind == ChannelType.PRIVATE_THREAD else None,
            portrait=message.author_avatar and message.author_avatar.rpartition("/")[2],
            alt_texts={
                each["filename"]: each["description"]
                for each in message.attachments
                if each.get("description")
            },
        )


def _shown(messages: Iterable[Message]) -> list[Message]:
    """Return those of the messages that somebody wrote and that show anything, oldest first."""
    written = (m for m in messages if not m.system_metadata)
    shown = (m for m in written if m.content or m.attachments or m.components or text_of(m))
    return sorted(shown, key=attrgetter("id"))


def _labels(components: list[dict[str, Any]]) -> set[str]:
    return {each["label"] for each in walk_components(components) if "label" in each}


def text_of(message: Message) -> str:
    """Return a message's content, followed by its embeds as block quotes."""
    return "\n".join(filter(None, (message.content, *map(_embed_text, message.embeds))))


def _embed_text(embed: dict[str, Any]) -> str:
    """Return an embed as a Markdown block quote.

    Discord shows its author and footer as plain text, so they are escaped.
    """
    name, footer = embed.get("author", {}).get("name"), embed.get("footer", {}).get("text")
    lines = (name and f"**{escape(name)}**", embed.get("description"), footer and escape(footer))
    return "\n".join(f"> {line}" for text in filter(None, lines) for line in text.split("\n"))


def _readable(name: str, blob: bytes | None) -> str:
    """Return a file's text or, if it is not text, its size and for a picture its digest."""
    content = blob or b""
    if name.endswith(_PICTURES):
        return f"({len(content)} bytes, SHA-256 {hashlib.sha256(content).hexdigest()})"
    if name.endswith(_NOT_TEXT):
        return f"({len(content)} bytes)"
    return content.decode(errors="replace")
