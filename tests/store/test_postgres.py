"""What only a server can do or suffer, and moving a database to one and back."""

import asyncio
import json
import sqlite3
from contextlib import closing

import asyncpg
import pytest
from sqlalchemy.util import await_

from bot.host.wiring import build_bot
from bot.practice import steps
from bot.practice.table import practice_table
from bot.store import backups, postgres, transfer
from bot.store.location import StoreError
from bot.store.migrate import migrate
from bot.store.models import METADATA, REVISION
from tests.support.postgres import query
from tests.support.scenes import EXAMPLES

SCENE = (EXAMPLES / "case.scene").read_text("utf-8").splitlines()
TABLE = (
    "gm: /campaign create name:Arkham mode:pulp",
    'ana: /character create name:Irene sheet:"Health 10, Athletics 8"',
)
SPEND = "ana: /check ability:Athletics spend:1"


async def play(table, *lines):
    answers = [await table.play(line) for line in filter(steps.is_step, lines)]
    assert [answer.error for answer in answers if answer.error] == []
    return [message.text for answer in answers for message in answer.messages]


def contents(path):
    def read(value):
        is_json = isinstance(value, str) and value[:1] in ("[", "{")
        return json.dumps(json.loads(value)) if is_json else repr(value)

    with closing(sqlite3.connect(path)) as connection:
        return {
            name: sorted(tuple(map(read, r)) for r in connection.execute(f"SELECT * FROM {name}"))
            for name in (*METADATA.tables, "sqlite_sequence")
        }


async def test_a_game_reads_the_same_on_a_server_as_on_a_file(server):
    more = ('ana: /post text:"a\0b 🐙"', "gm: /turn wait", "wait 3d", "gm: /undo", "gm: /log")
    more += ("ana: /log page:999999999", "ana: /log character:Irene kind:rolls", "gm: /transcript")
    told = []
    for location in (None, server):
        async with practice_table(build_bot, location) as table:
            told.append(await play(table, *SCENE, *more))
    assert told[0] == told[1]


async def test_a_database_moves_to_a_server_and_back_whole(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.store.transfer._ROWS_AT_A_TIME", 2)
    file, back = tmp_path / "game.db", tmp_path / "back.db"
    deleted = ("in #other", "gm: /campaign create name:Gone mode:du", "gm: /campaign delete")
    async with practice_table(build_bot, file) as table:
        await play(table, *TABLE, SPEND, "ana: /roll dice:d6", "gm: /turn wait")
        await play(table, *deleted, "gm: press Erase it for good")

    assert await backups.restore(server, file) is None
    await backups.back_up(server, back)
    assert contents(back) == contents(file)

    async with practice_table(build_bot, server) as table:
        assert "Athletics 7 → 8" in (await play(table, "gm: /undo", "gm: /undo"))[-1]
        await play(table, *deleted[:2])
        with pytest.raises(StoreError, match="is running"):
            await backups.restore(server, file)
    assert await query(server.dsn, "SELECT id FROM campaigns ORDER BY id") == [(1,), (3,)]

    aside = await backups.restore(server, file)
    assert len(contents(aside)["campaigns"]) == 2
    assert await query(server.dsn, "SELECT id FROM campaigns") == [(1,)]


async def test_processes_that_start_together_migrate_once(server):
    await asyncio.gather(*(migrate(server) for _ in range(3)))
    assert await query(server.dsn, "SELECT * FROM alembic_version") == [(REVISION,)]


async def test_a_locked_campaign_is_refused_and_holds_up_no_other(server, monkeypatch):
    monkeypatch.setitem(postgres._BOTS_SETTINGS, "lock_timeout", "50ms")
    async with practice_table(build_bot, server) as table:
        await play(table, *TABLE, "in #other", *TABLE)
        other = await asyncpg.connect(server.dsn)
        await other.execute("BEGIN; SELECT * FROM campaigns WHERE id = 1 FOR UPDATE")
        free, locked = await play(table, SPEND, "in main", SPEND)
        await other.close()
        assert ("8 → 7" in free, "database locked" in locked) == (True, True)
        assert "8 → 7" in (await play(table, SPEND))[0]


async def test_a_server_that_is_away_is_a_clear_refusal_until_it_is_back(server):
    administration, _, name = server.dsn.rpartition("/")

    async def allow(connections):
        sessions = f"pg_stat_activity WHERE datname = '{name}'"
        for sql in (
            f"ALTER DATABASE {name} ALLOW_CONNECTIONS {connections}",
            f"SELECT pg_terminate_backend(pid, 5000) FROM {sessions}",
        ):
            await query(f"{administration}/postgres", sql)

    async with practice_table(build_bot, server) as table:
        await play(table, *TABLE)
        await allow(False)
        assert (await play(table, SPEND))[0].startswith("⚠️ I have lost my database")
        await allow(True)
        assert "8 → 7" in (await play(table, SPEND))[0]


async def test_a_backup_is_of_one_moment_whatever_is_written_meanwhile(
    server, tmp_path, monkeypatch
):
    async with practice_table(build_bot, server) as table:
        await play(table, *TABLE, SPEND)
    before, during = tmp_path / "before.db", tmp_path / "during.db"
    await backups.back_up(server, before)
    copy_table = transfer._copy_table

    def copy_and_then_delete_everything(*arguments):
        copy_table(*arguments)
        await_(query(server.dsn, "DELETE FROM campaigns"))

    monkeypatch.setattr(transfer, "_copy_table", copy_and_then_delete_everything)
    await backups.back_up(server, during)
    assert await query(server.dsn, "SELECT * FROM entries") == []
    assert contents(during) == contents(before)
