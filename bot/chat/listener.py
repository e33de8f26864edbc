"""Reads ordinary messages, each once and in order, including those that the bot missed.

A channel is "behind" from the time that the bot connects, or fails to save one of its messages,
until its history has been read from its bookmark. Meanwhile its campaign sends no reminders.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterable
from weakref import WeakValueDictionary

import discord

from bot.chat import callers, messages
from bot.chat.delivery import failures
from bot.chat.delivery.failures import REQUEST_ERRORS, Failure
from bot.chat.delivery.sender import Sender
from bot.chat.missed_changes import MissedChanges
from bot.core.refusal import Refusal
from bot.engine.gateway_events import GatewayEvents

log = logging.getLogger(__name__)
_CHANNELS_AT_A_TIME = 3
_PAGE_SIZE = 100


class Listener:
    """Passes messages and edits to the engine, and tracks which channels are behind."""

    def __init__(
        self, gateway_events: GatewayEvents, sender: Sender, shard_ids: Iterable[int]
    ) -> None:
        self._gateway_events = gateway_events
        self._sender = sender
        self._connection = sender.connection
        self.shards_away = set(shard_ids)
        self._shards_behind: set[int] = set()
        self._behind: dict[int, int] = {}  # channel id to campaign id, or 0 if unknown
        self._campaigns_behind: Counter[int] = Counter()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._catching_up = asyncio.Lock()
        self._missed_changes = MissedChanges(gateway_events, sender)

    def is_behind(self, campaign_id: int) -> bool:
        """Return whether the campaign may have messages that the bot has not read yet."""
        unsure = self.shards_away or self._shards_behind or self._campaigns_behind[0]
        return bool(unsure or self._campaigns_behind[campaign_id])

    def begin_session(self, shard_id: int) -> None:
        """Mark a shard's channels as behind, since a new gateway session replays no events."""
        self._shards_behind.add(shard_id)
        self._missed_changes.begin_session(shard_id)
        self.shards_away.discard(shard_id)

    async def find_threads(self, guild: discord.Guild) -> None:
        """Mark as behind the server's threads whose first messages the bot missed.

        They have no bookmark yet, so they are found through their parent channel's.
        """
        await self._mark_shard_channels_behind()
        for thread in guild.threads:
            is_new = not self._gateway_events.may_matter(thread.id)
            if is_new and self._gateway_events.may_matter(thread.parent_id):
                bookmark = await self._gateway_events.bookmark(thread.id, thread.parent_id)
                if bookmark and (thread.last_message_id or 0) > bookmark.last_read:
                    self._mark_behind(thread.id, bookmark.campaign_id)

    async def hear(self, message: discord.Message) -> None:
        """Process a new message, after any that were missed in its channel."""
        channel_id = message.channel.id
        is_proxied = self._is_from_a_proxy(message)
        if not (
            (is_proxied or messages.is_from_a_person(message)) and self._may_matter(channel_id)
        ):
            return
        async with self._lock(channel_id):
            try:
                if channel_id in self._behind:
                    await self._read_missed(channel_id, before=message.id)
                if is_proxied:
                    caller = callers.caller_of(self._connection.client, message)
                    await self._gateway_events.repeated(caller, message.content)
                else:
                    await self._process(message, was_missed=False)
            except (Refusal, *REQUEST_ERRORS):
                if channel_id not in self._behind:
                    self._mark_behind(channel_id, 0)  # looking up its campaign may fail too

    async def process_edit(self, message: discord.Message) -> None:
        """Process an edit. One that cannot be saved is found again when the bot next connects."""
        if (
            messages.is_from_a_person(message)
            and message.content
            and self._may_matter(message.channel.id)
        ):
            async with self._lock(message.channel.id):
                outcome = await self._gateway_events.edited(
                    callers.caller_of(self._connection.client, message), message.content
                )
            await self._sender.deliver(outcome.items)

    async def catch_up(self) -> None:
        """Read the channels that are behind, and then look for missed edits and deletions.

        If Discord or the database is unreachable, the channel stays behind until the next call.
        """
        if self._catching_up.locked():
            return
        async with self._catching_up:
            try:
                await self._mark_shard_channels_behind()
            except Refusal:
                return
            waiting = iter(list(self._behind))
            await asyncio.gather(*(self._read_each(waiting) for _ in range(_CHANNELS_AT_A_TIME)))
        await self._missed_changes.look()

    async def _mark_shard_channels_behind(self) -> None:
        """Mark as behind every bookmarked channel of the shards that began a new session."""
        for shard_id in list(self._shards_behind):
            for channel_id, campaign_id in (
                await self._gateway_events.bookmarked_on(shard_id)
            ).items():
                self._mark_behind(channel_id, campaign_id)
            self._shards_behind.discard(shard_id)

    async def _read_each(self, channel_ids: Iterable[int]) -> None:
        for channel_id in channel_ids:
            async with self._lock(channel_id):
                try:
                    if channel_id in self._behind:
                        await self._read_missed(channel_id)
                except (Refusal, *REQUEST_ERRORS) as error:
                    why = failures.describe_for_log(error)
                    log.warning("Could not catch up with channel %d: %s", channel_id, why)

    async def _read_missed(self, channel_id: int, before: int | None = None) -> None:
        """Read a channel from its bookmark, and mark it as caught up.

        A channel that is deleted or cannot be read also counts as caught up.
        """
        bookmark = await self._gateway_events.bookmark(channel_id, self._parent_of(channel_id))
        try:
            if bookmark:
                self._mark_behind(channel_id, bookmark.campaign_id)
                await self._read_from(channel_id, bookmark.last_read, before)
        except discord.HTTPException as error:
            if not failures.is_permanent(error):
                raise
            if bookmark and failures.classify(error) is Failure.CHANNEL_GONE:
                gone = await self._gateway_events.channel_gone(
                    channel_id, None, bookmark.campaign_id
                )
                await self._sender.deliver(gone.items)
        self._mark_caught_up(channel_id)

    async def _read_from(self, channel_id: int, after: int, before: int | None) -> None:
        """Process the history after `after`. From `before` on, the gateway brings the messages."""
        channel = self._connection.channel(channel_id)
        while True:
            await self._connection.rate_limiter.wait_turn()
            page = [m async for m in channel.history(limit=_PAGE_SIZE, after=discord.Object(after))]
            for message in filter(messages.is_from_a_person, page):
                if before is None or message.id < before:
                    await self._process(message, was_missed=True)
            if len(page) < _PAGE_SIZE:
                return
            after = page[-1].id

    async def _process(self, message: discord.Message, was_missed: bool) -> None:
        caller = callers.caller_of(self._connection.client, message)
        try:
            written = await messages.to_incoming_message(
                self._connection, self._gateway_events, message, caller, was_missed
            )
            outcome = await self._gateway_events.written(caller, written)
        except Refusal:
            raise
        except Exception:  # a retry would fail too, and hold up the campaign's reminders for good
            log.exception("Could not take in message %d", message.id)
        else:
            await self._sender.deliver(outcome.items)

    def _is_from_a_proxy(self, message: discord.Message) -> bool:
        """Return whether the message is text that someone else's webhook posted."""
        is_own = message.application_id == self._connection.client.application_id
        webhook_id = message.webhook_id if message.content and not is_own else None
        return webhook_id is not None and not self._sender.webhooks.is_own(webhook_id)

    def _mark_behind(self, channel_id: int, campaign_id: int) -> None:
        self._mark_caught_up(channel_id)
        self._behind[channel_id] = campaign_id
        self._campaigns_behind[campaign_id] += 1

    def _mark_caught_up(self, channel_id: int) -> None:
        if (campaign_id := self._behind.pop(channel_id, None)) is not None:
            self._campaigns_behind[campaign_id] -= 1
            if not self._campaigns_behind[campaign_id]:
                del self._campaigns_behind[campaign_id]

    def _may_matter(self, channel_id: int) -> bool:
        return self._gateway_events.may_matter(channel_id, self._parent_of(channel_id))

    def _parent_of(self, channel_id: int) -> int | None:
        return getattr(self._connection.client.get_channel(channel_id), "parent_id", None)

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())
