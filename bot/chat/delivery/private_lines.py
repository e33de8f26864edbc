"""What is for one person and the GMs: their private thread, else direct messages, else a button."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.chat.delivery import failure_notices, failures, threads
from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import Failure
from bot.engine.post_queue import Receipt, StoredLine
from bot.table.listening import MessageOrigin
from bot.table.posts import OutboxItem, PrivateLine

Show = Callable[[int, OutboxItem], Awaitable[Receipt]]
_TEXT = discord.ChannelType.text  # the only kind that can have private threads


async def deliver(
    connection: Connection, item: OutboxItem, line: PrivateLine, show: Show
) -> list[Receipt] | None:
    """None if only the button is left."""
    if receipt := await _by_thread(connection, item, line, show):
        return [receipt]
    receipts = [await _directly(connection, item, each) for each in line.readers]
    if line.sealed and None in receipts:
        return None
    return list(filter(None, receipts))


async def to_each_member(connection: Connection, item: OutboxItem) -> list[Receipt]:
    """Sends a private thread's post by direct message, because an outsider would read it there."""
    await failure_notices.notify_gms(connection, item, "intruder-stays")
    receipts = [await _directly(connection, item, each) for each in item.post.members or ()]
    return list(filter(None, receipts))


async def _by_thread(
    connection: Connection, item: OutboxItem, line: PrivateLine, show: Show
) -> Receipt | None:
    known = await connection.post_queue.line_of(item.campaign_id, line.user_id)
    for _ in range(2):  # the second time, with a thread in place of one that is lost
        thread = known or await _make(connection, line)
        if thread is None:
            return None
        try:
            seated = await _seat(connection, thread, line)
            if seated != known:
                await connection.post_queue.set_line(item.campaign_id, line.user_id, seated)
            is_safe = set(seated.members) <= {line.user_id, *line.gms}
            if not (is_safe and line.user_id in seated.members):
                return None
            if known and not await threads.clear(
                connection, item, known.channel_id, seated.members
            ):
                return None
            return await show(seated.channel_id, item)
        except discord.HTTPException as error:
            if failures.judge(error) is Failure.CHANNEL_BARRED:
                return None
            if failures.judge(error) is not Failure.CHANNEL_GONE:
                raise
            known = None
    return None


async def _make(connection: Connection, line: PrivateLine) -> StoredLine | None:
    for home in line.homes:
        channel = connection.client.get_channel(home)
        is_unfit = channel is not None and getattr(channel, "type", None) is not _TEXT
        if is_unfit or connection.lacks(home, "create_private_threads"):
            continue
        try:
            return StoredLine(await threads.make(connection, home, line.title, private=True))
        except discord.HTTPException as error:
            if not failures.is_lasting(error):
                raise
    return None


async def _seat(connection: Connection, thread: StoredLine, line: PrivateLine) -> StoredLine:
    """With its owner and the GMs of today."""
    wanted, had = dict.fromkeys((line.user_id, *line.gms)), thread.members
    out = await threads.put_out(connection, thread.channel_id, (u for u in had if u not in wanted))
    new = await threads.let_in(connection, thread.channel_id, (u for u in wanted if u not in had))
    return StoredLine(thread.channel_id, (*(each for each in had if each not in out), *new))


async def _directly(connection: Connection, item: OutboxItem, user_id: int) -> Receipt | None:
    try:
        channel_id = await connection.direct_channel(user_id)
        receipt = await connection.send(channel_id, item, copy=f"-{user_id % 1_000_000}")
    except discord.HTTPException as error:
        if not failures.is_lasting(error):
            raise
        return None
    return replace(receipt, origin=MessageOrigin.DIRECT, by_own_right=False)
