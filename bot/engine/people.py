"""Finding one person in every campaign, and erasing them.

A request is noted before anything else, and struck off last. Each step can be done again, so after
a crash it simply starts over.
"""

import re
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from typing import Protocol, TypeVar

from bot.core.stored import Json, Stored, dump, load
from bot.engine import commit
from bot.engine.long_work import LongWork
from bot.engine.tables import Tables
from bot.rules.events import Event
from bot.store.database import Database, Unit
from bot.store.record import Entry
from bot.table import hooks
from bot.table.caller import Caller
from bot.table.documents import Document, changes
from bot.table.posts import Outcome, Post
from bot.table.state import ONLY, Character, Settings
from bot.table.table import Table

S = TypeVar("S", bound=Stored)

_MOST_PASSES = 5


class Eraser(Protocol):
    """Takes one person out of the stored values of one campaign."""

    @property
    def name(self) -> str:
        """What stands in place of theirs."""

    def from_event(self, event: Event, about: tuple[int, ...], by: int | None) -> Event: ...

    def from_value(self, value: S) -> S | None:
        """None if nothing of a document or a post is left."""

    def hand_over(self, before: Table, after: Table) -> None:
        """Tell those who play on what they must know."""


MakeEraser = Callable[[Table, int], Eraser]  # it may stream the record


class People:
    def __init__(self, database: Database, tables: Tables, long_work: LongWork) -> None:
        self._database = database
        self._tables = tables
        self._long_work = long_work

    async def study(self, caller: Caller, view: Callable[[Table], None]) -> None:
        """Each campaign that holds the caller's id, whether or not they are still in it."""

        def work(campaign_id: int, unit: Unit) -> None:
            table = self._table(unit, campaign_id, caller)
            if table and _is_open(table):
                view(table)

        async for campaign_id in self._holding(caller.user_id or 0):
            async with self._long_work.turn(caller.user_id):
                await self._database.read_at_length(partial(work, campaign_id))

    async def note_request(self, user_id: int) -> None:
        now = self._tables.now()
        await self._database.write(lambda unit: unit.people.leaving.enter(user_id, now))

    async def unfinished(self) -> list[int]:
        return list(await self._database.read(lambda unit: unit.people.leaving.entered()))

    async def erase(self, user_id: int, make_eraser: MakeEraser) -> None:
        def prepare(campaign_id: int, unit: Unit) -> Eraser | None:
            table = self._table(unit, campaign_id)
            return make_eraser(table, user_id) if table else None

        async for campaign_id in self._holding(user_id):
            async with self._long_work.turn(user_id):
                if eraser := await self._database.read_at_length(partial(prepare, campaign_id)):
                    await self._erase_from(campaign_id, user_id, eraser)
        await self._database.write(lambda unit: unit.people.leaving.strike(user_id))
        await self._database.purge_log()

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

    async def _erase_from(self, campaign_id: int, user_id: int, eraser: Eraser) -> None:
        # Play goes on meanwhile, and an undo can bring back what is not erased yet. So it goes
        # round again for as long as there are new entries.
        clean = 0
        sent: set[int | None] = set()  # the posts that tell of it
        for _ in range(_MOST_PASSES):
            await self._database.write(partial(_clear_posts, campaign_id, eraser, sent))
            told = await self._database.write(partial(self._clear_table, campaign_id, eraser))
            sent.update(each.id for each in told.parcels)
            batch = partial(_clear_entries, campaign_id, user_id, eraser, clean)
            numbers = await self._database.write(partial(batch, None))
            if not numbers:
                break
            clean = numbers[0]
            while numbers:
                await self._database.give_way()
                numbers = await self._database.write(partial(batch, numbers[-1]))
        await self._database.write(partial(_clear_rows, campaign_id, user_id))

    def _clear_table(self, campaign_id: int, eraser: Eraser, unit: Unit) -> Outcome:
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
        shelf = unit.shelf(campaign_id)
        shelf.apply(changes(differences))
        listings = [left.listing for *_, left in differences if isinstance(left, Character)]
        shelf.relist([each.id for each in listings], listings)
        after = self._table(unit, campaign_id)
        if after is None or not _is_open(after):
            return Outcome()
        after = after.in_channel(after.settings.channels[0])
        eraser.hand_over(before, after)
        hooks.conclude(after)
        return commit.save(unit, after, self._tables.render, repost_pins=True)

    def _table(self, unit: Unit, campaign_id: int, caller: Caller | None = None) -> Table | None:
        campaign = unit.campaigns.get(campaign_id)
        return self._tables.of_campaign(unit, campaign, caller or Caller(0)) if campaign else None


def _is_open(table: Table) -> bool:
    """False while it is being imported or deleted."""
    return table.documents.get(Settings, ONLY) is not None


def _search(user_id: int, after: int, unit: Unit) -> dict[int, bool]:
    return unit.people.search(user_id, after)


def _clear_posts(campaign_id: int, eraser: Eraser, spared: set[int | None], unit: Unit) -> None:
    for post_id, body in unit.people.posts(campaign_id):
        post = load(body, Post)
        left = post if post_id in spared else eraser.from_value(post)
        if left is None:
            unit.outbox.remove(post_id)
        elif left != post:
            unit.people.rewrite_post(post_id, dump(left))


def _clear_rows(campaign_id: int, user_id: int, unit: Unit) -> None:
    unit.people.delete_rows(campaign_id, user_id)


def _clear_entries(
    campaign_id: int, user_id: int, eraser: Eraser, above: int, below: int | None, unit: Unit
) -> list[int]:
    """Newest first, so that after a crash the words of a quotation are still known as theirs."""
    unit.campaigns.get(campaign_id)  # for its lock
    batch = unit.people.entries(campaign_id, above, below)
    for entry in batch:
        if (left := _without(entry, user_id, eraser)) != entry:
            unit.people.take_out(campaign_id, entry)
            unit.entries(campaign_id).append(left)
    return [entry.number for entry in batch]


def _without(entry: Entry, user_id: int, eraser: Eraser) -> Entry:
    def cleared(told: Json) -> Json:
        event = load(told["event"], Event)
        left = eraser.from_event(event, tuple(told["about"]), entry.user_id)
        readers = [each for each in told["readers"] if each != user_id]
        return told | {"readers": readers} | ({} if left == event else {"event": dump(left)})

    undo = entry.undo and list(_undo_without(entry.undo, user_id, eraser))
    left = entry._replace(events=list(map(cleared, entry.events)), undo=undo)
    return left._replace(user_id=None, user_name=eraser.name) if entry.user_id == user_id else left


def _undo_without(undo: list[Json], user_id: int, eraser: Eraser) -> Iterator[Json]:
    for item in undo:
        if item["before"]:
            document = load(item["before"], Document)
            if left := eraser.from_value(document):
                yield item if left == document else item | {"before": dump(left)}
        elif str(user_id) not in re.findall("[0-9]+", item["key"]):
            yield item
