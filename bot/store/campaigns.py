"""Campaigns, their documents, and the indexes that lead to them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Select, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.store.models import CampaignRow, ChannelRow, DocumentRow, MemberRow
from bot.store.shards import Shards

_COLUMNS = (CampaignRow.id, CampaignRow.last_number, CampaignRow.last_id)

# Those that every command runs are built once: building one takes longer than running it.
_BY_ID = select(*_COLUMNS).where(CampaignRow.id == bindparam("campaign"))
_BY_CHANNEL = (
    select(*_COLUMNS)
    .join(ChannelRow)
    .where((ChannelRow.id == bindparam("channel")) | (ChannelRow.id == bindparam("parent")))
    .order_by(ChannelRow.id != bindparam("channel"))
    .limit(1)
)
_LOCKING = {q: q.with_for_update(of=CampaignRow, key_share=True) for q in (_BY_ID, _BY_CHANNEL)}
_SAVE = update(CampaignRow).where(CampaignRow.id == bindparam("campaign"))
_DOCUMENTS = select(DocumentRow.body).where(DocumentRow.campaign_id == bindparam("campaign"))
_AT = (
    DocumentRow.campaign_id == bindparam("campaign"),
    DocumentRow.kind == bindparam("of_kind"),
    DocumentRow.key == bindparam("of_key"),
)
_REPLACE, _REMOVE = update(DocumentRow).where(*_AT), delete(DocumentRow).where(*_AT)
_FIND = select(DocumentRow.campaign_id, DocumentRow.body).where(*_AT[1:])


@dataclass
class Campaign:
    id: int
    last_number: int = 0
    last_id: int = 0


@dataclass(frozen=True)
class Change:
    kind: str
    key: str
    is_new: bool
    after: Json | None  # None once removed


class Campaigns:
    def __init__(self, connection: AsyncConnection, shards: Shards, locks: bool) -> None:
        self._connection = connection
        self._shards = shards
        self._locks = locks

    async def create(self, guild_id: int) -> Campaign:
        statement = insert(CampaignRow).values(guild_id=guild_id).returning(CampaignRow.id)
        return Campaign((await self._connection.execute(statement)).scalar_one())

    async def delete(self, campaign_id: int) -> None:
        await self._connection.execute(delete(CampaignRow).filter_by(id=campaign_id))

    async def get(self, campaign_id: int) -> Campaign | None:
        return await self._first(_BY_ID, campaign=campaign_id)

    async def in_channel(self, channel_id: int, parent_id: int | None = None) -> Campaign | None:
        """The channel's own campaign, or else its parent's."""
        return await self._first(_BY_CHANNEL, channel=channel_id, parent=parent_id or channel_id)

    async def of_member(self, user_id: int) -> list[Campaign]:
        found = await self._connection.execute(
            select(*_COLUMNS).join(MemberRow).where(MemberRow.user_id == user_id)
        )
        return [Campaign(*row) for row in found]

    async def due(self, now: datetime) -> Sequence[int]:
        found = await self._connection.scalars(
            select(CampaignRow.id)
            .where(CampaignRow.due_at <= now, self._shards.own_campaign)
            .order_by(CampaignRow.due_at)
        )
        return found.all()

    async def next_due(self) -> datetime | None:
        due = CampaignRow.due_at
        return await self._connection.scalar(
            select(due).where(due.is_not(None), self._shards.own_campaign).order_by(due).limit(1)
        )

    async def save(self, campaign: Campaign, due_at: datetime | None) -> None:
        counters = {"last_number": campaign.last_number, "last_id": campaign.last_id}
        await self._connection.execute(
            _SAVE, {"campaign": campaign.id, "due_at": due_at, **counters}
        )

    async def documents(self, campaign_id: int) -> Sequence[Json]:
        return (await self._connection.scalars(_DOCUMENTS, {"campaign": campaign_id})).all()

    async def document(self, campaign_id: int, kind: str, key: str) -> Json | None:
        address = {"campaign_id": campaign_id, "kind": kind, "key": key}
        return await self._connection.scalar(select(DocumentRow.body).filter_by(**address))

    async def find_document(self, kind: str, key: str) -> tuple[int, Json] | None:
        """A document and its campaign, for the kinds whose key is a channel."""
        found = await self._connection.execute(_FIND, {"of_kind": kind, "of_key": key})
        return next(((row.campaign_id, row.body) for row in found), None)

    async def apply(self, campaign_id: int, change: Change) -> None:
        at = {"campaign": campaign_id, "of_kind": change.kind, "of_key": change.key}
        if change.is_new:
            row = {"campaign_id": campaign_id, "kind": change.kind, "key": change.key}
            await self._connection.execute(insert(DocumentRow), {**row, "body": change.after})
        elif change.after is None:
            await self._connection.execute(_REMOVE, at)
        else:
            await self._connection.execute(_REPLACE, {**at, "body": change.after})

    async def set_channels(self, campaign_id: int, channel_ids: Collection[int]) -> None:
        await self._connection.execute(delete(ChannelRow).filter_by(campaign_id=campaign_id))
        rows = [{"campaign_id": campaign_id, "id": each} for each in channel_ids]
        try:
            await self._connection.execute(insert(ChannelRow), rows)
        except IntegrityError:
            raise Refusal("channel-taken") from None

    async def set_members(self, campaign_id: int, user_ids: Collection[int]) -> None:
        await self._connection.execute(delete(MemberRow).filter_by(campaign_id=campaign_id))
        rows = [{"campaign_id": campaign_id, "user_id": each} for each in user_ids]
        await self._connection.execute(insert(MemberRow), rows)

    async def _first(self, query: Select[int, int, int], **values: int) -> Campaign | None:
        """A writer keeps the campaign to itself until it commits."""
        found = await self._connection.execute(_LOCKING[query] if self._locks else query, values)
        return next((Campaign(*row) for row in found), None)
