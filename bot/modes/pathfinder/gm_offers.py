"""Gives the GM's panel this mode's usual DCs, and the horrors to choose from."""

from collections.abc import Iterator

from bot.features.panel.parts import GmMenus
from bot.features.sanity.parts import SanityRequest
from bot.modes.pathfinder.rules import sanity
from bot.table import directory
from bot.table.table import Table


def _horrors(table: Table) -> Iterator[SanityRequest]:
    """Yield the typical scenes, and then the sight of each NPC, newest first."""
    yield from (SanityRequest(None, preset=each) for each in sanity.SCENES)
    yield from (SanityRequest(None, source=each.name) for each in reversed(directory.npcs(table)))


MENUS = GmMenus(difficulties=lambda _: (None, 10, 15, 20, 25), horrors=_horrors)
