"""Runs transactions on SQLite, configured so that no update is lost."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError

from bot.store.engine import OPTIONS, SECONDS_TO_WAIT_FOR_A_LOCK
from bot.store.location import StoreError

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncConnection

_OLDEST = (3, 35)  # the first with RETURNING
_READERS = 4
# `secure_delete` overwrites what is deleted.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON")
# The driver's own transactions begin at the first write, after the reads that decided it.
_CONNECTING = {"timeout": SECONDS_TO_WAIT_FOR_A_LOCK, "isolation_level": None}
T = TypeVar("T")
_REFUSAL_KEYS = {sqlite3.SQLITE_FULL: "storage-full", sqlite3.SQLITE_BUSY: "storage-busy"}


def require_recent() -> None:
    """Raise `StoreError` if this Python's SQLite is too old."""
    if sqlite3.sqlite_version_info < _OLDEST:
        has, needs = (".".join(map(str, each)) for each in (sqlite3.sqlite_version_info, _OLDEST))
        raise StoreError(
            f"this Python has SQLite {has}, and Cronista needs {needs} or later: "
            "use a newer Python or system, the Docker image, or PostgreSQL"
        )


class Transactions:
    """Runs each transaction whole in a worker thread: one writer at a time, and a few readers.

    A trip to a thread costs more than most statements do, so there is one for the transaction and
    none for each statement.
    """

    def __init__(self, path: Path, *, writes: bool) -> None:
        size = 1 if writes else _READERS
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="sqlite")
        self._engine = engine_for(path, size, writes)

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Run the work in a transaction, which any exception rolls back."""

        def transact() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._threads, transact)

    async def empty_log(self) -> None:
        """Move the write-ahead log into the database, and truncate it."""

        def checkpoint() -> None:
            with closing(self._engine.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

        await asyncio.get_running_loop().run_in_executor(self._threads, checkpoint)

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        self._engine.dispose()


def engine_for(path: Path, pool_size: int, writes: bool) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args=_CONNECTING,
        pool_reset_on_return=None,  # every transaction is ended already
        pool_size=pool_size,
        max_overflow=0,
        **OPTIONS,
    )
    _configure(engine, writes=writes, foreign_keys=True)
    return engine


def _configure(engine: Engine, *, writes: bool, foreign_keys: bool) -> None:
    @event.listens_for(engine, "connect")
    def set_pragmas(connection: DBAPIConnection, _: object) -> None:
        with closing(connection.cursor()) as cursor:
            for pragma in (*_PRAGMAS, f"foreign_keys={'ON' if foreign_keys else 'OFF'}"):
                cursor.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")


@asynccontextmanager
async def maintenance_transaction(path: Path) -> AsyncIterator["AsyncConnection"]:
    """Open one write transaction for a migration, creating the file if there is none."""
    from sqlalchemy.ext.asyncio import create_async_engine  # it loads the ORM, which is large

    url = URL.create("sqlite+aiosqlite", database=str(path))
    engine = create_async_engine(url, connect_args=_CONNECTING, **OPTIONS)
    # With foreign keys on, rebuilding a table would delete its children. They are checked after.
    _configure(engine.sync_engine, writes=True, foreign_keys=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        async with engine.begin() as connection:
            yield connection
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise StoreError(f"cannot open the database {path}: {cause}") from error
    finally:
        await engine.dispose()


def refusal_key(error: BaseException) -> str | None:
    """Return the refusal key for an error of a full or busy database, else None."""
    return _REFUSAL_KEYS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
