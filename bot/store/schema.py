"""Runs Alembic on an open connection.

Alembic takes 12 MB of memory, so a bot with nothing to migrate does not import this module.
"""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.store.location import Location, StoreError


def require_known(revision: str | None, location: Location) -> None:
    """Raise `StoreError` if the revision is not one of this release's migrations."""
    known = [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]
    if revision is not None and revision not in known:
        raise StoreError(f"the database {location} was made by a newer Cronista: upgrade this one")


def upgrade(connection: Connection, revision: str = "head") -> None:
    command.upgrade(_config(connection), revision)


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_scripts()).replace("%", "%%"))
    return config


def _scripts() -> Path:
    """Return the migrations' folder: inside this package in a wheel, at the top in a checkout."""
    here = Path(__file__).parent
    packaged = here / "migrations"
    return packaged if packaged.is_dir() else here.parents[1] / "migrations"
