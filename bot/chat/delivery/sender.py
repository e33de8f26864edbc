"""Delivers outbox items to Discord in order, and handles those that fail."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import discord
from discord.webhook.async_ import async_context

from bot.chat.delivery import (
    failure_notices,
    failures,
    originals,
    private_lines,
    threads,
    trackers,
    webhooks,
)
from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failure_notices import Responder
from bot.chat.delivery.failures import REQUEST_ERRORS, Failure
from bot.chat.delivery.post_updates import PostUpdater
from bot.chat.delivery.webhooks import WebhookSender
from bot.engine.gateway_events import GatewayEvents
from bot.engine.post_queue import Receipt
from bot.table.posts import Message, OutboxItem

log = logging.getLogger(__name__)


class Sender:
    """Sends each outbox item by the route that it needs, and records the result."""

    def __init__(self, connection: Connection, gateway_events: GatewayEvents) -> None:
        self.connection = connection
        self.post_queue = connection.post_queue
        self.webhooks = WebhookSender(connection)
        self.post_updater = PostUpdater(connection, self.webhooks)
        self._gateway_events = gateway_events
        self._in_progress: set[int] = set()
        self._queue_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def deliver(self, items: Iterable[OutboxItem], asker: Responder | None = None) -> bool:
        """Send the posts, and return False if any is left for later. It never raises.

        Each channel's posts go in order, and no channel waits for another. Edits of earlier posts
        are started afterwards, and are not waited for.
        """
        items = list(items)
        has_arrived = await self._send([each for each in items if not each.post.retouch], asker)
        self.post_updater.begin(each for each in items if each.post.retouch)
        return has_arrived

    async def is_safe(self, item: OutboxItem) -> bool:
        """Remove outsiders from the post's private thread, and return whether none is left.

        A post that is not for a private thread, or that removes members itself, is always safe.
        """
        post = item.post
        if not post.members or post.message.expels:
            return True
        return await threads.remove_outsiders(self.connection, item, post.channel_id, post.members)

    async def close(self) -> None:
        await self.post_updater.abandon()
        await self.connection.close()

    async def _send(self, items: list[OutboxItem], asker: Responder | None) -> bool:
        queues: dict[int, list[OutboxItem]] = {}
        # A long backlog outlasts its lease, and is then claimed again while it is being sent.
        taken = [item for item in items if item.id not in self._in_progress]
        for item in taken:
            queues.setdefault(item.post.queue, []).append(item)
        self._in_progress.update(item.id for item in taken if item.id)
        return all(await asyncio.gather(*(self._send_queue(*q, asker) for q in queues.items())))

    async def _send_queue(
        self, queue: int, items: list[OutboxItem], asker: Responder | None
    ) -> bool:
        """Send one queue's posts in order, and return whether all were dealt with.

        If one must be retried, it is postponed together with those after it.
        """
        following: list[OutboxItem] = []
        try:
            async with self._queue_locks.setdefault(queue, asyncio.Lock()):
                for index, item in enumerate(items):
                    if (due := await self._attempt(item, asker)) is None:
                        await self._postpone(items[index:])
                        return False
                    following += due
        except Exception:
            log.exception("Could not deliver to %d", queue)
            with suppress(Exception):  # if the database is at fault, their lease runs out instead
                await self._postpone(items)
            return False
        finally:
            self._in_progress.difference_update(item.id for item in items)
        if following:
            await self.deliver(following)
        return True

    async def _attempt(
        self, waiting: OutboxItem, asker: Responder | None, sealed_for: tuple[int, ...] = ()
    ) -> list[OutboxItem] | None:
        """Try a post once, and return the posts that then come due, or None to retry it later.

        If the post is the button that stands for a secret, `sealed_for` has the secret's readers.
        """
        await self.connection.rate_limiter.wait_turn()
        if (item := await self.post_queue.up_to_date(waiting)) is None:
            return []
        # Add no timeout here: if cancelled during a global 429, discord.py never sends again.
        try:
            if item.post.deletes_cause:
                outcome = await originals.delete(self.connection, self._gateway_events, item)
                return [*await self.post_queue.settle(item), *outcome.items]
            if await self._is_reminder_in_locked_thread(item):
                outcome = await self._gateway_events.thread_locked(
                    item.post.channel_id, True, item.campaign_id
                )
                return [*await self.post_queue.settle(item), *outcome.items]
            receipts = await self._route(item, asker)
        except REQUEST_ERRORS as error:
            channel_id, why = item.post.channel_id, failures.describe_for_log(error)
            log.warning(
                "Could not post in channel %d: %s", channel_id, why, extra=_log_context(item)
            )
            if not failures.is_permanent(error):
                return None
            receipts = await self._handle_permanent_failure(item, error, asker)
            missed = sealed_for if sealed_for and not receipts else _private_readers(item)
            await self._gateway_events.not_delivered(item, missed)
        if receipts is None:
            return await self._attempt(_as_button_notice(item), asker, _private_readers(item))
        return await self.post_queue.settle(item, *receipts)

    async def _is_reminder_in_locked_thread(self, item: OutboxItem) -> bool:
        """Return whether the post is a reminder for a thread that is locked.

        The bot can post there, but the players cannot answer. The bot may have missed the locking.
        """
        post = item.post
        is_reminder = post.message.pings and not (post.author or post.number or post.line)
        return bool(is_reminder) and await threads.is_locked(self.connection, post.channel_id)

    async def _route(self, item: OutboxItem, asker: Responder | None) -> list[Receipt] | None:
        """Send a post by the route for its kind, and return a receipt for each new message.

        Return None for a secret that can only be delivered behind a button.
        """
        post = item.post
        if post.is_tracker:
            if await self.is_safe(item):
                await trackers.show(self.connection, item)
        elif post.revised is not None:
            is_done = await webhooks.revise(self.connection, self.webhooks, item, post.revised)
            if asker and not is_done:
                await asker.send_private([Message(asker.formatter.say("post-not-revised"))])
        elif post.line:
            return await private_lines.deliver(
                self.connection, self._gateway_events, item, post.line, self._send_to_channel
            )
        elif arrived := await self._arrived_as_reply(item):
            return [arrived]
        elif await self.is_safe(item):
            return [await self._send_to_channel(post.channel_id, item)]
        else:
            return await private_lines.to_each_member(self.connection, self._gateway_events, item)
        return []

    async def _send_to_channel(self, channel_id: int, item: OutboxItem) -> Receipt:
        """Apply the post's changes to the thread's members, and send it to the channel.

        A webhook post is sent under the bot's own name if the webhook cannot be used.
        """
        message = item.post.message
        await threads.remove_members(self.connection, channel_id, message.expels)
        await threads.add_members(self.connection, channel_id, message.admits)
        webhook_receipt = message.card and await self.webhooks.send(channel_id, item, message.card)
        return webhook_receipt or await self.connection.send(channel_id, item)

    async def _arrived_as_reply(self, item: OutboxItem) -> Receipt | None:
        """Return a receipt if the post already arrived as its interaction's public reply.

        A reply takes no nonce to prevent a duplicate, but it can be fetched for 15 minutes.
        """
        if item.post.reply_token is None or item.attempts:
            return None
        try:
            original = await async_context.get().get_original_interaction_response(
                self.connection.client.application_id or 0,
                item.post.reply_token,
                session=self.connection.no_retry_session,
            )
        except REQUEST_ERRORS:
            return None
        if original.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
            return None
        return Receipt(item.post.channel_id, int(original["id"]))

    async def _handle_permanent_failure(
        self, item: OutboxItem, error: BaseException, asker: Responder | None
    ) -> list[Receipt]:
        """Handle a post that Discord refuses for good, and return the receipts of any substitute.

        Depending on the failure, the post is sent through the interaction, returned to its author,
        reported to the GMs or replaced by a placeholder.
        """
        post, failure = item.post, failures.classify(error)
        is_message = not post.is_tracker and post.revised is None
        can_answer = is_message and not post.line and asker and asker.channel_id == post.channel_id
        fallback = asker if can_answer and failure is Failure.CHANNEL_FORBIDDEN else None
        if fallback and (receipt := await fallback.post(post.message)):
            return [receipt]
        if is_message and (asker or post.message.card or failure is Failure.MESSAGE_REFUSED):
            await failure_notices.return_to_author(
                self.connection, item, failures.reason(error), asker
            )
        if failure is Failure.CHANNEL_GONE and item.campaign_id:
            # The notice is left to the scheduler: this task may hold the lock on its queue.
            await self._gateway_events.channel_gone(post.channel_id, None, item.campaign_id)
        elif failure is Failure.CHANNEL_FORBIDDEN:
            if is_message and await self.post_queue.bar(item):
                await failure_notices.notify_gms(self.connection, item)
        elif is_message and not post.message.card:
            with suppress(*REQUEST_ERRORS):
                return (
                    await self._route(
                        await failure_notices.placeholder_for(self.connection, item), None
                    )
                    or []
                )
        return []

    async def _postpone(self, items: list[OutboxItem]) -> None:
        """Postpone the posts, and tell authors and GMs about those that have run out of retries."""
        lost = [item for item in items if not await self.post_queue.try_later(item)]
        for item in lost:
            await self._gateway_events.not_delivered(item, _private_readers(item))
        for item in (each for each in lost if each.post.message.card):
            await failure_notices.return_to_author(
                self.connection, item, "refused-unreachable", None
            )
        for item in (each for each in lost if each.post.deletes_cause):
            await originals.report_undeletable(self.connection, item)
        posts = (each for each in lost if not (each.post.is_tracker or each.post.deletes_cause))
        if first_lost := next(posts, None):
            log.error(
                "Gave up on channel %d", first_lost.post.channel_id, extra=_log_context(first_lost)
            )
            await failure_notices.notify_gms(self.connection, first_lost)


def _private_readers(item: OutboxItem) -> tuple[int, ...]:
    """Return the users for whom a post on a private line is meant, or none for any other post."""
    return item.post.line.readers if item.post.line else ()


def _as_button_notice(item: OutboxItem) -> OutboxItem:
    """Return a secret post as its public notice with a button, which holds nothing secret."""
    line = item.post.line
    message = line.sealed if line and line.sealed else Message("")
    return replace(item, post=replace(item.post, message=message, line=None, author=None))


def _log_context(item: OutboxItem) -> dict[str, int]:
    return {"campaign": item.campaign_id, "channel": item.post.channel_id}
