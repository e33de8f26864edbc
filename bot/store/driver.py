"""aiosqlite with one trip to its thread for each statement, or for a run of them.

SQLAlchemy makes four (to open a cursor, execute, fetch and close) and as many for a BEGIN. On a
small virtual machine the trips cost more than the statements do.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, Self

import aiosqlite

Statement = Callable[[sqlite3.Cursor], object]


async def connect(opener: Callable[[], sqlite3.Connection], begin: str) -> aiosqlite.Connection:
    """`begin` is run before the first statement of each transaction."""
    return await _Connection(opener, begin)


@contextmanager
def writes_held(connection: object) -> Iterator[None]:
    """Statements run within it give no result, and go with the next one or with the commit.

    That is where their errors show. With another driver it does nothing.
    """
    if not isinstance(connection, _Connection):
        yield
        return
    connection.is_holding = True
    try:
        yield
    finally:
        connection.is_holding = False


class _Connection(aiosqlite.Connection):
    def __init__(self, opener: Callable[[], sqlite3.Connection], begin: str) -> None:
        super().__init__(opener, iter_chunk_size=64)
        self._begin = begin
        self._held: list[Statement] = []
        self.is_holding = False
        self._thread.daemon = True  # or a connection left open would keep the process alive

    def cursor(self) -> Any:
        return _Cursor(self)

    async def commit(self) -> None:
        try:
            await self.in_one_trip(lambda _: self._conn.commit())
        except sqlite3.Error:
            await self.rollback()  # SQLAlchemy does none after a commit that fails
            raise

    async def rollback(self) -> None:
        self._held.clear()
        await super().rollback()

    async def in_one_trip(self, statement: Statement) -> tuple[Any, ...]:
        self._held.append(statement)
        if self.is_holding:
            return [], None, -1, None
        statements, self._held = self._held, []

        def run() -> tuple[Any, ...]:
            with closing(self._conn.cursor()) as cursor:
                if not self._conn.in_transaction:
                    cursor.execute(self._begin)
                for each in statements:
                    each(cursor)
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
