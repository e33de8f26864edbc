"""Defines scenes, which are threads with their own cast, and finds who is in which.

A character who is in no scene plays in the campaign's own channels.
"""

from collections.abc import Iterable

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.table import channels, directory
from bot.table.documents import Document
from bot.table.table import Table

OPEN_AT_ONCE = 25
NO_SCENE = 0  # in place of a scene's id
_SEALED_ROOMS = -1 << 40  # private rooms count down from here, clear of all other room ids
PRIVATE_LINES = _SEALED_ROOMS  # the room that all private lines share


class Scene(Document, tag="scene"):
    """A place in the story that is played in its own thread, by some of the party."""

    id: int
    name: str  # of the place. No two that are open have the same
    channel_id: int  # its thread
    parent_id: int = 0  # the channel or forum that holds the thread
    cast: tuple[int, ...] = ()  # the players' characters. A closed scene keeps its last
    private: bool = False
    chapter: int = 1  # `/scene next` there begins another
    title: str = ""  # of that chapter
    is_open: bool = True
    behind: int = 0  # seconds, as in `Timeline`

    on_demand = True

    @property
    def key(self) -> int:
        return self.id

    @property
    def is_active(self) -> bool:
        return self.is_open

    @property
    def room_id(self) -> int:
        """Return the room that the scene's events are recorded in.

        A private scene has a made-up room, so that having played there gives nobody access to it.
        """
        return _SEALED_ROOMS - self.id if self.private else self.parent_id or self.channel_id


def is_private_room(room_id: int) -> bool:
    """Return whether a room is the made-up one of a private scene or of the private lines."""
    return _SEALED_ROOMS - limits.NUMBER <= room_id <= _SEALED_ROOMS


def all_open(table: Table) -> list[Scene]:
    """Return the open scenes, oldest first, without a query."""
    return [each for each in table.documents.at_hand(Scene) if each.is_open]


def here(table: Table) -> Scene | None:
    """Return the open scene whose thread the caller is in, if there is one."""
    return of_channel(table, table.caller.channel_id)


def id_here(table: Table) -> int:
    """Return the id of the caller's scene, or `NO_SCENE`."""
    scene = here(table)
    return scene.id if scene else NO_SCENE


def of_channel(table: Table, channel_id: int) -> Scene | None:
    return next((each for each in all_open(table) if each.channel_id == channel_id), None)


def of_character(table: Table, character_id: int) -> Scene | None:
    return next((each for each in all_open(table) if character_id in each.cast), None)


def by_ids(table: Table, scene_ids: Iterable[int]) -> dict[int, Scene]:
    """Return the scenes with those ids, open or closed, in one query.

    A scene whose opening was undone is left out.
    """
    wanted = set(scene_ids) - {NO_SCENE}
    table.documents.fetch(Scene, wanted)
    return {key: scene for key in wanted if (scene := table.documents.get(Scene, key))}


def is_present(table: Table, character_id: int) -> bool:
    """Return whether a player character is in the caller's scene or, like them, in none."""
    return of_character(table, character_id) == here(table)


def includes(table: Table, channel_id: int) -> bool:
    """Return whether that channel is the caller's scene or, like their channel, no scene."""
    return of_channel(table, channel_id) == here(table)


def tables_by_scene(table: Table) -> list[Table]:
    """Return a table for the channel outside the scenes, and then one for each open scene."""
    outside = table.in_channel(home_channel(table)) if here(table) else table
    return [outside, *(table.in_channel(each.channel_id) for each in all_open(table))]


def home_channel(table: Table) -> int:
    """Return the channel in which to post for the characters who are in no scene.

    It is the caller's channel, unless that is a scene or an unlinked private thread. Then it is the
    campaign's first channel, and not the thread's parent, which may be a forum.
    """
    caller, own = table.caller, channels.linked(table) or table.settings.channels
    is_shut_to_them = caller.in_private_thread and caller.channel_id not in own
    return own[0] if here(table) or is_shut_to_them else caller.channel_id


def names_of(table: Table, scene: Scene) -> tuple[CharacterName, ...]:
    """Return the names of the scene's cast, leaving out retired characters."""
    cast = (each for each in directory.players(table) if each.id in scene.cast)
    return tuple(CharacterName(each.name, each.id) for each in cast if not each.retired)


def players_of(table: Table, scene: Scene) -> tuple[int, ...]:
    """Return the users behind the scene's cast, with both owner and borrower for a loan."""
    cast = (each for each in directory.players(table) if each.id in scene.cast)
    return tuple(dict.fromkeys(u for each in cast for u in (each.player, each.owner) if u))


def members(table: Table, scene: Scene) -> tuple[int, ...]:
    """Return the users who belong in the scene's thread: its players and the GMs."""
    return tuple(dict.fromkeys((*players_of(table, scene), *table.settings.gms)))
