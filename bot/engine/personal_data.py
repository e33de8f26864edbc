"""One person taken out of a campaign's record and its waiting posts, a batch at a time."""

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
from bot.table.record import with_words
from bot.table.state import ONLY, Character, Settings
from bot.table.table import Table

S = TypeVar("S", bound=Stored)


class RecordEraser(Protocol):
    """Takes one person out of the stored values of one campaign."""

    @property
    def name(self) -> str:
        """What stands in place of theirs."""

    def from_event(self, event: Event, about: tuple[int, ...], by: int | None) -> Event: ...

    def from_value(self, value: S) -> S | None:
        """None if nothing of a document or a post is left."""

    @property
    def shared_files(self) -> Mapping[str, int]:
        """The digests of their files that someone else has uploaded too, each with that user."""

    def forget_authorship(self, table: Table) -> None:
        """Remove the record of what they wrote, once none of it is left."""

    def hand_over(self, before: Table, after: Table) -> None:
        """Tell those who play on what they must know."""


MakeEraser = Callable[[Table, int, Sequence[str]], RecordEraser]  # given their id and their files


def clear_posts(
    campaign_id: int, eraser: RecordEraser, spared: set[int | None], unit: UnitOfWork
) -> None:
    for post_id, body in unit.people.posts(campaign_id):
        post = load(body, Post)
        left = post if post_id in spared else eraser.from_value(post)
        if left is None:
            unit.outbox.remove(post_id)
        elif left != post:
            unit.people.rewrite_post(post_id, dump(left))


def pass_on_files(campaign_id: int, eraser: RecordEraser, unit: UnitOfWork) -> None:
    for digest, user_id in eraser.shared_files.items():
        unit.files(campaign_id).set_owner(digest, user_id)


def delete_some_rows(campaign_id: int, user_id: int, unit: UnitOfWork) -> bool:
    return unit.people.delete_some(campaign_id, user_id)


def clear_entries(
    campaign_id: int,
    user_id: int,
    eraser: RecordEraser,
    above: int,
    below: int | None,
    unit: UnitOfWork,
) -> list[int]:
    """Newest first, so that after a crash the words of a quotation are still known as theirs."""
    unit.campaigns.get(campaign_id)  # for its lock
    batch = unit.people.entries(campaign_id, above, below)
    for entry in batch:
        if (left := _without(entry, user_id, eraser)) != entry:
            unit.people.take_out(campaign_id, entry)
            unit.entries(campaign_id).append(with_words(left))
        if entry.user_id == user_id:
            unit.people.forget_messages(campaign_id, entry.number)
    return [entry.number for entry in batch]


def _without(entry: StoredEntry, user_id: int, eraser: RecordEraser) -> StoredEntry:
    def cleared(told: Json) -> Json:
        event = load(told["event"], Event)
        left = eraser.from_event(event, tuple(told["about"]), entry.user_id)
        readers = [each for each in told["readers"] if each != user_id]
        return told | {"readers": readers} | ({} if left == event else {"event": dump(left)})

    undo = entry.undo and list(_undo_without(entry.undo, user_id, eraser))
    left = entry._replace(events=list(map(cleared, entry.events)), undo=undo)
    return left._replace(user_id=None, user_name=eraser.name) if entry.user_id == user_id else left


def _undo_without(undo: list[Json], user_id: int, eraser: RecordEraser) -> Iterator[Json]:
    for item in undo:
        if item["before"]:
            document = load(item["before"], Document)
            if left := eraser.from_value(document):
                yield item if left == document else item | {"before": dump(left)}
        elif str(user_id) not in re.findall("[0-9]+", item["key"]):
            yield item


Deliver = Callable[[list[OutboxItem]], Awaitable[object]]

_MOST_PASSES = 5


class PersonalData:
    def __init__(self, database: Database, tables: TableFactory, long_work: LongWork) -> None:
        self._database = database
        self._tables = tables
        self._long_work = long_work

    async def read_long(self, caller: Caller, view: Callable[[Table, Sequence[str]], None]) -> None:
        """Each campaign that holds the caller's id, with the digests of their files in it."""

        def work(campaign_id: int, unit: UnitOfWork) -> None:
            table = self._table(unit, campaign_id, caller)
            if table and _is_open(table):
                view(table, unit.people.files(campaign_id, caller.user_id or 0))

        async for campaign_id in self._holding(caller.user_id or 0):
            async with self._long_work.turn(caller.user_id):
                await self._database.read_at_length(partial(work, campaign_id))

    async def note_request(self, user_id: int) -> None:
        now = self._tables.now()
        await self._database.write(lambda unit: unit.people.leaving.enter(user_id, now))

    async def unfinished(self) -> list[int]:
        return list(await self._database.read(lambda unit: unit.people.leaving.entered()))

    async def erase(
        self, user_id: int, make_eraser: MakeEraser, deliver: Deliver | None = None
    ) -> None:
        """Posts that take them out of threads hold their id, so `deliver` sends those first."""

        def prepare(campaign_id: int, unit: UnitOfWork) -> RecordEraser | None:
            table = self._table(unit, campaign_id)
            files = unit.people.files(campaign_id, user_id)
            return make_eraser(table, user_id, files) if table else None

        posts: list[OutboxItem] = []
        async for campaign_id in self._holding(user_id):
            async with self._long_work.turn(user_id):
                if eraser := await self._database.read_at_length(partial(prepare, campaign_id)):
                    posts += await self._erase_from(campaign_id, user_id, eraser)
        if deliver:
            await deliver(posts)
        await self._database.write(lambda unit: unit.people.leaving.strike(user_id))
        await self._database.purge()

    async def _holding(self, user_id: int) -> AsyncIterator[int]:
        after = 0
        while True:
            async with self._long_work.turn(user_id):
                found = await self._database.read_at_length(partial(_search, user_id, after))
            if not found:
                return
            for campaign_id in (each for each, is_held in found.items() if is_held):
                yield campaign_id
            after = max(found)
            await self._database.give_way()

    async def _erase_from(
        self, campaign_id: int, user_id: int, eraser: RecordEraser
    ) -> list[OutboxItem]:
        # Play goes on meanwhile, and an undo can bring back what is not erased yet. So it goes
        # round again for as long as there are new entries.
        clean = 0
        posts: list[OutboxItem] = []  # that tell of it
        for _ in range(_MOST_PASSES):
            sent = {each.id for each in posts}
            await self._database.write(partial(clear_posts, campaign_id, eraser, sent))
            told = await self._database.write(partial(self._clear_table, campaign_id, eraser))
            posts += told.items
            batch = partial(clear_entries, campaign_id, user_id, eraser, clean)
            numbers = await self._database.write(partial(batch, None))
            if not numbers:
                break
            clean = numbers[0]
            while numbers:
                await self._database.give_way()
                numbers = await self._database.write(partial(batch, numbers[-1]))
        await self._database.write(partial(pass_on_files, campaign_id, eraser))
        while await self._database.write(partial(delete_some_rows, campaign_id, user_id)):
            await self._database.give_way()
        await self._database.write(partial(self._forget_authorship, campaign_id, eraser))
        return [each for each in posts if each.post.message.expels]

    def _forget_authorship(self, campaign_id: int, eraser: RecordEraser, unit: UnitOfWork) -> None:
        if table := self._table(unit, campaign_id):
            eraser.forget_authorship(table)
            unit.documents(campaign_id).apply(changes(table.documents.differences()))

    def _clear_table(self, campaign_id: int, eraser: RecordEraser, unit: UnitOfWork) -> Outcome:
        if (before := self._table(unit, campaign_id)) is None:
            return Outcome()
        # Past the commit, which would keep the documents as they were for an undo.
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
    """False while it is being imported or deleted."""
    return table.documents.get(Settings, ONLY) is not None


def _search(user_id: int, after: int, unit: UnitOfWork) -> dict[int, bool]:
    return unit.people.search(user_id, after)
