"""Defines `Referee`, which runs each use case or view in a transaction."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from typing import TypeVar

from bot.core.refusal import Refusal
from bot.dice.source import BudgetedDice, Dice
from bot.engine.alarms import Alarms
from bot.engine.command_sync import SyncedCommands
from bot.engine.gateway_events import GatewayEvents
from bot.engine.imports import CampaignImports
from bot.engine.long_work import LongWork
from bot.engine.personal_data import PersonalData
from bot.engine.removed_servers import RemovedServers
from bot.engine.tables import TableFactory, campaign_of
from bot.store.database import Database, UnitOfWork
from bot.table.audiences import AddressedEvent
from bot.table.caller import Caller
from bot.table.posts import Outcome
from bot.table.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
UseCase = Callable[[Table], None]

_ERASE_RETRY_DELAY = timedelta(minutes=10)


class Referee:
    """Runs use cases and views on a campaign's table, and holds the engine's other services."""

    def __init__(self, database: Database, tables: TableFactory) -> None:
        self._database = database
        self._tables = tables
        self.installed = tables.installed
        self.long_work = LongWork(database)
        self.people = PersonalData(database, tables, self.long_work)
        self.removed_servers = RemovedServers(database, self.long_work, tables.now)
        self.imports = CampaignImports(database, tables)
        self.gateway_events = GatewayEvents(database, tables)
        self.synced = SyncedCommands(database)
        self.alarms = Alarms(database, tables, self.long_work)

    async def act(self, caller: Caller, use_case: UseCase) -> Outcome:
        """Run a use case on the caller's campaign, commit it, and return what to deliver."""

        def work(unit: UnitOfWork) -> Outcome:
            with _with_gm_title(self._tables.of_caller(unit, caller)) as table:
                use_case(table)
                return self._tables.conclude(unit, table)

        return await self._database.write(work)

    async def read(self, caller: Caller, view: Callable[[Table], T]) -> T:
        """Return the result of a view of the caller's campaign, saving nothing."""
        return await self._database.read(partial(self._view, caller, view))

    async def read_long(self, caller: Caller, view: Callable[[Table], T]) -> T:
        """Return the result of a view that streams the record, run as long work."""
        async with self.long_work.turn(caller.user_id):
            return await self._database.read_long(partial(self._view, caller, view))

    async def read_everywhere(self, caller: Caller, view: Callable[[Table], T]) -> list[T]:
        """Return a view's result for each campaign in which the caller plays or is a GM."""

        def work(unit: UnitOfWork) -> list[T]:
            campaigns = unit.campaigns.of_member(caller.user_id or 0)
            return [view(self._tables.of_campaign(unit, each, caller)) for each in campaigns]

        return await self._database.read(work)

    async def create_campaign(
        self, caller: Caller, use_case: UseCase, arrival: int | None = None
    ) -> Outcome:
        """Run a use case on a new campaign, or on the imported one whose id is `arrival`."""

        def work(unit: UnitOfWork) -> Outcome:
            campaign_of(unit, caller)
            table = self.imports.table(unit, caller, arrival)
            use_case(table)
            return self._tables.conclude(unit, table)

        return await self._database.write(work)

    def act_without_campaign(
        self, caller: Caller, act: Callable[[Dice], list[AddressedEvent]]
    ) -> Outcome:
        """Render the events that `act` returns, such as a plain roll, storing nothing."""
        return self._tables.announce(caller, caller.language, act(BudgetedDice(self._tables.dice)))

    async def read_in_server(self, caller: Caller, view: Callable[[Table], T]) -> list[T]:
        """Return a view's result for each campaign in the caller's server."""

        def work(unit: UnitOfWork) -> list[T]:
            campaigns = unit.campaigns.in_server(caller.guild_id or 0)
            return [view(self._tables.of_campaign(unit, each, caller)) for each in campaigns]

        return await self._database.read(work)

    async def act_on_campaign(self, caller: Caller, campaign_id: int, use_case: UseCase) -> Outcome:
        """Run a use case on the campaign with that id, from a channel that need not be its own.

        It is refused if the channel belongs to another campaign.
        """

        def work(unit: UnitOfWork) -> Outcome:
            if (here := campaign_of(unit, caller)) and here.id != campaign_id:
                raise Refusal("channel-taken")
            campaign = unit.campaigns.get(campaign_id)
            with _with_gm_title(self._tables.of_campaign(unit, campaign, caller)) as table:
                use_case(table)
                return self._tables.conclude(unit, table)

        return await self._database.write(work)

    async def erase(self, caller: Caller, use_case: UseCase) -> Outcome:
        """Run a last use case, which may refuse, and then delete the caller's campaign.

        The campaign is closed at once, and its record is deleted in batches.
        """

        def close(unit: UnitOfWork) -> tuple[int, Outcome]:
            with _with_gm_title(self._tables.of_caller(unit, caller)) as table:
                use_case(table)
            unit.campaigns.close(table.campaign.id)
            unit.campaigns.save(table.campaign, due_at=table.now + _ERASE_RETRY_DELAY)
            return table.campaign.id, self._tables.announce(
                caller, table.settings.language, table.events
            )

        campaign_id, outcome = await self._database.write(close)
        try:
            async with self.long_work.turn(caller.user_id):
                await self.long_work.discard(campaign_id)
        except Exception:
            log.exception("A deleted campaign may linger on the disk for a while")
        return outcome

    def _view(self, caller: Caller, view: Callable[[Table], T], unit: UnitOfWork) -> T:
        with _with_gm_title(self._tables.of_caller(unit, caller, to_act=False)) as table:
            return view(table)


@contextmanager
def _with_gm_title(table: Table) -> Iterator[Table]:
    """Add the mode's title for the GM to any refusal that the block raises."""
    try:
        yield table
    except Refusal as refusal:
        refusal.details["gm"] = table.mode.term("gm")  # each game has its own title
        raise
