"""The numbered record of every roll and change."""

from dataclasses import dataclass, fields
from datetime import datetime

from sqlalchemy import ColumnElement, bindparam, func, insert, null, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.stored import Json
from bot.store.models import EntryRow


@dataclass(frozen=True)
class Entry:
    campaign_id: int
    number: int
    interaction_id: int | None
    user_id: int | None
    channel_id: int
    made_at: datetime
    events: list[Json]
    undo: list[Json] | None
    undone_by: int | None = None
    user_name: str = ""
    room_id: int = 0


_COLUMNS = [EntryRow.__table__.c[field.name] for field in fields(Entry)]
_APPEND = insert(EntryRow)
_OF_INTERACTION = select(EntryRow.number).where(EntryRow.interaction_id == bindparam("id"))


class Record:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def append(self, *entries: Entry) -> None:
        if entries:
            await self._connection.execute(_APPEND, [vars(entry) for entry in entries])

    async def whole(self, campaign_id: int) -> list[Entry]:
        """Oldest first, and without what undoes each, which is most of their size."""
        columns = (null() if column.name == "undo" else column for column in _COLUMNS)
        found = await self._connection.execute(
            select(*columns).where(EntryRow.campaign_id == campaign_id).order_by(EntryRow.number)
        )
        return [Entry(*row) for row in found]

    async def has_interaction(self, interaction_id: int) -> bool:
        return await self._connection.scalar(_OF_INTERACTION, {"id": interaction_id}) is not None

    async def get(self, campaign_id: int, number: int) -> Entry | None:
        return next(iter(await self._latest(campaign_id, EntryRow.number == number, 1)), None)

    async def undoable(self, campaign_id: int, since: int, most: int) -> list[Entry]:
        """Newest first."""
        standing = EntryRow.undo.is_not(None) & EntryRow.undone_by.is_(None)
        return await self._latest(campaign_id, standing & (EntryRow.number >= since), most)

    async def mark_undone(self, entry: Entry, by: int) -> None:
        await self._connection.execute(
            update(EntryRow)
            .filter_by(campaign_id=entry.campaign_id, number=entry.number)
            .values(undone_by=by)
        )

    async def latest_moment(self) -> datetime | None:
        return await self._connection.scalar(select(func.max(EntryRow.made_at)))

    async def _latest(
        self, campaign_id: int, condition: ColumnElement[bool], most: int
    ) -> list[Entry]:
        found = await self._connection.execute(
            select(*_COLUMNS)
            .where(EntryRow.campaign_id == campaign_id, condition)
            .order_by(EntryRow.number.desc())
            .limit(most)
        )
        return [Entry(*row) for row in found]
