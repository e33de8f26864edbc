"""The store, on a SQLite file and on PostgreSQL."""

import asyncio
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

from bot.core.refusal import Refusal
from bot.store import schema
from bot.store.backups import revision_of
from bot.store.database import Database
from bot.store.location import StoreError
from bot.store.migrate import migrate
from bot.store.models import METADATA, REVISION, is_modelled
from bot.store.shards import Shards
from tests.support.store import execute

NOON = datetime(2027, 7, 1, 12, tzinfo=UTC)


@pytest.fixture
async def opened(location):
    """Opens the database, each time as another process would."""
    await migrate(location)
    databases = []

    def another(*shards):
        databases.append(Database(location, *shards))
        return databases[-1]

    yield another
    for database in databases:
        await database.close()


async def create(database, guild_id=1, due_at=NOON):
    def work(unit):
        campaign = unit.campaigns.create(guild_id)
        unit.campaigns.save(campaign, due_at)
        unit.outbox.add(campaign.id, 5, {}, False, NOON)
        return campaign.id

    return await database.write(work)


async def claimed(database, until=NOON + timedelta(minutes=1)):
    """The campaigns of the posts that it claims at noon."""
    posts = await database.write(lambda unit: unit.outbox.claim(NOON, until))
    return [post.campaign_id for post in posts]


async def test_the_migrations_build_the_schema_that_the_models_describe(opened, location):
    def differences(unit):
        connection = unit._connection
        METADATA.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        schema.upgrade(connection)
        context = MigrationContext.configure(connection, opts={"include_name": is_modelled})
        return compare_metadata(context, METADATA)

    assert await opened().write(differences) == []
    assert await revision_of(location) == REVISION


async def test_a_database_from_a_newer_release_is_not_opened(opened, location):
    await execute(opened(), "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Cronista"):
        await migrate(location)


async def test_another_programs_database_is_left_alone(opened, location):
    await execute(opened(), "ALTER TABLE campaigns RENAME TO invoices")
    with pytest.raises(StoreError, match="not a Cronista database"):
        await migrate(location)


async def test_no_update_is_lost_between_two_writers(opened):
    databases = [opened(), opened()]
    campaign_id = await create(databases[0])

    def count(unit):
        campaign = unit.campaigns.get(campaign_id)
        campaign.last_number += 1
        unit.campaigns.save(campaign, due_at=None)
        return campaign.last_number

    counts = await asyncio.gather(*(each.write(count) for each in databases * 25))
    assert sorted(counts) == list(range(1, 51))


async def test_of_two_campaigns_begun_at_once_in_a_channel_one_is_refused(opened):
    def begin(unit):
        unit.campaigns.set_channels(unit.campaigns.create(1).id, [7])

    outcomes = await asyncio.gather(
        opened().write(begin), opened().write(begin), return_exceptions=True
    )
    assert [each.key for each in outcomes if isinstance(each, Refusal)] == ["channel-taken"]


async def test_each_due_post_is_claimed_once(opened):
    databases = [opened(), opened()]
    made = [await create(databases[0]) for _ in range(20)]
    claims = await asyncio.gather(*map(claimed, databases * 3))
    assert sorted(each for claim in claims for each in claim) == made


async def test_a_process_sees_as_due_only_what_is_on_its_shards(opened):
    # The ids' timestamps are 300,000,000,000 and so on up: shards 0, 1, 2, 0 of three.
    whole, partial = opened(), opened(Shards((0, 2), 3))
    made = [await create(whole, (300_000_000_000 + n) << 22 | 999) for n in range(4)]
    mine = [made[0], made[2], made[3]]
    assert sorted(await partial.read(lambda unit: unit.campaigns.due(NOON))) == mine
    assert await claimed(partial) == mine
    await opened(Shards((1,), 3)).write(lambda unit: unit.outbox.make_due(NOON))
    assert await claimed(whole) == [made[1]]


async def test_a_moment_in_any_zone_comes_back_as_the_same_moment(opened):
    moment = NOON.replace(tzinfo=ZoneInfo("Europe/Madrid"))
    await create(opened(), due_at=moment)
    assert await opened().read(lambda unit: unit.campaigns.next_due()) == moment


async def test_a_database_is_copied_before_it_is_migrated(opened, location, tmp_path, monkeypatch):
    campaign_id = await create(opened())
    scripts = shutil.copytree(Path(__file__).parents[2] / "migrations", tmp_path / "migrations")
    (scripts / "versions" / "later.py").write_text(
        f'from alembic import op\nrevision, down_revision = "later", "{REVISION}"\n'
        'def upgrade(): op.drop_table("posts")'
    )
    monkeypatch.setattr("bot.store.schema._scripts", lambda: scripts)
    monkeypatch.setattr("bot.store.migrate.REVISION", "later")
    monkeypatch.chdir(tmp_path)
    await migrate(location)
    await migrate(location)
    (kept,) = tmp_path.rglob("*.schema-*")
    assert (await revision_of(kept), await revision_of(location)) == (REVISION, "later")
    copy = Database(kept)
    assert await claimed(copy) == [campaign_id]
    await copy.close()


async def test_an_error_or_a_refusal_rolls_back_the_whole_transaction(opened):
    database = opened()

    def remember_twice(unit):
        unit.remember("first", "kept?")
        for _ in range(2):
            unit._connection.exec_driver_sql("INSERT INTO facts VALUES ('twice', '')")

    def give_up(unit):
        unit.remember("second", "kept?")
        raise Refusal("gm-only")

    for work, error in ((remember_twice, IntegrityError), (give_up, Refusal)):
        with pytest.raises(error):
            await database.write(work)
        await database.write(lambda unit: unit.remember("later", "kept"))
        assert await execute(database, "SELECT key FROM facts") == [("later",)]


async def test_only_what_can_be_undone_is_in_the_index_for_undoing(opened, location):
    on_file = "SELECT sql FROM sqlite_master WHERE name"
    query = (
        on_file if isinstance(location, Path) else "SELECT indexdef FROM pg_indexes WHERE indexname"
    )
    ((definition,),) = await execute(opened(), f"{query} = 'ix_entries_undoable'")
    assert "undone_by IS NULL" in definition
