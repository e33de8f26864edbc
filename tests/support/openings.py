"""Plays the steps with which many tests begin once, and gives the others a copy of the result."""

import copy
import sqlite3
from contextlib import closing

from bot.practice.simulator import saved_server

_saved = {}  # by the steps that led there from an empty channel


class Opening:
    """The steps that a game has begun with. They must keep to the main channel."""

    def __init__(self, game):
        self._game, self._table, self._steps = game, game.table, ()
        self._expected = self._progress()

    async def play(self, *steps):
        """Bring the game to where it is after these steps."""
        if self._progress() != self._expected:  # the test has done something of its own
            await self._game(*steps)
            return
        self._steps += steps
        if self._steps in _saved:
            await self._restore(*_saved[self._steps])
        else:
            await self._game(*steps)
            _saved[self._steps] = self._save()
        self._expected = self._progress()

    def _progress(self):
        simulator = self._table.discord
        return (
            len(simulator.backend.transcript),
            len(simulator.backend.faults),
            dict(simulator.locales),
            self._table.clock.now(),
            self._table.dice.fallback,
        )

    def _save(self):
        table, database = self._table, sqlite3.connect(":memory:")
        with closing(sqlite3.connect(self._game.database)) as live:
            live.backup(database)
        server = self._game.database.parent.with_name(f"opening-{len(_saved)}.json")
        saved_server.save(table.discord, table.clock.now(), server)
        return database, server, copy.deepcopy(vars(table.dice)), {*table.bot.database.bookmarked}

    async def _restore(self, database, server, dice, bookmarked):
        table = self._table
        with closing(sqlite3.connect(self._game.database)) as live, live:
            live.execute("PRAGMA synchronous=OFF")
            facts = live.execute("SELECT * FROM facts").fetchall()  # this game's command ids
            database.backup(live)
            live.executemany("REPLACE INTO facts VALUES (?, ?)", facts)
        table.clock.advance_to(saved_server.restore(table.discord, server))
        vars(table.dice).update(copy.deepcopy(dice))
        table.bot.database.bookmarked.update(bookmarked)
        await table.discord.env.settle()
