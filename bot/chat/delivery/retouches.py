"""Bringing earlier posts up to date: dead buttons come off, and what was undone is marked.

Nothing waits for these edits, and nobody is told if they fail: a dead button still refuses.
"""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

import discord

from bot.chat import sending
from bot.chat.delivery import failures, revisions
from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import UNREACHABLE
from bot.chat.delivery.voices import Voices
from bot.markdown.splitting import width
from bot.render.paging import MESSAGE_LENGTH
from bot.table.listening import Origin
from bot.table.posts import Message, Parcel

log = logging.getLogger(__name__)
UNDONE = "↩️"


class Retouches:
    def __init__(self, connection: Connection, voices: Voices) -> None:
        self._voices = voices
        self._connection = connection
        self._post_queue = connection.post_queue
        self._in_hand: dict[int | None, asyncio.Task[None]] = {}
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def begin(self, parcels: Iterable[Parcel]) -> None:
        for parcel in (each for each in parcels if each.id not in self._in_hand):
            self._in_hand[parcel.id] = asyncio.create_task(self._work_off(parcel))

    async def finish(self) -> None:
        if self._in_hand:
            await asyncio.wait(self._in_hand.values())

    async def abandon(self) -> None:
        """They stay in the outbox."""
        for task in self._in_hand.values():
            task.cancel()
        await self.finish()

    async def _work_off(self, parcel: Parcel) -> None:
        try:
            # One at a time in a campaign, so that the last edit of a message is the newest.
            async with self._turns.setdefault(parcel.campaign_id, asyncio.Lock()):
                is_done = await self._attempt(parcel)
                await (self._post_queue.settle if is_done else self._post_queue.try_later)(parcel)
        except Exception:
            log.exception("Could not edit a post of campaign %d", parcel.campaign_id)
            with suppress(Exception):  # if the database is at fault, its lease runs out instead
                await self._post_queue.try_later(parcel)
        finally:
            del self._in_hand[parcel.id]

    async def _attempt(self, parcel: Parcel) -> bool:
        """True if it needs no further try."""
        if await self._post_queue.is_ahead_of_its_post(parcel):
            return False
        try:
            if parcel.post.retouch and parcel.post.retouch.removes_words:
                await revisions.remove_words(self._connection, self._voices, parcel)
            else:
                await (self._mark_undone if parcel.post.number else self._set_controls)(parcel)
        except UNREACHABLE as error:
            log.info("Could not edit a post yet: %s", failures.described(error))
            return False
        return True

    async def _set_controls(self, parcel: Parcel) -> None:
        for channel_id, message_id, controls in await self._post_queue.controls_left(parcel):
            with _unless_refused():
                message = await self._in_a_lull(channel_id, message_id)
                await message.edit(view=sending.view(Message("", controls=controls)))

    async def _mark_undone(self, parcel: Parcel) -> None:
        """Discord is asked for the text, of which the bot keeps no copy."""
        formatter = await self._connection.formatter_for(parcel)
        marks = (f"{UNDONE} {formatter.say('post-undone')}\n", f"{UNDONE}\n")
        for shown in await self._post_queue.shown(parcel):
            if shown.origin not in (Origin.BOT, Origin.DIRECT) or shown.part is not None:
                continue  # someone's words, which no undo takes back
            with _unless_refused():
                text = (await (await self._in_a_lull(shown.channel_id, shown.id)).fetch()).content
                marked = [m + text for m in marks if width(m + text) <= MESSAGE_LENGTH]
                if marked and not text.startswith(marks):
                    message = await self._in_a_lull(shown.channel_id, shown.id)
                    none = discord.AllowedMentions.none()
                    await message.edit(content=marked[0], allowed_mentions=none)

    async def _in_a_lull(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        await self._connection.pacer.wait_for_lull()
        return self._connection.channel(channel_id).get_partial_message(message_id)


@contextmanager
def _unless_refused() -> Iterator[None]:
    """The message may be gone, or its thread archived, which is no reason to reopen it."""
    try:
        yield
    except discord.HTTPException as error:
        if not failures.is_lasting(error):
            raise
