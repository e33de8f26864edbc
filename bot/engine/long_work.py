"""Runs work on a whole record: one job at a time, in batches, letting commands go first."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.store.database import Database

T = TypeVar("T")


class LongWork:
    """Queues long jobs, and pauses between their batches while commands run."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self._users: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, user_id: int | None) -> AsyncIterator[None]:
        """Wait until no other long job is running, and keep the others out for the block.

        Each user has one place in the queue, however many jobs they ask for.
        """
        async with self._users.setdefault(user_id, asyncio.Lock()), self._turn:
            yield

    async def paced(self, batches: Iterable[T]) -> AsyncIterator[T]:
        """Yield each batch, letting commands finish in between."""
        for batch in batches:
            yield batch
            await self._database.give_way()

    async def finish(self, batches: Iterable[object]) -> None:
        """Run a lazy sequence of batches to its end, letting commands finish in between."""
        async for _ in self.paced(batches):
            pass

    async def discard(self, campaign_id: int) -> None:
        """Delete a closed campaign permanently, in batches. The caller must hold `turn`."""
        while await self._database.write(lambda unit: unit.entries(campaign_id).delete_some()):
            await self._database.give_way()
        while await self._database.write(lambda unit: unit.files(campaign_id).delete_one()):
            await self._database.give_way()
        await self._database.write(lambda unit: unit.campaigns.delete(campaign_id))
        await self._database.purge()
