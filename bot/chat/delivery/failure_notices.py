"""Tells authors and GMs about posts that could not be delivered, and other delivery faults."""

import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

import discord

from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import REQUEST_ERRORS
from bot.engine.post_queue import Receipt
from bot.render.formatter import Formatter, channel_link, mentions
from bot.table.posts import Message, OutboxItem


class Responder(Protocol):
    """The interaction of a user who is waiting on a command.

    The bot needs no channel permission to answer through it.
    """

    channel_id: int
    formatter: Formatter

    async def post(self, message: Message) -> Receipt | None: ...
    async def send_private(self, messages: Sequence[Message], *files: discord.File) -> bool: ...


async def return_to_author(
    connection: Connection, item: OutboxItem, reason: str, asker: Responder | None
) -> None:
    """Return a refused post's text to its author, with the reason.

    It goes through the interaction if possible, and else by direct message. The text is attached as
    a file, which Discord's content filters do not read.
    """
    post = item.post
    text = post.message.card.text if post.message.card else post.message.text

    def notice(formatter: Formatter) -> tuple[Message, list[discord.File]]:
        why = formatter.say(reason, channel=channel_link(post.channel_id))
        files = [discord.File(io.BytesIO(text.encode()), "post.txt")] if text else []
        return Message("⚠️ " + formatter.say("post-refused", reason=why)), files

    if asker:
        message, files = notice(asker.formatter)
        if await asker.send_private([message], *files):
            return
    if post.author:
        message, files = notice(await connection.formatter_for(item))
        await _send_direct(connection, post.author, message.text, files)


async def placeholder_for(connection: Connection, item: OutboxItem) -> OutboxItem:
    """Return a placeholder for a refused post, with its pings and buttons so that play goes on."""
    formatter, refused = await connection.formatter_for(item), item.post.message
    text = formatter.join("\n", formatter.say("post-withheld"), mentions(refused.pings))
    message = Message(text, refused.pings, refused.controls)
    return replace(item, post=replace(item.post, message=message, reply_token=None))


async def notify_gms(
    connection: Connection, item: OutboxItem, key: str = "post-lost", **details: object
) -> None:
    """Send the GMs a notice about a post, by direct message since its channel may be at fault."""
    if settings := await connection.post_queue.settings_of(item):
        channel = channel_link(item.post.channel_id)
        text = Formatter(settings.language).say(key, name=settings.name, channel=channel, **details)
        for gm in settings.gms:
            await _send_direct(connection, gm, text)


async def _send_direct(
    connection: Connection, user_id: int, text: str, files: Sequence[discord.File] = ()
) -> None:
    """Send a user a direct message, ignoring any failure."""
    with suppress(*REQUEST_ERRORS):
        channel = connection.channel(await connection.direct_channel(user_id))
        await (channel.send(text, files=files) if files else channel.send(text))
