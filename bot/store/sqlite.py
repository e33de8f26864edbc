"""SQLite, set up so that no update is lost."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, event
from sqlalchemy.engine import AdaptedConnection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store.engine import OPTIONS, SECONDS_TO_WAIT_FOR_A_LOCK
from bot.store.location import StoreError

_OLDEST = (3, 35)  # the first with RETURNING
_READERS = 4
# `secure_delete` overwrites what is deleted.
_PRAGMAS = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;"
_TROUBLES = {sqlite3.SQLITE_FULL: "storage-full", sqlite3.SQLITE_BUSY: "storage-busy"}


def require_recent() -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        has, needs = (".".join(map(str, each)) for each in (sqlite3.sqlite_version_info, _OLDEST))
        raise StoreError(
            f"this Python has SQLite {has}, and Cronista needs {needs} or later: "
            "use a newer Python or system, the Docker image, or PostgreSQL"
        )


def create_engine(path: Path, *, writes: bool, foreign_keys: bool = True) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        # The driver's own transactions begin at the first write, after the reads that decided it.
        connect_args={"timeout": SECONDS_TO_WAIT_FOR_A_LOCK, "isolation_level": None},
        pool_reset_on_return=None,  # every transaction is ended already
        pool_size=1 if writes else _READERS,
        max_overflow=0,
        **OPTIONS,
    )
    pragmas = f"{_PRAGMAS} PRAGMA foreign_keys={'ON' if foreign_keys else 'OFF'};"
    begin = "BEGIN IMMEDIATE" if writes else "BEGIN"

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: AdaptedConnection, _: object) -> None:
        connection.run_async(lambda driver: driver.executescript(pragmas))

    @event.listens_for(engine.sync_engine, "begin")
    def begin_transaction(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine


@asynccontextmanager
async def upkeep(path: Path) -> AsyncIterator[AsyncConnection]:
    """One transaction for a migration."""
    require_recent()
    # With foreign keys on, rebuilding a table would delete its children. They are checked after.
    engine = create_engine(path, writes=True, foreign_keys=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        async with engine.begin() as connection:
            yield connection
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise StoreError(f"cannot open the database {path}: {cause}") from error
    finally:
        await engine.dispose()


def trouble(error: BaseException) -> str | None:
    """The refusal for an error that is the host's to mend, and no fault of the code."""
    return _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
