"""Finds, rewrites and deletes the rows that hold one person's data, in any campaign."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    Column,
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

from bot.core.stored import Json
from bot.store.facts import StoredIdSet
from bot.store.messages import MessageOrigin
from bot.store.models import (
    CAMPAIGNS,
    CONTROLS,
    DOCUMENTS,
    ENTRIES,
    FILES,
    LINES,
    MEMBERS,
    MESSAGES,
    POSTS,
)
from bot.store.record import STORED, StoredEntry, unindex

# A row with a person's id in one of these columns is deleted when they are erased. So a private
# line that they can read is forgotten, and the next private post opens another.
OWNERS: tuple[Column[Any], ...] = (
    *(MEMBERS.c.user_id, MESSAGES.c.user_id, FILES.c.user_id),
    *(LINES.c.user_id, LINES.c.members),
)
# These columns are rewritten instead. An index, such as `events` or `words`, is rebuilt from them.
REWRITTEN: tuple[Column[Any], ...] = (
    *(ENTRIES.c.user_id, ENTRIES.c.events, ENTRIES.c.undo),
    *(DOCUMENTS.c.body, POSTS.c.body),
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
        query = select(CAMPAIGNS.c.id, holds).where(CAMPAIGNS.c.id > after)
        found = self._connection.execute(query.order_by(CAMPAIGNS.c.id).limit(_CAMPAIGNS_AT_A_TIME))
        return dict(found.all())

    def entries(self, campaign_id: int, above: int, below: int | None) -> list[StoredEntry]:
        """Return the newest batch of entries strictly between two numbers, with their undo data."""
        query = (
            select(*(ENTRIES.c[name] for name in STORED))
            .where(ENTRIES.c.campaign_id == campaign_id, ENTRIES.c.number > above)
            .order_by(ENTRIES.c.number.desc())
            .limit(_ENTRIES_AT_A_TIME)
        )
        query = query if below is None else query.where(ENTRIES.c.number < below)
        return [StoredEntry(*row) for row in self._connection.execute(query)]

    def take_out(self, campaign_id: int, entry: StoredEntry) -> None:
        """Delete an entry and its index rows, so that it can be appended and indexed again."""
        place = {"campaign_id": campaign_id, "number": entry.number}
        self._connection.execute(delete(ENTRIES).filter_by(**place))
        unindex(self._connection, campaign_id, entry)

    def forget_messages(self, campaign_id: int, number: int) -> None:
        """Forget the entry's messages that a person wrote.

        They would lead back to that person, and bring in their later edits.
        """
        place = {"campaign_id": campaign_id, "number": number}
        theirs = MESSAGES.c.origin.in_((MessageOrigin.PERSON, MessageOrigin.COPIED))
        self._connection.execute(delete(MESSAGES).filter_by(**place).where(theirs))

    def files(self, campaign_id: int, user_id: int) -> Sequence[str]:
        """Return the digests of the files that the user uploaded to the campaign."""
        query = select(FILES.c.digest).filter_by(campaign_id=campaign_id, user_id=user_id)
        return self._connection.scalars(query).all()

    def posts(self, campaign_id: int) -> Sequence[tuple[int, Json]]:
        """Return the id and body of each of the campaign's posts in the outbox."""
        query = select(POSTS.c.id, POSTS.c.body).filter_by(campaign_id=campaign_id)
        return [(post_id, body) for post_id, body in self._connection.execute(query)]

    def rewrite_post(self, post_id: int, body: Json) -> None:
        self._connection.execute(update(POSTS).filter_by(id=post_id).values(body=body))

    def delete_some(self, campaign_id: int, user_id: int) -> bool:
        """Delete a batch of the user's own rows, and return False once none is left.

        All of the campaign's stored controls are deleted too.
        """
        # A menu may hold their words. Older posts then keep their buttons, which refuse if stale.
        self._connection.execute(delete(CONTROLS).filter_by(campaign_id=campaign_id))
        for column in OWNERS:
            table = column.table
            key = table.primary_key
            some = select(*key).where(table.c.campaign_id == campaign_id, _holds(column, user_id))
            some = some.limit(1 if table is FILES else _ROWS_AT_A_TIME).correlate(None)
            if self._connection.execute(delete(table).where(tuple_(*key).in_(some))).rowcount:
                return True
        return False


def _holds(column: Column[Any], user_id: int) -> ColumnElement[bool]:
    is_number = isinstance(column.type, Integer)
    return column == user_id if is_number else cast(column, Text).contains(str(user_id))


def _in_campaign(column: Column[Any], user_id: int) -> ColumnElement[bool]:
    return exists().where(column.table.c.campaign_id == CAMPAIGNS.c.id, _holds(column, user_id))
