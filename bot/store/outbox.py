"""Posts still to be delivered, and which message is each channel's tracker."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.stored import Json
from bot.store.models import PostRow, TrackerRow


@dataclass(frozen=True)
class Pending:
    id: int
    campaign_id: int
    body: Json
    attempts: int = 0


class Outbox:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def add(
        self, campaign_id: int, channel_id: int, body: Json, is_tracker: bool, due_at: datetime
    ) -> int:
        place = {"campaign_id": campaign_id, "channel_id": channel_id, "is_tracker": is_tracker}
        if is_tracker:  # only the newest is worth showing
            await self._connection.execute(delete(PostRow).filter_by(**place))
        added = await self._connection.execute(
            insert(PostRow).returning(PostRow.id), {**place, "body": body, "due_at": due_at}
        )
        return added.scalar_one()

    async def claim(self, now: datetime, until: datetime) -> list[Pending]:
        """Take the posts that are due. They come due again unless removed by `until`."""
        claimed = await self._connection.execute(
            update(PostRow)
            .where(PostRow.due_at <= now)
            .values(due_at=until)
            .returning(PostRow.id, PostRow.campaign_id, PostRow.body, PostRow.attempts)
        )
        return sorted((Pending(*row) for row in claimed), key=lambda post: post.id)

    async def make_due(self, now: datetime) -> None:
        """Those that have never failed, and so were only waiting for whoever held them."""
        await self._connection.execute(update(PostRow).filter_by(attempts=0).values(due_at=now))

    async def holds(self, post_id: int) -> bool:
        return await self._connection.scalar(select(PostRow.id).filter_by(id=post_id)) is not None

    async def postpone(self, post_id: int, until: datetime) -> None:
        await self._connection.execute(
            update(PostRow)
            .filter_by(id=post_id)
            .values(due_at=until, attempts=PostRow.attempts + 1)
        )

    async def remove(self, post_id: int) -> None:
        await self._connection.execute(delete(PostRow).filter_by(id=post_id))

    async def next_due(self) -> datetime | None:
        return await self._connection.scalar(select(func.min(PostRow.due_at)))

    async def tracker(self, channel_id: int) -> tuple[int, int] | None:
        """The campaign and the message of a channel's tracker."""
        found = await self._connection.execute(
            select(TrackerRow.campaign_id, TrackerRow.message_id).filter_by(channel_id=channel_id)
        )
        return next(((row.campaign_id, row.message_id) for row in found), None)

    async def set_tracker(self, campaign_id: int, channel_id: int, message_id: int | None) -> None:
        await self._connection.execute(delete(TrackerRow).filter_by(channel_id=channel_id))
        if message_id is not None:
            await self._connection.execute(
                insert(TrackerRow).values(
                    campaign_id=campaign_id, channel_id=channel_id, message_id=message_id
                )
            )
