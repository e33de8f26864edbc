"""Getting posts that are already decided into their channels."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord
from discord.http import Route

from bot.chat import sending
from bot.chat.delivery.pacer import Pacer
from bot.engine.post_queue import PostQueue
from bot.render.formatter import Formatter, channel_link
from bot.table.posts import Parcel

log = logging.getLogger(__name__)
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
_UNKNOWN_CHANNEL = 10003
_UNKNOWN_MESSAGE = 10008
_THREAD_ARCHIVED = 50083


class Sender:
    def __init__(self, client: discord.Client, post_queue: PostQueue, pacer: Pacer) -> None:
        self._client = client
        self.post_queue = post_queue
        self._pacer = pacer
        self._in_hand: set[int] = set()
        self._channel_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def deliver(self, parcels: Iterable[Parcel]) -> None:
        """Each channel's posts in order, and no channel waiting for another. Never raises."""
        by_channel: dict[int, list[Parcel]] = {}
        # A long backlog outlasts its lease, and is then claimed again while it is still in hand.
        taken = [parcel for parcel in parcels if parcel.id not in self._in_hand]
        for parcel in taken:
            by_channel.setdefault(parcel.post.channel_id, []).append(parcel)
        self._in_hand.update(parcel.id for parcel in taken if parcel.id)
        await asyncio.gather(*(self._deliver_to(*each) for each in by_channel.items()))

    async def _deliver_to(self, channel_id: int, parcels: list[Parcel]) -> None:
        try:
            async with self._channel_locks.setdefault(channel_id, asyncio.Lock()):
                for place, parcel in enumerate(parcels):
                    if not await self._attempt(parcel):
                        await self._put_off(parcels[place:])
                        return
        except Exception:
            log.exception("Could not deliver to channel %d", channel_id)
            with suppress(Exception):  # if the database is at fault, their lease runs out instead
                await self._put_off(parcels)
        finally:
            self._in_hand.difference_update(parcel.id for parcel in parcels)

    async def _attempt(self, parcel: Parcel) -> bool:
        """True if the post needs no further try."""
        await self._pacer.wait_turn()
        if not await self.post_queue.is_wanted(parcel):
            return True
        # By id alone: an archived thread is in no cache, but sending to it reopens it.
        channel = self._client.get_partial_messageable(parcel.post.channel_id)
        # No timeout but aiohttp's: cancelled during a global 429, discord.py never sends again.
        try:
            if parcel.post.is_tracker:
                await self._show_tracker(channel, parcel)
            elif not await self._arrived_as_reply(parcel):
                await _send(channel, parcel)
        except UNREACHABLE as error:
            log.warning("Could not post in channel %d: %s", channel.id, error, extra=_about(parcel))
            if getattr(error, "code", None) != _UNKNOWN_CHANNEL:
                return False
            await self._tell_gms(parcel)
        await self.post_queue.settle(parcel)
        return True

    async def _arrived_as_reply(self, parcel: Parcel) -> bool:
        """Replies take no nonce, but for 15 minutes Discord will say what it was answered."""
        if parcel.post.reply_token is None or parcel.attempts:
            return False
        route = Route(
            "GET",
            "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
            webhook_id=self._client.application_id,
            webhook_token=parcel.post.reply_token,
        )
        try:
            original = await self._client.http.request(route)
        except UNREACHABLE:
            return False
        return not original.get("flags", 0) & discord.MessageFlags.ephemeral.flag

    async def _put_off(self, parcels: list[Parcel]) -> None:
        lost = [parcel for parcel in parcels if not await self.post_queue.try_later(parcel)]
        if lost:
            log.error("Gave up on channel %d", lost[0].post.channel_id, extra=_about(lost[0]))
            await self._tell_gms(min(lost, key=lambda parcel: parcel.post.is_tracker))

    async def _tell_gms(self, lost: Parcel) -> None:
        """Once, by direct message, since the channel is what fails."""
        settings = await self.post_queue.settings_of(lost)
        if settings is None or lost.post.is_tracker:
            return
        channel = channel_link(lost.post.channel_id)
        text = Formatter(settings.language).say("post-lost", name=settings.name, channel=channel)
        for gm in settings.gms:
            with suppress(*UNREACHABLE):
                await (await self._client.create_dm(discord.Object(gm))).send(text)

    async def _show_tracker(self, channel: discord.PartialMessageable, parcel: Parcel) -> None:
        message_id = await self.post_queue.tracker_message(channel.id)
        pinned = channel.get_partial_message(message_id) if message_id else None
        if pinned and not await _edit(pinned, parcel):
            pinned = None
        if parcel.post.is_last:
            await self.post_queue.set_tracker_message(parcel, None)
            if pinned:
                with suppress(discord.HTTPException):
                    await pinned.unpin()
        elif pinned is None:
            sent = await _send(channel, parcel)
            await self.post_queue.set_tracker_message(parcel, sent.id)
            with suppress(discord.HTTPException):  # without the right to pin, all else works
                await sent.pin()


def _about(parcel: Parcel) -> dict[str, int]:
    return {"campaign": parcel.campaign_id, "channel": parcel.post.channel_id}


async def _send(channel: discord.PartialMessageable, parcel: Parcel) -> discord.Message:
    # With the same nonce, Discord drops a second copy sent within a few minutes.
    nonce: dict[str, Any] = {"nonce": f"post-{parcel.id}"} if parcel.id else {}
    sent: discord.Message = await channel.send(**(sending.arguments(parcel.post.message) | nonce))
    return sent


async def _edit(tracker: discord.PartialMessage, parcel: Parcel) -> bool:
    """False if the message is gone."""
    message = parcel.post.message
    try:
        await tracker.edit(content=message.text, view=sending.view(message))
    except discord.HTTPException as error:
        if error.code == _UNKNOWN_MESSAGE:
            return False
        # An archived thread refuses edits. Its next post reopens it and brings a newer tracker.
        if error.code != _THREAD_ARCHIVED:
            raise
    return True
