"""The open scenes, as the caller may know them."""

from dataclasses import dataclass

from bot.features.scenes import new_threads
from bot.table import roster, scenes, sight
from bot.table.scenes import Scene
from bot.table.table import Table


@dataclass(frozen=True)
class Listed:
    scene: Scene
    names: tuple[str, ...]
    has_thread: bool


@dataclass(frozen=True)
class SceneList:
    campaign_id: int
    scenes: tuple[Listed, ...]
    is_gms: bool
    outside: tuple[str, ...]  # for the GM alone: a player could tell from it who is missing


def listing(table: Table) -> SceneList:
    known, lost = sight.known_rooms(table), new_threads.without_thread(table)
    listed = tuple(
        Listed(each, scenes.names_of(table, each), each not in lost)
        for each in scenes.all_open(table)
        if table.is_gm or each.room_id in known
    )
    party = roster.whole_party(table) if table.is_gm else ()
    outside = tuple(each.name for each in party if not scenes.of_character(table, each.id))
    return SceneList(table.campaign.id, listed, table.is_gm, outside)
