"""The unit of work: one transaction, and all that can be asked or changed in it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import Refusal
from bot.store.campaigns import Campaigns
from bot.store.engine import create_engine
from bot.store.models import FactRow
from bot.store.outbox import Outbox
from bot.store.record import Record

log = logging.getLogger(__name__)
_HOSTS_FAULTS = {sqlite3.SQLITE_FULL: "storage-full", sqlite3.SQLITE_BUSY: "storage-busy"}


class Unit:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection
        self.campaigns = Campaigns(connection)
        self.record = Record(connection)
        self.outbox = Outbox(connection)

    async def fact(self, key: str) -> str | None:
        return await self._connection.scalar(select(FactRow.value).where(FactRow.key == key))

    async def remember(self, key: str, value: str) -> None:
        await self._connection.execute(delete(FactRow).where(FactRow.key == key))
        await self._connection.execute(insert(FactRow).values(key=key, value=value))


class Database:
    def __init__(self, path: Path) -> None:
        self._writer = create_engine(path, writes=True)
        self._readers = create_engine(path, writes=False)
        self._queue = asyncio.Lock()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Unit]:
        """Commits on leaving, or rolls back on any exception. Never await Discord inside."""
        try:
            async with self._queue, self._writer.begin() as connection:
                yield Unit(connection)
        except OperationalError as error:
            cause = _HOSTS_FAULTS.get(getattr(error.orig, "sqlite_errorcode", 0) & 0xFF)
            if cause is None:
                raise
            log.warning("The database cannot be written: %s", error.orig)
            raise Refusal(cause) from error

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Unit]:
        async with self._readers.connect() as connection:
            yield Unit(connection)

    async def purge_log(self) -> None:
        """Empty the write-ahead log, where deleted rows would otherwise linger."""
        async with self._queue, self._writer.connect() as connection:
            driver: Any = (await connection.get_raw_connection()).driver_connection
            await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writer.dispose()
