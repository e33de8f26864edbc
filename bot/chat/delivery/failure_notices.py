"""Telling people of a post that will never arrive."""

import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

import discord

from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import UNREACHABLE
from bot.engine.post_queue import Receipt
from bot.render.formatter import Formatter, channel_link, mentions
from bot.table.posts import Message, OutboxItem


class Asker(Protocol):
    """Whoever is waiting on a command. Through it, the bot needs no permission."""

    channel_id: int
    formatter: Formatter

    async def post(self, message: Message) -> Receipt | None: ...
    async def send_private(self, messages: Sequence[Message], *files: discord.File) -> bool: ...


async def give_back(
    connection: Connection, item: OutboxItem, reason: str, asker: Asker | None
) -> None:
    """The text goes in a file, which no filter reads."""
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
        await _write_to(connection, post.author, message.text, files)


async def stand_in(connection: Connection, item: OutboxItem) -> OutboxItem:
    """With none of its words, but its pings and buttons, so that the game goes on."""
    formatter, refused = await connection.formatter_for(item), item.post.message
    text = formatter.join("\n", formatter.say("post-withheld"), mentions(refused.pings))
    message = Message(text, refused.pings, refused.controls)
    return replace(item, post=replace(item.post, message=message, reply_token=None))


async def notify_gms(
    connection: Connection, lost: OutboxItem, key: str = "post-lost", **details: object
) -> None:
    """By direct message, since the channel is what fails."""
    if settings := await connection.post_queue.settings_of(lost):
        channel = channel_link(lost.post.channel_id)
        text = Formatter(settings.language).say(key, name=settings.name, channel=channel, **details)
        for gm in settings.gms:
            await _write_to(connection, gm, text)


async def _write_to(
    connection: Connection, user_id: int, text: str, files: Sequence[discord.File] = ()
) -> None:
    with suppress(*UNREACHABLE):
        channel = connection.channel(await connection.direct_channel(user_id))
        await (channel.send(text, files=files) if files else channel.send(text))
