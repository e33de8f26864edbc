"""Deleting a person's message once the bot's copy of it has arrived."""

import discord

from bot.chat import callers
from bot.chat.delivery import failures, setbacks, threads
from bot.chat.delivery.connection import Connection
from bot.engine.happenings import Happenings
from bot.store.messages import Origin, Shown
from bot.table.posts import Outcome, Parcel


async def delete(connection: Connection, happenings: Happenings, parcel: Parcel) -> Outcome:
    """Delete it, unless it has changed in a way that the copy cannot follow.

    Discord is asked for it first, because word of an edit or a deletion may still be on its way.
    """
    post, post_queue = parcel.post, connection.post_queue
    message = connection.channel(post.channel_id).get_partial_message(post.cause or 0)
    outcome = Outcome()
    try:
        latest = await message.fetch()
    except discord.HTTPException as error:
        if error.code == failures.UNKNOWN_MESSAGE:
            return await happenings.deleted(post.channel_id, [message.id])
        if not failures.is_lasting(error):
            raise
    else:
        original = Shown(
            message.id, parcel.campaign_id, post.number or 0, post.channel_id, Origin.COPIED
        )
        await post_queue.remember(original)
        if latest.edited_at and latest.content:
            caller = callers.caller_of(connection.client, latest)
            outcome = await happenings.edited(caller, latest.content)
    known = await post_queue.forget(message.id)
    if (known and known.origin != Origin.COPIED) or (
        not await _is_deleted(connection, parcel, message) and known
    ):
        await post_queue.remember(known)
    return outcome


async def _is_deleted(
    connection: Connection, parcel: Parcel, message: discord.PartialMessage
) -> bool:
    """After a passing failure it stays forgotten, since the deletion may have gone through."""
    try:
        await threads.reopening(connection, parcel.post.channel_id, message.delete)
    except discord.HTTPException as error:
        if not failures.is_lasting(error):
            raise
        if error.status != 404:
            await give_up(connection, parcel)
            return False
    await connection.post_queue.note_deleting(parcel.post.channel_id, works=True)
    return True


async def give_up(connection: Connection, parcel: Parcel) -> None:
    """Tell the GMs, unless they have been told since a deletion last worked in that channel."""
    if await connection.post_queue.note_deleting(parcel.post.channel_id, works=False):
        await setbacks.tell_gms(connection, parcel, "cannot-delete")
