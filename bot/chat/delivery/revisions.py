"""Changing or deleting a post in character, wherever it stands."""

from dataclasses import replace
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
    cards, results = revision.cards, []
    for shown in pages:
        last = max(each.page or 0 for each in pages if each.channel_id == shown.channel_id)
        change = partial(
            _change, connection, voices, shown, _card_for(cards, shown.page or 0, last)
        )
        try:
            results.append(await threads.reopening(connection, shown.channel_id, change))
        except discord.HTTPException as error:
            if not failures.is_lasting(error):
                raise
            results.append(error.status == 404)
    return all(results)


def _card_for(cards: tuple[Card, ...], page: int, last: int) -> Card | None:
    """The last message takes all that is left."""
    own = cards[page:] if page == last else cards[page : page + 1]
    if not own:
        return None
    text = "\n\n".join(each.text for each in own if each.text)
    return replace(own[0], text=text, rolls=next(filter(None, (c.rolls for c in own)), ""))


async def _change(connection: Connection, voices: Voices, shown: Shown, card: Card | None) -> bool:
    message = connection.channel(shown.channel_id).get_partial_message(shown.id)
    if shown.origin == Origin.VOICE and await voices.edit(shown.channel_id, shown.id, card):
        return True
    if card is None:
        await message.delete()
    elif shown.origin == Origin.VOICE:
        return False
    else:
        await message.edit(embeds=sending.framed(card), **sending.files_left(card))
    return True
