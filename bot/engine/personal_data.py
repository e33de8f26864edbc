"""Finds one person's data in every campaign, to export it or to erase it in batches."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Protocol, TypeVar

from bot.core.stored import Json, Stored, dump, load
from bot.engine import commit
from bot.engine.long_work import LongWork
from bot.engine.tables import TableFactory
from bot.rules.events import Event
from bot.store.database import Database, UnitOfWork
from bot.store.record import StoredEntry
from bot.table import channels, hooks
from bot.table.caller import Caller
from bot.table.documents import Document, changes
from bot.table.posts import OutboxItem, Outcome, Post
from bot.table.record import with_search_words
from bot.table.state import ONLY, Character, Settings
from bot.table.table import Table

S = TypeVar("S", bound=Stored)


class RecordEraser(Protocol):
    """Removes one person from the stored values of one campaign."""

    @property
    def name(self) -> str:
        """Return the name that replaces theirs."""

    def from_event(self, event: Event, about: tuple[int, ...], by: int | None) -> Event: ...

    def from_value(self, value: S) -> S | None:
        """Return a document or post without their data, or None if nothing of it is left."""

    @property
    def shared_files(self) -> Mapping[str, int]:
        """Return the digests of their files that another user also uploaded, with that user."""

    def forget_authorship(self, table: Table) -> None:
        """Remove the record of what they wrote, once none of it is left."""

    def hand_over(self, before: Table, after: Table) -> None:
        """Pass on what the person held, and tell the remaining players what they must know."""


MakeEraser = Callable[[Table, int, Sequence[str]], RecordEraser]  # given their id and their files


def clear_posts(
    campaign_id: int, eraser: RecordEraser, spared: set[int | None], unit: UnitOfWork
) -> None:
    """Erase the person from the campaign's posts in the outbox, except the `spared` ids."""
    for post_id, body in unit.people.posts(campaign_id):
        post = load(body, Post)
        left = post if post_id in spared else eraser.from_value(post)
        if left is None:
            unit.outbox.remove(post_id)
        elif left != post:
            unit.people.rewrite_post(post_id, dump(left))


def reassign_shared_files(campaign_id: int, eraser: RecordEraser, unit: UnitOfWork) -> None:
    """Give each of the person's shared files to the other user who uploaded it."""
    for digest, user_id in eraser.shared_files.items():
        unit.files(campaign_id).set_owner(digest, user_id)


def delete_some_rows(campaign_id: int, user_id: int, unit: UnitOfWork) -> bool:
    """Delete a batch of the user's own rows, and return False once none is left."""
    return unit.people.delete_some(campaign_id, user_id)


def clear_entries(
    campaign_id: int,
    user_id: int,
    eraser: RecordEraser,
    above: int,
    below: int | None,
    unit: UnitOfWork,
) -> list[int]:
    """Erase the person from a batch of entries between two numbers, and return their numbers.

    It goes newest first, so that after a crash the words of a quotation are still known as theirs.
    """
    unit.campaigns.get(campaign_id)  # for its lock
    batch = unit.people.entries(campaign_id, above, below)
    for entry in batch:
        if (left := _entry_without(entry, user_id, eraser)) != entry:
            unit.people.take_out(campaign_id, entry)
            unit.entries(campaign_id).append(with_search_words(left))
        if entry.user_id == user_id:
            unit.people.forget_messages(campaign_id, entry.number)
    return [entry.number for entry in batch]


def _entry_without(entry: StoredEntry, user_id: int, eraser: RecordEraser) -> StoredEntry:
    """Return the entry with the person erased from its author, events, readers and undo data."""

    def cleared(stored: Json) -> Json:
        event = load(stored["event"], Event)
        left = eraser.from_event(event, tuple(stored["about"]), entry.user_id)
        readers = [each for each in stored["readers"] if each != user_id]
        return stored | {"readers": readers} | ({} if left == event else {"event": dump(left)})

    undo = entry.undo and list(_undo_without(entry.undo, user_id, eraser))
    left = entry._replace(events=list(map(cleared, entry.events)), undo=undo)
    return left._replace(user_id=None, user_name=eraser.name) if entry.user_id == user_id else left


def _undo_without(undo: list[Json], user_id: int, eraser: RecordEraser) -> Iterator[Json]:
    """Yield the undo data without the person, dropping the documents that were wholly theirs."""
    for item in undo:
        if item["before"]:
            document = load(item["before"], Document)
            if left := eraser.from_value(document):
                yield item if left == document else item | {"before": dump(left)}
        elif str(user_id) not in re.findall("[0-9]+", item["key"]):
            yield item


Deliver = Callable[[list[OutboxItem]], Awaitable[object]]


class PersonalData:
    """Reads or erases all that the campaigns hold about one user."""

    def __init__(self, database: Database, tables: TableFactory, long_work: LongWork) -> None:
        self._database = database
        self._tables = tables
        self._long_work = long_work

    async def read_long(self, caller: Caller, view: Callable[[Table, Sequence[str]], None]) -> None:
        """Call the view on each open campaign that holds the caller's id.

        The view is also given the digests of the files that the caller uploaded there.
        """

        def work(campaign_id: int, unit: UnitOfWork) -> None:
            table = self._table(unit, campaign_id, caller)
            if table and _is_open(table):
                view(table, unit.people.files(campaign_id, caller.user_id or 0))

        async for campaign_id in self._campaigns_holding(caller.user_id or 0):
            async with self._long_work.turn(caller.user_id):
                await self._database.read_long(partial(work, campaign_id))

    async def record_erasure_request(self, user_id: int) -> None:
        """Record that the user asked to be erased, so that the erasure survives a restart."""
        now = self._tables.now()
        await self._database.write(lambda unit: unit.people.leaving.enter(user_id, now))

    async def unfinished(self) -> list[int]:
        """Return the users whose erasure was requested and has not finished."""
        return list(await self._database.read(lambda unit: unit.people.leaving.entered()))

    async def erase(
        self, user_id: int, make_eraser: MakeEraser, deliver: Deliver | None = None
    ) -> None:
        """Erase the user from every campaign, and then purge what the database keeps of it.

        The posts that remove them from threads hold their id, so `deliver` sends those before the
        purge.
        """

        def prepare(campaign_id: int, unit: UnitOfWork) -> RecordEraser | None:
            table = self._table(unit, campaign_id)
            files = unit.people.files(campaign_id, user_id)
            return make_eraser(table, user_id, files) if table else None

        posts: list[OutboxItem] = []
        async for campaign_id in self._campaigns_holding(user_id):
            async with self._long_work.turn(user_id):
                if eraser := await self._database.read_long(partial(prepare, campaign_id)):
                    posts += await self._erase_from(campaign_id, user_id, eraser)
        if deliver:
            await deliver(posts)
        await self._database.write(lambda unit: unit.people.leaving.strike(user_id))
        await self._database.purge()

    async def _campaigns_holding(self, user_id: int) -> AsyncIterator[int]:
        """Yield the id of each campaign that holds the user's id."""
        after = 0
        while True:
            async with self._long_work.turn(user_id):
                found = await self._database.read_long(partial(_search, user_id, after))
            if not found:
                return
            for campaign_id in (each for each, is_held in found.items() if is_held):
                yield campaign_id
            after = max(found)
            await self._database.give_way()

    async def _erase_from(
        self, campaign_id: int, user_id: int, eraser: RecordEraser
    ) -> list[OutboxItem]:
        """Erase the user from one campaign, and return the posts that remove them from threads."""
        # Play goes on meanwhile, and an undo can bring back what is not erased yet. So repeat
        # until a pass finds no new entry.
        erased_up_to = 0
        posts: list[OutboxItem] = []  # the posts that the erasure itself has queued
        while True:
            spared = {each.id for each in posts}
            await self._database.write(partial(clear_posts, campaign_id, eraser, spared))
            outcome = await self._database.write(
                partial(self._clear_documents, campaign_id, eraser)
            )
            posts += outcome.items
            batch = partial(clear_entries, campaign_id, user_id, eraser, erased_up_to)
            numbers = await self._database.write(partial(batch, None))
            if not numbers:
                break
            erased_up_to = numbers[0]
            while numbers:
                await self._database.give_way()
                numbers = await self._database.write(partial(batch, numbers[-1]))
        await self._database.write(partial(reassign_shared_files, campaign_id, eraser))
        while await self._database.write(partial(delete_some_rows, campaign_id, user_id)):
            await self._database.give_way()
        await self._database.write(partial(self._forget_authorship, campaign_id, eraser))
        return [each for each in posts if each.post.message.expels]

    def _forget_authorship(self, campaign_id: int, eraser: RecordEraser, unit: UnitOfWork) -> None:
        if table := self._table(unit, campaign_id):
            eraser.forget_authorship(table)
            unit.documents(campaign_id).apply(changes(table.documents.differences()))

    def _clear_documents(self, campaign_id: int, eraser: RecordEraser, unit: UnitOfWork) -> Outcome:
        """Erase the person from the campaign's documents, and commit the handover."""
        if (before := self._table(unit, campaign_id)) is None:
            return Outcome()
        # Bypass the commit, which would keep the old documents for an undo.
        differences = [
            (each.tag, str(each.key), each, left)
            for each in before.documents.everything()
            if (left := eraser.from_value(each)) != each
        ]
        if not differences:
            return Outcome()
        repository = unit.documents(campaign_id)
        repository.apply(changes(differences))
        listings = [left.listing for *_, left in differences if isinstance(left, Character)]
        repository.relist([each.id for each in listings], listings)
        after = self._table(unit, campaign_id)
        if after is None or not _is_open(after):
            return Outcome()
        after = after.in_channel((channels.linked(after) or after.settings.channels)[0])
        eraser.hand_over(before, after)
        hooks.conclude(after)
        return commit.save(unit, after, self._tables.render, repost_pins=True)

    def _table(
        self, unit: UnitOfWork, campaign_id: int, caller: Caller | None = None
    ) -> Table | None:
        campaign = unit.campaigns.get(campaign_id)
        return self._tables.of_campaign(unit, campaign, caller or Caller(0)) if campaign else None


def _is_open(table: Table) -> bool:
    """Return whether the campaign is in use, which it is not while being imported or deleted."""
    return table.documents.get(Settings, ONLY) is not None


def _search(user_id: int, after: int, unit: UnitOfWork) -> dict[int, bool]:
    return unit.people.search(user_id, after)
