"""Brings a database up to this release's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import DBAPIError

from bot.store import copies, postgres, sqlite
from bot.store.location import Location, StoreError
from bot.store.models import METADATA, REVISION


async def migrate(location: Location) -> None:
    """Create the schema in an empty database, or back up an older one and upgrade it."""
    if isinstance(location, Path):
        sqlite.require_recent()
        if _open_without_migrating(location):
            return
    opened = (
        sqlite.maintenance_transaction(location)
        if isinstance(location, Path)
        else postgres.maintenance_transaction(location, writes=True)
    )
    async with opened as connection:
        revision = await connection.run_sync(revision_on, location)
        if revision is None:
            await connection.run_sync(_create)
        elif revision != REVISION:
            await connection.run_sync(_upgrade, location, revision)


def revision_on(connection: Connection, location: Location) -> str | None:
    """Return the connected database's schema revision, or None if it has no schema yet."""
    if not copies.has_schema(inspect(connection).get_table_names(), location):
        return None
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())


def _open_without_migrating(path: Path) -> bool:
    """Create the file if it is new, and return whether it is writable and has the latest schema.

    This spares most starts SQLAlchemy's asyncio extension, which loads the ORM.
    """
    engine = sqlite.engine_for(path, 1, True)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            if (revision := revision_on(connection, path)) is None:
                _create(connection)
            return revision in (None, REVISION)
    except (OSError, DBAPIError):
        return False  # the migration's transaction says what is wrong
    finally:
        engine.dispose()


def _create(connection: Connection) -> None:
    """Create the schema from the models, without loading Alembic.

    A test checks that the models and the migrations give the same schema.
    """
    METADATA.create_all(connection)
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    connection.execute(text("INSERT INTO alembic_version VALUES (:head)"), {"head": REVISION})


def _upgrade(connection: Connection, location: Location, revision: str) -> None:
    from bot.store import schema, transfer

    schema.require_known(revision, location)
    backup = copies.unused_path(location, f"schema-{revision}")
    if isinstance(location, Path):
        copies.copy(location, backup)
    else:
        transfer.to_file(connection, revision, backup)
    schema.upgrade(connection)
    if (
        isinstance(location, Path)
        and connection.exec_driver_sql("PRAGMA foreign_key_check").first()
    ):
        raise StoreError(f"migrating {location} would leave broken references, so it is unchanged")
