"""Delivers posts that only certain users may read.

A post on a private line goes to the user's private thread, else by direct message, else behind a
button. A post for a private thread that has an outsider in it goes by direct message.
The GMs are told of any reader whom none of these reaches.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace

import discord

from bot.chat.delivery import failure_notices, failures, threads
from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import Failure
from bot.engine.gateway_events import GatewayEvents
from bot.engine.post_queue import Receipt, StoredLine
from bot.table.listening import MessageOrigin
from bot.table.posts import OutboxItem, PrivateLine

Send = Callable[[int, OutboxItem], Awaitable[Receipt]]
_TEXT = discord.ChannelType.text  # the only kind that can have private threads


async def deliver(
    connection: Connection, events: GatewayEvents, item: OutboxItem, line: PrivateLine, send: Send
) -> list[Receipt] | None:
    """Send a post to the line's private thread, or else to each reader by direct message.

    Return None if a reader could not be reached and the line's button must be posted instead.
    """
    if receipt := await _send_to_thread(connection, item, line, send):
        return [receipt]
    receipts, missed = await _send_to_each(connection, item, line.readers)
    if missed and line.sealed:
        return None
    # If the entry's first post did not arrive either, its button opens this one too.
    if missed and any(m.user_id == line.user_id for m in await connection.post_queue.shown(item)):
        await events.not_delivered(item, missed)
    return receipts


async def to_each_member(
    connection: Connection, events: GatewayEvents, item: OutboxItem
) -> list[Receipt]:
    """Send a private thread's post to each member by direct message, and tell the GMs why.

    This is for a thread in which an outsider would read the post.
    """
    await failure_notices.notify_gms(connection, item, "intruder-stays")
    receipts, missed = await _send_to_each(connection, item, item.post.members or ())
    await events.not_delivered(item, missed)
    return receipts


async def _send_to_thread(
    connection: Connection, item: OutboxItem, line: PrivateLine, send: Send
) -> Receipt | None:
    """Send a post to the line's thread, which is created if need be.

    Return None if there is no thread that can be used, or an outsider could read it.
    """
    known = await connection.post_queue.line_of(item.campaign_id, line.user_id)
    for _ in range(2):  # the second pass replaces a thread that was deleted
        thread = known or await _create_thread(connection, line)
        if thread is None:
            return None
        try:
            synced = await _sync_members(connection, thread, line)
            if synced != known:
                await connection.post_queue.set_line(item.campaign_id, line.user_id, synced)
            is_safe = set(synced.members) <= {line.user_id, *line.gms}
            if not (is_safe and line.user_id in synced.members):
                return None
            if known and not await threads.remove_outsiders(
                connection, item, known.channel_id, synced.members
            ):
                return None
            return await send(synced.channel_id, item)
        except discord.HTTPException as error:
            if failures.classify(error) is Failure.CHANNEL_FORBIDDEN:
                return None
            if failures.classify(error) is not Failure.CHANNEL_GONE:
                raise
            known = None
    return None


async def _create_thread(connection: Connection, line: PrivateLine) -> StoredLine | None:
    """Create the line's private thread in the first channel that allows it, if any does."""
    for parent_id in line.homes:
        channel = connection.client.get_channel(parent_id)
        is_unfit = channel is not None and getattr(channel, "type", None) is not _TEXT
        if is_unfit or connection.lacks(parent_id, "create_private_threads"):
            continue
        try:
            return StoredLine(await threads.create(connection, parent_id, line.title, private=True))
        except discord.HTTPException as error:
            if not failures.is_permanent(error):
                raise
    return None


async def _sync_members(
    connection: Connection, thread: StoredLine, line: PrivateLine
) -> StoredLine:
    """Add the line's owner and current GMs to its thread, and remove former members.

    Return the thread with the members that it has afterwards.
    """
    wanted, had = dict.fromkeys((line.user_id, *line.gms)), thread.members
    removed = await threads.remove_members(
        connection, thread.channel_id, (u for u in had if u not in wanted)
    )
    added = await threads.add_members(
        connection, thread.channel_id, (u for u in wanted if u not in had)
    )
    return StoredLine(thread.channel_id, (*(each for each in had if each not in removed), *added))


async def _send_to_each(
    connection: Connection, item: OutboxItem, users: Iterable[int]
) -> tuple[list[Receipt], list[int]]:
    """Send a post by direct message, and return the receipts and the users who were not reached."""
    sent = {user: await _send_direct(connection, item, user) for user in users}
    return list(filter(None, sent.values())), [user for user in sent if sent[user] is None]


async def _send_direct(connection: Connection, item: OutboxItem, user_id: int) -> Receipt | None:
    """Send a post to a user by direct message, or return None if Discord refuses it."""
    try:
        channel_id = await connection.direct_channel(user_id)
        receipt = await connection.send(channel_id, item, copy=f"-{user_id % 1_000_000}")
    except discord.HTTPException as error:
        if not failures.is_permanent(error):
            raise
        return None
    return replace(receipt, origin=MessageOrigin.DIRECT, by_own_right=False)
