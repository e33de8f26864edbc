"""Maintains a channel's tracker: its one pinned message, which is edited in place."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat import sending
from bot.chat.delivery import failures
from bot.chat.delivery.connection import Connection
from bot.markdown.splitting import width
from bot.render.paging import MESSAGE_LENGTH
from bot.table.posts import Message, OutboxItem


async def show(connection: Connection, item: OutboxItem) -> None:
    """Edit the channel's tracker, or post and pin a new one if it has none.

    After its final text the tracker is unpinned, and a missing one is not posted again.
    """
    item = await _with_permission_note(connection, item)
    post, post_queue = item.post, connection.post_queue
    channel = connection.channel(post.channel_id)
    message_id = await post_queue.tracker_message(channel.id)
    pinned = channel.get_partial_message(message_id) if message_id else None
    if pinned and not await _edit(connection, pinned, post.closing or post.message):
        pinned = None
    if post.is_last or post.closing:
        await post_queue.set_tracker_message(item, None)
        if pinned:
            with suppress(discord.HTTPException):
                await pinned.unpin()
    if not post.is_last and (pinned is None or post.closing):
        message_id = (await connection.send(channel.id, item)).message_id
        await post_queue.set_tracker_message(item, message_id)
        with suppress(discord.HTTPException):  # the tracker also works unpinned
            await channel.get_partial_message(message_id or 0).pin()


async def _with_permission_note(connection: Connection, item: OutboxItem) -> OutboxItem:
    """Return the tracker with a line that says why it has no picture, if that is so and fits."""
    message = item.post.message
    if not (message.drawing and connection.lacks(item.post.channel_id, "attach_files")):
        return item
    text = f"{message.text}\n{(await connection.formatter_for(item)).say('picture-not-allowed')}"
    noted = replace(message, text=text) if width(text) <= MESSAGE_LENGTH else message
    return replace(item, post=replace(item.post, message=noted))


async def _edit(connection: Connection, tracker: discord.PartialMessage, message: Message) -> bool:
    """Edit the tracker, replacing or removing its picture. Return False if it has been deleted."""

    async def request(shown: Message) -> None:
        picture = await connection.drawn(shown)
        await tracker.edit(content=shown.text, view=sending.view(shown), attachments=picture)

    try:
        await connection.with_optional_picture(tracker.channel.id, message, request)
    except discord.HTTPException as error:
        if error.code == failures.UNKNOWN_MESSAGE:
            return False
        # An archived thread refuses edits. Its next post reopens it and brings a newer tracker.
        if error.code != failures.THREAD_ARCHIVED:
            raise
    return True
