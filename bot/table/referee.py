"""The way into the table: each method is one transaction around a use case."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from typing import TypeVar

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import load
from bot.dice.source import BudgetedDice, Dice
from bot.store.campaigns import Campaign
from bot.store.database import Database, Unit
from bot.store.record import Entry
from bot.table import history, ledger, reminders, undoing, waits
from bot.table.archive import Erased
from bot.table.conclusion import conclude
from bot.table.documents import Document, Documents
from bot.table.modes.registry import MODES
from bot.table.posts import Outcome, Parcel, Renderer, Report
from bot.table.state import Wait
from bot.table.table import Audience, Caller, Table, Told

log = logging.getLogger(__name__)
T = TypeVar("T")
UseCase = Callable[[Table], None]
_AFTER_A_FAULT = timedelta(hours=1)


class NoCampaign(Refusal):
    def __init__(self) -> None:
        super().__init__("no-campaign")


class Repeated(Exception):  # noqa: N818 - no fault: Discord may send an interaction twice
    """This interaction has been dealt with already."""


class Referee:
    def __init__(
        self, database: Database, dice: Dice, now: Callable[[], datetime], render: Renderer
    ) -> None:
        self._database = database
        self._dice = dice
        self._now = now
        self._render = render

    async def act(self, caller: Caller, use_case: UseCase) -> Outcome:
        async with self._at_table(caller, writing=True) as (unit, table):
            use_case(table)
            return await self._conclude(unit, table)

    async def look(self, caller: Caller, view: Callable[[Table], T]) -> T:
        async with self._at_table(caller, writing=False) as (_, table):
            return view(table)

    async def read_record(self, caller: Caller, view: Callable[[Table, list[Entry]], T]) -> T:
        """A view of the whole record. It may be long, so it is worked out off the event loop."""
        async with self._at_table(caller, writing=False) as (unit, table):
            entries = await unit.record.whole(table.campaign.id)
        return await asyncio.to_thread(view, table, entries)

    async def erase(self, caller: Caller) -> Outcome:
        async with self._at_table(caller, writing=True) as (unit, table):
            table.require_gm()
            told = Told(Erased(table.settings.name), Audience.PUBLIC, caller.channel_id)
            rendering = self._render(Report(caller, table.settings.language, (told,)))
            await unit.campaigns.delete(table.campaign.id)
        try:
            await self._database.purge_log()
        except Exception:
            log.exception("A deleted campaign may linger in the write-ahead log for a while")
        return Outcome(tuple(map(Parcel, rendering.public)))

    async def look_everywhere(self, caller: Caller, view: Callable[[Table], T]) -> list[T]:
        """The view of each campaign in which the caller plays or is a GM."""
        async with self._database.reading() as unit:
            campaigns = await unit.campaigns.of_member(caller.user_id or 0)
            return [view(await self._table(unit, each, caller)) for each in campaigns]

    async def found(
        self, caller: Caller, use_case: Callable[[Table], list[Entry] | None]
    ) -> Outcome:
        """Run a use case on a new, empty campaign. It may give a record to begin with."""
        if caller.guild_id is None:
            raise Refusal("servers-only")
        async with self._database.writing() as unit:
            await _refuse_repeat(unit, caller)
            table = await self._table(unit, await unit.campaigns.create(caller.guild_id), caller)
            await unit.record.append(*use_case(table) or ())
            return await self._conclude(unit, table)

    def act_without_campaign(self, caller: Caller, act: Callable[[Dice], list[Told]]) -> Outcome:
        told = tuple(act(BudgetedDice(self._dice)))
        rendering = self._render(Report(caller, caller.language, told))
        return Outcome(tuple(map(Parcel, rendering.public)), rendering.private)

    async def undo(self, caller: Caller, since: int | None) -> Outcome:
        """The latest change, or every change from an entry on."""
        async with self._at_table(caller, writing=True) as (unit, table):
            table.require_gm()
            first = limits.within("since", 1 if since is None else since, lowest=1)
            most = 1 if since is None else limits.UNDONE_AT_ONCE + 1
            entries = await unit.record.undoable(table.campaign.id, first, most)
            undoing.take_back(table, [(entry, ledger.told_in(entry)) for entry in entries])
            outcome = await self._conclude(unit, table)
            for entry in entries:
                await unit.record.mark_undone(entry, by=table.campaign.last_number)
            return outcome

    async def secrets(self, caller: Caller, number: int) -> list[Told]:
        """The parts of an entry that are not public, for a caller who may see them."""
        async with self._at_table(caller, writing=False) as (unit, table):
            entry = await unit.record.get(table.campaign.id, number)
            if entry is None:
                raise Refusal("stale-button")
            return history.secrets_in(table, entry)

    async def hear(self, caller: Caller) -> Outcome:
        """Someone wrote a message. Most matter to no wait, and cost one indexed read."""
        async with self._database.reading() as unit:
            found = await unit.campaigns.find_document(Wait.tag, str(caller.channel_id))
        if found is None or not waits.may_concern(load(found[1], Wait), caller.user_id):
            return Outcome()
        async with self._database.writing() as unit:
            table = await self._table_by_id(unit, found[0], caller)
            waits.hear(table)
            return await self._conclude(unit, table)

    async def repost_tracker(self, channel_id: int, deleted: set[int]) -> Outcome:
        async with self._database.reading() as unit:
            found = await unit.outbox.tracker(channel_id)
        if found is None or found[1] not in deleted:
            return Outcome()
        async with self._database.writing() as unit:
            table = await self._table_by_id(unit, found[0], Caller(channel_id))
            await unit.outbox.set_tracker(found[0], channel_id, None)
            return await ledger.save(unit, table, self._render, repost_tracker=True)

    async def due_campaigns(self) -> list[int]:
        async with self._database.reading() as unit:
            return list(await unit.campaigns.due(self._now()))

    async def next_due(self) -> datetime | None:
        async with self._database.reading() as unit:
            return await unit.campaigns.next_due()

    async def chase(self, campaign_id: int) -> None:
        """Ring a campaign's alarms, leaving their posts due in the outbox.

        One that fails is put off, so that it holds up no other.
        """
        try:
            async with self._database.writing() as unit:
                table = await self._table_by_id(unit, campaign_id, Caller(channel_id=0))
                table = table.in_channel(table.settings.channels[0])
                reminders.ring_alarms(table)
                await self._conclude(unit, table)
        except Exception:
            log.exception(
                "Could not send the reminders of campaign %d",
                campaign_id,
                extra={"campaign": campaign_id},
            )
            async with self._database.writing() as unit:
                if campaign := await unit.campaigns.get(campaign_id):
                    await unit.campaigns.save(campaign, due_at=self._now() + _AFTER_A_FAULT)

    async def _conclude(self, unit: Unit, table: Table) -> Outcome:
        conclude(table)
        return await ledger.save(unit, table, self._render)

    @asynccontextmanager
    async def _at_table(self, caller: Caller, writing: bool) -> AsyncIterator[tuple[Unit, Table]]:
        async with self._database.writing() if writing else self._database.reading() as unit:
            campaign = await unit.campaigns.in_channel(caller.channel_id, caller.parent_id)
            if writing:  # only now, with the campaign locked, is the answer sure
                await _refuse_repeat(unit, caller)
            if caller.button_campaign and caller.button_campaign != (campaign and campaign.id):
                raise Refusal("stale-button")
            if campaign is None:
                raise NoCampaign
            table = await self._table(unit, campaign, caller)
            try:
                yield unit, table
            except Refusal as refusal:
                refusal.details["gm"] = table.mode.term("gm")  # each game has its own title
                raise

    async def _table_by_id(self, unit: Unit, campaign_id: int, caller: Caller) -> Table:
        campaign = await unit.campaigns.get(campaign_id)
        if campaign is None:
            raise NoCampaign
        return await self._table(unit, campaign, caller)

    async def _table(self, unit: Unit, campaign: Campaign, caller: Caller) -> Table:
        bodies = await unit.campaigns.documents(campaign.id)
        documents = Documents(load(body, Document) for body in bodies)
        return Table(campaign, documents, caller, self._now(), BudgetedDice(self._dice), MODES)


async def _refuse_repeat(unit: Unit, caller: Caller) -> None:
    if caller.interaction_id and await unit.record.has_interaction(caller.interaction_id):
        raise Repeated
