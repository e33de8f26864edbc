"""Finds the messages that were deleted or edited while the bot was not connected.

Discord does not report them afterwards, so each campaign's messages are looked for in its channels'
history, newest first. The requests wait until nothing more urgent is being sent.
"""

import asyncio
import logging
from collections import defaultdict

import discord

from bot.chat import callers, messages
from bot.chat.delivery import failures
from bot.chat.delivery.failures import REQUEST_ERRORS
from bot.chat.delivery.sender import Sender
from bot.core.refusal import Refusal
from bot.engine.gateway_events import GatewayEvents
from bot.store.messages import MessageOrigin, StoredMessage

log = logging.getLogger(__name__)

MESSAGES_AT_A_TIME = 200  # of each campaign
_PAGE_SIZE = 100


class MissedChanges:
    """Checks all of each campaign's messages once after every new gateway session."""

    def __init__(self, gateway_events: GatewayEvents, sender: Sender) -> None:
        self._gateway_events = gateway_events
        self._sender = sender
        self._connection = sender.connection
        self._shards: set[int] = set()
        # Each unfinished campaign, with the oldest of its messages that has been checked.
        self._campaigns: dict[int, StoredMessage | None] = {}
        self._checking = asyncio.Lock()

    def begin_session(self, shard_id: int) -> None:
        """Mark the shard's campaigns as unchecked."""
        self._shards.add(shard_id)

    async def look(self) -> None:
        """Check the next messages of each unfinished campaign. A failure is tried again next time.

        A long campaign takes many calls, so that it does not hold up the others.
        """
        if self._checking.locked():
            return
        async with self._checking:
            try:
                for shard_id in list(self._shards):
                    campaigns = await self._gateway_events.campaigns_on(shard_id)
                    self._campaigns.update(dict.fromkeys(campaigns))
                    self._shards.discard(shard_id)
                for campaign_id in sorted(self._campaigns):
                    await self._check_campaign(campaign_id)
            except Refusal:
                log.warning("Could not look for deleted messages, as the database is out of reach")

    async def _check_campaign(self, campaign_id: int) -> None:
        await self._connection.rate_limiter.wait_until_idle()
        batch = await self._gateway_events.latest_messages(
            campaign_id, MESSAGES_AT_A_TIME, self._campaigns[campaign_id]
        )
        by_channel = defaultdict[int, set[int]](set)
        for stored in (each for each in batch if each.origin != MessageOrigin.DIRECT):
            by_channel[stored.channel_id].add(stored.id)
        is_checked = True
        for channel_id, message_ids in by_channel.items():
            try:
                await self._check_channel(channel_id, message_ids)
            except REQUEST_ERRORS as error:
                is_checked &= failures.is_permanent(error)
        if is_checked and len(batch) == MESSAGES_AT_A_TIME:
            self._campaigns[campaign_id] = batch[-1]
        elif is_checked:
            del self._campaigns[campaign_id]

    async def _check_channel(self, channel_id: int, unchecked: set[int]) -> None:
        """Compare the messages with the channel's history, and record what has changed.

        Each page starts at a message that is still unchecked, which skips long stretches of chat.
        """
        if self._connection.lacks(channel_id, "read_message_history"):
            return
        channel = self._connection.channel(channel_id)
        while unchecked:
            await self._connection.rate_limiter.wait_until_idle()
            newest = max(unchecked)
            before = discord.Object(newest + 1)
            page = {m.id: m async for m in channel.history(limit=_PAGE_SIZE, before=before)}
            oldest = min(newest, *page) if len(page) == _PAGE_SIZE else 0
            for message_id in sorted(each for each in unchecked if each >= oldest):
                unchecked.remove(message_id)
                if message_id in page:
                    await self._record_edit(page[message_id])
                else:
                    await self._confirm_deletion(channel_id, message_id)

    async def _record_edit(self, message: discord.Message) -> None:
        if message.edited_at and message.content and messages.is_from_a_person(message):
            caller = callers.caller_of(self._connection.client, message)
            await self._sender.deliver(
                (await self._gateway_events.edited(caller, message.content)).items
            )

    async def _confirm_deletion(self, channel_id: int, message_id: int) -> None:
        """Record a message as deleted if Discord says that it does not exist.

        It is fetched by id, because a history that the bot may not read just comes back empty.
        """
        await self._connection.rate_limiter.wait_until_idle()
        try:
            await self._connection.channel(channel_id).fetch_message(message_id)
        except discord.NotFound as error:
            if error.code != failures.UNKNOWN_MESSAGE:
                raise
            await self._sender.deliver(
                (await self._gateway_events.deleted(channel_id, [message_id])).items
            )
