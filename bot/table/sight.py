"""Decides what the caller may read of the record, and which scenes they may know of."""

from bot.table import readership, roster, scenes
from bot.table.audiences import Viewer
from bot.table.scenes import Scene
from bot.table.table import Table


def of_caller(table: Table) -> Viewer:
    """Return a viewer who sees all that the caller may, including their own secrets."""
    if table.is_gm:
        return Viewer(table.caller.user_id, sees_everything=True)
    characters = frozenset(each.id for each in roster.owned(table))
    return Viewer(table.caller.user_id, False, known_rooms(table), characters)


def public_viewer(table: Table) -> Viewer:
    """Return a viewer who sees no secrets or private scenes, for output that will be shared.

    For a GM, it sees only the rooms that all the players can read.
    """
    rooms = readership.of_party(table) if table.is_gm else readership.of_caller(table)
    return Viewer(
        None, False, frozenset(each for each in rooms if not scenes.is_private_room(each))
    )


def known_rooms(table: Table) -> frozenset[int]:
    """Return the rooms that the caller can read, and the private scenes that they are in now."""
    theirs = (s.room_id for s in scenes.all_open(table) if s.private and _is_in_cast(table, s))
    return readership.of_caller(table).union(theirs)


def may_know_of(table: Table, scene: Scene) -> bool:
    """Return whether the scene is public, or the caller is a GM or has a character in it."""
    return not scene.private or table.is_gm or _is_in_cast(table, scene)


def is_hidden(table: Table, character_id: int) -> bool:
    """Return whether the character is in a scene that the caller may not know of."""
    scene = scenes.of_character(table, character_id)
    return scene is not None and not may_know_of(table, scene)


def _is_in_cast(table: Table, scene: Scene) -> bool:
    return any(each.id in scene.cast for each in roster.owned(table))
