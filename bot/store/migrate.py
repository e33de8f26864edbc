"""Bringing a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.store import copies
from bot.store.engine import StoreError, create_engine


async def migrate(path: Path) -> None:
    # With foreign keys on, rebuilding a table would delete its children. They are checked after.
    engine = create_engine(path, writes=True, foreign_keys=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade, path)
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise StoreError(f"cannot open the database {path}: {cause}") from error
    finally:
        await engine.dispose()


def is_current(revision: str | None, path: Path) -> bool:
    """False if the database needs migrating. One from a newer release is refused."""
    known = [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]
    if revision is not None and revision not in known:
        raise StoreError(f"the database {path} was made by a newer Cronista: upgrade this one")
    return revision == known[0]


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_scripts()).replace("%", "%%"))
    return config


def _upgrade(connection: Connection, path: Path) -> None:
    revision = MigrationContext.configure(connection).get_current_revision()
    if is_current(revision, path):
        return
    if revision is not None:
        copies.copy(path, copies.spare_name(path, f"schema-{revision}"))
    command.upgrade(_config(connection), "head")
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StoreError(f"migrating {path} would leave broken references, so it is unchanged")


def _scripts() -> Path:
    """A wheel carries the migrations inside this package; a checkout has them at its top."""
    here = Path(__file__).parent
    packaged = here / "migrations"
    return packaged if packaged.is_dir() else here.parents[1] / "migrations"
