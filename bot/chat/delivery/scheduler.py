"""Runs the background loop that sends reminders and retries undelivered posts."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime
from typing import Protocol

from bot.chat.delivery.sender import Sender
from bot.engine.alarms import Alarms
from bot.table.posts import OutboxItem

log = logging.getLogger(__name__)
SECONDS_BETWEEN_TICKS = 15


class Backlog(Protocol):
    """The messages that the bot has yet to read, any of which could cancel a reminder."""

    def is_behind(self, campaign_id: int) -> bool: ...
    async def catch_up(self) -> None: ...


class Scheduler:
    """Catches up with missed messages, fires due alarms and delivers due posts."""

    def __init__(self, alarms: Alarms, sender: Sender, backlog: Backlog) -> None:
        self._backlog = backlog
        self._alarms = alarms
        self._sender = sender
        self.is_failing = False

    async def run(self, stop: asyncio.Event) -> None:
        """Do what is due every `SECONDS_BETWEEN_TICKS`, until `stop` is set."""
        # No tick waits for the posts of the last, or one slow channel would hold up every other.
        async with asyncio.TaskGroup() as deliveries:
            while not stop.is_set():
                deliveries.create_task(self._catch_up())
                try:
                    deliveries.create_task(self._sender.deliver(await self._all_due()))
                    self.is_failing = False
                except Exception:
                    log.exception("Could not look for due reminders")
                    self.is_failing = True
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), SECONDS_BETWEEN_TICKS)

    async def tick(self) -> None:
        """Do all that is due by now, and wait until it is delivered."""
        await self._backlog.catch_up()
        await self._sender.deliver(await self._all_due())
        await self._sender.post_updater.finish()

    async def next_due(self) -> datetime | None:
        """Return when the next alarm or post is due, if any is waiting."""
        moments = (await self._alarms.next_due(), await self._sender.post_queue.next_due())
        return min(filter(None, moments), default=None)

    async def _catch_up(self) -> None:
        """Read the missed messages. A fault there must not end the task that sends reminders."""
        try:
            await self._backlog.catch_up()
        except Exception:
            log.exception("Could not catch up on missed messages")

    async def _all_due(self) -> list[OutboxItem]:
        """Fire the alarms that are due, and claim the posts that are due."""
        await self._alarms.run_due(self._backlog.is_behind)
        return await self._sender.post_queue.claim_due()
