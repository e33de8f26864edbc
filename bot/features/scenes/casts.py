"""These use cases and helpers move characters into and out of the casts of scenes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.core.character_name import CharacterName
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.features.waiting import waits
from bot.features.waiting.state import Question, Wait
from bot.locales.vocabulary import named
from bot.rules.events import Event
from bot.table import directory, roster, scenes
from bot.table.scenes import Scene
from bot.table.state import Character
from bot.table.table import Table


class SceneEntered(Event, tag="scene-entered"):
    names: tuple[CharacterName, ...]
    players: tuple[int, ...]
    is_return: bool  # True if they have come back to the group outside all scenes


class SceneLeft(Event, tag="scene-left"):
    """Characters left a scene. The event omits where they went, which may be a secret."""

    names: tuple[CharacterName, ...]


def open_scenes(table: Table) -> Names[Scene]:
    """Return the open scenes for a GM to pick by name. Refuse anyone else."""
    table.require_gm()
    return Names("scene", (named_literally(each, each.name) for each in scenes.all_open(table)))


def destinations(table: Table) -> Names[Any]:
    """Return where a GM can move characters: an open scene, or None for outside all scenes."""
    return Names[Any]("scene", (*open_scenes(table).entries, named("word", "outside").of(None)))


def candidates(table: Table) -> Names[Any]:
    """Return the names to suggest for a cast: each unretired player character, and "party"."""
    playing = directory.names(each for each in directory.players(table) if not each.retired)
    return Names[Any]("character", (*playing.entries, named("word", "party")))


def pick_cast(table: Table, typed: str | None) -> list[Character]:
    """Return the characters that the typed text names for a cast. Refuse an NPC."""
    found = roster.targets(table, typed)
    if npc := next((each for each in found if each.is_npc), None):
        raise Refusal("npc-in-cast", who=npc.name)
    return roster.with_companions(table, found)


def move(table: Table, targets: str, to: str) -> None:
    """Move characters to a scene, given by name or channel link, or out of all scenes."""
    table.require_gm()
    linked = (each for each in scenes.all_open(table) if to.strip() == f"<#{each.channel_id}>")
    scene = next(linked, None) or destinations(table).pick(to)
    there = table.in_channel(scene.channel_id if scene else scenes.home_channel(table))
    requested = pick_cast(table, targets)
    moving = [each for each in requested if not scenes.is_present(there, each.id)]
    if not moving:
        raise Refusal("already-there", who=[each.name for each in requested], count=len(requested))
    require_free_to_move(table, moving, there.caller.channel_id)
    players = players_of(moving)
    there.emit(SceneEntered(tuple(each.name for each in moving), players, scene is None))
    remove_from_scenes(table, moving)
    if scene:
        table.documents.put(replace(scene, cast=(*scene.cast, *(each.id for each in moving))))
    waits.add_players(there, players)


def require_free_to_move(
    table: Table, characters: Sequence[Character], bound_for: int | None
) -> None:
    """Refuse to move a character away from a fight, or from a roll pending in a private scene.

    A fight in the destination channel, `bound_for`, is no obstacle.
    """
    for character in characters:
        fights = roster.fights_of(table, character.id)
        if any(each.channel_id != bound_for for each in fights):
            raise Refusal("leaves-a-fight", who=character.name)
        scene = scenes.of_character(table, character.id)
        asked_in = (q.channel_id for q in table.documents.all(Question) if character.id in q.asks)
        if scene and scene.private and scene.channel_id in asked_in:
            raise Refusal("leaves-a-roll", who=character.name, scene=scene.name)


def remove_from_scenes(table: Table, characters: Sequence[Character]) -> None:
    """Remove the characters from their scenes, and stop waiting for the players who leave."""
    for wait in table.documents.all(Wait):
        waits.remove_players(
            table, wait, _players_leaving(table.in_channel(wait.channel_id), characters)
        )
    for scene in scenes.all_open(table):
        if gone := {each.id: each.name for each in characters if each.id in scene.cast}:
            cast = tuple(each for each in scene.cast if each not in gone)
            table.documents.put(replace(scene, cast=cast))
            table.in_channel(scene.channel_id).emit(SceneLeft(tuple(gone.values())))


def players_of(characters: Sequence[Character]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(each.player for each in characters if each.player))


def _players_leaving(table: Table, characters: Sequence[Character]) -> set[int]:
    """Return the players who have no character left here once these characters have gone."""
    ids = {each.id for each in characters}
    here = [c for c in directory.players(table) if not c.retired and scenes.is_present(table, c.id)]
    staying = {each.player for each in here if each.id not in ids}
    return {each.player for each in here if each.player and each.player not in staying}
