"""Converts Discord's messages and attachments to the values that use cases take."""

from dataclasses import replace

import discord

from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import REQUEST_ERRORS
from bot.engine.gateway_events import GatewayEvents
from bot.table.caller import Caller
from bot.table.listening import IncomingMessage
from bot.table.uploads import LARGEST_FILE, Upload

_WRITTEN_BY_HAND = (discord.MessageType.default, discord.MessageType.reply)


def is_from_a_person(message: discord.Message) -> bool:
    """Return whether a person wrote the message, rather than a bot, a webhook or Discord."""
    return not (message.author.bot or message.webhook_id) and message.type in _WRITTEN_BY_HAND


def upload_of(attachment: discord.Attachment, content: bytes) -> Upload:
    alt_text = attachment.description or ""
    return Upload(attachment.filename, content, attachment.is_spoiler(), alt_text)


async def to_incoming_message(
    connection: Connection,
    gateway_events: GatewayEvents,
    message: discord.Message,
    caller: Caller,
    was_missed: bool,
) -> IncomingMessage:
    """Return a message's content, and whether the bot could repost it without losing anything.

    Attachments are downloaded only if the message can be reposted and the campaign reposts them.
    """
    files = message.attachments
    can_be_copied = not (
        was_missed  # its copy would appear after the replies to it
        or message.id == caller.channel_id  # it is the first message of a forum post
        or message.stickers
        or message.poll
        or message.message_snapshots
        or message.flags.voice
        or sum(each.size for each in files) > LARGEST_FILE
        or connection.lacks(caller.channel_id, "manage_messages")
    )
    reference = message.reference if message.type is discord.MessageType.reply else None
    content = IncomingMessage(
        message.content,
        avatar=message.author.display_avatar.url,
        link=_link(caller, caller.channel_id, message.id),
        reply_to=_link(caller, reference.channel_id, reference.message_id) if reference else None,
    )
    if not (files and can_be_copied and await gateway_events.copies_messages(caller)):
        return replace(content, can_be_copied=can_be_copied and not files)
    try:
        uploads = [upload_of(each, await each.read()) for each in files]
    except REQUEST_ERRORS:
        return content
    return replace(content, uploads=tuple(uploads), can_be_copied=True)


def _link(caller: Caller, channel_id: int, message_id: int | None) -> str | None:
    """Return the URL of a message in the caller's server, or None if either is unknown."""
    if not (caller.guild_id and message_id):
        return None
    return f"https://discord.com/channels/{caller.guild_id}/{channel_id}/{message_id}"
