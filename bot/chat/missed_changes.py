"""Finds the messages that were deleted or edited while the bot was not connected.

Discord does not report them afterwards, so each campaign's latest messages are looked for in its
channels' history. The requests wait until nothing more urgent is being sent.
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

MESSAGES_CHECKED = 200  # of each campaign
_MOST_PAGES = 10  # of a channel's history, which also holds messages that the bot does not track
_PAGE_SIZE = 100


class MissedChanges:
    """Checks each campaign's latest messages once after every new gateway session."""

    def __init__(self, gateway_events: GatewayEvents, sender: Sender) -> None:
        self._gateway_events = gateway_events
        self._sender = sender
        self._connection = sender.connection
        self._shards: set[int] = set()
        self._campaigns: set[int] = set()
        self._checking = asyncio.Lock()

    def begin_session(self, shard_id: int) -> None:
        """Mark the shard's campaigns as unchecked."""
        self._shards.add(shard_id)

    async def look(self) -> None:
        """Check each campaign that is still unchecked. One that fails is left for the next call."""
        if self._checking.locked():
            return
        async with self._checking:
            try:
                for shard_id in list(self._shards):
                    self._campaigns.update(await self._gateway_events.campaigns_on(shard_id))
                    self._shards.discard(shard_id)
                for campaign_id in sorted(self._campaigns):
                    await self._check_campaign(campaign_id)
            except Refusal:
                log.warning("Could not look for deleted messages, as the database is out of reach")

    async def _check_campaign(self, campaign_id: int) -> None:
        await self._connection.rate_limiter.wait_until_idle()
        by_channel = defaultdict[int, dict[int, StoredMessage]](dict)
        for stored in await self._gateway_events.latest_messages(campaign_id, MESSAGES_CHECKED):
            if stored.origin != MessageOrigin.DIRECT:
                by_channel[stored.channel_id][stored.id] = stored
        self._campaigns.discard(campaign_id)
        for channel_id, known in by_channel.items():
            try:
                await self._check_channel(channel_id, known)
            except REQUEST_ERRORS as error:
                if not failures.is_permanent(error):
                    self._campaigns.add(campaign_id)

    async def _check_channel(self, channel_id: int, known: dict[int, StoredMessage]) -> None:
        """Compare the known messages with the channel's history, and record what has changed."""
        if self._connection.lacks(channel_id, "read_message_history"):
            return
        channel, missing, before = self._connection.channel(channel_id), set(known), max(known) + 1
        for _ in range(_MOST_PAGES):
            await self._connection.rate_limiter.wait_until_idle()
            page = [
                m async for m in channel.history(limit=_PAGE_SIZE, before=discord.Object(before))
            ]
            for message in (each for each in page if each.id in known):
                missing.discard(message.id)
                await self._record_edit(message)
            before = min(each.id for each in page) if len(page) == _PAGE_SIZE else 0
            if before <= min(known):
                break
        for message_id in sorted(each for each in missing if each > before):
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
