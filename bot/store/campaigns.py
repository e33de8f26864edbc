"""Stores the campaigns, and the channels and members by which they are found."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Select, bindparam, delete, exists, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.core.refusal import Refusal
from bot.store.models import (
    BARRED,
    BOOKMARKS,
    CAMPAIGNS,
    CHANNELS,
    CHARACTERS,
    CONTROLS,
    DOCUMENTS,
    ENTRIES,
    LINES,
    MEMBERS,
    MESSAGES,
    POSTS,
    TIES,
    TRACKERS,
)
from bot.store.shards import Shards

_COLUMNS = (CAMPAIGNS.c.id, CAMPAIGNS.c.last_number, CAMPAIGNS.c.last_id)

_DELETED_ON_CLOSE = (
    *(CHANNELS, MEMBERS, DOCUMENTS, CHARACTERS),
    *(POSTS, TRACKERS, LINES, BOOKMARKS, BARRED, TIES, CONTROLS),
)

# The queries that every command runs are built once: building one takes longer than running it.
_BY_ID = select(*_COLUMNS).where(CAMPAIGNS.c.id == bindparam("campaign"))
_BY_CHANNEL = (
    select(*_COLUMNS)
    .join(CHANNELS)
    .where((CHANNELS.c.id == bindparam("channel")) | (CHANNELS.c.id == bindparam("parent")))
    .order_by(CHANNELS.c.id != bindparam("channel"))
    .limit(1)
)
_LOCKING = {q: q.with_for_update(of=CAMPAIGNS, key_share=True) for q in (_BY_ID, _BY_CHANNEL)}
_FOR_INTERACTION = _BY_CHANNEL.add_columns(
    exists().where(ENTRIES.c.interaction_id == bindparam("interaction"))
)
_SAVE = update(CAMPAIGNS).where(CAMPAIGNS.c.id == bindparam("campaign"))


@dataclass
class Campaign:
    """Holds a campaign's id, the number of its last entry, and the last id that it gave out."""

    id: int
    last_number: int = 0
    last_id: int = 0


class Campaigns:
    """Finds and changes campaigns. In a write on PostgreSQL, finding one locks its row."""

    def __init__(self, connection: Connection, shards: Shards, locks: bool) -> None:
        self._connection = connection
        self._shards = shards
        self._locks = locks  # on SQLite a writer locks the whole database instead

    def create(self, guild_id: int) -> Campaign:
        statement = insert(CAMPAIGNS).values(guild_id=guild_id).returning(CAMPAIGNS.c.id)
        return Campaign((self._connection.execute(statement)).scalar_one())

    def close(self, campaign_id: int) -> None:
        """Delete the campaign's channels, documents and posts, leaving its record and files."""
        for table in _DELETED_ON_CLOSE:
            self._connection.execute(delete(table).filter_by(campaign_id=campaign_id))

    def delete(self, campaign_id: int) -> None:
        self._connection.execute(delete(CAMPAIGNS).filter_by(id=campaign_id))

    def get(self, campaign_id: int) -> Campaign | None:
        return self._first(_BY_ID, campaign=campaign_id)

    def in_channel(self, channel_id: int, parent_id: int | None = None) -> Campaign | None:
        """Return the channel's own campaign, or else its parent's."""
        return self._first(_BY_CHANNEL, channel=channel_id, parent=parent_id or channel_id)

    def for_interaction(
        self, channel_id: int, parent_id: int | None, interaction_id: int | None
    ) -> tuple[Campaign | None, bool]:
        """Return the channel's campaign, and whether the interaction already has an entry."""
        # Lock in a separate query: one that waits for a lock misses what was committed meanwhile.
        if self._locks and self.in_channel(channel_id, parent_id) is None:
            return None, False
        values = {
            "channel": channel_id,
            "parent": parent_id or channel_id,
            "interaction": interaction_id,
        }
        row = self._connection.execute(_FOR_INTERACTION, values).first()
        return (Campaign(*row[:-1]), row[-1]) if row else (None, False)

    def of_member(self, user_id: int) -> list[Campaign]:
        found = self._connection.execute(
            select(*_COLUMNS).join(MEMBERS).where(MEMBERS.c.user_id == user_id)
        )
        return [Campaign(*row) for row in found]

    def a_channel_of(self, campaign_id: int, member_id: int) -> int | None:
        """Return one of the campaign's channels, or None unless the user plays in it or is a GM."""
        own = select(CHANNELS.c.id).filter_by(campaign_id=campaign_id)
        is_member = exists().where(
            MEMBERS.c.campaign_id == campaign_id, MEMBERS.c.user_id == member_id
        )
        return self._connection.scalar(own.where(is_member).limit(1))

    def in_server(self, guild_id: int) -> list[Campaign]:
        """Return the server's campaigns, except those being imported or deleted."""
        is_open = exists().where(CHANNELS.c.campaign_id == CAMPAIGNS.c.id)
        query = select(*_COLUMNS).where(CAMPAIGNS.c.guild_id == guild_id, is_open)
        return [Campaign(*row) for row in self._connection.execute(query.order_by(CAMPAIGNS.c.id))]

    def with_messages(self, shards: Shards) -> list[int]:
        """Return the ids of the shards' campaigns that have a stored message."""
        has_one = exists().where(MESSAGES.c.campaign_id == CAMPAIGNS.c.id)
        found = select(CAMPAIGNS.c.id).where(shards.own_campaign, has_one)
        return list(self._connection.scalars(found))

    def due(self, now: datetime) -> Sequence[int]:
        """Return the ids of this process's campaigns that are due, the earliest first."""
        found = self._connection.scalars(
            select(CAMPAIGNS.c.id)
            .where(CAMPAIGNS.c.due_at <= now, self._shards.own_campaign)
            .order_by(CAMPAIGNS.c.due_at)
        )
        return found.all()

    def is_closed_and_due(self, campaign_id: int, now: datetime) -> bool:
        """Return whether the campaign has no channels and its due time has come."""
        is_open = exists().where(CHANNELS.c.campaign_id == campaign_id)
        wanted = (CAMPAIGNS.c.id == campaign_id, CAMPAIGNS.c.due_at <= now, ~is_open)
        return self._connection.scalar(select(CAMPAIGNS.c.id).where(*wanted)) is not None

    def next_due(self) -> datetime | None:
        due = CAMPAIGNS.c.due_at
        return self._connection.scalar(
            select(due).where(due.is_not(None), self._shards.own_campaign).order_by(due).limit(1)
        )

    def save(self, campaign: Campaign, due_at: datetime | None) -> None:
        """Write the campaign's counters, and when the scheduler should next run it."""
        counters = {"last_number": campaign.last_number, "last_id": campaign.last_id}
        self._connection.execute(_SAVE, {"campaign": campaign.id, "due_at": due_at, **counters})

    def set_channels(self, campaign_id: int, channel_ids: Collection[int]) -> None:
        """Replace the campaign's channels, refusing any that is a private line or is taken."""
        self._connection.execute(delete(CHANNELS).filter_by(campaign_id=campaign_id))
        rows = [{"campaign_id": campaign_id, "id": each} for each in channel_ids]
        if self._connection.scalar(select(exists().where(LINES.c.channel_id.in_(channel_ids)))):
            raise Refusal("channel-taken")
        try:
            self._connection.execute(insert(CHANNELS), rows)
        except IntegrityError:
            raise Refusal("channel-taken") from None

    def set_members(self, campaign_id: int, user_ids: Collection[int]) -> None:
        self._connection.execute(delete(MEMBERS).filter_by(campaign_id=campaign_id))
        rows = [{"campaign_id": campaign_id, "user_id": each} for each in user_ids]
        self._connection.execute(insert(MEMBERS), rows)

    def _first(self, query: Select[int, int, int], **values: int) -> Campaign | None:
        """Return the query's first campaign. A writer holds its lock until it commits."""
        found = self._connection.execute(_LOCKING[query] if self._locks else query, values)
        return next((Campaign(*row) for row in found), None)
