"""Clues that 1.0.0 stored, which say nothing of who learnt them."""

import gzip
from pathlib import Path

from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from tests.support.game import Game

STORED = Path(__file__).parent / "1.0.0/pulp/cronista.db.gz"
FIRST, LAST = "Wet tyre tracks", "for his drowned wife"


async def test_they_come_once_each_in_a_notebook_before_all_that_is_newer(tmp_path):
    path = tmp_path / "cronista.db"
    path.write_bytes(gzip.decompress(STORED.read_bytes()))
    async with practice_table(build_bot, path) as table:
        game = Game(table, path)
        await game("in epilogue", "in main", *(f"{who}: /help" for who in ("ana", "bea", "cid")))
        await game(*(f"ana: /note add text:Note{n}" for n in range(4)))
        newer = (await game("ana: /notebook")).private
        older = await game("ana: press Earlier")
        assert newer.index(LAST) < newer.index("Note0")
        assert (FIRST in newer, FIRST in older.private, older.buttons) == (False, True, [])
        assert (newer.count("🔎"), older.private.count("🔎")) == (4, 4)
