"""The one task that sends reminders, and posts that could not be sent at first."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime

from bot.chat.courier import Courier
from bot.table.referee import Referee

log = logging.getLogger(__name__)
_SECONDS_BETWEEN_TICKS = 15


class Scheduler:
    def __init__(self, referee: Referee, courier: Courier) -> None:
        self._referee = referee
        self._courier = courier
        self.is_failing = False

    async def run(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            try:
                await self.tick()
                self.is_failing = False
            except Exception:
                log.exception("Could not look for due reminders")
                self.is_failing = True
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), _SECONDS_BETWEEN_TICKS)

    async def tick(self) -> None:
        """Do all that is due by now."""
        for campaign_id in await self._referee.due_campaigns():
            await self._referee.chase(campaign_id)
        await self._courier.deliver(await self._courier.postbag.claim_due())

    async def next_due(self) -> datetime | None:
        moments = (await self._referee.next_due(), await self._courier.postbag.next_due())
        return min(filter(None, moments), default=None)
