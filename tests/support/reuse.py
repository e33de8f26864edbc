"""Reuses between games what is the same in all of them, and is most of the cost of starting one."""

from functools import cache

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
