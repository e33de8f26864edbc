"""Tracks each queued post until it is delivered or given up, and what delivery needs to know."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from dataclasses import field, replace
from datetime import datetime, timedelta

from pydantic import TypeAdapter

from bot.core.stored import dump, load
from bot.core.value import Value
from bot.engine import post_updates
from bot.store.buttons import MessageControls
from bot.store.database import Database, UnitOfWork
from bot.store.messages import MessageOrigin, StoredMessage
from bot.store.messages import StoredLine as StoredLine
from bot.table.documents import DocumentCache, Documents
from bot.table.posts import Control, Message, OutboxItem, Post
from bot.table.state import ONLY, Settings
from bot.table.uploads import KeptFile

# A post belongs to whoever is delivering it for this long. If they crash, it comes due again.
LEASE = timedelta(minutes=1)
_SECONDS_FOR_A_COMMAND_TO_ARRIVE = 0.002
_SECONDS_TO_GATHER_REPLIES = 0.1
_RETRY_MINUTES = (1, 2, 5, 15, 60, 180, 720, 1440)
_CONTROLS = TypeAdapter(tuple[Control, ...], config={"defer_build": True})


class Receipt(Value):
    """Describes a message that Discord has accepted."""

    channel_id: int
    message_id: int | None
    origin: MessageOrigin = MessageOrigin.BOT
    links: Mapping[str, str] = field(default_factory=dict)  # to its files, by their digests
    by_own_right: bool = False  # not an interaction reply or a webhook, so the bot may post there


class PostQueue:
    """Gives delivery its access to the database: the outbox, messages, files and private lines."""

    def __init__(self, database: Database, now: Callable[[], datetime]) -> None:
        self._database = database
        self._now = now
        self._unsettled: list[tuple[OutboxItem, Receipt]] = []

    async def claim_due(self) -> list[OutboxItem]:
        """Return the posts that are due, leasing them so that nobody else sends them."""
        now = self._now()
        due = await self.next_due()
        if due is None or due > now:
            return []
        claimed = await self._database.write(lambda unit: unit.outbox.claim(now, now + LEASE))
        return [
            OutboxItem(load(p.body, Post), p.id, p.campaign_id, p.attempts, True) for p in claimed
        ]

    async def release_all(self) -> None:
        """End the lease of every post that has not failed yet.

        This is for startup, when nobody is delivering anything.
        """
        await self._database.write(lambda unit: unit.outbox.make_due(self._now()))

    async def settings_of(self, item: OutboxItem) -> Settings | None:
        """Return the settings of the item's campaign, or None if it has been deleted."""
        loaded = await self._database.read(
            lambda unit: DocumentCache(unit.documents(item.campaign_id))
        )
        return Documents(loaded).get(Settings, ONLY)

    async def next_due(self) -> datetime | None:
        return await self._database.read(lambda unit: unit.outbox.next_due())

    async def up_to_date(self, item: OutboxItem) -> OutboxItem | None:
        """Return the item with its latest wording, or None if it has left the outbox."""
        if (post_id := item.id) is None:
            return item
        body = await self._database.read(lambda unit: unit.outbox.body_of(post_id))
        if body is None or not item.post.message.card:
            return item if body else None
        return replace(item, post=replace(item.post, message=load(body, Post).message))

    async def settle(self, item: OutboxItem, *receipts: Receipt) -> list[OutboxItem]:
        """Remove a post from the outbox, record its messages, and return any post now due."""
        if item.id is None:
            return []
        return await self._database.write(lambda unit: self._settle(unit, item, receipts))

    async def settle_when_idle(self, reply: OutboxItem, receipt: Receipt) -> None:
        """Settle a reply that nobody is waiting for, a little later if commands are arriving.

        The replies that gather meanwhile are settled in one transaction, by the first one's caller.
        """
        if reply.id is None:
            return
        self._unsettled.append((reply, receipt))
        if len(self._unsettled) > 1:
            return
        try:
            await asyncio.sleep(_SECONDS_FOR_A_COMMAND_TO_ARRIVE)
            if self._database.is_busy:
                await asyncio.sleep(_SECONDS_TO_GATHER_REPLIES)
        except asyncio.CancelledError:
            self._unsettled = []  # they stay in the outbox
            raise
        await self._settle_gathered()

    async def _settle_gathered(self) -> None:
        batch, self._unsettled = self._unsettled, []
        if batch:
            await self._database.write(
                lambda unit: [self._settle(unit, item, [each]) for item, each in batch]
            )

    def _settle(
        self, unit: UnitOfWork, item: OutboxItem, receipts: Collection[Receipt]
    ) -> list[OutboxItem]:
        post, was_waiting = item.post, unit.outbox.remove(item.id or 0)
        for each in receipts:
            _record_receipt(unit, item, each, was_waiting)
        is_copy = was_waiting and post.cause and (post.message.card or post.line)
        return self._original_to_delete(unit, item, bool(receipts)) if is_copy else []

    def _original_to_delete(
        self, unit: UnitOfWork, copy: OutboxItem, has_arrived: bool
    ) -> list[OutboxItem]:
        """Queue the deletion of a copied message, once every page of its copy has arrived."""
        post = copy.post
        for original in unit.messages.among([post.cause or 0]):
            if original.origin != MessageOrigin.COPIED:
                break
            if not has_arrived:
                unit.messages.forget([original.id])  # keep the original: nothing else shows it
                break
            waiting = post_updates.queued_posts(unit, copy.campaign_id).values()
            if not any(each.number == post.number and each.message.card for each in waiting):
                channel_id = original.channel_id
                deletion = Post(
                    channel_id,
                    Message(""),
                    number=post.number,
                    cause=original.id,
                    deletes_cause=True,
                )
                due_at = self._now() + LEASE
                post_id = unit.outbox.add(
                    copy.campaign_id, channel_id, dump(deletion), False, due_at
                )
                return [OutboxItem(deletion, post_id, copy.campaign_id)]
        return []

    async def record_can_delete(self, channel_id: int, works: bool) -> bool:
        """Record whether deleting messages works in a channel, and return whether that changed."""

        def work(unit: UnitOfWork) -> bool:
            failing = unit.outbox.failing_deletions
            has_changed = failing.holds(channel_id) == works
            if has_changed and works:
                failing.strike(channel_id)
            elif has_changed:
                failing.enter(channel_id, self._now())
            return has_changed

        return await self._database.write(work)

    async def bar(self, item: OutboxItem) -> bool:
        """Record that the item's channel refuses posts, and return whether that is new."""
        place = (item.campaign_id, item.post.channel_id)
        return await self._database.write(
            lambda unit: unit.campaigns.get(place[0]) is not None and unit.outbox.bar(*place)
        )

    async def shown(self, item: OutboxItem) -> list[StoredMessage]:
        """Return the messages that show the item's entry."""
        entry = (item.campaign_id, [item.post.number or 0])
        return await self._database.read(lambda unit: unit.messages.of_entries(*entry))

    async def is_target_unsent(self, edit: OutboxItem) -> bool:
        """Return whether the post that this edit would update has yet to be sent."""
        update, number = edit.post.retouch, edit.post.number
        await self._settle_gathered()  # the post may be among those replies

        def work(unit: UnitOfWork) -> bool:
            if update and update.post_id:
                return unit.outbox.body_of(update.post_id) is not None
            waiting = post_updates.queued_posts(unit, edit.campaign_id).values()
            return any(each.number == number and not each.retouch for each in waiting)

        return await self._database.read(work)

    async def controls_left(self, edit: OutboxItem) -> list[tuple[int, int, tuple[Control, ...]]]:
        """Return the channel id, message id and live controls of each message to be updated."""
        post_id = edit.post.retouch.post_id if edit.post.retouch else 0

        def work(unit: UnitOfWork) -> list[tuple[int, int, tuple[Control, ...]]]:
            buttons = unit.buttons(edit.campaign_id)
            still_open = buttons.still_open(post_id)
            return [
                (each.channel_id, each.message_id, _live_controls(each, still_open))
                for each in buttons.carriers(post_id)
            ]

        return await self._database.read(work)

    async def forget(self, message_id: int) -> StoredMessage | None:
        """Forget which entry a message shows, and return what was known of it."""

        def work(unit: UnitOfWork) -> StoredMessage | None:
            known = unit.messages.among([message_id])
            unit.messages.forget([message_id])
            return next(iter(known), None)

        return await self._database.write(work)

    async def remember(self, message: StoredMessage) -> None:
        """Record which entry a message shows, unless that is known or its campaign is gone."""

        def work(unit: UnitOfWork) -> None:
            if unit.campaigns.get(message.campaign_id) and not unit.messages.among([message.id]):
                unit.messages.add(message)

        await self._database.write(work)

    async def known_among(self, message_ids: Collection[int]) -> set[int]:
        """Return those of the message ids that are known to show an entry."""
        found = await self._database.read(lambda unit: unit.messages.among(message_ids))
        return {each.id for each in found}

    async def content_of(self, campaign_id: int, file: KeptFile) -> bytes | None:
        return await self._database.read(lambda unit: unit.files(campaign_id).content(file.digest))

    async def contents_of(self, campaign_id: int, files: Collection[KeptFile]) -> dict[str, bytes]:
        """Return the contents of those of the stored files that still exist, by their digests."""

        def work(unit: UnitOfWork) -> dict[str, bytes]:
            stored, digests = unit.files(campaign_id), {each.digest for each in files}
            return {each: content for each in digests if (content := stored.content(each))}

        return await self._database.read(work) if files else {}

    async def link_to(self, campaign_id: int, file: KeptFile) -> str | None:
        """Return Discord's link to a stored file, if the message that carried it still exists."""
        return await self._database.read(lambda unit: unit.files(campaign_id).link(file.digest))

    async def line_of(self, campaign_id: int, user_id: int) -> StoredLine | None:
        """Return the user's private line, if its thread has been made."""
        return await self._database.read(lambda unit: unit.lines(campaign_id).of(user_id))

    async def set_line(self, campaign_id: int, user_id: int, line: StoredLine | None) -> None:
        await self._database.write(lambda unit: unit.lines(campaign_id).set(user_id, line))

    async def try_later(self, item: OutboxItem) -> bool:
        """Postpone a failed post, or give it up and return False if it has no retries left."""
        if (post_id := item.id) is None or item.attempts >= len(_RETRY_MINUTES):
            await self.settle(item)
            return False
        until = self._now() + timedelta(minutes=_RETRY_MINUTES[item.attempts])
        await self._database.write(lambda unit: unit.outbox.postpone(post_id, until))
        return True

    async def tracker_message(self, channel_id: int) -> int | None:
        found = await self._database.read(lambda unit: unit.outbox.tracker(channel_id))
        return found[1] if found else None

    async def set_tracker_message(self, item: OutboxItem, message_id: int | None) -> None:
        place = (item.campaign_id, item.post.channel_id)
        await self._database.write(lambda unit: unit.outbox.set_tracker(*place, message_id))


def _record_receipt(
    unit: UnitOfWork, item: OutboxItem, receipt: Receipt, was_waiting: bool
) -> None:
    """Record a delivered message, with its buttons and the links to its files.

    A post that was deleted while being sent is recorded too, or the deletion could not find it.
    """
    post, campaign_id, message_id = item.post, item.campaign_id, receipt.message_id
    if not was_waiting and (
        unit.campaigns.get(campaign_id) is None or unit.messages.among([message_id or 0])
    ):
        return
    if receipt.by_own_right:
        unit.outbox.unbar(receipt.channel_id)
    if message_id and item.id and post.message.lives_on and was_waiting:
        controls = _CONTROLS.dump_python(post.message.controls, mode="json")
        carrier = MessageControls(message_id, receipt.channel_id, controls)
        unit.buttons(campaign_id).add_message(item.id, carrier)
    if post.number and message_id:
        unit.messages.add(_stored_message(item, post.number, receipt))
        for digest, link in receipt.links.items():
            unit.files(campaign_id).set_link(digest, link, message_id)


def _live_controls(carrier: MessageControls, still_open: set[str]) -> tuple[Control, ...]:
    """Return the message's controls that are tied to nothing, or to something still open."""
    controls = _CONTROLS.validate_python(carrier.controls)
    return tuple(c for c in controls if not c.lives_on or still_open.intersection(c.lives_on))


def _stored_message(item: OutboxItem, number: int, receipt: Receipt) -> StoredMessage:
    card, line = item.post.message.card, item.post.line
    return StoredMessage(
        receipt.message_id or 0,
        item.campaign_id,
        number,
        receipt.channel_id,
        receipt.origin,
        card.part if card else None,
        card.page if card else None,
        line.user_id if line else None,
    )
