"""These use cases give a scene a new thread after its own is deleted or its game is imported."""

from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.stored import dump, load
from bot.core.text import clean_name
from bot.rules.events import Event, Notice
from bot.table import channels, scenes
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.scenes import OPEN_AT_ONCE, Scene
from bot.table.table import Table


class ThreadsOffered(Notice):
    scenes: tuple[Scene, ...]


class SceneThreadReplaced(Event, tag="scene-rehoused"):
    """A scene that had no thread was moved to a new one."""

    name: str
    names: tuple[CharacterName, ...]
    players: tuple[int, ...]
    members: tuple[int, ...]


def without_thread(table: Table) -> list[Scene]:
    return [s for s in scenes.all_open(table) if channels.is_unavailable(table, s.channel_id)]


def offer_threads(table: Table) -> None:
    """Offer the caller a button for a new thread for each open scene that has none."""
    if threadless := without_thread(table):
        table.emit(ThreadsOffered(tuple(threadless)), Audience.CALLER)


def are_imported_scenes_valid(table: Table) -> bool:
    """Return whether an imported campaign's open scenes are ones that play could have made."""
    found = scenes.all_open(table)
    cast = [each for scene in found for each in scene.cast]
    return (
        len(found) == len({each.channel_id for each in without_thread(table)}) <= OPEN_AT_ONCE
        and len(cast) == len(set(cast))
        and all(0 < each.id <= table.campaign.last_id for each in found)
        and all(each.name == clean_name(each.name) for each in found)
    )


def require_threadless(table: Table, scene_id: int) -> Scene:
    """Return the open scene with this id, refusing unless it has no thread and a GM is asking."""
    table.require_gm()
    scene = next((each for each in without_thread(table) if each.id == scene_id), None)
    if scene is None:
        raise Refusal("stale-button")
    return scene


def move_to_thread(table: Table, thread_id: int, scene_id: int) -> None:
    """Move a scene to a new thread, with its fight, its wait and all else tied to the old one."""
    scene, caller = require_threadless(table, scene_id), table.caller
    for document in table.documents.everything():
        if getattr(document, "channel_id", None) == scene.channel_id:
            table.documents.remove(document)
            table.documents.put(load(dump(document) | {"channel_id": thread_id}, Document))
    parent_id = caller.parent_id or caller.channel_id
    table.documents.put(replace(scene, channel_id=thread_id, parent_id=parent_id))
    names, players = scenes.names_of(table, scene), scenes.players_of(table, scene)
    event = SceneThreadReplaced(scene.name, names, players, scenes.members(table, scene))
    table.in_channel(thread_id).emit(event)
