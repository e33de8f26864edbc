"""Takes and restores backups.

A backup is a SQLite file whatever it was taken from, so it can also move data between SQLite and
PostgreSQL.
"""

from pathlib import Path

from bot.store import copies, postgres, schema, transfer
from bot.store.location import Location, StoreError
from bot.store.migrate import revision_on

STILL_RUNNING = "the bot is running: stop it, and if it was killed wait a minute"


async def revision_of(location: Location) -> str | None:
    """Return the database's schema revision, or None if it has no schema yet.

    Raise `StoreError` if the database is damaged or this release cannot open it.
    """
    if isinstance(location, Path):
        revision = copies.revision_of(location)
    else:
        async with postgres.maintenance_transaction(location, writes=False) as connection:
            revision = await connection.run_sync(revision_on, location)
    schema.require_known(revision, location)
    return revision


async def back_up(location: Location, target: Path) -> None:
    """Copy the database to a new SQLite file. This is safe while the bot runs."""
    if isinstance(location, Path):
        copies.revision_of(location)
        copies.copy(location, target)
        return
    # One transaction, so that the revision and every table are of the same moment.
    async with postgres.maintenance_transaction(location, writes=False) as connection:
        revision = _require_schema(await connection.run_sync(revision_on, location), location)
        schema.require_known(revision, location)
        await connection.run_sync(transfer.to_file, revision, target)


async def restore(location: Location, backup: Path) -> Path | None:
    """Replace the database with a backup, and return the file that keeps the old one, if any."""
    revision = _require_schema(await revision_of(backup), backup)
    if isinstance(location, Path):
        return copies.replace_with(location, backup)
    aside = None
    async with postgres.maintenance_transaction(location, writes=True) as connection:
        if await postgres.is_in_use(connection):
            raise StoreError(STILL_RUNNING)
        if old_revision := await connection.run_sync(revision_on, location):
            schema.require_known(old_revision, location)
            aside = copies.unused_path(location, "before-restore")
            await connection.run_sync(transfer.to_file, old_revision, aside)
        await connection.run_sync(transfer.from_file, revision, backup)
    return aside


def _require_schema(revision: str | None, location: Location) -> str:
    if revision is None:
        raise StoreError(f"{location} is empty, so there is nothing to copy")
    return revision
