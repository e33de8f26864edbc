"""An ordinary message, as the table is told of it."""

from dataclasses import replace

import discord

from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import UNREACHABLE
from bot.core.text import one_line
from bot.engine.happenings import Happenings
from bot.table.caller import Caller
from bot.table.listening import Written
from bot.table.uploads import LARGEST_FILE, Upload

_WRITTEN_BY_HAND = (discord.MessageType.default, discord.MessageType.reply)


def is_by_hand(message: discord.Message) -> bool:
    return not (message.author.bot or message.webhook_id) and message.type in _WRITTEN_BY_HAND


async def written(
    connection: Connection, happenings: Happenings, message: discord.Message, caller: Caller
) -> Written:
    files = message.attachments
    can_be_copied = not (
        message.stickers
        or message.poll
        or message.message_snapshots
        or message.flags.voice
        or sum(each.size for each in files) > LARGEST_FILE
        or connection.lacks(caller.channel_id, "manage_messages")
    )
    words = Written(message.content, avatar=message.author.display_avatar.url)
    if not (files and can_be_copied and await happenings.copies_messages(caller)):
        return replace(words, can_be_copied=can_be_copied and not files)
    try:
        uploads = [Upload(each.filename, await each.read()) for each in files]
    except UNREACHABLE:
        return words
    return replace(words, uploads=tuple(uploads), can_be_copied=True)


def caller_of(client: discord.Client, message: discord.Message) -> Caller:
    """With no server if its channel is not in the cache, so that nothing of it is assumed."""
    channel = client.get_channel(message.channel.id)
    return Caller(
        message.channel.id,
        message.author.id,
        one_line(message.author.display_name) or "?",
        guild_id=getattr(getattr(channel, "guild", None), "id", None),
        parent_id=getattr(channel, "parent_id", None),
        in_private_thread=isinstance(channel, discord.Thread) and channel.is_private(),
        message_id=message.id,
    )
