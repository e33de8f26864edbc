"""Campaigns, their documents, and the indexes that lead to them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.stored import Json
from bot.store.models import CampaignRow, ChannelRow, DocumentRow, MemberRow

_COLUMNS = (CampaignRow.id, CampaignRow.guild_id, CampaignRow.last_number, CampaignRow.last_id)


@dataclass
class Campaign:
    id: int
    guild_id: int
    last_number: int = 0
    last_id: int = 0


@dataclass(frozen=True)
class Change:
    kind: str
    key: str
    before: Json | None
    after: Json | None


class Campaigns:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def create(self, guild_id: int) -> Campaign:
        statement = insert(CampaignRow).values(guild_id=guild_id).returning(CampaignRow.id)
        return Campaign((await self._connection.execute(statement)).scalar_one(), guild_id)

    async def delete(self, campaign_id: int) -> None:
        await self._connection.execute(delete(CampaignRow).filter_by(id=campaign_id))

    async def get(self, campaign_id: int) -> Campaign | None:
        found = await self._connection.execute(
            select(*_COLUMNS).where(CampaignRow.id == campaign_id)
        )
        return next((Campaign(*row) for row in found), None)

    async def in_channel(self, channel_id: int, parent_id: int | None = None) -> Campaign | None:
        """The channel's own campaign, or else its parent's."""
        found = await self._connection.execute(
            select(*_COLUMNS)
            .join(ChannelRow)
            .where(ChannelRow.id.in_([channel_id, parent_id or channel_id]))
            .order_by(ChannelRow.id != channel_id)
        )
        return next((Campaign(*row) for row in found), None)

    async def of_member(self, user_id: int) -> list[Campaign]:
        found = await self._connection.execute(
            select(*_COLUMNS).join(MemberRow).where(MemberRow.user_id == user_id)
        )
        return [Campaign(*row) for row in found]

    async def due(self, now: datetime) -> Sequence[int]:
        found = await self._connection.scalars(
            select(CampaignRow.id).where(CampaignRow.due_at <= now).order_by(CampaignRow.due_at)
        )
        return found.all()

    async def next_due(self) -> datetime | None:
        due = CampaignRow.due_at
        return await self._connection.scalar(
            select(due).where(due.is_not(None)).order_by(due).limit(1)
        )

    async def save(self, campaign: Campaign, due_at: datetime | None) -> None:
        await self._connection.execute(
            update(CampaignRow)
            .where(CampaignRow.id == campaign.id)
            .values(last_number=campaign.last_number, last_id=campaign.last_id, due_at=due_at)
        )

    async def documents(self, campaign_id: int) -> Sequence[Json]:
        found = await self._connection.scalars(
            select(DocumentRow.body).where(DocumentRow.campaign_id == campaign_id)
        )
        return found.all()

    async def document(self, campaign_id: int, kind: str, key: str) -> Json | None:
        address = {"campaign_id": campaign_id, "kind": kind, "key": key}
        return await self._connection.scalar(select(DocumentRow.body).filter_by(**address))

    async def find_document(self, kind: str, key: str) -> tuple[int, Json] | None:
        """A document and its campaign, for the kinds whose key is a channel."""
        found = await self._connection.execute(
            select(DocumentRow.campaign_id, DocumentRow.body).filter_by(kind=kind, key=key)
        )
        return next(((row.campaign_id, row.body) for row in found), None)

    async def apply(self, campaign_id: int, change: Change) -> None:
        address = {"campaign_id": campaign_id, "kind": change.kind, "key": change.key}
        if change.before is None:
            await self._connection.execute(insert(DocumentRow).values(**address, body=change.after))
        elif change.after is None:
            await self._connection.execute(delete(DocumentRow).filter_by(**address))
        else:
            await self._connection.execute(
                update(DocumentRow).filter_by(**address).values(body=change.after)
            )

    async def set_channels(self, campaign_id: int, channel_ids: Collection[int]) -> None:
        await self._connection.execute(delete(ChannelRow).filter_by(campaign_id=campaign_id))
        rows = [{"campaign_id": campaign_id, "id": each} for each in channel_ids]
        await self._connection.execute(insert(ChannelRow), rows)

    async def set_members(self, campaign_id: int, user_ids: Collection[int]) -> None:
        await self._connection.execute(delete(MemberRow).filter_by(campaign_id=campaign_id))
        rows = [{"campaign_id": campaign_id, "user_id": each} for each in user_ids]
        await self._connection.execute(insert(MemberRow), rows)
