"""What the bot may not do in a channel, in the words of what a table goes without."""

from typing import Any

import discord

from bot.chat.interactions.services import Interaction

_WORTH_TELLING = (
    "read_message_history",
    "manage_webhooks",
    "manage_messages",
    "create_public_threads",
    "create_private_threads",
)
_FORUMS = (discord.ChannelType.forum, discord.ChannelType.media)  # they hold only threads


def lacking(interaction: Interaction) -> list[str]:
    """Here. Each is the name of a permission or of the intent."""
    allowed = interaction.app_permissions
    names = [name.replace("_", "-") for name in _WORTH_TELLING if not getattr(allowed, name)]
    return names if interaction.client.intents.message_content else [*names, "message-content"]


def may_post(allowed: discord.Permissions, kind: discord.ChannelType | None) -> bool:
    is_threaded = kind is not None and (kind.name.endswith("_thread") or kind in _FORUMS)
    may_send = allowed.send_messages_in_threads if is_threaded else allowed.send_messages
    return allowed.view_channel and may_send


def is_mute_in(interaction: Interaction, channel: discord.app_commands.AppCommandChannel) -> bool:
    """Of a command's option. discord.py drops the bot's own permissions from it."""
    sent: Any = interaction.data
    allowed = sent["resolved"]["channels"][str(channel.id)].get("app_permissions")
    return allowed is not None and not may_post(discord.Permissions(int(allowed)), channel.type)
