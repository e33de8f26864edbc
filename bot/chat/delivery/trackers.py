"""Maintains a channel's tracker: its one pinned message, which is edited in place."""

from contextlib import suppress

import discord

from bot.chat import sending
from bot.chat.delivery import failures
from bot.chat.delivery.connection import Connection
from bot.table.posts import Message, OutboxItem


async def show(connection: Connection, item: OutboxItem) -> None:
    """Edit the channel's tracker, or post and pin a new one if it has none.

    After its final text the tracker is unpinned, and a missing one is not posted again.
    """
    channel, post_queue = connection.channel(item.post.channel_id), connection.post_queue
    message_id = await post_queue.tracker_message(channel.id)
    pinned = channel.get_partial_message(message_id) if message_id else None
    if pinned and not await _edit(pinned, item.post.message):
        pinned = None
    if item.post.is_last:
        await post_queue.set_tracker_message(item, None)
        if pinned:
            with suppress(discord.HTTPException):
                await pinned.unpin()
    elif pinned is None:
        message_id = (await connection.send(channel.id, item)).message_id
        await post_queue.set_tracker_message(item, message_id)
        with suppress(discord.HTTPException):  # the tracker also works unpinned
            await channel.get_partial_message(message_id or 0).pin()


async def _edit(tracker: discord.PartialMessage, message: Message) -> bool:
    """Edit the tracker, and return False if it has been deleted."""
    try:
        await tracker.edit(content=message.text, view=sending.view(message))
    except discord.HTTPException as error:
        if error.code == failures.UNKNOWN_MESSAGE:
            return False
        # An archived thread refuses edits. Its next post reopens it and brings a newer tracker.
        if error.code != failures.THREAD_ARCHIVED:
            raise
    return True
