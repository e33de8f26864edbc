"""Deletes a user's message once the bot's copy of it has arrived."""

import discord

from bot.chat import callers
from bot.chat.delivery import failure_notices, failures, threads
from bot.chat.delivery.connection import Connection
from bot.engine.gateway_events import GatewayEvents
from bot.store.messages import MessageOrigin, StoredMessage
from bot.table.posts import OutboxItem, Outcome


async def delete(
    connection: Connection, gateway_events: GatewayEvents, item: OutboxItem
) -> Outcome:
    """Delete the original message, unless it has changed in a way that the copy cannot follow.

    It is fetched first, because the gateway event for an edit or a deletion may still be on its
    way. The outcome holds the posts that result from such a change.
    """
    post, post_queue = item.post, connection.post_queue
    message = connection.channel(post.channel_id).get_partial_message(post.cause or 0)
    outcome = Outcome()
    try:
        latest = await message.fetch()
    except discord.HTTPException as error:
        if error.code == failures.UNKNOWN_MESSAGE:
            return await gateway_events.deleted(post.channel_id, [message.id])
        if not failures.is_permanent(error):
            raise
    else:
        original = StoredMessage(
            message.id, item.campaign_id, post.number or 0, post.channel_id, MessageOrigin.COPIED
        )
        await post_queue.remember(original)
        if latest.edited_at and latest.content:
            caller = callers.caller_of(connection.client, latest)
            outcome = await gateway_events.edited(caller, latest.content)
    known = await post_queue.forget(message.id)
    if (known and known.origin != MessageOrigin.COPIED) or (
        not await _try_delete(connection, item, message) and known
    ):
        await post_queue.remember(known)
    return outcome


async def _try_delete(
    connection: Connection, item: OutboxItem, message: discord.PartialMessage
) -> bool:
    """Delete the message, and return whether it is gone.

    A temporary failure is raised, which leaves the message forgotten, since the deletion may have
    gone through.
    """
    try:
        await threads.retry_unarchived(connection, item.post.channel_id, message.delete)
    except discord.HTTPException as error:
        if not failures.is_permanent(error):
            raise
        if error.status != 404:
            await report_undeletable(connection, item)
            return False
    await connection.post_queue.record_can_delete(item.post.channel_id, works=True)
    return True


async def report_undeletable(connection: Connection, item: OutboxItem) -> None:
    """Tell the GMs that a message could not be deleted.

    They are not told again until a deletion has worked in that channel.
    """
    if await connection.post_queue.record_can_delete(item.post.channel_id, works=False):
        await failure_notices.notify_gms(connection, item, "cannot-delete")
