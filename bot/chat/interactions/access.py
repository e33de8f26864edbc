"""Checks the bot's own permissions in a channel, so that users can be told what is missing."""

from typing import Any

import discord

from bot.chat.interactions.services import Interaction

_REPORTED_PERMISSIONS = (
    "read_message_history",
    "manage_webhooks",
    "manage_messages",
    "create_public_threads",
    "create_private_threads",
)
_FORUMS = (discord.ChannelType.forum, discord.ChannelType.media)  # they hold only threads


def missing_permissions(interaction: Interaction) -> list[str]:
    """Return the names of the useful permissions that the bot lacks in the interaction's channel.

    They are followed by `message-content` if the bot lacks that intent.
    """
    allowed = interaction.app_permissions
    names = [name.replace("_", "-") for name in _REPORTED_PERMISSIONS if not getattr(allowed, name)]
    return names if interaction.client.intents.message_content else [*names, "message-content"]


def may_post(allowed: discord.Permissions, kind: discord.ChannelType | None) -> bool:
    """Return whether the permissions allow posting in a channel of that kind."""
    is_threaded = kind is not None and (kind.name.endswith("_thread") or kind in _FORUMS)
    may_send = allowed.send_messages_in_threads if is_threaded else allowed.send_messages
    return allowed.view_channel and may_send


def cannot_post_in(
    interaction: Interaction, channel: discord.app_commands.AppCommandChannel
) -> bool:
    """Return whether the bot is known to be unable to post in a channel given as an option.

    It reads the raw payload, because discord.py drops the bot's own permissions from the option.
    """
    sent: Any = interaction.data
    allowed = sent["resolved"]["channels"][str(channel.id)].get("app_permissions")
    return allowed is not None and not may_post(discord.Permissions(int(allowed)), channel.type)
