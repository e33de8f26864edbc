"""Edits earlier posts: removes expired buttons, marks what was undone and removes withdrawn text.

Nothing waits for these edits, and nobody is told if they fail, since an expired button is still
refused when it is pressed.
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
from bot.chat.delivery.failures import REQUEST_ERRORS
from bot.chat.delivery.webhooks import WebhookSender
from bot.markdown.splitting import width
from bot.render.paging import MESSAGE_LENGTH
from bot.table.listening import MessageOrigin
from bot.table.posts import Message, OutboxItem

log = logging.getLogger(__name__)
UNDONE = "↩️"


class PostUpdater:
    """Applies the outbox's `PostUpdate`s in background tasks."""

    def __init__(self, connection: Connection, webhooks: WebhookSender) -> None:
        self._webhooks = webhooks
        self._connection = connection
        self._post_queue = connection.post_queue
        self._tasks: dict[int | None, asyncio.Task[None]] = {}
        self._campaign_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def begin(self, items: Iterable[OutboxItem]) -> None:
        """Start a task for each update that is not already in progress."""
        for item in (each for each in items if each.id not in self._tasks):
            self._tasks[item.id] = asyncio.create_task(self._apply(item))

    async def finish(self) -> None:
        """Wait for the updates that are in progress."""
        if self._tasks:
            await asyncio.wait(self._tasks.values())

    async def abandon(self) -> None:
        """Cancel the updates that are in progress. They stay in the outbox."""
        for task in self._tasks.values():
            task.cancel()
        await self.finish()

    async def _apply(self, item: OutboxItem) -> None:
        """Try an update, and then remove it from the outbox or postpone it."""
        try:
            # One at a time in a campaign, so that the last edit of a message is the newest.
            async with self._campaign_locks.setdefault(item.campaign_id, asyncio.Lock()):
                is_done = await self._attempt(item)
                await (self._post_queue.settle if is_done else self._post_queue.try_later)(item)
        except Exception:
            log.exception("Could not edit a post of campaign %d", item.campaign_id)
            with suppress(Exception):  # if the database is at fault, its lease runs out instead
                await self._post_queue.try_later(item)
        finally:
            del self._tasks[item.id]

    async def _attempt(self, item: OutboxItem) -> bool:
        """Try an update once, and return whether it needs no further try."""
        if await self._post_queue.is_target_unsent(item):
            return False
        try:
            if item.post.retouch and item.post.retouch.removes_words:
                await webhooks.remove_entry_text(self._connection, self._webhooks, item)
            else:
                await (self._mark_undone if item.post.number else self._set_controls)(item)
        except REQUEST_ERRORS as error:
            log.info("Could not edit a post yet: %s", failures.describe_for_log(error))
            return False
        return True

    async def _set_controls(self, item: OutboxItem) -> None:
        for channel_id, message_id, controls in await self._post_queue.controls_left(item):
            with _ignoring_permanent_failure():
                message = await self._message_when_idle(channel_id, message_id)
                await message.edit(view=sending.view(Message("", controls=controls)))

    async def _mark_undone(self, item: OutboxItem) -> None:
        """Put an "undone" mark at the top of each of the bot's messages for the entry.

        The text is fetched from Discord, since the bot keeps no copy of it.
        """
        formatter = await self._connection.formatter_for(item)
        marks = (f"{UNDONE} {formatter.say('post-undone')}\n", f"{UNDONE}\n")
        for stored in await self._post_queue.shown(item):
            if (
                stored.origin not in (MessageOrigin.BOT, MessageOrigin.DIRECT)
                or stored.part is not None
            ):
                continue  # a user's own prose, which is not marked
            with _ignoring_permanent_failure():
                text = (
                    await (await self._message_when_idle(stored.channel_id, stored.id)).fetch()
                ).content
                marked = [m + text for m in marks if width(m + text) <= MESSAGE_LENGTH]
                if marked and not text.startswith(marks):
                    message = await self._message_when_idle(stored.channel_id, stored.id)
                    none = discord.AllowedMentions.none()
                    await message.edit(content=marked[0], allowed_mentions=none)

    async def _message_when_idle(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        """Wait until no other request is queued, and return the message to fetch or edit."""
        await self._connection.rate_limiter.wait_until_idle()
        return self._connection.channel(channel_id).get_partial_message(message_id)


@contextmanager
def _ignoring_permanent_failure() -> Iterator[None]:
    """Suppress a permanent failure, such as a deleted message or an archived thread.

    These edits are not worth reopening a thread for.
    """
    try:
        yield
    except discord.HTTPException as error:
        if not failures.is_permanent(error):
            raise
