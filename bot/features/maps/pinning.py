"""Keeps a map's picture current in one pinned message, while no fight's tracker carries it."""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.maps import state, views
from bot.features.maps.picture import MapPicture
from bot.table.posts import Pinned
from bot.table.state import Fight
from bot.table.table import Table


class PinnedMap(Pinned):
    map: int
    picture: MapPicture
    gave_way_to_fight: bool = False


def outdated(table: Table, even_unchanged: bool = False) -> Iterator[PinnedMap]:
    """Yield the maps' messages that this transaction changed, including those that it ended."""
    old = _pinned_maps(table.as_loaded())
    for key, now in _pinned_maps(table).items():
        if old.pop(key, None) != now or even_unchanged:
            yield now
    for ended in old.values():
        is_fought_on = table.documents.get(Fight, ended.channel_id) is not None
        yield replace(ended, over=True, gave_way_to_fight=is_fought_on)


def _pinned_maps(table: Table) -> dict[tuple[int, int], PinnedMap]:
    found = {}
    for each in state.open_maps(table):
        there = table.in_channel(channel_id := each.channel_id or 0)
        if not there.fight and (picture := views.for_players(there)):
            found[channel_id, each.id] = PinnedMap(channel_id, each.id, picture)
    return found
