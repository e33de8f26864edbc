"""What campaigns do when their time comes, with nobody asking."""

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

_AFTER_A_FAULT = timedelta(hours=1)


class Alarms:
    def __init__(self, database: Database, tables: TableFactory, long_work: LongWork) -> None:
        self._database = database
        self._tables = tables
        self._long_work = long_work

    async def next_due(self) -> datetime | None:
        return await self._database.read(lambda unit: unit.campaigns.next_due())

    async def ring_due(self, must_wait: Callable[[int], bool]) -> None:
        """Their posts are left due in the outbox. One that fails is put off, and holds up none."""
        now = self._tables.now()
        due = await self._database.read(lambda unit: unit.campaigns.due(now))
        for campaign_id in filterfalse(must_wait, due):
            try:
                if not await self._database.write(partial(self._ring, campaign_id)):
                    await self._sweep(campaign_id)
            except Exception:
                log.exception(
                    "Could not send the reminders of campaign %d",
                    campaign_id,
                    extra={"campaign": campaign_id},
                )
                await self._database.write(partial(self._put_off, campaign_id))

    def _ring(self, campaign_id: int, unit: UnitOfWork) -> bool:
        """False for a campaign that is half erased, or half imported."""
        campaign = unit.campaigns.get(campaign_id)
        if campaign is None:
            return False
        table = self._tables.of_campaign(unit, campaign, Caller(channel_id=0))
        if table.documents.get(Settings, ONLY) is None:
            return False
        clock = Caller(table.settings.channels[0])
        table = table.in_channel(clock.channel_id)
        if due_actions.next_due(table):  # first, so that nobody is chased for what it does
            self._tables.conclude(unit, table)
            table = self._tables.of_campaign(unit, campaign, clock)
        hooks.ALARM_RANG.run(table)
        self._tables.conclude(unit, table)
        return True

    async def _sweep(self, campaign_id: int) -> None:
        async with self._long_work.turn(None):
            # While the turn was waited for, another part of it may have arrived.
            now = self._tables.now()
            if await self._database.read(
                lambda unit: unit.campaigns.is_closed_and_due(campaign_id, now)
            ):
                await self._database.write(lambda unit: unit.campaigns.close(campaign_id))
                await self._long_work.discard(campaign_id)

    def _put_off(self, campaign_id: int, unit: UnitOfWork) -> None:
        if campaign := unit.campaigns.get(campaign_id):
            unit.campaigns.save(campaign, due_at=self._tables.now() + _AFTER_A_FAULT)
