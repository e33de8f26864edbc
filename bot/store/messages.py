"""Which of Discord's messages show which entries."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from bot.store.lines import Line as Line
from bot.store.models import LineRow, MessageRow


class Origin(StrEnum):
    BOT = "bot"
    DIRECT = "direct"  # the bot's, outside the server
    VOICE = "voice"  # through a webhook
    PERSON = "person"
    COPIED = "copied"  # a person's, to be deleted once the bot's copy of it has arrived


class Shown(NamedTuple):
    id: int
    campaign_id: int
    number: int
    channel_id: int
    origin: str = Origin.BOT
    part: int | None = None
    page: int | None = None
    user_id: int | None = None


_ALL = select(*(MessageRow.__table__.c[name] for name in Shown._fields)).order_by(MessageRow.id)
_ADD = insert(MessageRow)


class Messages:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def add(self, shown: Shown) -> None:
        self._connection.execute(_ADD, shown._asdict())

    def among(self, message_ids: Collection[int]) -> list[Shown]:
        return self._read(MessageRow.id.in_(message_ids))

    def of_entries(self, campaign_id: int, numbers: Collection[int]) -> list[Shown]:
        """Oldest first."""
        return self._read(MessageRow.campaign_id == campaign_id, MessageRow.number.in_(numbers))

    def latest_of(self, campaign_id: int, most: int) -> list[Shown]:
        own = _ALL.where(MessageRow.campaign_id == campaign_id).order_by(None)
        found = self._connection.execute(own.order_by(MessageRow.number.desc()).limit(most))
        return list(map(Shown._make, found))

    def whose_line(self, campaign_id: int, channel_id: int) -> int | None:
        owner = select(LineRow.user_id).filter_by(campaign_id=campaign_id, channel_id=channel_id)
        return self._connection.scalar(owner)

    def lines(self, campaign_id: int) -> dict[int, Line]:
        """Each private line, by the person whose it is."""
        query = select(LineRow.user_id, LineRow.channel_id, LineRow.members)
        rows = self._connection.execute(query.filter_by(campaign_id=campaign_id))
        return {user: Line(channel, tuple(members)) for user, channel, members in rows}

    def forget(self, message_ids: Collection[int]) -> None:
        self._connection.execute(delete(MessageRow).where(MessageRow.id.in_(message_ids)))

    def forget_channel(self, campaign_id: int, channel_id: int) -> None:
        self._connection.execute(
            delete(MessageRow).filter_by(campaign_id=campaign_id, channel_id=channel_id)
        )

    def _read(self, *wanted: ColumnElement[bool]) -> list[Shown]:
        return list(map(Shown._make, self._connection.execute(_ALL.where(*wanted))))
