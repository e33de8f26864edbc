"""Places with a cast. Whoever is in none is where the campaign has always played."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.table import channels, directory
from bot.table.documents import Document
from bot.table.table import Table

OPEN_AT_ONCE = 25
NO_SCENE = 0  # in place of a scene's id
_SEALED_ROOMS = -1 << 40  # and below: clear of channels, parked places and imported rooms
PRIVATE_LINES = _SEALED_ROOMS  # the room of them all


@dataclass(frozen=True)
class Scene(Document, tag="scene"):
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
        """A private one is filed in a room that nobody comes to know by having played in it."""
        return _SEALED_ROOMS - self.id if self.private else self.parent_id or self.channel_id


def is_sealed(room_id: int) -> bool:
    return _SEALED_ROOMS - limits.NUMBER <= room_id <= _SEALED_ROOMS


def all_open(table: Table) -> list[Scene]:
    """With no query, oldest first."""
    return [each for each in table.documents.at_hand(Scene) if each.is_open]


def here(table: Table) -> Scene | None:
    return of_channel(table, table.caller.channel_id)


def id_here(table: Table) -> int:
    scene = here(table)
    return scene.id if scene else NO_SCENE


def of_channel(table: Table, channel_id: int) -> Scene | None:
    return next((each for each in all_open(table) if each.channel_id == channel_id), None)


def of_character(table: Table, character_id: int) -> Scene | None:
    return next((each for each in all_open(table) if character_id in each.cast), None)


def by_ids(table: Table, scene_ids: Iterable[int]) -> dict[int, Scene]:
    """Open or closed, with one query. One whose opening was undone is left out."""
    wanted = set(scene_ids) - {NO_SCENE}
    table.documents.fetch(Scene, wanted)
    return {key: scene for key in wanted if (scene := table.documents.get(Scene, key))}


def is_present(table: Table, character_id: int) -> bool:
    """Whether a player's character is in the caller's scene or, like the caller, in none."""
    return of_character(table, character_id) == here(table)


def includes(table: Table, channel_id: int) -> bool:
    """Whether that channel is the caller's scene or, like the caller's channel, no scene."""
    return of_channel(table, channel_id) == here(table)


def each_place(table: Table) -> list[Table]:
    """The table outside the scenes, and then in each."""
    outside = table.in_channel(home(table)) if here(table) else table
    return [outside, *(table.in_channel(each.channel_id) for each in all_open(table))]


def home(table: Table) -> int:
    """Where those in no scene are told things. Not a thread's parent, which may be a forum."""
    caller, own = table.caller, channels.linked(table) or table.settings.channels
    is_shut_to_them = caller.in_private_thread and caller.channel_id not in own
    return own[0] if here(table) or is_shut_to_them else caller.channel_id


def names_of(table: Table, scene: Scene) -> tuple[CharacterName, ...]:
    cast = (each for each in directory.players(table) if each.id in scene.cast)
    return tuple(CharacterName(each.name, each.id) for each in cast if not each.retired)


def players_of(table: Table, scene: Scene) -> tuple[int, ...]:
    """Both the owner of a character who is lent and whoever plays them."""
    cast = (each for each in directory.players(table) if each.id in scene.cast)
    return tuple(dict.fromkeys(u for each in cast for u in (each.player, each.owner) if u))


def members(table: Table, scene: Scene) -> tuple[int, ...]:
    """Of its thread."""
    return tuple(dict.fromkeys((*players_of(table, scene), *table.settings.gms)))
