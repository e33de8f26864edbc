"""Asking Discord whether channels and people are still there."""

from collections.abc import Iterable

import discord

from bot.chat.delivery import failures
from bot.chat.interactions.services import Services

_UNKNOWN_MEMBER, _UNKNOWN_USER = 10007, 10013


async def look_for(client: Services, campaign_id: int, channel_ids: Iterable[int]) -> None:
    """Of a channel deleted while the bot was down, no word ever comes."""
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
    found = []
    for user_id in user_ids:
        try:
            await client.http.get_member(guild_id, user_id)
        except discord.NotFound as error:
            found += [user_id] if error.code in (_UNKNOWN_MEMBER, _UNKNOWN_USER) else []
    return found
