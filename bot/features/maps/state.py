"""Stores a campaign's battle maps. The terrain is a document of its own, as it is large."""

import hashlib
from collections import OrderedDict
from dataclasses import replace
from threading import Lock

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.grid.squares import Square, SquareSet
from bot.grid.terrain import Door, Ground, Segment, Terrain
from bot.table.documents import Document
from bot.table.table import Table
from bot.table.uploads import KeptFile

MOST_TOKENS = 100
_CACHED_TERRAINS = 16


class Token(Value):
    """A creature's place on a map. Several may stand for one NPC until a fight takes them up."""

    id: int  # within its map
    character: int
    x: int
    y: int
    height: int = 0  # in feet
    sighted: int = 0  # its place among those that the players have seen, or 0 if they never have
    awaits_sight: bool = False  # it is unseen in its fight only because of where it stands
    last_seen: tuple[int, int] | None = None  # where the players last saw it
    is_squeezed: bool = False  # it fills half its width, and its square is that part's top left

    @property
    def square(self) -> Square:
        return Square(self.x, self.y)


class Squares(Value):
    """A set of a map's squares as it is stored, which is as the bits of a hexadecimal number."""

    bits: str = "0"

    @classmethod
    def of(cls, squares: SquareSet) -> "Squares":
        return cls(f"{squares.bits:x}")

    def on(self, battle_map: "BattleMap") -> SquareSet:
        return SquareSet(battle_map.width, int(self.bits, 16))


class Area(Value):
    """The squares that a power such as a web or a fog covers, for as long as it lasts."""

    key: str  # of the power, and of the effect on its caster with which it ends
    name: str
    caster: int
    squares: Squares
    is_difficult: bool = False
    obscures: bool = False


class UnseenChanges(Value):
    """How the terrain differs from what the players last saw of it."""

    old_ground: tuple[tuple[Ground, Squares], ...] = ()
    old_walls: tuple[Segment, ...] = ()  # thin ones, since taken out
    old_doors: tuple[Door, ...] = ()
    new_doors: tuple[Door, ...] = ()


class BattleMap(Document, tag="battle-map"):
    """A map, with all that play changes on it. It is open in one channel, or else put away."""

    id: int
    name: str
    channel_id: int | None
    width: int
    height: int
    terrain: str  # the digest of its `MapTerrain`
    picture: KeptFile | None = None
    tokens: tuple[Token, ...] = ()
    open_doors: tuple[Door, ...] = ()
    locked_doors: tuple[Door, ...] = ()
    hidden: Squares = Squares()  # by the GM
    areas: tuple[Area, ...] = ()
    last_move: tuple[tuple[int, int], ...] = ()  # as far as the players saw it
    changed_unseen: tuple[int, ...] = ()  # characters who fell or got up since they were last seen
    # What the players know, which `fog.py` and `memory.py` keep current.
    in_sight: Squares = Squares()
    seen: Squares = Squares()  # now or before
    doors_seen_open: tuple[Door, ...] = ()
    doors_found_locked: tuple[Door, ...] = ()
    unseen_changes: UnseenChanges = UnseenChanges()

    on_demand = True

    @property
    def key(self) -> int:
        return self.id

    @property
    def is_active(self) -> bool:
        return self.channel_id is not None

    def with_token(self, token: Token) -> "BattleMap":
        """Return the map with this token added, or in place of the one with its id."""
        tokens = {each.id: each for each in (*self.tokens, token)}
        return replace(self, tokens=tuple(tokens.values()))


class MapTerrain(Document, tag="map-terrain"):
    map: int
    terrain: Terrain

    on_demand = True

    @property
    def key(self) -> int:
        return self.map


def open_maps(table: Table) -> list[BattleMap]:
    return [each for each in table.documents.at_hand(BattleMap) if each.is_active]


def here(table: Table) -> BattleMap | None:
    """Return the map that is open in the caller's channel."""
    return next((m for m in open_maps(table) if m.channel_id == table.caller.channel_id), None)


def require_map(table: Table) -> BattleMap:
    if battle_map := here(table):
        return battle_map
    raise Refusal("no-map")


def digest_of(terrain: Terrain) -> str:
    return hashlib.sha256(repr(terrain).encode()).hexdigest()[:32]


def with_terrain(table: Table, battle_map: BattleMap, terrain: Terrain) -> BattleMap:
    """Store a map's terrain, and return the map that refers to it, for the caller to store."""
    table.documents.put(MapTerrain(battle_map.id, terrain))
    digest = digest_of(terrain)
    return replace(battle_map, terrain=digest, width=terrain.width, height=terrain.height)


_terrains: OrderedDict[tuple[int, str], Terrain] = OrderedDict()
_terrains_lock = Lock()


def terrain_of(table: Table, battle_map: BattleMap) -> Terrain:
    """Return a map's terrain, which is fetched only if it is not among those used lately."""
    key = (table.campaign.id, battle_map.terrain)
    terrain = _terrains.get(key) or table.documents.need(MapTerrain, battle_map.id).terrain
    with _terrains_lock:
        _terrains[key] = terrain
        _terrains.move_to_end(key)
        if len(_terrains) > _CACHED_TERRAINS:
            _terrains.popitem(last=False)
    return terrain
