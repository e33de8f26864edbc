"""Removes from a private thread anyone who does not belong, before a secret is posted there."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import discord

from bot.chat.delivery import failures, setbacks, threads
from bot.chat.delivery.connection import Connection
from bot.render.formatter import channel_link, mentions
from bot.table.posts import Parcel

_MESSAGES_LOOKED_AT = 500
_LARGEST_COUNT = 50  # at which Discord stops counting a thread's members


async def clear(
    connection: Connection, parcel: Parcel, thread_id: int, members: Collection[int]
) -> bool:
    """Gives whether only those members are left. The GMs are told of anyone who was removed.

    Listing a thread's members takes a privileged intent, so they are counted first.
    """
    suspects = connection.newcomers.get(thread_id, set()) - {*members}
    if not suspects and await _has_no_extras(connection, thread_id, members):
        return True
    listed = await _listed(connection, thread_id)
    suspects = listed if listed is not None else suspects | await _traced(connection, thread_id)
    suspects -= {*members, connection.client.user.id if connection.client.user else 0}
    inside = [each for each in sorted(suspects) if await threads.holds(connection, thread_id, each)]
    removed = await threads.put_out(connection, thread_id, inside)
    if removed:
        details = {"users": mentions(removed), "thread": channel_link(thread_id)}
        await setbacks.tell_gms(connection, parcel, "intruder-removed", **details)
    if removed != inside:
        return False
    connection.newcomers.pop(thread_id, None)
    return listed is not None or await _has_no_extras(connection, thread_id, members)


def note_arrival(connection: Connection, message: discord.Message) -> None:
    """Remembers whom a mention has brought in, since a count misses one who replaces another."""
    channel = message.channel
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    if is_private and message.type is discord.MessageType.recipient_add:
        is_own_doing = message.author == connection.client.user
        for user in () if is_own_doing else message.mentions:
            connection.newcomers.setdefault(channel.id, set()).add(user.id)


async def _has_no_extras(connection: Connection, thread_id: int, members: Collection[int]) -> bool:
    thread: Any = await connection.client.http.get_channel(thread_id)
    count: int = thread.get("member_count", 0)
    return count <= len(members) + 1 and count < _LARGEST_COUNT  # with the bot


async def _listed(connection: Connection, thread_id: int) -> set[int] | None:
    """None if Discord will not say."""
    try:
        found = await connection.client.http.get_thread_members(thread_id)
    except discord.HTTPException as error:
        if not failures.is_lasting(error):
            raise
        return None
    return {int(each["user_id"]) for each in found}


async def _traced(connection: Connection, thread_id: int) -> set[int]:
    """Everyone who has written in it, or been mentioned or added there."""
    found: set[int] = set()
    with suppress(discord.Forbidden):
        async for message in connection.channel(thread_id).history(limit=_MESSAGES_LOOKED_AT):
            found.update(each.id for each in message.mentions)
            found.update([] if message.webhook_id else [message.author.id])
    return found
