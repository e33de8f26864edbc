"""Runs transactions on PostgreSQL, where a writer locks only its own campaign."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from bot.store.engine import OPTIONS, SECONDS_TO_WAIT_FOR_A_LOCK
from bot.store.location import DatabaseServer, StoreError

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

BOT, UPKEEP = "cronista", "cronista upkeep"  # as pg_stat_activity shows them
_CONNECTIONS = 4
_SECONDS_TO_CONNECT = 10
_BOTS_SETTINGS = {
    "application_name": BOT,
    "lock_timeout": f"{SECONDS_TO_WAIT_FOR_A_LOCK}s",
    "idle_in_transaction_session_timeout": "30s",  # a frozen process lets go of its campaign
}
# Keyed by a prefix of the SQLSTATE.
_REFUSAL_KEYS = {
    "53100": "storage-full",
    "55P03": "storage-busy",
    "40P01": "storage-busy",
    "08": "storage-away",
    "53300": "storage-away",
    "57P": "storage-away",
}


T = TypeVar("T")


class Transactions:
    """Runs each transaction on the event loop, with a connection from a small pool."""

    def __init__(self, server: DatabaseServer, *, writes: bool) -> None:
        self._engine = _engine(server, _BOTS_SETTINGS, writes)

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Run the work in a transaction, which any exception rolls back."""
        async with self._engine.begin() as connection:
            return await connection.run_sync(work)

    async def close(self) -> None:
        await self._engine.dispose()


@asynccontextmanager
async def maintenance_transaction(
    server: DatabaseServer, *, writes: bool
) -> AsyncIterator["AsyncConnection"]:
    """Open one transaction for a migration or a copy. Those that write run one at a time."""
    engine = _engine(server, {"application_name": UPKEEP}, writes)
    try:
        async with engine.begin() as connection:
            if writes:
                await connection.exec_driver_sql(
                    "SELECT pg_advisory_xact_lock(hashtext('cronista'))"
                )
            yield connection
    except (DBAPIError, Unreachable) as error:
        cause = " ".join(str(getattr(error, "orig", error)).split())
        raise StoreError(f"cannot use {server} ({cause}): check it and database.url") from error
    finally:
        await engine.dispose()


async def is_in_use(connection: "AsyncConnection") -> bool:
    """Return whether a bot is connected to this database, from any machine."""
    bots = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name"
    return (await connection.exec_driver_sql(f"{bots} = '{BOT}'")).first() is not None


class Unreachable(Exception):  # noqa: N818 - it reads as the server's state
    """Reports that no connection to the server could be made."""


def refusal_key(error: BaseException) -> str | None:
    """Return the refusal key for an error of a full, busy or unreachable server, else None."""
    if isinstance(error, Unreachable | ConnectionError):
        return "storage-away"
    if isinstance(error, PoolTimeoutError):
        return "storage-busy"
    state = getattr(error, "sqlstate", None) or ""
    return next((key for start, key in _REFUSAL_KEYS.items() if state.startswith(start)), None)


def _engine(server: DatabaseServer, settings: dict[str, str], writes: bool) -> "AsyncEngine":
    if not find_spec("asyncpg"):
        raise StoreError('PostgreSQL needs the postgres extra: pip install ".[postgres]"')
    import asyncpg
    from sqlalchemy.ext.asyncio import create_async_engine  # it loads the ORM, which is large

    # asyncpg reads the URL itself, so that libpq's options, such as sslmode, work.
    async def connect() -> Any:
        try:
            return await asyncpg.connect(
                server.dsn, timeout=_SECONDS_TO_CONNECT, server_settings=settings
            )
        except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            raise Unreachable(str(error) or "it does not answer") from error

    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        # A writer must see what was committed while it waited for its lock; a reader, one moment.
        isolation_level="READ COMMITTED" if writes else "REPEATABLE READ",
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_pre_ping=True,
        **OPTIONS,
    )
