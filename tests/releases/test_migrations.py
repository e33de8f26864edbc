"""Each release's databases, migrated on SQLite and on PostgreSQL."""

import gzip
import re
from pathlib import Path

import pytest

from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from bot.store import backups
from bot.store.copies import revision_of
from bot.table.documents import DocumentCache, Documents, changes
from bot.table.record import Filter, Record, to_stored_entry
from bot.table.state import Character
from tests.support.game import Game
from tests.support.reuse import reuse_between_games
from tests.support.store import execute

FROZEN = sorted(Path(__file__).parent.glob("*/*/cronista.db.gz"))


@pytest.fixture(params=FROZEN, ids=lambda path: "-".join(path.parts[-3:-1]))
async def migrated(request, location, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where a server's database is copied to first
    old = tmp_path / "old.db"
    old.write_bytes(gzip.decompress(request.param.read_bytes()))
    await backups.restore(location, old)
    assert await backups.revision_of(location) == revision_of(old)
    reuse_between_games(monkeypatch)
    async with practice_table(build_bot, location) as table:
        game = Game(table, location)
        await game("in epilogue", "in main", *(f"{who}: /help" for who in ("ana", "bea", "cid")))
        yield game


async def test_its_logs_indexes_and_undo_history_are_whole(migrated):
    await assert_a_characters_log_has_the_entry_that_made_them(migrated)
    await assert_the_indexes_are_those_that_this_release_would_have_written(migrated)
    await assert_its_whole_undo_history_still_works(migrated)


async def assert_the_indexes_are_those_that_this_release_would_have_written(migrated):
    database = migrated.table.bot.database

    def write_again(unit):
        copy, documents = unit.campaigns.create(1).id, Documents(DocumentCache(unit.documents(1)))
        unit.entries(copy).append(*map(to_stored_entry, Record(unit.entries(1)).stream(Filter())))
        unit.documents(copy).apply(
            changes((d.tag, str(d.key), None, d) for d in documents.everything())
        )
        unit.documents(copy).relist((), [each.listing for each in documents.all(Character)])

    await database.write(write_again)
    for query in (
        "* FROM events",
        "campaign_id, id - (campaign_id << 32), replace(terms, campaign_id || 'x', '') FROM words",
        "* FROM characters",
        "campaign_id, kind, key, in_play FROM documents",
    ):
        rows = await execute(database, f"SELECT {query}")
        then, now = ({row[1:] for row in rows if (row[0] == 1) is old} for old in (True, False))
        assert (then, len(then) > 3) == (now, True), query


async def assert_a_characters_log_has_the_entry_that_made_them(migrated):
    name = (await migrated("ana: /character show")).private.split("**")[1]
    pages = [await migrated(f'ana: /log character:"{name}" page:{n}') for n in range(1, 7)]
    entries = re.split(r"-# #\d+", "".join(page.private for page in pages))[1:]
    assert len(entries) > 10
    assert sum("joins the party" in each for each in entries) == 1
    whole = (each for each in entries if "/transcript" not in each and "took back" not in each)
    assert [each for each in whole if name not in each] == []


async def assert_its_whole_undo_history_still_works(migrated):
    standing = "SELECT count(*) FROM entries WHERE undo IS NOT NULL AND undone_by IS NULL"
    database = migrated.table.bot.database
    ((changes_made,),) = await execute(database, f"{standing} AND campaign_id = 1")
    assert changes_made > 40
    for _ in range(changes_made):  # some are posted in threads that this server does not have
        assert (await migrated.table.play("gm: /undo")).error is None
    assert await execute(database, f"{standing} AND campaign_id = 1") == [(0,)]
    for listing in ("character", "npc"):
        assert (await migrated(f"gm: /{listing} list")).private == "Nobody yet."
