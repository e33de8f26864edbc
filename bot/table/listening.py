"""Ordinary messages, and the channels in which they matter."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.rules.switches import Switch, Toggle
from bot.store.messages import MessageOrigin as MessageOrigin
from bot.store.messages import StoredMessage as StoredMessage
from bot.table.hooks import Hook
from bot.table.table import Table
from bot.table.uploads import Upload

KEEP_MESSAGES = Toggle("keep-messages", False)
SPEAK_IN_CHARACTER = Toggle("speak-in-character", False)
NEEDS: Mapping[Switch, tuple[str, ...]] = {  # of what Discord may not have allowed the bot
    KEEP_MESSAGES: ("message-content",),
    SPEAK_IN_CHARACTER: ("message-content", "manage-messages"),
}
_OUT_OF_CHARACTER = re.compile(r"//.*|\(\((?:(?!\)\)).)*\)\)+", re.DOTALL)


@dataclass(frozen=True)
class Written:
    text: str = ""  # empty unless the host allows Message Content
    uploads: tuple[Upload, ...] = ()
    avatar: str | None = None
    can_be_copied: bool = False  # nothing of it would be lost, and the bot may delete it
    link: str | None = None  # to it
    reply_to: str | None = None  # the link to the message that it answers


LISTENED_IN = Hook[[], Iterable[int]]()  # channels, beside those whose messages are kept
MESSAGE_WRITTEN = Hook[[Written], None]()
MESSAGE_EDITED = Hook[[StoredMessage, str], None]()  # with its new text
MESSAGE_REPEATED = Hook[[int, str], None]()  # the id and the text of another bot's webhook message
MESSAGE_DELETED = Hook[[StoredMessage], None]()


def keeps_messages(table: Table) -> bool:
    return table.is_on(KEEP_MESSAGES) or table.is_on(SPEAK_IN_CHARACTER)


def is_out_of_character(table: Table, text: str) -> bool:
    return keeps_messages(table) and bool(_OUT_OF_CHARACTER.fullmatch(text.strip()))
