"""The one task that sends reminders, and posts that could not be sent at first."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime

from bot.chat.courier import Courier
from bot.table.posts import Parcel
from bot.table.referee import Referee

log = logging.getLogger(__name__)
SECONDS_BETWEEN_TICKS = 15


class Scheduler:
    def __init__(self, referee: Referee, courier: Courier) -> None:
        self._referee = referee
        self._courier = courier
        self.is_failing = False

    async def run(self, stop: asyncio.Event) -> None:
        # No tick waits for the posts of the last, or one slow channel would hold up every other.
        async with asyncio.TaskGroup() as deliveries:
            while not stop.is_set():
                try:
                    deliveries.create_task(self._courier.deliver(await self._all_due()))
                    self.is_failing = False
                except Exception:
                    log.exception("Could not look for due reminders")
                    self.is_failing = True
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), SECONDS_BETWEEN_TICKS)

    async def tick(self) -> None:
        """Do all that is due by now, and wait until it is delivered."""
        await self._courier.deliver(await self._all_due())

    async def next_due(self) -> datetime | None:
        moments = (await self._referee.next_due(), await self._courier.postbag.next_due())
        return min(filter(None, moments), default=None)

    async def _all_due(self) -> list[Parcel]:
        for campaign_id in await self._referee.due_campaigns():
            await self._referee.chase(campaign_id)
        return await self._courier.postbag.claim_due()
