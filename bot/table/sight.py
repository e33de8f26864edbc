"""What the caller may read of the record, and which scenes they may know of."""

from bot.table import directory, roster, scenes
from bot.table.audiences import Viewer
from bot.table.caller import Caller
from bot.table.scenes import Scene
from bot.table.table import Table


def of_caller(table: Table) -> Viewer:
    if table.is_gm:
        return Viewer(table.caller.user_id, sees_everything=True)
    characters = frozenset(each.id for each in roster.owned(table))
    return Viewer(table.caller.user_id, False, known_rooms(table), characters)


def in_public(table: Table) -> Viewer:
    """With none of their secrets or private scenes, for what is made to be passed on."""
    rooms = frozenset(each for each in known_rooms(table) if not scenes.is_sealed(each))
    return Viewer(None, False, rooms & _open_to_all(table) if table.is_gm else rooms)


def known_rooms(table: Table) -> frozenset[int]:
    """Where they ask or have played, and the scenes that they are in now."""
    played = (r for r in table.record.rooms_known_to(table.caller) if not scenes.is_sealed(r))
    theirs = (each.room_id for each in scenes.all_open(table) if _is_in_cast(table, each))
    return frozenset((*played, *theirs))


def may_know_of(table: Table, scene: Scene) -> bool:
    return not scene.private or table.is_gm or _is_in_cast(table, scene)


def is_hidden(table: Table, character_id: int) -> bool:
    """Whether they are in a scene that the caller may not know of."""
    scene = scenes.of_character(table, character_id)
    return scene is not None and not may_know_of(table, scene)


def _open_to_all(table: Table) -> frozenset[int]:
    """The campaign's channels, and any other room in which every player has played."""
    players = {each.owner for each in directory.players(table) if not each.retired}
    played = [table.record.rooms_known_to(Caller(0, each)) for each in players]
    shared = frozenset.intersection(*played) if played else ()
    return frozenset((*map(table.record.room_of, table.settings.channels), *shared))


def _is_in_cast(table: Table, scene: Scene) -> bool:
    return any(each.id in scene.cast for each in roster.owned(table))
