"""Finds, rewrites and deletes the rows that hold one person's data, in any campaign."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Integer,
    Text,
    cast,
    delete,
    exists,
    or_,
    select,
    tuple_,
    update,
)
from sqlalchemy.orm import InstrumentedAttribute

from bot.core.stored import Json
from bot.store.facts import StoredIdSet
from bot.store.messages import MessageOrigin
from bot.store.models import (
    CampaignRow,
    ControlsRow,
    DocumentRow,
    EntryRow,
    FileRow,
    LineRow,
    MemberRow,
    MessageRow,
    PostRow,
)
from bot.store.record import STORED, StoredEntry, unindex

Column = InstrumentedAttribute[Any]

# A row with a person's id in one of these columns is deleted when they are erased. So a private
# line that they can read is forgotten, and the next private post opens another.
OWNERS: tuple[Column, ...] = (
    *(MemberRow.user_id, MessageRow.user_id, FileRow.user_id),
    *(LineRow.user_id, LineRow.members),
)
# These columns are rewritten instead. An index, such as `events` or `words`, is rebuilt from them.
REWRITTEN: tuple[Column, ...] = (
    *(EntryRow.user_id, EntryRow.events, EntryRow.undo),
    *(DocumentRow.body, PostRow.body),
)
_CAMPAIGNS_AT_A_TIME = 50
_ENTRIES_AT_A_TIME = 20
_ROWS_AT_A_TIME = 500


class PersonalRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.leaving = StoredIdSet(connection, "erasing")  # users whose erasure is unfinished

    def search(self, user_id: int, after: int) -> dict[int, bool]:
        """Return the next batch of campaign ids, each with whether it holds the user's id.

        The id also counts if it appears anywhere in stored JSON.
        """
        holds = or_(*(_in_campaign(column, user_id) for column in (*OWNERS, *REWRITTEN)))
        query = select(CampaignRow.id, holds).where(CampaignRow.id > after)
        found = self._connection.execute(query.order_by(CampaignRow.id).limit(_CAMPAIGNS_AT_A_TIME))
        return dict(found.all())

    def entries(self, campaign_id: int, above: int, below: int | None) -> list[StoredEntry]:
        """Return the newest batch of entries strictly between two numbers, with their undo data."""
        query = (
            select(*(EntryRow.__table__.c[name] for name in STORED))
            .where(EntryRow.campaign_id == campaign_id, EntryRow.number > above)
            .order_by(EntryRow.number.desc())
            .limit(_ENTRIES_AT_A_TIME)
        )
        query = query if below is None else query.where(EntryRow.number < below)
        return [StoredEntry(*row) for row in self._connection.execute(query)]

    def take_out(self, campaign_id: int, entry: StoredEntry) -> None:
        """Delete an entry and its index rows, so that it can be appended and indexed again."""
        place = {"campaign_id": campaign_id, "number": entry.number}
        self._connection.execute(delete(EntryRow).filter_by(**place))
        unindex(self._connection, campaign_id, entry)

    def forget_messages(self, campaign_id: int, number: int) -> None:
        """Forget the entry's messages that a person wrote.

        They would lead back to that person, and bring in their later edits.
        """
        place = {"campaign_id": campaign_id, "number": number}
        theirs = MessageRow.origin.in_((MessageOrigin.PERSON, MessageOrigin.COPIED))
        self._connection.execute(delete(MessageRow).filter_by(**place).where(theirs))

    def files(self, campaign_id: int, user_id: int) -> Sequence[str]:
        """Return the digests of the files that the user uploaded to the campaign."""
        query = select(FileRow.digest).filter_by(campaign_id=campaign_id, user_id=user_id)
        return self._connection.scalars(query).all()

    def posts(self, campaign_id: int) -> Sequence[tuple[int, Json]]:
        """Return the id and body of each of the campaign's posts in the outbox."""
        query = select(PostRow.id, PostRow.body).filter_by(campaign_id=campaign_id)
        return [(post_id, body) for post_id, body in self._connection.execute(query)]

    def rewrite_post(self, post_id: int, body: Json) -> None:
        self._connection.execute(update(PostRow).filter_by(id=post_id).values(body=body))

    def delete_some(self, campaign_id: int, user_id: int) -> bool:
        """Delete a batch of the user's own rows, and return False once none is left.

        All of the campaign's stored controls are deleted too.
        """
        # A menu may hold their words. Older posts then keep their buttons, which refuse if stale.
        self._connection.execute(delete(ControlsRow).filter_by(campaign_id=campaign_id))
        for column in OWNERS:
            table = column.class_
            key = table.__table__.primary_key
            some = select(*key).where(table.campaign_id == campaign_id, _holds(column, user_id))
            some = some.limit(1 if table is FileRow else _ROWS_AT_A_TIME).correlate(None)
            if self._connection.execute(delete(table).where(tuple_(*key).in_(some))).rowcount:
                return True
        return False


def _holds(column: Column, user_id: int) -> ColumnElement[bool]:
    is_number = isinstance(column.type, Integer)
    return column == user_id if is_number else cast(column, Text).contains(str(user_id))


def _in_campaign(column: Column, user_id: int) -> ColumnElement[bool]:
    return exists().where(column.class_.campaign_id == CampaignRow.id, _holds(column, user_id))
