"""Stores which Discord messages show which entries, and the thread of each private line."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, tuple_

from bot.store.models import LINES, MESSAGES


class StoredLine(NamedTuple):
    """Holds a private line's thread, and the users who have been added to it."""

    channel_id: int
    members: tuple[int, ...] = ()


class Lines:
    """Reads and writes the private lines of one campaign."""

    def __init__(self, connection: Connection, campaign_id: int) -> None:
        self._connection = connection
        self._own = {"campaign_id": campaign_id}

    def of(self, user_id: int) -> StoredLine | None:
        query = select(LINES.c.channel_id, LINES.c.members).filter_by(**self._own, user_id=user_id)
        row = self._connection.execute(query).first()
        return StoredLine(row.channel_id, tuple(row.members)) if row else None

    def set(self, user_id: int, line: StoredLine | None) -> None:
        """Replace the user's private line, or remove it if given None."""
        self._connection.execute(delete(LINES).filter_by(**self._own, user_id=user_id))
        if line:
            row = {**self._own, "user_id": user_id, **line._asdict()}
            self._connection.execute(insert(LINES), row)


class MessageOrigin(StrEnum):
    """Says who sent a message, and how."""

    BOT = "bot"
    DIRECT = "direct"  # the bot's, outside the server
    WEBHOOK = "voice"  # through a webhook
    PERSON = "person"
    COPIED = "copied"  # a person's, to be deleted once the bot's copy of it has arrived


class StoredMessage(NamedTuple):
    """Links a Discord message to the entry that it shows. `models.py` explains the fields."""

    id: int
    campaign_id: int
    number: int
    channel_id: int
    origin: str = MessageOrigin.BOT
    part: int | None = None
    page: int | None = None
    user_id: int | None = None


_ALL = select(*(MESSAGES.c[name] for name in StoredMessage._fields)).order_by(MESSAGES.c.id)
_ADD = insert(MESSAGES)


class Messages:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def add(self, message: StoredMessage) -> None:
        self._connection.execute(_ADD, message._asdict())

    def among(self, message_ids: Collection[int]) -> list[StoredMessage]:
        """Return the stored messages that have those ids, oldest first."""
        return self._read(MESSAGES.c.id.in_(message_ids))

    def of_entries(self, campaign_id: int, numbers: Collection[int]) -> list[StoredMessage]:
        """Return the messages that show those entries, oldest first."""
        return self._read(MESSAGES.c.campaign_id == campaign_id, MESSAGES.c.number.in_(numbers))

    def latest_of(
        self, campaign_id: int, most: int, before: StoredMessage | None
    ) -> list[StoredMessage]:
        """Return up to `most` of the campaign's messages that come before one, newest first."""
        own = _ALL.where(MESSAGES.c.campaign_id == campaign_id).order_by(None)
        if before:
            own = own.where(tuple_(MESSAGES.c.number, MESSAGES.c.id) < (before.number, before.id))
        newest_first = own.order_by(MESSAGES.c.number.desc(), MESSAGES.c.id.desc())
        return list(map(StoredMessage._make, self._connection.execute(newest_first.limit(most))))

    def whose_line(self, campaign_id: int, channel_id: int) -> int | None:
        """Return the user whose private line the channel is, if it is one."""
        owner = select(LINES.c.user_id).filter_by(campaign_id=campaign_id, channel_id=channel_id)
        return self._connection.scalar(owner)

    def lines(self, campaign_id: int) -> dict[int, StoredLine]:
        """Return the campaign's private lines, by the user to whom each belongs."""
        query = select(LINES.c.user_id, LINES.c.channel_id, LINES.c.members)
        rows = self._connection.execute(query.filter_by(campaign_id=campaign_id))
        return {user: StoredLine(channel, tuple(members)) for user, channel, members in rows}

    def forget(self, message_ids: Collection[int]) -> None:
        self._connection.execute(delete(MESSAGES).where(MESSAGES.c.id.in_(message_ids)))

    def forget_channel(self, campaign_id: int, channel_id: int) -> None:
        self._connection.execute(
            delete(MESSAGES).filter_by(campaign_id=campaign_id, channel_id=channel_id)
        )

    def _read(self, *wanted: ColumnElement[bool]) -> list[StoredMessage]:
        return list(map(StoredMessage._make, self._connection.execute(_ALL.where(*wanted))))
