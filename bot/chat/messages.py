"""An ordinary message, as the table is told of it."""

from dataclasses import replace

import discord

from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import UNREACHABLE
from bot.engine.gateway_events import GatewayEvents
from bot.table.caller import Caller
from bot.table.listening import Written
from bot.table.uploads import LARGEST_FILE, Upload

_WRITTEN_BY_HAND = (discord.MessageType.default, discord.MessageType.reply)


def is_by_hand(message: discord.Message) -> bool:
    return not (message.author.bot or message.webhook_id) and message.type in _WRITTEN_BY_HAND


def upload_of(attachment: discord.Attachment, content: bytes) -> Upload:
    alt_text = attachment.description or ""
    return Upload(attachment.filename, content, attachment.is_spoiler(), alt_text)


async def written(
    connection: Connection,
    gateway_events: GatewayEvents,
    message: discord.Message,
    caller: Caller,
    was_missed: bool,
) -> Written:
    files = message.attachments
    can_be_copied = not (
        was_missed  # its copy would stand after the messages that answered it
        or message.id == caller.channel_id  # it opens a forum's post
        or message.stickers
        or message.poll
        or message.message_snapshots
        or message.flags.voice
        or sum(each.size for each in files) > LARGEST_FILE
        or connection.lacks(caller.channel_id, "manage_messages")
    )
    answered = message.reference if message.type is discord.MessageType.reply else None
    words = Written(
        message.content,
        avatar=message.author.display_avatar.url,
        link=_link(caller, caller.channel_id, message.id),
        reply_to=_link(caller, answered.channel_id, answered.message_id) if answered else None,
    )
    if not (files and can_be_copied and await gateway_events.copies_messages(caller)):
        return replace(words, can_be_copied=can_be_copied and not files)
    try:
        uploads = [upload_of(each, await each.read()) for each in files]
    except UNREACHABLE:
        return words
    return replace(words, uploads=tuple(uploads), can_be_copied=True)


def _link(caller: Caller, channel_id: int, message_id: int | None) -> str | None:
    if not (caller.guild_id and message_id):
        return None
    return f"https://discord.com/channels/{caller.guild_id}/{channel_id}/{message_id}"
