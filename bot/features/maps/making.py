"""Makes maps, puts them away and opens them again."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.features.maps import state
from bot.features.maps.state import BattleMap
from bot.grid import layout
from bot.grid.terrain import Terrain
from bot.rules.events import Event
from bot.table.audiences import Audience
from bot.table.table import Table


@dataclass(frozen=True)
class MapOpened(Event, tag="map-opened"):
    name: str
    width: int
    height: int


def new(table: Table, size: str | None, drawing: str | None, name: str | None) -> None:
    table.require_gm()
    terrain: Terrain = (
        layout.read_layout(drawing) if drawing else layout.empty(*layout.read_size(size or ""))
    )
    if len(table.documents.all(BattleMap)) >= limits.MAPS:
        raise Refusal("too-many-maps", limit=limits.MAPS)
    if old := state.here(table):
        table.documents.put(replace(old, channel_id=None))
    made = BattleMap(table.new_id(), name or "Map", table.caller.channel_id, 0, 0, "")
    made = table.documents.put(state.with_terrain(table, made, terrain))
    table.emit(MapOpened(made.name, made.width, made.height), Audience.CALLER)
