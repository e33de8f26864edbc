"""aiosqlite with one trip to its thread for each statement.

SQLAlchemy makes four (to open a cursor, execute, fetch and close) and as many for a BEGIN. On a
small virtual machine the trips cost more than the statements do.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import Any, Self

import aiosqlite

Statement = Callable[[sqlite3.Cursor], object]


async def connect(opener: Callable[[], sqlite3.Connection], begin: str) -> aiosqlite.Connection:
    """`begin` is run before the first statement of each transaction."""
    return await _Connection(opener, begin)


class _Connection(aiosqlite.Connection):
    def __init__(self, opener: Callable[[], sqlite3.Connection], begin: str) -> None:
        super().__init__(opener, iter_chunk_size=64)
        self._begin = begin
        self._thread.daemon = True  # or a connection left open would keep the process alive

    def cursor(self) -> Any:
        return _Cursor(self)

    async def in_one_trip(self, statement: Statement) -> tuple[Any, ...]:
        def run() -> tuple[Any, ...]:
            with closing(self._conn.cursor()) as cursor:
                if not self._conn.in_transaction:
                    cursor.execute(self._begin)
                statement(cursor)
                return cursor.fetchall(), cursor.description, cursor.rowcount, cursor.lastrowid

        outcome: tuple[Any, ...] = await self._execute(run)  # type: ignore[no-untyped-call]
        return outcome


class _Cursor:
    """What SQLAlchemy asks of a cursor, answered from a result that is already here."""

    def __init__(self, connection: _Connection) -> None:
        self._connection = connection
        self.description = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._run(lambda cursor: cursor.execute(sql, parameters))

    async def executemany(self, sql: str, parameters: Any) -> None:
        await self._run(lambda cursor: cursor.executemany(sql, parameters))

    async def fetchall(self) -> Any:
        return self._rows

    async def close(self) -> None:
        pass

    async def _run(self, statement: Statement) -> None:
        outcome = await self._connection.in_one_trip(statement)
        self._rows, self.description, self.rowcount, self.lastrowid = outcome
