"""The one task that sends reminders, and posts that could not be sent at first."""

import asyncio
import logging
from datetime import datetime

from bot.chat.courier import Courier
from bot.table.referee import Referee

log = logging.getLogger(__name__)
_SECONDS_BETWEEN_TICKS = 15


class Scheduler:
    def __init__(self, referee: Referee, courier: Courier) -> None:
        self._referee = referee
        self._courier = courier

    async def run(self) -> None:
        while True:
            try:
                await self.tick()
            except Exception:
                log.exception("Could not look for due reminders")
            await asyncio.sleep(_SECONDS_BETWEEN_TICKS)

    async def tick(self) -> None:
        """Do all that is due by now."""
        for campaign_id in await self._referee.due_campaigns():
            await self._referee.chase(campaign_id)
        await self._courier.deliver(await self._courier.postbag.claim_due())

    async def next_due(self) -> datetime | None:
        moments = (await self._referee.next_due(), await self._courier.postbag.next_due())
        return min(filter(None, moments), default=None)
