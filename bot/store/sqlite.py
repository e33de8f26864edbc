"""SQLite, set up so that no update is lost."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import driver
from bot.store.engine import OPTIONS, SECONDS_TO_WAIT_FOR_A_LOCK
from bot.store.location import StoreError

_OLDEST = (3, 35)  # the first with RETURNING
_READERS = 4
_TROUBLES = {sqlite3.SQLITE_FULL: "storage-full", sqlite3.SQLITE_BUSY: "storage-busy"}


def require_recent() -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        has, needs = (".".join(map(str, each)) for each in (sqlite3.sqlite_version_info, _OLDEST))
        raise StoreError(
            f"this Python has SQLite {has}, and Cronista needs {needs} or later: "
            "use a newer Python or system, the Docker image, or PostgreSQL"
        )


def create_engine(path: Path, *, writes: bool, foreign_keys: bool = True) -> AsyncEngine:
    begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
    return create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        async_creator=partial(driver.connect, partial(_open, path, foreign_keys), begin),
        pool_reset_on_return=None,  # every transaction is ended already
        pool_size=1 if writes else _READERS,
        max_overflow=0,
        **OPTIONS,
    )


def _open(path: Path, foreign_keys: bool) -> sqlite3.Connection:
    # The driver's own transactions begin at the first write, after the reads that decided it.
    connection = sqlite3.connect(
        path, timeout=SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None, check_same_thread=False
    )
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA secure_delete=ON")  # what is deleted is overwritten
    connection.execute(f"PRAGMA foreign_keys={'ON' if foreign_keys else 'OFF'}")
    return connection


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
