"""Handles Discord events that are not commands: new, edited and deleted messages and channels."""

from collections.abc import Collection
from dataclasses import replace

from bot.engine import commit
from bot.engine.tables import TableFactory
from bot.store.bookmarks import Bookmark
from bot.store.database import Database, UnitOfWork
from bot.store.messages import MessageOrigin, StoredMessage
from bot.store.shards import Shards
from bot.table import channels, listening, undelivered
from bot.table.caller import Caller
from bot.table.listening import IncomingMessage
from bot.table.posts import OutboxItem, Outcome
from bot.table.state import ONLY, Settings
from bot.table.table import Table


class GatewayEvents:
    """Applies gateway events to the campaigns that they concern."""

    def __init__(self, database: Database, tables: TableFactory) -> None:
        self._database = database
        self._tables = tables

    def may_matter(self, *channel_ids: int | None) -> bool:
        """Return whether any of the channels may have a bookmark, without querying the database."""
        return not self._database.bookmarked.isdisjoint(channel_ids)

    async def bookmarked_on(self, shard_id: int) -> dict[int, int]:
        """Return a shard's bookmarked channels, each with its campaign's id."""
        shard = Shards((shard_id,), self._database.shards.count)
        return await self._database.read(lambda unit: unit.bookmarks.on_shards(shard))

    async def bookmark(self, channel_id: int, parent_id: int | None = None) -> Bookmark | None:
        """Return the channel's bookmark, or None if its messages do not matter.

        A thread that has none yet is read from where its parent's threads began to matter.
        """
        return await self._database.read(lambda unit: _bookmark(unit, channel_id, parent_id))

    async def copies_messages(self, caller: Caller) -> bool:
        """Return whether the caller's campaign reposts ordinary messages in character."""

        def work(unit: UnitOfWork) -> bool:
            table = self._table(unit, caller, None)
            return table is not None and table.is_on(listening.SPEAK_IN_CHARACTER)

        return await self._database.read(work)

    async def written(self, caller: Caller, written: IncomingMessage) -> Outcome:
        """Run the hook for a new message in a bookmarked channel, and advance the bookmark.

        A message counts once, however often it is read.
        """
        channel_id, message_id = caller.channel_id, caller.message_id or 0

        def work(unit: UnitOfWork) -> Outcome:
            mark = _bookmark(unit, channel_id, caller.parent_id)
            if mark is None or message_id <= mark.last_read:
                return Outcome()
            table = self._table(unit, caller, None if caller.guild_id else mark.campaign_id)
            if table is None or table.campaign.id != mark.campaign_id:  # it left that campaign
                unit.bookmarks.remove([channel_id])
                return Outcome()
            unit.bookmarks.put(mark._replace(last_read=message_id))
            listening.MESSAGE_WRITTEN.run(table, written)
            return self._tables.conclude(unit, table)

        return await self._database.write(work)

    async def edited(self, caller: Caller, text: str) -> Outcome:
        """Run the hook for an edited message, if a user wrote it and it belongs to an entry."""

        def work(unit: UnitOfWork) -> Outcome:
            for stored in unit.messages.among([caller.message_id or 0]):
                table = self._table(unit, caller, stored.campaign_id)
                if table and stored.origin in (MessageOrigin.PERSON, MessageOrigin.COPIED):
                    listening.MESSAGE_EDITED.run(table, stored, text)
                    return self._tables.conclude(unit, table)
            return Outcome()

        return await self._database.write(work)

    async def repeated(self, caller: Caller, text: str) -> None:
        """Run the hook for another bot's webhook message, which may repeat a user's message."""

        def work(unit: UnitOfWork) -> None:
            table, message_id = self._table(unit, caller, None), caller.message_id or 0
            if table and listening.keeps_messages(table) and not unit.messages.among([message_id]):
                listening.MESSAGE_REPEATED.run(table, message_id, text)

        await self._database.write(work)

    async def campaigns_on(self, shard_id: int) -> list[int]:
        shard = Shards((shard_id,), self._database.shards.count)
        return await self._database.read(lambda unit: unit.campaigns.with_messages(shard))

    async def latest_messages(
        self, campaign_id: int, most: int, before: StoredMessage | None
    ) -> list[StoredMessage]:
        return await self._database.read(
            lambda unit: unit.messages.latest_of(campaign_id, most, before)
        )

    async def deleted(self, channel_id: int, message_ids: Collection[int]) -> Outcome:
        """Forget deleted messages, run their hook, and repost the tracker if it was among them."""

        def look_up(unit: UnitOfWork) -> tuple[int | None, list[StoredMessage], bool]:
            """Return their campaign's id, their stored rows, and whether one was the tracker."""
            tracker, stored = unit.outbox.tracker(channel_id), unit.messages.among(message_ids)
            if tracker and tracker[1] in message_ids:
                return tracker[0], stored, True
            return stored[0].campaign_id if stored else None, stored, False

        def work(unit: UnitOfWork) -> Outcome:
            campaign_id, stored, lost_tracker = look_up(unit)
            table = self._table(unit, Caller(channel_id), campaign_id) if campaign_id else None
            if table is None:
                return Outcome()
            unit.messages.forget(message_ids)
            for each in stored:
                listening.MESSAGE_DELETED.run(table, each)
            if lost_tracker:
                unit.outbox.set_tracker(table.campaign.id, channel_id, None)
            return commit.save(unit, table, self._tables.render, repost_pins=lost_tracker)

        campaign_id, *_ = await self._database.read(look_up)  # most are unknown, and need no lock
        return await self._database.write(work) if campaign_id else Outcome()

    async def channel_gone(
        self, channel_id: int, parent_id: int | None = None, campaign_id: int | None = None
    ) -> Outcome:
        """Forget a deleted channel's messages, tracker and bookmark, and run its hook."""
        caller = Caller(channel_id, parent_id=parent_id)

        def work(unit: UnitOfWork) -> Outcome:
            table = self._table(unit, caller, campaign_id)
            if table is None:
                return Outcome()
            unit.messages.forget_channel(table.campaign.id, channel_id)
            unit.outbox.set_tracker(table.campaign.id, channel_id, None)
            unit.bookmarks.remove([channel_id])
            channels.CHANNEL_GONE.run(replace(table, caller=Caller(channel_id)))
            return self._tables.conclude(unit, table)

        return await self._database.write(work)

    async def not_delivered(self, item: OutboxItem, users: Collection[int]) -> None:
        """Queue the GMs' notice that a private post will never reach these users."""

        def work(unit: UnitOfWork) -> None:
            table = self._table(unit, Caller(item.post.channel_id), item.campaign_id)
            if table and item.post.number:
                undelivered.report(table, item.post.number, users)
                commit.save(unit, table, self._tables.render)

        if users:
            await self._database.write(work)

    async def thread_locked(
        self,
        thread_id: int,
        is_locked: bool,
        campaign_id: int | None = None,
        parent_id: int | None = None,
    ) -> Outcome:
        """Stop the clocks of a locked thread, or start them afresh once it is unlocked."""
        caller = Caller(thread_id, parent_id=parent_id)

        def has_changed(unit: UnitOfWork) -> bool:
            table = self._table(unit, caller, campaign_id)
            return table is not None and is_locked != (thread_id in channels.locked(table))

        def work(unit: UnitOfWork) -> Outcome:
            if (table := self._table(unit, caller, campaign_id)) is None:
                return Outcome()
            channels.set_locked(table, thread_id, is_locked)
            return self._tables.conclude(unit, table)

        return (
            await self._database.write(work)
            if await self._database.read(has_changed)
            else Outcome()
        )

    def _table(self, unit: UnitOfWork, caller: Caller, campaign_id: int | None) -> Table | None:
        """Load the campaign with that id, or else the caller's. Return None unless it is open."""
        campaign = (
            unit.campaigns.get(campaign_id)
            if campaign_id
            else unit.campaigns.in_channel(caller.channel_id, caller.parent_id)
        )
        table = campaign and self._tables.of_campaign(unit, campaign, caller)
        return table if table and table.documents.get(Settings, ONLY) else None


def _bookmark(unit: UnitOfWork, channel_id: int, parent_id: int | None) -> Bookmark | None:
    if own := unit.bookmarks.get(channel_id):
        return own
    parent = unit.bookmarks.get(parent_id) if parent_id else None
    if parent and parent.threads_since:
        return Bookmark(channel_id, parent.campaign_id, parent.threads_since)
    return None
