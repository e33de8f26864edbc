"""Stores the posts to be delivered, each channel's tracker, and where posts or deletions fail."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, insert, select, update

from bot.core.stored import Json
from bot.core.value import Value
from bot.store.facts import StoredIdSet
from bot.store.models import BARRED, CAMPAIGNS, POSTS, TRACKERS
from bot.store.shards import Shards

_ADD = insert(POSTS).returning(POSTS.c.id)
_BODY = select(POSTS.c.body).where(POSTS.c.id == bindparam("post"))
_REMOVE = delete(POSTS).where(POSTS.c.id == bindparam("post"))
_UNBAR = delete(BARRED).where(BARRED.c.channel_id == bindparam("channel"))


class ClaimedPost(Value):
    """Holds a post that has been claimed from the outbox."""

    id: int
    campaign_id: int
    body: Json
    attempts: int = 0


class Outbox:
    def __init__(self, connection: Connection, shards: Shards) -> None:
        self._connection = connection
        self._shards = shards
        self.failing_deletions = StoredIdSet(connection, "cannot-delete")  # channels

    def add(
        self, campaign_id: int, channel_id: int, body: Json, is_tracker: bool, due_at: datetime
    ) -> int:
        """Queue a post, and return its id. A tracker replaces any that waits for its channel."""
        place = {"campaign_id": campaign_id, "channel_id": channel_id, "is_tracker": is_tracker}
        if is_tracker:  # only the newest is worth showing
            self._connection.execute(delete(POSTS).filter_by(**place))
        added = self._connection.execute(_ADD, {**place, "body": body, "due_at": due_at})
        return added.scalar_one()

    def claim(self, now: datetime, until: datetime) -> list[ClaimedPost]:
        """Take the posts that are due. They come due again unless removed by `until`."""
        due = select(POSTS.c.id).where(POSTS.c.due_at <= now, self._own_post)
        claimed = self._connection.execute(
            update(POSTS)
            .where(POSTS.c.id.in_(due.with_for_update(skip_locked=True).correlate(None)))
            .values(due_at=until)
            .returning(POSTS.c.id, POSTS.c.campaign_id, POSTS.c.body, POSTS.c.attempts)
        )
        return sorted((ClaimedPost(*row) for row in claimed), key=lambda post: post.id)

    def make_due(self, now: datetime) -> None:
        """Make every post of this process due now, unless it has failed and awaits a retry."""
        self._connection.execute(
            update(POSTS).where(POSTS.c.attempts == 0, self._own_post).values(due_at=now)
        )

    def body_of(self, post_id: int) -> Json | None:
        return self._connection.scalar(_BODY, {"post": post_id})

    def postpone(self, post_id: int, until: datetime) -> None:
        """Count a failed attempt at the post, and set when it is next due."""
        self._connection.execute(
            update(POSTS).filter_by(id=post_id).values(due_at=until, attempts=POSTS.c.attempts + 1)
        )

    def remove(self, post_id: int) -> bool:
        """Remove a post, and return False if it was gone already."""
        return bool(self._connection.execute(_REMOVE, {"post": post_id}).rowcount)

    def bar(self, campaign_id: int, channel_id: int) -> bool:
        """Record that a channel refuses posts, and return whether that is new."""
        was_barred = self.unbar(channel_id)
        self._connection.execute(
            insert(BARRED).values(campaign_id=campaign_id, channel_id=channel_id)
        )
        return not was_barred

    def unbar(self, channel_id: int) -> bool:
        """Record that a channel accepts posts, and return whether it had been refusing them."""
        return bool(self._connection.execute(_UNBAR, {"channel": channel_id}).rowcount)

    def next_due(self) -> datetime | None:
        return self._connection.scalar(
            select(POSTS.c.due_at).where(self._own_post).order_by(POSTS.c.due_at).limit(1)
        )

    def tracker(self, channel_id: int) -> tuple[int, int] | None:
        """Return the campaign id and the message id of a channel's tracker, if it has one."""
        found = self._connection.execute(
            select(TRACKERS.c.campaign_id, TRACKERS.c.message_id).filter_by(channel_id=channel_id)
        )
        return next(((row.campaign_id, row.message_id) for row in found), None)

    def set_tracker(self, campaign_id: int, channel_id: int, message_id: int | None) -> None:
        self._connection.execute(delete(TRACKERS).filter_by(channel_id=channel_id))
        if message_id is not None:
            self._connection.execute(
                insert(TRACKERS).values(
                    campaign_id=campaign_id, channel_id=channel_id, message_id=message_id
                )
            )

    @property
    def _own_post(self) -> ColumnElement[bool]:
        """Return the condition that a post's campaign is on this process's shards."""
        return exists().where(CAMPAIGNS.c.id == POSTS.c.campaign_id, self._shards.own_campaign)
