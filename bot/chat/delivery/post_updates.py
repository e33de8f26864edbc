"""Bringing earlier posts up to date: dead buttons come off, and what was undone is marked.

Nothing waits for these edits, and nobody is told if they fail: a dead button still refuses.
"""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

import discord

from bot.chat import sending
from bot.chat.delivery import failures, webhooks
from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import UNREACHABLE
from bot.chat.delivery.webhooks import WebhookSender
from bot.markdown.splitting import width
from bot.render.paging import MESSAGE_LENGTH
from bot.table.listening import MessageOrigin
from bot.table.posts import Message, OutboxItem

log = logging.getLogger(__name__)
UNDONE = "↩️"


class PostUpdater:
    def __init__(self, connection: Connection, webhooks: WebhookSender) -> None:
        self._webhooks = webhooks
        self._connection = connection
        self._post_queue = connection.post_queue
        self._in_hand: dict[int | None, asyncio.Task[None]] = {}
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def begin(self, items: Iterable[OutboxItem]) -> None:
        for item in (each for each in items if each.id not in self._in_hand):
            self._in_hand[item.id] = asyncio.create_task(self._work_off(item))

    async def finish(self) -> None:
        if self._in_hand:
            await asyncio.wait(self._in_hand.values())

    async def abandon(self) -> None:
        """They stay in the outbox."""
        for task in self._in_hand.values():
            task.cancel()
        await self.finish()

    async def _work_off(self, item: OutboxItem) -> None:
        try:
            # One at a time in a campaign, so that the last edit of a message is the newest.
            async with self._turns.setdefault(item.campaign_id, asyncio.Lock()):
                is_done = await self._attempt(item)
                await (self._post_queue.settle if is_done else self._post_queue.try_later)(item)
        except Exception:
            log.exception("Could not edit a post of campaign %d", item.campaign_id)
            with suppress(Exception):  # if the database is at fault, its lease runs out instead
                await self._post_queue.try_later(item)
        finally:
            del self._in_hand[item.id]

    async def _attempt(self, item: OutboxItem) -> bool:
        """True if it needs no further try."""
        if await self._post_queue.is_ahead_of_its_post(item):
            return False
        try:
            if item.post.retouch and item.post.retouch.removes_words:
                await webhooks.remove_words(self._connection, self._webhooks, item)
            else:
                await (self._mark_undone if item.post.number else self._set_controls)(item)
        except UNREACHABLE as error:
            log.info("Could not edit a post yet: %s", failures.described(error))
            return False
        return True

    async def _set_controls(self, item: OutboxItem) -> None:
        for channel_id, message_id, controls in await self._post_queue.controls_left(item):
            with _unless_refused():
                message = await self._in_a_lull(channel_id, message_id)
                await message.edit(view=sending.view(Message("", controls=controls)))

    async def _mark_undone(self, item: OutboxItem) -> None:
        """Discord is asked for the text, of which the bot keeps no copy."""
        formatter = await self._connection.formatter_for(item)
        marks = (f"{UNDONE} {formatter.say('post-undone')}\n", f"{UNDONE}\n")
        for shown in await self._post_queue.shown(item):
            if (
                shown.origin not in (MessageOrigin.BOT, MessageOrigin.DIRECT)
                or shown.part is not None
            ):
                continue  # someone's words, which no undo takes back
            with _unless_refused():
                text = (await (await self._in_a_lull(shown.channel_id, shown.id)).fetch()).content
                marked = [m + text for m in marks if width(m + text) <= MESSAGE_LENGTH]
                if marked and not text.startswith(marks):
                    message = await self._in_a_lull(shown.channel_id, shown.id)
                    none = discord.AllowedMentions.none()
                    await message.edit(content=marked[0], allowed_mentions=none)

    async def _in_a_lull(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        await self._connection.rate_limiter.wait_for_lull()
        return self._connection.channel(channel_id).get_partial_message(message_id)


@contextmanager
def _unless_refused() -> Iterator[None]:
    """The message may be gone, or its thread archived, which is no reason to reopen it."""
    try:
        yield
    except discord.HTTPException as error:
        if not failures.is_lasting(error):
            raise
