"""Posts under a character's own name and portrait, through each channel's webhook."""

import asyncio
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.chat import sending
from bot.chat.delivery import failures
from bot.chat.delivery.connection import Connection, links
from bot.chat.delivery.failures import Failure
from bot.core.text import fold
from bot.engine.post_queue import Receipt
from bot.markdown.splitting import split
from bot.render.paging import MESSAGE_LENGTH
from bot.table.listening import Origin
from bot.table.posts import Card, Parcel

_RESERVED = re.compile(r"clyde|discord|^(everyone|here|cronista)$")
_MOST_LOOKED_AT = 1_000


class Voices:
    """A webhook's token is kept in memory alone: Discord gives it again when asked."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._webhooks: dict[int, tuple[int, str]] = {}
        self._making: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def speak(self, channel_id: int, parcel: Parcel, card: Card) -> Receipt | None:
        """None if no webhook can be had, or it will not take that name."""
        if self._is_reserved(card.name):
            return None
        parent_id = await self._connection.parent_of(channel_id)
        for _ in range(2):  # the second time, with a webhook in place of one that was deleted
            webhook = await self._webhook(parent_id or channel_id)
            if webhook is None:
                return None
            if parcel.may_have_arrived and (found := await self._look(channel_id, webhook, parcel)):
                return Receipt(channel_id, found, Origin.VOICE)
            try:
                return await self._send(webhook, channel_id, parent_id, parcel, card)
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
        parcel: Parcel,
        card: Card,
    ) -> Receipt:
        kept, portrait = list(parcel.post.message.files), card.portrait
        if card.picture:
            portrait = await self._connection.post_queue.link_to(parcel.campaign_id, card.picture)
            # Discord has lost it, or never had it: it goes with this post, for the next to use.
            kept = kept if portrait or kept else [replace(card.picture, is_portrait=True)]
        chosen = _words(card) | _thread(channel_id, parent_id)
        if files := await self._connection.files(parcel.campaign_id, kept):
            chosen["files"] = files
        sent = await webhook.send(username=card.name, avatar_url=portrait, wait=True, **chosen)
        return Receipt(channel_id, sent.id, Origin.VOICE, links(kept, sent))

    async def _look(self, channel_id: int, webhook: discord.Webhook, parcel: Parcel) -> int | None:
        """A webhook takes no nonce. But each post is noted once sent, so an unnoted one is this."""
        cause, card = parcel.post.cause, parcel.post.message.card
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
