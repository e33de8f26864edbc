"""Makes maps, and opens earlier ones again."""

from dataclasses import field, replace
from itertools import count

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold
from bot.core.value import Value
from bot.features.maps import fog, keeping, placing, state
from bot.features.maps.board import Board, Creature
from bot.features.maps.state import BattleMap, MapTerrain
from bot.grid import layout
from bot.grid.terrain import Door, Terrain
from bot.locales import catalogue
from bot.rules.events import Event, Notice
from bot.table import roster, scenes
from bot.table.audiences import Audience
from bot.table.state import Fight
from bot.table.table import Table
from bot.table.uploads import Upload

_ROOM_FOR_A_NUMBER = 4  # characters, after a name


class Blueprint(Value):
    """All that a new map is made from."""

    terrain: Terrain
    name: str = ""  # of its file, for when the GM gives none
    picture: bytes | None = field(default=None, repr=False)  # a JPEG that fits the terrain
    open_doors: tuple[Door, ...] = ()
    is_stretched: bool = False  # the picture had another shape


class MapOpened(Event, tag="map-opened"):
    """A map was made in a channel, or an earlier one was opened there."""

    name: str
    width: int
    height: int
    walls: int = 0  # thin ones
    doors: int = 0
    is_new: bool = True


class MapAdvice(Notice):
    """Tells the GM what to check on a new map, and what to do next."""

    is_stretched: bool
    replaces: bool  # an earlier map of that name
    may_have_windows: bool


class LeftOffMap(Notice):
    """Tells the GM who was left off a map that is open again, as they now play elsewhere."""

    names: tuple[CharacterName, ...]


def campaign_to_draw_for(table: Table) -> int:
    """Return the campaign's id for the form, or refuse if the caller is not a GM."""
    table.require_gm()
    return table.campaign.id


def from_size(table: Table, size: str, name: str | None) -> None:
    table.require_gm()
    make(table, Blueprint(layout.empty(*layout.read_size(size))), name)


def from_layout(table: Table, drawing: str, name: str | None) -> None:
    table.require_gm()
    terrain = layout.read_layout(drawing)
    require_room_for_walls(table, terrain, name)
    make(table, Blueprint(terrain), name)


def make(table: Table, blueprint: Blueprint, name: str | None) -> None:
    """Open a new map here. It takes the place of an earlier one with the name that was typed."""
    earlier, terrain = replaced_by(table, name), blueprint.terrain
    name = clean_name(name) if name else _free_name(table, blueprint.name)
    if earlier:
        keeping.delete(table, earlier)
        keeping.discard_pictures(table)  # now, as the new picture may need the room
    old, made = state.here(table), add(table, name, terrain)
    picture = table.keep(Upload("map.jpg", blueprint.picture)) if blueprint.picture else None
    made = replace(made, picture=picture, open_doors=blueprint.open_doors)
    opened = MapOpened(name, made.width, made.height, len(terrain.walls), len(terrain.doors))
    table.emit(opened, Audience.CALLER)
    if old:
        keeping.put_away(table, old)
    has_portals = any(not each.fills_square for each in terrain.doors)
    table.emit(MapAdvice(blueprint.is_stretched, bool(earlier), has_portals), Audience.CALLER)
    # Nobody is on it to see anything, so its geometry need not be worked out yet.
    table.documents.put(replace(made, channel_id=table.caller.channel_id))


def replaced_by(table: Table, name: str | None) -> BattleMap | None:
    """Return the map that a new one of that name would replace, or refuse the new one."""
    known = keeping.names(table)
    found = known.exactly(clean_name(name)) if name else None
    if found and found.thing.channel_id not in (None, table.caller.channel_id):
        raise Refusal("map-open-elsewhere", name=found.thing.name)
    if not found and len(known.entries) >= limits.MAPS:
        raise Refusal("too-many-maps", limit=limits.MAPS)
    return found.thing if found else None


def require_room_for_walls(
    table: Table, terrain: Terrain | None = None, name: str | None = None
) -> None:
    """Refuse if the campaign has too many walls, or would with that terrain under that name."""
    if terrain and not (terrain.walls or terrain.doors):
        return
    same = keeping.names(table).exactly(name or "")
    others = (e for e in table.documents.all(MapTerrain) if not (same and e.map == same.thing.id))
    terrains = filter(None, (terrain, *(each.terrain for each in others)))
    if sum(len(each.walls) + len(each.doors) for each in terrains) > limits.WALLS_IN_ALL_MAPS:
        raise Refusal("too-many-walls-in-all", limit=limits.WALLS_IN_ALL_MAPS)


def add(table: Table, name: str, terrain: Terrain) -> BattleMap:
    """Store a new map, put away, and return it."""
    if len(table.documents.all(BattleMap)) >= limits.MAPS:
        raise Refusal("too-many-maps", limit=limits.MAPS)
    blank = BattleMap(table.new_id(), name, None, terrain.width, terrain.height, "")
    return table.documents.put(state.with_terrain(table, blank, terrain))


def _free_name(table: Table, wanted: str) -> str:
    """Return a name that no map has: the one wanted, else the scene's, else `Map 1` and so on."""
    scene, taken = scenes.here(table), {fold(each.name) for each in table.documents.all(BattleMap)}
    own = (wanted or (scene.name if scene else ""))[: limits.NAME_LENGTH - _ROOM_FOR_A_NUMBER]
    stem = own.strip() or catalogue.line(table.settings.language, "a-map")
    options = (stem if own and number == 1 else f"{stem} {number}" for number in count(1))
    return next(each for each in options if fold(each) not in taken)


def reopen(table: Table, name: str) -> None:
    """Open an earlier map here as it was left, but without those who now play elsewhere."""
    known, here = keeping.names(table), table.caller.channel_id
    if not known.entries:
        raise Refusal("no-earlier-map")
    found, old = known.pick(name), state.here(table)
    if found.channel_id == here:
        raise Refusal("map-open-here", name=found.name)
    if found.channel_id is not None and table.documents.get(Fight, found.channel_id):
        raise Refusal("map-in-a-fight", name=found.name)
    table.emit(MapOpened(found.name, found.width, found.height, is_new=False), Audience.CALLER)
    if old:
        keeping.put_away(table, old)
    board = Board(table, replace(found, channel_id=here, last_move=()))
    away = [each for each in board.creatures if _plays_elsewhere(board, each)]
    tokens = tuple(each.token for each in board.creatures if each not in away)
    board = fog.save(table, replace(board.map, tokens=tokens))
    if away:
        table.emit(LeftOffMap(tuple(each.name for each in away)), Audience.CALLER)
    placing.report_absent(board, roster.combatants(table, board.fight))


def _plays_elsewhere(board: Board, creature: Creature) -> bool:
    """Tell whether a creature is on another open map, or in another fight or scene."""
    table, character = board.table, creature.character
    if character.is_npc and not (character.copy_of and roster.fights_of(table, character.id)):
        return False  # it may have tokens anywhere
    others = (each for each in state.open_maps(table) if each.id != board.map.id)
    return (
        any(token.character == character.id for each in others for token in each.tokens)
        or (creature.seat is None and bool(roster.fights_of(table, character.id)))
        or not (creature.seat or scenes.is_present(table, character.id))
    )
