"""The unit of work: one transaction, and all that can be asked or changed in it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import Refusal
from bot.store import postgres, sqlite
from bot.store.campaigns import Campaigns
from bot.store.location import Location
from bot.store.models import FactRow
from bot.store.outbox import Outbox
from bot.store.record import Record
from bot.store.shards import UNSHARDED, Shards

log = logging.getLogger(__name__)


class Unit:
    def __init__(self, connection: AsyncConnection, shards: Shards, writes: bool) -> None:
        self._connection = connection
        self.campaigns = Campaigns(connection, shards, locks=writes)
        self.record = Record(connection)
        self.outbox = Outbox(connection, shards)

    async def fact(self, key: str) -> str | None:
        return await self._connection.scalar(select(FactRow.value).where(FactRow.key == key))

    async def remember(self, key: str, value: str) -> None:
        await self._connection.execute(delete(FactRow).where(FactRow.key == key))
        await self._connection.execute(insert(FactRow).values(key=key, value=value))


class Database:
    def __init__(self, location: Location, shards: Shards = UNSHARDED) -> None:
        self.shards = shards
        self._is_file = isinstance(location, Path)
        self._writers, self._readers = (
            sqlite.create_engine(location, writes=writes)
            if isinstance(location, Path)
            else postgres.create_engine(location, writes=writes)
            for writes in (True, False)
        )
        self._turn: AbstractAsyncContextManager[None] = (
            asyncio.Lock() if self._is_file else nullcontext()
        )

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Unit]:
        """Commits on leaving, or rolls back on any exception. Never await Discord inside."""
        with _troubles_refused():
            async with self._turn, self._writers.begin() as connection:
                yield Unit(connection, self.shards, writes=True)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Unit]:
        with _troubles_refused():
            async with self._readers.connect() as connection:
                yield Unit(connection, self.shards, writes=False)

    async def purge_log(self) -> None:
        """Empty SQLite's write-ahead log, where deleted rows would otherwise linger."""
        if self._is_file:
            async with self._turn, self._writers.connect() as connection:
                driver: Any = (await connection.get_raw_connection()).driver_connection
                await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writers.dispose()


@contextmanager
def _troubles_refused() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = error.orig or error if isinstance(error, DBAPIError) else error
        key = sqlite.trouble(cause) or postgres.trouble(cause)
        if getattr(error, "connection_invalidated", False):
            key = "storage-away"
        if key is None:
            raise
        log.warning("The database cannot be used: %s", cause)
        raise Refusal(key) from error
