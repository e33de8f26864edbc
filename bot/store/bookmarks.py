"""Stores the channels whose ordinary messages matter, and how far each has been read."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from bot.store.models import BOOKMARKS, CAMPAIGNS
from bot.store.shards import Shards


class Bookmark(NamedTuple):
    """Holds the last message id read in a channel, and the id from which its threads count."""

    channel_id: int
    campaign_id: int
    last_read: int
    threads_since: int | None = None


_ALL = select(*(BOOKMARKS.c[name] for name in Bookmark._fields))


class Bookmarks:
    def __init__(self, connection: Connection, bookmarked: set[int]) -> None:
        self._connection = connection
        # The process's cache of bookmarked channels. It only grows, since a transaction can fail.
        self._bookmarked = bookmarked

    def get(self, channel_id: int) -> Bookmark | None:
        return next(iter(self._read(BOOKMARKS.c.channel_id == channel_id)), None)

    def of_campaign(self, campaign_id: int) -> list[Bookmark]:
        return self._read(BOOKMARKS.c.campaign_id == campaign_id)

    def on_shards(self, shards: Shards) -> dict[int, int]:
        """Return the shards' bookmarked channels with their campaigns, the soonest due first.

        The channels are also added to the process's cache of bookmarked channels.
        """
        found = self._connection.execute(
            select(BOOKMARKS.c.channel_id, BOOKMARKS.c.campaign_id)
            .join(CAMPAIGNS)
            .where(shards.own_campaign)
            .order_by(CAMPAIGNS.c.due_at.nulls_last())
        )
        campaigns = {row.channel_id: row.campaign_id for row in found}
        self._bookmarked.update(campaigns)
        return campaigns

    def put(self, bookmark: Bookmark) -> None:
        self.remove([bookmark.channel_id])
        self._connection.execute(insert(BOOKMARKS), bookmark._asdict())
        self._bookmarked.add(bookmark.channel_id)

    def remove(self, channel_ids: Collection[int]) -> None:
        self._connection.execute(delete(BOOKMARKS).where(BOOKMARKS.c.channel_id.in_(channel_ids)))

    def _read(self, wanted: ColumnElement[bool]) -> list[Bookmark]:
        return list(map(Bookmark._make, self._connection.execute(_ALL.where(wanted))))
