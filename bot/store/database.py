"""Defines `Database`, which runs transactions, and the `UnitOfWork` that each one is given."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import (
    contextmanager,
)
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, delete, insert, select
from sqlalchemy.exc import DBAPIError

from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.store import documents, postgres, record, search, sqlite, threads
from bot.store.bookmarks import Bookmarks
from bot.store.buttons import Buttons
from bot.store.campaigns import Campaigns
from bot.store.documents import DocumentRepository
from bot.store.files import Files
from bot.store.location import Location
from bot.store.messages import Lines, Messages
from bot.store.models import FACTS
from bot.store.outbox import Outbox
from bot.store.people import PersonalRows
from bot.store.record import Entries
from bot.store.servers import Servers
from bot.store.shards import UNSHARDED, Shards

log = logging.getLogger(__name__)


T = TypeVar("T")

# Long work lets commands finish first, but not for ever.
_SECONDS_OF_A_PAUSE, _MOST_PAUSES = 0.002, 50


class UnitOfWork:
    """Gives access to all that one transaction can read or change. No method needs `await`."""

    def __init__(self, connection: Connection, database: "Database", writes: bool) -> None:
        self._connection = connection
        self._database = database
        self.campaigns = Campaigns(
            connection, database.shards, locks=writes and not database.is_file
        )
        self.outbox = Outbox(connection, database.shards)
        self.messages = Messages(connection)
        self.bookmarks = Bookmarks(connection, database.bookmarked)

    def documents(self, campaign_id: int) -> DocumentRepository:
        return DocumentRepository(self._connection, campaign_id)

    def entries(self, campaign_id: int) -> Entries:
        return Entries(self._connection, campaign_id, self._database.give_way_within)

    @property
    def people(self) -> PersonalRows:
        return PersonalRows(self._connection)

    @property
    def servers(self) -> Servers:
        return Servers(self._connection)

    def files(self, campaign_id: int) -> Files:
        return Files(self._connection, campaign_id)

    def buttons(self, campaign_id: int) -> Buttons:
        return Buttons(self._connection, campaign_id)

    def lines(self, campaign_id: int) -> Lines:
        return Lines(self._connection, campaign_id)

    def find_document(self, kind: str, key: str) -> tuple[int, Json] | None:
        """Return a document's campaign id and body, whichever campaign has it."""
        return documents.find(self._connection, kind, key)

    def latest_entry_time(self) -> datetime | None:
        """Return when the newest entry of any campaign was made."""
        return record.latest_entry_time(self._connection)

    def merge_search_index(self, is_first: bool) -> bool:
        """Merge part of SQLite's search index, and return False once it is all merged."""
        return search.merge_some(self._connection, is_first)

    def fact(self, key: str) -> str | None:
        """Return a value that the installation has stored about itself."""
        return self._connection.scalar(select(FACTS.c.value).where(FACTS.c.key == key))

    def remember(self, key: str, value: str) -> None:
        """Store a value for `fact` to return."""
        self._connection.execute(delete(FACTS).where(FACTS.c.key == key))
        self._connection.execute(insert(FACTS).values(key=key, value=value))


class Database:
    """Runs transactions on SQLite or PostgreSQL, and turns storage failures into refusals."""

    def __init__(self, location: Location, shards: Shards = UNSHARDED) -> None:
        self.shards = shards
        self.bookmarked: set[int] = set()  # channel ids, so that messages elsewhere cost no query
        self._short_transactions = 0  # how many are running or waiting to run
        self.is_file = isinstance(location, Path)
        self._writers, self._readers = (
            sqlite.Transactions(location, writes=writes)
            if isinstance(location, Path)
            else postgres.Transactions(location, writes=writes)
            for writes in (True, False)
        )
        self._is_closing = False

    @property
    def is_busy(self) -> bool:
        """Return whether a short transaction is running or waiting to run."""
        return self._short_transactions > 0

    async def write(self, work: Callable[[UnitOfWork], T]) -> T:
        """Run the work in a write transaction, which any exception rolls back."""
        with _storage_errors_as_refusals(), self._counted():
            return await self._writers.run(lambda each: work(UnitOfWork(each, self, writes=True)))

    async def read(self, work: Callable[[UnitOfWork], T]) -> T:
        """Run short work in a read transaction."""
        with self._counted():
            return await self.read_long(work)

    async def read_long(self, work: Callable[[UnitOfWork], T]) -> T:
        """Run long work in a read transaction, for which `give_way` does not wait."""
        with _storage_errors_as_refusals():
            return await self._readers.run(lambda each: work(UnitOfWork(each, self, writes=False)))

    async def give_way(self) -> None:
        """Pause until no short transaction is running, or for about a tenth of a second at most.

        Long work calls this between batches, or each step of a command would wait for a batch.
        """
        for _ in range(_MOST_PAUSES):
            await asyncio.sleep(_SECONDS_OF_A_PAUSE if self.is_busy else 0)
            if not self.is_busy:
                return

    def give_way_within(self) -> None:
        """Pause as `give_way` does from inside a transaction, and refuse if the bot is stopping."""
        for _ in range(_MOST_PAUSES):
            threads.sleep(_SECONDS_OF_A_PAUSE if self.is_busy else 0)
            if self._is_closing:
                raise Refusal("storage-away")
            if not self.is_busy:
                return

    async def purge(self) -> None:
        """Clear SQLite's search index and write-ahead log of deleted data, which would linger."""
        if not isinstance(self._writers, sqlite.Transactions):
            return
        await self.write(lambda unit: unit.merge_search_index(is_first=True))
        while await self.write(lambda unit: unit.merge_search_index(is_first=False)):
            await self.give_way()
        await self._writers.empty_log()

    async def close(self) -> None:
        self._is_closing = True
        await self._readers.close()
        await self._writers.close()

    @contextmanager
    def _counted(self) -> Iterator[None]:
        self._short_transactions += 1
        try:
            yield
        finally:
            self._short_transactions -= 1


@contextmanager
def _storage_errors_as_refusals() -> Iterator[None]:
    """Turn the error of a full, busy or unreachable database into a `Refusal`."""
    try:
        yield
    except Exception as error:
        cause = error.orig or error if isinstance(error, DBAPIError) else error
        key = sqlite.refusal_key(cause) or postgres.refusal_key(cause)
        if getattr(error, "connection_invalidated", False):
            key = "storage-away"
        if key is None:
            raise
        log.warning("The database cannot be used: %s", cause)
        raise Refusal(key) from error
