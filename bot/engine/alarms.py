"""Runs each campaign's timed work, such as reminders, when it comes due."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import filterfalse

from bot.engine.long_work import LongWork
from bot.engine.tables import TableFactory
from bot.store.database import Database, UnitOfWork
from bot.table import due_actions, hooks
from bot.table.caller import Caller
from bot.table.state import ONLY, Settings

log = logging.getLogger(__name__)

_RETRY_DELAY = timedelta(hours=1)


class Alarms:
    """Runs the campaigns that are due, and deletes what unfinished imports and erasures left."""

    def __init__(self, database: Database, tables: TableFactory, long_work: LongWork) -> None:
        self._database = database
        self._tables = tables
        self._long_work = long_work

    async def next_due(self) -> datetime | None:
        """Return the earliest time at which a campaign on this process's shards is due."""
        return await self._database.read(lambda unit: unit.campaigns.next_due())

    async def run_due(self, must_wait: Callable[[int], bool]) -> None:
        """Run the alarm of each due campaign, except those for which `must_wait` is true.

        Their posts are left in the outbox, already due. A campaign that fails is postponed, and
        does not hold up the others.
        """
        now = self._tables.now()
        due = await self._database.read(lambda unit: unit.campaigns.due(now))
        for campaign_id in filterfalse(must_wait, due):
            try:
                if not await self._database.write(partial(self._ring, campaign_id)):
                    await self._delete_leftovers(campaign_id)
            except Exception:
                log.exception(
                    "Could not send the reminders of campaign %d",
                    campaign_id,
                    extra={"campaign": campaign_id},
                )
                await self._database.write(partial(self._postpone, campaign_id))

    def _ring(self, campaign_id: int, unit: UnitOfWork) -> bool:
        """Run a campaign's due actions and alarm hook, and commit the result.

        Return False, having done nothing, if it is gone, half erased or half imported.
        """
        campaign = unit.campaigns.get(campaign_id)
        if campaign is None:
            return False
        table = self._tables.of_campaign(unit, campaign, Caller(channel_id=0))
        if table.documents.get(Settings, ONLY) is None:
            return False
        scheduler = Caller(table.settings.channels[0])
        table = table.in_channel(scheduler.channel_id)
        if due_actions.next_due(table):  # first, so that nobody is reminded of what it does
            self._tables.conclude(unit, table)
            table = self._tables.of_campaign(unit, campaign, scheduler)
        hooks.ALARM_RANG.run(table)
        self._tables.conclude(unit, table)
        return True

    async def _delete_leftovers(self, campaign_id: int) -> None:
        """Delete a half-erased or half-imported campaign, if it is still due."""
        async with self._long_work.turn(None):
            # Check again: another part of the import may have arrived during the wait.
            now = self._tables.now()
            if await self._database.read(
                lambda unit: unit.campaigns.is_closed_and_due(campaign_id, now)
            ):
                await self._database.write(lambda unit: unit.campaigns.close(campaign_id))
                await self._long_work.discard(campaign_id)

    def _postpone(self, campaign_id: int, unit: UnitOfWork) -> None:
        if campaign := unit.campaigns.get(campaign_id):
            unit.campaigns.save(campaign, due_at=self._tables.now() + _RETRY_DELAY)
