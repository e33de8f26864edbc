"""The rows that hold something of one person's, in whichever campaign."""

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
    update,
)
from sqlalchemy.orm import InstrumentedAttribute

from bot.core.stored import Json
from bot.store.facts import Register
from bot.store.models import (
    CampaignRow,
    DocumentRow,
    EntryRow,
    EventRow,
    MemberRow,
    PostRow,
)
from bot.store.record import ANY, Entry

Column = InstrumentedAttribute[Any]

# A row that has a person's id in one of these is theirs, and goes with them.
OWNERS: tuple[Column, ...] = (MemberRow.user_id,)
# These are rewritten. An index, such as `events` or `characters`, follows what it is made from.
REWRITTEN: tuple[Column, ...] = (
    *(EntryRow.user_id, EntryRow.events, EntryRow.undo),
    *(DocumentRow.body, PostRow.body),
)
_CAMPAIGNS_AT_A_TIME = 50
_ENTRIES_AT_A_TIME = 20


class People:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.leaving = Register(connection, "erasing")  # asked for, and not yet finished

    def search(self, user_id: int, after: int) -> dict[int, bool]:
        """The next few campaigns, and whether each holds the id. It can be in any text."""
        holds = or_(*(_holds(column, user_id) for column in (*OWNERS, *REWRITTEN)))
        query = select(CampaignRow.id, holds).where(CampaignRow.id > after)
        found = self._connection.execute(query.order_by(CampaignRow.id).limit(_CAMPAIGNS_AT_A_TIME))
        return dict(found.all())

    def entries(self, campaign_id: int, above: int, below: int | None) -> list[Entry]:
        """The newest few between two numbers, whole."""
        query = (
            select(*(EntryRow.__table__.c[name] for name in Entry._fields))
            .where(EntryRow.campaign_id == campaign_id, EntryRow.number > above)
            .order_by(EntryRow.number.desc())
            .limit(_ENTRIES_AT_A_TIME)
        )
        query = query if below is None else query.where(EntryRow.number < below)
        return list(map(Entry._make, self._connection.execute(query)))

    def take_out(self, campaign_id: int, entry: Entry) -> None:
        """With all that indexes it, so that appending it again indexes it afresh."""
        place = {"campaign_id": campaign_id, "number": entry.number}
        about = {ANY, *(each for event in entry.events for each in event["about"])}
        self._connection.execute(delete(EntryRow).filter_by(**place))
        self._connection.execute(
            delete(EventRow).filter_by(**place).where(EventRow.character_id.in_(about))
        )

    def posts(self, campaign_id: int) -> Sequence[tuple[int, Json]]:
        query = select(PostRow.id, PostRow.body).filter_by(campaign_id=campaign_id)
        return [(post_id, body) for post_id, body in self._connection.execute(query)]

    def rewrite_post(self, post_id: int, body: Json) -> None:
        self._connection.execute(update(PostRow).filter_by(id=post_id).values(body=body))

    def delete_rows(self, campaign_id: int, user_id: int) -> None:
        for column in OWNERS:
            own = delete(column.class_).filter_by(campaign_id=campaign_id)
            self._connection.execute(own.where(column == user_id))


def _holds(column: Column, user_id: int) -> ColumnElement[bool]:
    is_number = isinstance(column.type, Integer)
    matches = column == user_id if is_number else cast(column, Text).contains(str(user_id))
    return exists().where(column.class_.campaign_id == CampaignRow.id, matches)
