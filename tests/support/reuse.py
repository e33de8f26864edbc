"""Spares the tests' games the work that is the same in all of them, or that none of them checks."""

import asyncio
from functools import cache

from sqlalchemy.util import greenlet_spawn

from bot.chat.command_tree import manifest
from bot.installed import installed
from bot.store import sqlite

# An engine keeps its compiled statements, and closing a game leaves it with no connection.
_engine_for = cache(sqlite.engine_for)
_manifests = {}


class _Shared(dict):
    """A command that the simulator need not copy, since nothing changes it."""

    def __deepcopy__(self, _):
        return self


class _TransactionsOnTheLoop(sqlite.Transactions):
    """Runs SQLite's transactions on the event loop, as PostgreSQL's are run."""

    def __init__(self, path, *, writes):
        super().__init__(path, writes=writes)
        self._connections = asyncio.Semaphore(self._engine.pool.size())

    async def run(self, work):
        def transact():
            with self._engine.begin() as connection:
                return work(connection)

        async with self._connections:
            return await greenlet_spawn(transact)


def _manifest(tree):
    key = (*tree.get_commands(), *tree.modes)
    if key not in _manifests:
        _manifests[key] = list(map(_Shared, manifest(tree)))
    return _manifests[key]


@cache
def _installed():
    packages = installed()
    packages.offered = cache(packages.offered)
    return packages


def reuse_between_games(monkeypatch):
    monkeypatch.setattr(sqlite, "engine_for", _engine_for)
    # These games end with their test. The tests of real processes keep full durability.
    monkeypatch.setattr(sqlite, "_PRAGMAS", (*sqlite._PRAGMAS, "synchronous=OFF"))
    # Steps come one at a time, so no command can arrive, and the simulator's timers are slow.
    monkeypatch.setattr("bot.engine.post_queue._SECONDS_FOR_A_COMMAND_TO_ARRIVE", 0)
    monkeypatch.setattr("bot.host.wiring.installed", _installed)
    monkeypatch.setattr("bot.chat.client.manifest", _manifest)
    monkeypatch.setattr("bot.practice.table.manifest", _manifest)


def skip_worker_threads(monkeypatch):
    """Save each transaction its trip to a thread, which takes longer than most of them do."""
    monkeypatch.setattr(sqlite, "Transactions", _TransactionsOnTheLoop)
