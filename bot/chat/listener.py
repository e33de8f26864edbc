"""Hearing ordinary messages, each once and in order, and those that were missed as well.

A channel is behind from the time that the bot connects, or fails to save one of its messages,
until its history has been read from its bookmark. Its campaign chases nobody meanwhile.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterable
from weakref import WeakValueDictionary

import discord

from bot.chat import callers, messages
from bot.chat.delivery import failures
from bot.chat.delivery.failures import UNREACHABLE, Failure
from bot.chat.delivery.sender import Sender
from bot.chat.missed_changes import MissedChanges
from bot.core.refusal import Refusal
from bot.engine.gateway_events import GatewayEvents

log = logging.getLogger(__name__)
_READERS = 3  # channels at a time
_PAGE = 100


class Listener:
    def __init__(
        self, gateway_events: GatewayEvents, sender: Sender, shard_ids: Iterable[int]
    ) -> None:
        self._gateway_events = gateway_events
        self._sender = sender
        self._connection = sender.connection
        self.shards_away = set(shard_ids)
        self._shards_behind: set[int] = set()
        self._behind: dict[int, int] = {}  # each channel, with its campaign or 0
        self._campaigns_behind: Counter[int] = Counter()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._sweeping = asyncio.Lock()
        self._missed_changes = MissedChanges(gateway_events, sender)

    def is_behind(self, campaign_id: int) -> bool:
        unsure = self.shards_away or self._shards_behind or self._campaigns_behind[0]
        return bool(unsure or self._campaigns_behind[campaign_id])

    def begin_session(self, shard_id: int) -> None:
        """Discord sends nothing of what happened before a new one."""
        self._shards_behind.add(shard_id)
        self._missed_changes.begin_session(shard_id)
        self.shards_away.discard(shard_id)

    async def find_threads(self, guild: discord.Guild) -> None:
        """Those in which nothing was written until the bot was down have no bookmark yet."""
        await self._list_channels()
        for thread in guild.threads:
            is_new = not self._gateway_events.may_matter(thread.id)
            if is_new and self._gateway_events.may_matter(thread.parent_id):
                mark = await self._gateway_events.bookmark(thread.id, thread.parent_id)
                if mark and (thread.last_message_id or 0) > mark.last_read:
                    self._fall_behind(thread.id, mark.campaign_id)

    async def hear(self, message: discord.Message) -> None:
        channel_id = message.channel.id
        is_repeat = self._is_from_a_proxy(message)
        if not ((is_repeat or messages.is_by_hand(message)) and self._may_matter(channel_id)):
            return
        async with self._lock(channel_id):
            try:
                if channel_id in self._behind:
                    await self._read_missed(channel_id, before=message.id)
                if is_repeat:
                    caller = callers.caller_of(self._connection.client, message)
                    await self._gateway_events.repeated(caller, message.content)
                else:
                    await self._take(message, was_missed=False)
            except (Refusal, *UNREACHABLE):
                if channel_id not in self._behind:
                    self._fall_behind(channel_id, 0)  # whose it is may be unreadable too

    async def hear_edit(self, message: discord.Message) -> None:
        """Follow an edit. One that cannot be saved is found again when the bot next connects."""
        if (
            messages.is_by_hand(message)
            and message.content
            and self._may_matter(message.channel.id)
        ):
            async with self._lock(message.channel.id):
                outcome = await self._gateway_events.edited(
                    callers.caller_of(self._connection.client, message), message.content
                )
            await self._sender.deliver(outcome.items)

    async def catch_up(self) -> None:
        """Never raises. What fails stays behind, for the next time."""
        if self._sweeping.locked():
            return
        async with self._sweeping:
            try:
                await self._list_channels()
            except Refusal:
                return
            waiting = iter(list(self._behind))
            await asyncio.gather(*(self._read_each(waiting) for _ in range(_READERS)))
        await self._missed_changes.look()

    async def _list_channels(self) -> None:
        for shard_id in list(self._shards_behind):
            for channel_id, campaign_id in (
                await self._gateway_events.bookmarked_on(shard_id)
            ).items():
                self._fall_behind(channel_id, campaign_id)
            self._shards_behind.discard(shard_id)

    async def _read_each(self, channel_ids: Iterable[int]) -> None:
        for channel_id in channel_ids:
            async with self._lock(channel_id):
                try:
                    if channel_id in self._behind:
                        await self._read_missed(channel_id)
                except (Refusal, *UNREACHABLE) as error:
                    why = failures.described(error)
                    log.warning("Could not catch up with channel %d: %s", channel_id, why)

    async def _read_missed(self, channel_id: int, before: int | None = None) -> None:
        mark = await self._gateway_events.bookmark(channel_id, self._parent_of(channel_id))
        try:
            if mark:
                self._fall_behind(channel_id, mark.campaign_id)
                await self._read_from(channel_id, mark.last_read, before)
        except discord.HTTPException as error:
            if not failures.is_lasting(error):
                raise
            if mark and failures.judge(error) is Failure.CHANNEL_GONE:
                gone = await self._gateway_events.channel_gone(channel_id, None, mark.campaign_id)
                await self._sender.deliver(gone.items)
        self._catch_up_with(channel_id)

    async def _read_from(self, channel_id: int, after: int, before: int | None) -> None:
        """Take in what was missed. From `before` on, the gateway brings the messages."""
        channel = self._connection.channel(channel_id)
        while True:
            await self._connection.rate_limiter.wait_turn()
            page = [m async for m in channel.history(limit=_PAGE, after=discord.Object(after))]
            for message in filter(messages.is_by_hand, page):
                if before is None or message.id < before:
                    await self._take(message, was_missed=True)
            if len(page) < _PAGE:
                return
            after = page[-1].id

    async def _take(self, message: discord.Message, was_missed: bool) -> None:
        caller = callers.caller_of(self._connection.client, message)
        try:
            written = await messages.written(
                self._connection, self._gateway_events, message, caller, was_missed
            )
            outcome = await self._gateway_events.written(caller, written)
        except Refusal:
            raise
        except Exception:  # trying again would fail again, and stop its campaign's clocks for good
            log.exception("Could not take in message %d", message.id)
        else:
            await self._sender.deliver(outcome.items)

    def _is_from_a_proxy(self, message: discord.Message) -> bool:
        is_own = message.application_id == self._connection.client.application_id
        webhook_id = message.webhook_id if message.content and not is_own else None
        return webhook_id is not None and not self._sender.webhooks.is_own(webhook_id)

    def _fall_behind(self, channel_id: int, campaign_id: int) -> None:
        self._catch_up_with(channel_id)
        self._behind[channel_id] = campaign_id
        self._campaigns_behind[campaign_id] += 1

    def _catch_up_with(self, channel_id: int) -> None:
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
