"""Builds the `Caller` for an ordinary message."""

import discord

from bot.core.text import one_line
from bot.table.caller import Caller


def caller_of(client: discord.Client, message: discord.Message) -> Caller:
    """Return the message's author and channel as a `Caller`.

    If the channel is not in the cache, the caller has no server, so that nothing is assumed of it.
    """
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
