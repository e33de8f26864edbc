"""Asks Discord whether channels still exist and users are still in a server."""

from collections.abc import Iterable

import discord

from bot.chat.delivery import failures
from bot.chat.interactions.services import Services

_UNKNOWN_MEMBER, _UNKNOWN_USER = 10007, 10013


async def record_deleted_channels(
    client: Services, campaign_id: int, channel_ids: Iterable[int]
) -> None:
    """Check the campaign's channels that are not in the cache, and record any that were deleted.

    Discord sends no event for a channel that was deleted while the bot was down.
    """
    for channel_id in (each for each in channel_ids if client.get_channel(each) is None):
        try:
            await client.http.get_channel(channel_id)
        except discord.HTTPException as error:
            if error.code == failures.UNKNOWN_CHANNEL:
                gone = await client.referee.gateway_events.channel_gone(
                    channel_id, None, campaign_id
                )
                await client.sender.deliver(gone.items)


async def departed(client: Services, guild_id: int, user_ids: Iterable[int]) -> list[int]:
    """Return those of the users who are no longer in the server."""
    found = []
    for user_id in user_ids:
        try:
            await client.http.get_member(guild_id, user_id)
        except discord.NotFound as error:
            found += [user_id] if error.code in (_UNKNOWN_MEMBER, _UNKNOWN_USER) else []
    return found
