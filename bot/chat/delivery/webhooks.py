"""Sends webhook posts, which show a character's name and portrait, and edits or deletes them.

It also revises those that were sent under the bot's own name instead, and removes a withdrawn
entry's text from all of its messages.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.chat import sending
from bot.chat.delivery import failures, threads
from bot.chat.delivery.connection import Connection, portrait_links
from bot.chat.delivery.failures import Failure
from bot.core.text import fold
from bot.engine.post_queue import Receipt
from bot.markdown.splitting import split
from bot.render.paging import MESSAGE_LENGTH
from bot.table.listening import MessageOrigin, StoredMessage
from bot.table.posts import OutboxItem, Revision, WebhookPost

_RESERVED_NAMES = re.compile(r"clyde|discord|^(everyone|here|cronista)$")
_MOST_MESSAGES_SEARCHED = 1_000


class WebhookSender:
    """Sends and edits posts through each channel's webhook, which it finds or creates.

    A webhook's token is kept only in memory, since Discord gives it again when asked.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._webhooks: dict[int, tuple[int, str]] = {}
        self._channel_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def send(
        self, channel_id: int, item: OutboxItem, webhook_post: WebhookPost
    ) -> Receipt | None:
        """Send a post through the channel's webhook, unless an earlier try already delivered it.

        Return None if no webhook is available, the name is reserved, or Discord finds the request
        invalid.
        """
        if self._is_reserved(webhook_post.name):
            return None
        parent_id = await self._connection.parent_of(channel_id)
        for _ in range(2):  # the second pass replaces a webhook that was deleted
            webhook = await self._webhook(parent_id or channel_id)
            if webhook is None:
                return None
            if item.may_have_arrived and (
                found := await self._find_delivered(channel_id, webhook, item)
            ):
                return Receipt(channel_id, found, MessageOrigin.WEBHOOK)
            try:
                return await self._send(webhook, channel_id, parent_id, item, webhook_post)
            except discord.HTTPException as error:
                if error.code == failures.BAD_BODY:
                    return None
                if error.code != failures.UNKNOWN_WEBHOOK and error.status != 401:
                    raise
                self._webhooks.pop(parent_id or channel_id, None)
        return None

    async def edit(
        self, channel_id: int, message_id: int, webhook_post: WebhookPost | None
    ) -> bool:
        """Edit a webhook post, or delete it if given None.

        Return False if the message or the webhook that sent it is unavailable.
        """
        parent_id = await self._connection.parent_of(channel_id)
        if (webhook := await self._webhook(parent_id or channel_id)) is None:
            return False
        thread = _thread_argument(channel_id, parent_id)
        try:
            if webhook_post is None:
                await webhook.delete_message(message_id, **thread)
            else:
                await webhook.edit_message(
                    message_id,
                    **_content_arguments(webhook_post),
                    **thread,
                    **sending.attachment_changes(webhook_post),
                )
        except discord.NotFound as error:
            if error.code == failures.UNKNOWN_WEBHOOK:
                self._webhooks.pop(parent_id or channel_id, None)
            return False
        return True

    def is_own(self, webhook_id: int) -> bool:
        """Return whether the webhook is one of the bot's own that it has cached."""
        return any(own == webhook_id for own, _ in self._webhooks.values())

    def forget(self, channel_id: int) -> None:
        """Drop a channel's webhook from the cache."""
        self._webhooks.pop(channel_id, None)

    def _is_reserved(self, name: str) -> bool:
        """Return whether Discord forbids the name, or it is the bot's and could forge a roll."""
        client = self._connection.client
        own: Iterable[str] = (client.user.name,) if client.user else ()
        bare = fold(name).replace(" ", "")
        return bool(_RESERVED_NAMES.search(bare)) or bare in (fold(n).replace(" ", "") for n in own)

    async def _send(
        self,
        webhook: discord.Webhook,
        channel_id: int,
        parent_id: int | None,
        item: OutboxItem,
        webhook_post: WebhookPost,
    ) -> Receipt:
        kept, portrait = list(item.post.message.files), webhook_post.portrait
        if webhook_post.picture:
            portrait = await self._connection.post_queue.link_to(
                item.campaign_id, webhook_post.picture
            )
            # A portrait with no link is attached to this post, so that the next can link to it.
            kept = kept if portrait or kept else [replace(webhook_post.picture, is_portrait=True)]
        kwargs = _content_arguments(webhook_post) | _thread_argument(channel_id, parent_id)
        if files := await self._connection.files(item.campaign_id, kept):
            kwargs["files"] = files
        sent = await webhook.send(
            username=webhook_post.name, avatar_url=portrait, wait=True, **kwargs
        )
        return Receipt(channel_id, sent.id, MessageOrigin.WEBHOOK, portrait_links(kept, sent))

    async def _find_delivered(
        self, channel_id: int, webhook: discord.Webhook, item: OutboxItem
    ) -> int | None:
        """Return the id of the message if an earlier try already delivered this post.

        A webhook takes no nonce. But each post is recorded once it is sent, so an unrecorded
        message from this webhook under the same name must be this one.
        """
        cause, webhook_post = item.post.cause, item.post.message.card
        history = self._connection.channel(channel_id).history(
            limit=_MOST_MESSAGES_SEARCHED if cause else 100,
            after=discord.Object(cause) if cause else None,
        )
        try:
            candidates = [
                each.id
                async for each in history
                if webhook_post
                and (each.webhook_id, each.author.name) == (webhook.id, webhook_post.name)
            ]
        except discord.Forbidden:
            return None
        return min(
            set(candidates) - await self._connection.post_queue.known_among(candidates),
            default=None,
        )

    async def _webhook(self, channel_id: int) -> discord.Webhook | None:
        """Return the channel's webhook, or None if the bot cannot find or create one."""
        async with self._channel_locks.setdefault(channel_id, asyncio.Lock()):
            if channel_id not in self._webhooks:
                if self._connection.lacks(channel_id, "manage_webhooks"):
                    return None
                try:
                    self._webhooks[channel_id] = await self._find_or_create(channel_id)
                except discord.HTTPException as error:
                    if failures.classify(error) in (Failure.TEMPORARY, Failure.CHANNEL_GONE):
                        raise
                    return None
        session, client = self._connection.no_retry_session, self._connection.client
        return discord.Webhook.partial(*self._webhooks[channel_id], session=session, client=client)

    async def _find_or_create(self, channel_id: int) -> tuple[int, str]:
        """Return the id and token of the bot's webhook in a channel, creating it if need be."""
        client = self._connection.client
        own_id = str(client.user and client.user.id)
        found: Any = await client.http.channel_webhooks(channel_id)
        own = (w for w in found if w.get("token") and str(w.get("user", {}).get("id")) == own_id)
        webhook: Any = next(own, None) or await client.http.create_webhook(
            channel_id, name="Cronista"
        )
        return int(webhook["id"]), webhook["token"]


def _content_arguments(webhook_post: WebhookPost) -> dict[str, Any]:
    """Return the arguments for a webhook post's text and rolls.

    An edit cannot insert another message, so text that does not fit goes in an embed.
    """
    first, *rest = split(webhook_post.text, MESSAGE_LENGTH) or [""]
    overflow = [discord.Embed(description="\n\n".join(rest))] if rest else []
    return {
        "content": first,
        "embeds": [*overflow, *sending.roll_embeds(webhook_post)],
        "allowed_mentions": discord.AllowedMentions.none(),
    }


def _thread_argument(channel_id: int, parent_id: int | None) -> dict[str, Any]:
    """Return the argument that points a webhook request at a thread, if the channel is one."""
    return {"thread": discord.Object(channel_id)} if parent_id else {}


async def revise(
    connection: Connection, webhooks: WebhookSender, item: OutboxItem, revision: Revision
) -> bool:
    """Edit or delete each page of a revised post, and return False if any could not be changed."""
    pages = [each for each in await connection.post_queue.shown(item) if each.part == revision.part]
    results = []
    for stored in pages:
        last = max(each.page or 0 for each in pages if each.channel_id == stored.channel_id)
        webhook_post = revision.webhook_post_for(stored.page or 0, last)
        results.append(
            await _try_change(
                connection,
                stored,
                partial(_edit_or_delete, connection, webhooks, stored, webhook_post),
            )
        )
    return all(results)


async def remove_entry_text(
    connection: Connection, webhooks: WebhookSender, item: OutboxItem
) -> None:
    """Delete an entry's handouts and prose, and replace the text of its other posts with a notice.

    Those posts lose their attachments and keep their buttons.
    """
    formatter = await connection.formatter_for(item)
    for stored in await connection.post_queue.shown(item):
        if stored.part is not None:
            await _try_change(
                connection, stored, partial(_edit_or_delete, connection, webhooks, stored, None)
            )
        elif stored.origin in (MessageOrigin.BOT, MessageOrigin.DIRECT):
            text = formatter.say("post-withdrawn", number=stored.number)
            await _try_change(connection, stored, partial(_replace_text, connection, stored, text))


async def _try_change(
    connection: Connection, stored: StoredMessage, change: Callable[[], Awaitable[bool]]
) -> bool:
    """Apply a change to a message, unarchiving its thread if need be, and return whether it worked.

    A 404 counts as success, since the message is gone. A temporary failure is raised.
    """
    try:
        return await threads.retry_unarchived(connection, stored.channel_id, change)
    except discord.HTTPException as error:
        if not failures.is_permanent(error):
            raise
        return error.status == 404


async def _replace_text(connection: Connection, stored: StoredMessage, text: str) -> bool:
    message = connection.channel(stored.channel_id).get_partial_message(stored.id)
    await message.edit(content=text, attachments=[])
    return True


async def _edit_or_delete(
    connection: Connection,
    webhooks: WebhookSender,
    stored: StoredMessage,
    webhook_post: WebhookPost | None,
) -> bool:
    """Edit a page of a webhook post, or delete it if given None, and return whether that worked.

    The page may have been sent through the webhook or under the bot's own name.
    """
    message = connection.channel(stored.channel_id).get_partial_message(stored.id)
    if webhook_post is None:
        async with connection.deleting(stored.id):
            if not (
                stored.origin == MessageOrigin.WEBHOOK
                and await webhooks.edit(stored.channel_id, stored.id, None)
            ):
                await message.delete()
        return True
    if stored.origin == MessageOrigin.WEBHOOK:
        return await webhooks.edit(stored.channel_id, stored.id, webhook_post)
    await message.edit(
        embeds=sending.webhook_fallback_embeds(webhook_post),
        **sending.attachment_changes(webhook_post),
    )
    return True
