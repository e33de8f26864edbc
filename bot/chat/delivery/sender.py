"""Getting posts that are already decided to where they belong."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import discord
from discord.webhook.async_ import async_context

from bot.chat.delivery import (
    failures,
    intruders,
    originals,
    private_lines,
    revisions,
    setbacks,
    threads,
    trackers,
)
from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import UNREACHABLE, Failure
from bot.chat.delivery.retouches import Retouches
from bot.chat.delivery.setbacks import Asker
from bot.chat.delivery.voices import Voices
from bot.engine.happenings import Happenings
from bot.engine.post_queue import Receipt
from bot.table.posts import Message, Parcel

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, connection: Connection, happenings: Happenings) -> None:
        self.connection = connection
        self.post_queue = connection.post_queue
        self.voices = Voices(connection)
        self.retouches = Retouches(connection, self.voices)
        self._happenings = happenings
        self._in_hand: set[int] = set()
        self._queue_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def deliver(self, parcels: Iterable[Parcel], asker: Asker | None = None) -> bool:
        """Each channel's posts in order, and no channel waiting for another. Never raises.

        False if any is left for later. Edits of earlier posts follow, and are not waited for.
        """
        parcels = list(parcels)
        has_arrived = await self._send([each for each in parcels if not each.post.retouch], asker)
        self.retouches.begin(each for each in parcels if each.post.retouch)
        return has_arrived

    async def is_safe(self, parcel: Parcel) -> bool:
        """Whether only those who belong would read it, once any others have been removed."""
        post = parcel.post
        if not post.members or post.message.expels:
            return True
        return await intruders.clear(self.connection, parcel, post.channel_id, post.members)

    async def close(self) -> None:
        await self.retouches.abandon()
        await self.connection.close()

    async def _send(self, parcels: list[Parcel], asker: Asker | None) -> bool:
        queues: dict[int, list[Parcel]] = {}
        # A long backlog outlasts its lease, and is then claimed again while it is still in hand.
        taken = [parcel for parcel in parcels if parcel.id not in self._in_hand]
        for parcel in taken:
            queues.setdefault(parcel.post.queue, []).append(parcel)
        self._in_hand.update(parcel.id for parcel in taken if parcel.id)
        return all(await asyncio.gather(*(self._work_off(*q, asker) for q in queues.items())))

    async def _work_off(self, queue: int, parcels: list[Parcel], asker: Asker | None) -> bool:
        following: list[Parcel] = []
        try:
            async with self._queue_locks.setdefault(queue, asyncio.Lock()):
                for place, parcel in enumerate(parcels):
                    if (due := await self._attempt(parcel, asker)) is None:
                        await self._put_off(parcels[place:])
                        return False
                    following += due
        except Exception:
            log.exception("Could not deliver to %d", queue)
            with suppress(Exception):  # if the database is at fault, their lease runs out instead
                await self._put_off(parcels)
            return False
        finally:
            self._in_hand.difference_update(parcel.id for parcel in parcels)
        if following:
            await self.deliver(following)
        return True

    async def _attempt(self, waiting: Parcel, asker: Asker | None) -> list[Parcel] | None:
        """Return the posts that come due once this one is done, or None if it needs another try."""
        await self.connection.pacer.wait_turn()
        if (parcel := await self.post_queue.up_to_date(waiting)) is None:
            return []
        # No timeout but aiohttp's: cancelled during a global 429, discord.py never sends again.
        try:
            if parcel.post.deletes_cause:
                outcome = await originals.delete(self.connection, self._happenings, parcel)
                return [*await self.post_queue.settle(parcel), *outcome.parcels]
            if await self._would_chase_in_a_locked_thread(parcel):
                outcome = await self._happenings.thread_locked(
                    parcel.post.channel_id, True, parcel.campaign_id
                )
                return [*await self.post_queue.settle(parcel), *outcome.parcels]
            receipts = await self._carry(parcel, asker)
        except UNREACHABLE as error:
            channel_id, why = parcel.post.channel_id, failures.described(error)
            log.warning("Could not post in channel %d: %s", channel_id, why, extra=_about(parcel))
            if not failures.is_lasting(error):
                return None
            receipts = await self._make_amends(parcel, error, asker)
        if receipts is None:
            return await self._attempt(_sealed(parcel), asker)
        return await self.post_queue.settle(parcel, *receipts)

    async def _would_chase_in_a_locked_thread(self, parcel: Parcel) -> bool:
        """The bot may post in one, though the players cannot. It may have been locked unheard."""
        post = parcel.post
        is_reminder = post.message.pings and not (post.author or post.number or post.line)
        return bool(is_reminder) and await threads.is_locked(self.connection, post.channel_id)

    async def _carry(self, parcel: Parcel, asker: Asker | None) -> list[Receipt] | None:
        """None for a secret that only a button can bring."""
        post = parcel.post
        if post.is_tracker:
            if await self.is_safe(parcel):
                await trackers.show(self.connection, parcel)
        elif post.revised is not None:
            is_done = await revisions.revise(self.connection, self.voices, parcel, post.revised)
            if asker and not is_done:
                await asker.tell([Message(asker.formatter.say("post-not-revised"))])
        elif post.line:
            return await private_lines.deliver(self.connection, parcel, post.line, self._show)
        elif arrived := await self._arrived_as_reply(parcel):
            return [arrived]
        elif await self.is_safe(parcel):
            return [await self._show(post.channel_id, parcel)]
        else:
            return await private_lines.to_each_member(self.connection, parcel)
        return []

    async def _show(self, channel_id: int, parcel: Parcel) -> Receipt:
        message = parcel.post.message
        await threads.put_out(self.connection, channel_id, message.expels)
        await threads.let_in(self.connection, channel_id, message.admits)
        spoken = message.card and await self.voices.speak(channel_id, parcel, message.card)
        return spoken or await self.connection.send(channel_id, parcel)

    async def _arrived_as_reply(self, parcel: Parcel) -> Receipt | None:
        """Replies take no nonce, but for 15 minutes Discord will say what it was answered."""
        if parcel.post.reply_token is None or parcel.attempts:
            return None
        try:
            original = await async_context.get().get_original_interaction_response(
                self.connection.client.application_id or 0,
                parcel.post.reply_token,
                session=self.connection.one_try,
            )
        except UNREACHABLE:
            return None
        if original.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
            return None
        return Receipt(parcel.post.channel_id, int(original["id"]))

    async def _make_amends(
        self, parcel: Parcel, error: BaseException, asker: Asker | None
    ) -> list[Receipt]:
        """For a post that will never pass as it is."""
        post, failure = parcel.post, failures.judge(error)
        is_message = not post.is_tracker and post.revised is None
        can_answer = is_message and not post.line and asker and asker.channel_id == post.channel_id
        stand_by = asker if can_answer and failure is Failure.CHANNEL_BARRED else None
        if stand_by and (receipt := await stand_by.post(post.message)):
            return [receipt]
        if is_message and (asker or post.message.card or failure is Failure.MESSAGE_REFUSED):
            await setbacks.give_back(self.connection, parcel, failures.reason(error), asker)
        if failure is Failure.CHANNEL_GONE and parcel.campaign_id:
            # The notice is left to the scheduler: its queue may be the one that is held here.
            await self._happenings.channel_gone(post.channel_id, None, parcel.campaign_id)
        elif failure is Failure.CHANNEL_BARRED:
            if is_message and await self.post_queue.bar(parcel):
                await setbacks.tell_gms(self.connection, parcel)
        elif is_message and not post.message.card:
            with suppress(*UNREACHABLE):
                return (
                    await self._carry(await setbacks.stand_in(self.connection, parcel), None) or []
                )
        return []

    async def _put_off(self, parcels: list[Parcel]) -> None:
        lost = [parcel for parcel in parcels if not await self.post_queue.try_later(parcel)]
        for parcel in (each for each in lost if each.post.message.card):
            await setbacks.give_back(self.connection, parcel, "refused-unreachable", None)
        for parcel in (each for each in lost if each.post.deletes_cause):
            await originals.give_up(self.connection, parcel)
        posts = (each for each in lost if not (each.post.is_tracker or each.post.deletes_cause))
        if told := next(posts, None):
            log.error("Gave up on channel %d", told.post.channel_id, extra=_about(told))
            await setbacks.tell_gms(self.connection, told)


def _sealed(parcel: Parcel) -> Parcel:
    """An ordinary post, which holds nothing of the secret."""
    line = parcel.post.line
    message = line.sealed if line and line.sealed else Message("")
    return replace(parcel, post=replace(parcel.post, message=message, line=None, author=None))


def _about(parcel: Parcel) -> dict[str, int]:
    return {"campaign": parcel.campaign_id, "channel": parcel.post.channel_id}
