"""Finding one person in every campaign, and erasing them.

A request is noted before anything else, and struck off last. Each step can be done again, so after
a crash it simply starts over.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial

from bot.engine import commit
from bot.engine.erasure import (
    Eraser,
    MakeEraser,
    clear_entries,
    clear_posts,
    delete_some_rows,
    pass_on_files,
)
from bot.engine.long_work import LongWork
from bot.engine.tables import Tables
from bot.store.database import Database, Unit
from bot.table import channels, hooks
from bot.table.caller import Caller
from bot.table.documents import changes
from bot.table.posts import Outcome, Parcel
from bot.table.state import ONLY, Character, Settings
from bot.table.table import Table

Deliver = Callable[[list[Parcel]], Awaitable[object]]

_MOST_PASSES = 5


class People:
    def __init__(self, database: Database, tables: Tables, long_work: LongWork) -> None:
        self._database = database
        self._tables = tables
        self._long_work = long_work

    async def study(self, caller: Caller, view: Callable[[Table, Sequence[str]], None]) -> None:
        """Each campaign that holds the caller's id, with the digests of their files in it."""

        def work(campaign_id: int, unit: Unit) -> None:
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

        def prepare(campaign_id: int, unit: Unit) -> Eraser | None:
            table = self._table(unit, campaign_id)
            files = unit.people.files(campaign_id, user_id)
            return make_eraser(table, user_id, files) if table else None

        posts: list[Parcel] = []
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

    async def _erase_from(self, campaign_id: int, user_id: int, eraser: Eraser) -> list[Parcel]:
        # Play goes on meanwhile, and an undo can bring back what is not erased yet. So it goes
        # round again for as long as there are new entries.
        clean = 0
        posts: list[Parcel] = []  # that tell of it
        for _ in range(_MOST_PASSES):
            sent = {each.id for each in posts}
            await self._database.write(partial(clear_posts, campaign_id, eraser, sent))
            told = await self._database.write(partial(self._clear_table, campaign_id, eraser))
            posts += told.parcels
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

    def _forget_authorship(self, campaign_id: int, eraser: Eraser, unit: Unit) -> None:
        if table := self._table(unit, campaign_id):
            eraser.forget_authorship(table)
            unit.shelf(campaign_id).apply(changes(table.documents.differences()))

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
        after = after.in_channel((channels.linked(after) or after.settings.channels)[0])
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
