"""Changing or deleting a post in character, wherever it stands."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat import sending
from bot.chat.delivery import failures, threads
from bot.chat.delivery.connection import Connection
from bot.chat.delivery.voices import Voices
from bot.table.listening import Origin, Shown
from bot.table.posts import Card, Parcel, Revision


async def revise(
    connection: Connection, voices: Voices, parcel: Parcel, revision: Revision
) -> bool:
    """False if any page could not be changed."""
    pages = [
        each for each in await connection.post_queue.shown(parcel) if each.part == revision.part
    ]
    results = []
    for shown in pages:
        last = max(each.page or 0 for each in pages if each.channel_id == shown.channel_id)
        card = revision.card_for(shown.page or 0, last)
        results.append(
            await _tried(connection, shown, partial(_change, connection, voices, shown, card))
        )
    return all(results)


async def remove_words(connection: Connection, voices: Voices, parcel: Parcel) -> None:
    """Delete an entry's handouts and texts, and empty its other posts of all but their buttons."""
    formatter = await connection.formatter_for(parcel)
    for shown in await connection.post_queue.shown(parcel):
        if shown.part is not None:
            await _tried(connection, shown, partial(_change, connection, voices, shown, None))
        elif shown.origin in (Origin.BOT, Origin.DIRECT):
            text = formatter.say("post-withdrawn", number=shown.number)
            await _tried(connection, shown, partial(_empty, connection, shown, text))


async def _tried(
    connection: Connection, shown: Shown, change: Callable[[], Awaitable[bool]]
) -> bool:
    try:
        return await threads.reopening(connection, shown.channel_id, change)
    except discord.HTTPException as error:
        if not failures.is_lasting(error):
            raise
        return error.status == 404


async def _empty(connection: Connection, shown: Shown, text: str) -> bool:
    message = connection.channel(shown.channel_id).get_partial_message(shown.id)
    await message.edit(content=text, attachments=[])
    return True


async def _change(connection: Connection, voices: Voices, shown: Shown, card: Card | None) -> bool:
    message = connection.channel(shown.channel_id).get_partial_message(shown.id)
    if card is None:
        async with connection.deleting(shown.id):
            if not (
                shown.origin == Origin.VOICE and await voices.edit(shown.channel_id, shown.id, None)
            ):
                await message.delete()
        return True
    if shown.origin == Origin.VOICE:
        return await voices.edit(shown.channel_id, shown.id, card)
    await message.edit(embeds=sending.framed(card), **sending.files_left(card))
    return True
