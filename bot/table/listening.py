"""Defines the house rules and hooks for ordinary messages, as opposed to commands."""

import re
from collections.abc import Iterable, Mapping

from bot.core.value import Value
from bot.rules.switches import Switch, Toggle
from bot.store.messages import MessageOrigin as MessageOrigin
from bot.store.messages import StoredMessage as StoredMessage
from bot.table.hooks import Hook
from bot.table.table import Table
from bot.table.uploads import Upload

KEEP_MESSAGES = Toggle("keep-messages", False)
SPEAK_IN_CHARACTER = Toggle("speak-in-character", False)
REQUIRED_PERMISSIONS: Mapping[
    Switch, tuple[str, ...]
] = {  # the Discord intents and permissions of each rule
    KEEP_MESSAGES: ("message-content",),
    SPEAK_IN_CHARACTER: ("message-content", "manage-messages"),
}
_OUT_OF_CHARACTER = re.compile(r"//.*|\(\((?:(?!\)\)).)*\)\)+", re.DOTALL)


class IncomingMessage(Value):
    """The content of an ordinary message that a user has sent."""

    text: str = ""  # empty unless the host allows Message Content
    uploads: tuple[Upload, ...] = ()
    avatar: str | None = None
    can_be_copied: bool = False  # nothing of it would be lost, and the bot may delete it
    link: str | None = None  # to this message
    reply_to: str | None = None  # the link to the message that it answers


WATCHED_CHANNELS = Hook[[], Iterable[int]]()  # channels to watch, besides those that keep messages
MESSAGE_WRITTEN = Hook[[IncomingMessage], None]()
MESSAGE_EDITED = Hook[[StoredMessage, str], None]()  # with its new text
MESSAGE_REPEATED = Hook[[int, str], None]()  # the id and the text of another bot's webhook message
MESSAGE_DELETED = Hook[[StoredMessage], None]()


def keeps_messages(table: Table) -> bool:
    """Return whether a house rule has the campaign record ordinary messages."""
    return table.is_on(KEEP_MESSAGES) or table.is_on(SPEAK_IN_CHARACTER)


def is_out_of_character(table: Table, text: str) -> bool:
    """Return whether the text is marked out of character, as `// this` or `((this))`.

    It never is in a campaign that does not keep messages.
    """
    return keeps_messages(table) and bool(_OUT_OF_CHARACTER.fullmatch(text.strip()))
