"""Posts under a character's own name and portrait, through each channel's webhook."""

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
from bot.chat.delivery.connection import Connection, links
from bot.chat.delivery.failures import Failure
from bot.core.text import fold
from bot.engine.post_queue import Receipt
from bot.markdown.splitting import split
from bot.render.paging import MESSAGE_LENGTH
from bot.table.listening import MessageOrigin, StoredMessage
from bot.table.posts import Card, OutboxItem, Revision

_RESERVED = re.compile(r"clyde|discord|^(everyone|here|cronista)$")
_MOST_LOOKED_AT = 1_000


class WebhookSender:
    """A webhook's token is kept in memory alone: Discord gives it again when asked."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._webhooks: dict[int, tuple[int, str]] = {}
        self._making: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def send(self, channel_id: int, item: OutboxItem, card: Card) -> Receipt | None:
        """None if no webhook can be had, or it will not take that name."""
        if self._is_reserved(card.name):
            return None
        parent_id = await self._connection.parent_of(channel_id)
        for _ in range(2):  # the second time, with a webhook in place of one that was deleted
            webhook = await self._webhook(parent_id or channel_id)
            if webhook is None:
                return None
            if item.may_have_arrived and (found := await self._look(channel_id, webhook, item)):
                return Receipt(channel_id, found, MessageOrigin.VOICE)
            try:
                return await self._send(webhook, channel_id, parent_id, item, card)
            except discord.HTTPException as error:
                if error.code == failures.BAD_BODY:
                    return None
                if error.code != failures.UNKNOWN_WEBHOOK and error.status != 401:
                    raise
                self._webhooks.pop(parent_id or channel_id, None)
        return None

    async def edit(self, channel_id: int, message_id: int, card: Card | None) -> bool:
        """With no card it is deleted. False if the webhook that sent it is out of reach."""
        parent_id = await self._connection.parent_of(channel_id)
        if (webhook := await self._webhook(parent_id or channel_id)) is None:
            return False
        thread = _thread(channel_id, parent_id)
        try:
            if card is None:
                await webhook.delete_message(message_id, **thread)
            else:
                await webhook.edit_message(
                    message_id, **_words(card), **thread, **sending.files_left(card)
                )
        except discord.NotFound as error:
            if error.code == failures.UNKNOWN_WEBHOOK:
                self._webhooks.pop(parent_id or channel_id, None)
            return False
        return True

    def is_own(self, webhook_id: int) -> bool:
        return any(own == webhook_id for own, _ in self._webhooks.values())

    def forget(self, channel_id: int) -> None:
        self._webhooks.pop(channel_id, None)

    def _is_reserved(self, name: str) -> bool:
        """By Discord or, since it could forge a roll, by the bot."""
        client = self._connection.client
        own: Iterable[str] = (client.user.name,) if client.user else ()
        bare = fold(name).replace(" ", "")
        return bool(_RESERVED.search(bare)) or bare in (fold(n).replace(" ", "") for n in own)

    async def _send(
        self,
        webhook: discord.Webhook,
        channel_id: int,
        parent_id: int | None,
        item: OutboxItem,
        card: Card,
    ) -> Receipt:
        kept, portrait = list(item.post.message.files), card.portrait
        if card.picture:
            portrait = await self._connection.post_queue.link_to(item.campaign_id, card.picture)
            # Discord has lost it, or never had it: it goes with this post, for the next to use.
            kept = kept if portrait or kept else [replace(card.picture, is_portrait=True)]
        chosen = _words(card) | _thread(channel_id, parent_id)
        if files := await self._connection.files(item.campaign_id, kept):
            chosen["files"] = files
        sent = await webhook.send(username=card.name, avatar_url=portrait, wait=True, **chosen)
        return Receipt(channel_id, sent.id, MessageOrigin.VOICE, links(kept, sent))

    async def _look(
        self, channel_id: int, webhook: discord.Webhook, item: OutboxItem
    ) -> int | None:
        """A webhook takes no nonce. But each post is noted once sent, so an unnoted one is this."""
        cause, card = item.post.cause, item.post.message.card
        history = self._connection.channel(channel_id).history(
            limit=_MOST_LOOKED_AT if cause else 100, after=discord.Object(cause) if cause else None
        )
        try:
            alike = [
                each.id
                async for each in history
                if card and (each.webhook_id, each.author.name) == (webhook.id, card.name)
            ]
        except discord.Forbidden:
            return None
        return min(set(alike) - await self._connection.post_queue.known_among(alike), default=None)

    async def _webhook(self, channel_id: int) -> discord.Webhook | None:
        async with self._making.setdefault(channel_id, asyncio.Lock()):
            if channel_id not in self._webhooks:
                if self._connection.lacks(channel_id, "manage_webhooks"):
                    return None
                try:
                    self._webhooks[channel_id] = await self._find_or_make(channel_id)
                except discord.HTTPException as error:
                    if failures.judge(error) in (Failure.PASSING, Failure.CHANNEL_GONE):
                        raise
                    return None
        session, client = self._connection.one_try, self._connection.client
        return discord.Webhook.partial(*self._webhooks[channel_id], session=session, client=client)

    async def _find_or_make(self, channel_id: int) -> tuple[int, str]:
        client = self._connection.client
        own_id = str(client.user and client.user.id)
        found: Any = await client.http.channel_webhooks(channel_id)
        own = (w for w in found if w.get("token") and str(w.get("user", {}).get("id")) == own_id)
        webhook: Any = next(own, None) or await client.http.create_webhook(
            channel_id, name="Cronista"
        )
        return int(webhook["id"]), webhook["token"]


def _words(card: Card) -> dict[str, Any]:
    """An edit cannot add a message in its place, so what no longer fits goes in a frame."""
    first, *rest = split(card.text, MESSAGE_LENGTH) or [""]
    sequel = [discord.Embed(description="\n\n".join(rest))] if rest else []
    return {
        "content": first,
        "embeds": [*sequel, *sending.rolls(card)],
        "allowed_mentions": discord.AllowedMentions.none(),
    }


def _thread(channel_id: int, parent_id: int | None) -> dict[str, Any]:
    return {"thread": discord.Object(channel_id)} if parent_id else {}


async def revise(
    connection: Connection, webhooks: WebhookSender, item: OutboxItem, revision: Revision
) -> bool:
    """False if any page could not be changed."""
    pages = [each for each in await connection.post_queue.shown(item) if each.part == revision.part]
    results = []
    for shown in pages:
        last = max(each.page or 0 for each in pages if each.channel_id == shown.channel_id)
        card = revision.card_for(shown.page or 0, last)
        results.append(
            await _tried(connection, shown, partial(_change, connection, webhooks, shown, card))
        )
    return all(results)


async def remove_words(connection: Connection, webhooks: WebhookSender, item: OutboxItem) -> None:
    """Delete an entry's handouts and texts, and empty its other posts of all but their buttons."""
    formatter = await connection.formatter_for(item)
    for shown in await connection.post_queue.shown(item):
        if shown.part is not None:
            await _tried(connection, shown, partial(_change, connection, webhooks, shown, None))
        elif shown.origin in (MessageOrigin.BOT, MessageOrigin.DIRECT):
            text = formatter.say("post-withdrawn", number=shown.number)
            await _tried(connection, shown, partial(_empty, connection, shown, text))


async def _tried(
    connection: Connection, shown: StoredMessage, change: Callable[[], Awaitable[bool]]
) -> bool:
    try:
        return await threads.reopening(connection, shown.channel_id, change)
    except discord.HTTPException as error:
        if not failures.is_lasting(error):
            raise
        return error.status == 404


async def _empty(connection: Connection, shown: StoredMessage, text: str) -> bool:
    message = connection.channel(shown.channel_id).get_partial_message(shown.id)
    await message.edit(content=text, attachments=[])
    return True


async def _change(
    connection: Connection, webhooks: WebhookSender, shown: StoredMessage, card: Card | None
) -> bool:
    message = connection.channel(shown.channel_id).get_partial_message(shown.id)
    if card is None:
        async with connection.deleting(shown.id):
            if not (
                shown.origin == MessageOrigin.VOICE
                and await webhooks.edit(shown.channel_id, shown.id, None)
            ):
                await message.delete()
        return True
    if shown.origin == MessageOrigin.VOICE:
        return await webhooks.edit(shown.channel_id, shown.id, card)
    await message.edit(embeds=sending.framed(card), **sending.files_left(card))
    return True
