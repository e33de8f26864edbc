"""This module builds the view for `/scene list`."""

from bot.core.value import Value
from bot.features.scenes import new_threads
from bot.table import roster, scenes, sight
from bot.table.scenes import Scene
from bot.table.table import Table


class ListedScene(Value):
    scene: Scene
    names: tuple[str, ...]
    has_thread: bool


class SceneList(Value):
    campaign_id: int
    scenes: tuple[ListedScene, ...]
    is_gms: bool
    outside: tuple[str, ...]  # those in no scene. GM only: a player could deduce a private cast


def listing(table: Table) -> SceneList:
    """Return the open scenes that the caller may know of, with their casts."""
    known, threadless = sight.known_rooms(table), new_threads.without_thread(table)
    listed = tuple(
        ListedScene(each, scenes.names_of(table, each), each not in threadless)
        for each in scenes.all_open(table)
        if table.is_gm or each.room_id in known
    )
    party = roster.whole_party(table) if table.is_gm else ()
    outside = tuple(each.name for each in party if not scenes.of_character(table, each.id))
    return SceneList(table.campaign.id, listed, table.is_gm, outside)
