"""Backups. Each is a SQLite file whatever it was taken from, so one also moves a database."""

from pathlib import Path

from bot.store import copies, postgres, schema, transfer
from bot.store.location import Location, StoreError
from bot.store.migrate import revision_on

STILL_RUNNING = "the bot is running: stop it, and if it was killed wait a minute"


async def revision_of(location: Location) -> str | None:
    """Of a sound database that this release can open; None if it has no schema yet."""
    if isinstance(location, Path):
        revision = copies.revision_of(location)
    else:
        async with postgres.upkeep(location, writes=False) as connection:
            revision = await connection.run_sync(revision_on, location)
    schema.require_known(revision, location)
    return revision


async def back_up(location: Location, target: Path) -> None:
    if isinstance(location, Path):
        copies.revision_of(location)
        copies.copy(location, target)
        return
    # One transaction, so that the revision and every table are of the same moment.
    async with postgres.upkeep(location, writes=False) as connection:
        revision = _filled(await connection.run_sync(revision_on, location), location)
        schema.require_known(revision, location)
        await connection.run_sync(transfer.to_file, revision, target)


async def restore(location: Location, backup: Path) -> Path | None:
    """Whatever was there is kept in a file, whose name is given."""
    revision = _filled(await revision_of(backup), backup)
    if isinstance(location, Path):
        return copies.replace_with(location, backup)
    aside = None
    async with postgres.upkeep(location, writes=True) as connection:
        if await postgres.is_in_use(connection):
            raise StoreError(STILL_RUNNING)
        if had := await connection.run_sync(revision_on, location):
            schema.require_known(had, location)
            aside = copies.spare_name(location, "before-restore")
            await connection.run_sync(transfer.to_file, had, aside)
        await connection.run_sync(transfer.from_file, revision, backup)
    return aside


def _filled(revision: str | None, location: Location) -> str:
    if revision is None:
        raise StoreError(f"{location} is empty, so there is nothing to copy")
    return revision
