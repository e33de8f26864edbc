import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine

from bot.store.copies import revision_of
from bot.store.database import Database
from bot.store.engine import StoreError
from bot.store.migrate import migrate
from bot.store.models import Base


@pytest.fixture
async def path(tmp_path):
    await migrate(tmp_path / "new folder" / "100%.db")
    return tmp_path / "new folder" / "100%.db"


def test_the_migrations_build_the_schema_that_the_models_describe(empty_database):
    engine = create_engine(f"sqlite:///{empty_database}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    engine.dispose()


async def test_a_database_from_a_newer_release_is_not_opened(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Cronista"):
        await migrate(path)


async def test_no_update_is_lost_between_two_writers(path):
    databases = [Database(path), Database(path)]

    async def count(database):
        async with database.writing() as unit:
            await unit.remember("count", str(int(await unit.fact("count") or 0) + 1))

    await asyncio.gather(*(count(database) for database in databases * 25))
    async with databases[0].reading() as unit:
        assert await unit.fact("count") == "50"
    for database in databases:
        await database.close()


async def test_a_moment_in_any_zone_comes_back_as_the_same_moment(path):
    database, moment = Database(path), datetime(2027, 7, 1, 12, tzinfo=ZoneInfo("Europe/Madrid"))
    async with database.writing() as unit:
        await unit.campaigns.save(await unit.campaigns.create(guild_id=1), due_at=moment)
        assert await unit.campaigns.next_due() == moment
    await database.close()


async def test_a_database_is_copied_before_it_is_migrated(path, tmp_path, monkeypatch):
    scripts = shutil.copytree(Path(__file__).parents[2] / "migrations", tmp_path / "migrations")
    first = revision_of(path)
    (scripts / "versions" / "later.py").write_text(
        f'from alembic import op\nrevision, down_revision = "later", "{first}"\n'
        'def upgrade(): op.drop_table("facts")'
    )
    monkeypatch.setattr("bot.store.migrate._scripts", lambda: scripts)
    await migrate(path)
    await migrate(path)
    (kept,) = path.parent.glob("*.schema-*")
    assert (revision_of(kept), revision_of(path)) == (first, "later")
