"""Puts a campaign's maps away, finds them by name, and deletes them."""

from dataclasses import replace

from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.features.maps import fog, state
from bot.features.maps.board import Board
from bot.features.maps.state import BattleMap, MapTerrain
from bot.rules.events import Event
from bot.table import scenes
from bot.table.audiences import Audience
from bot.table.table import Table
from bot.table.uploads import DiscardedFile


class MapClosed(Event, tag="map-closed"):
    """A map was put away, or deleted."""

    name: str
    is_deleted: bool = False


def names(table: Table) -> Names[BattleMap]:
    """Return the names of the campaign's maps, newest first. Only a GM may know them."""
    table.require_gm()
    maps = reversed(table.documents.all(BattleMap))
    return Names("map", (named_literally(each, each.name) for each in maps))


def close(table: Table, name: str | None, remove: bool) -> None:
    """Put away the map here, or the one named. `remove` deletes it."""
    table.require_gm()
    battle_map = names(table).pick(name) if name else state.require_map(table)
    if remove:
        delete(table, battle_map)
        table.emit(MapClosed(battle_map.name, is_deleted=True), Audience.CALLER)
    elif battle_map.is_active:
        put_away(table, battle_map)
    else:
        raise Refusal("map-is-put-away", name=battle_map.name)


def put_away(table: Table, battle_map: BattleMap) -> None:
    """Close a map, keeping all that is on it, and tell the caller."""
    table.documents.put(replace(battle_map, channel_id=None, last_move=()))
    table.emit(MapClosed(battle_map.name), Audience.CALLER)


def put_away_here(table: Table) -> None:
    if battle_map := state.here(table):
        put_away(table, battle_map)


def put_away_unlinked(table: Table, channel_id: int) -> None:
    """Put away the maps of a channel that has left the campaign, and those of its threads."""
    for each in state.open_maps(table):
        own = each.channel_id or 0
        still_plays = own in table.settings.channels or scenes.of_channel(table, own)
        if not still_plays and channel_id in (own, table.record.room_of(own)):
            put_away(table, each)


def delete(table: Table, battle_map: BattleMap) -> None:
    table.documents.remove(battle_map)
    table.documents.remove(table.documents.need(MapTerrain, battle_map.id))


def discard_pictures(table: Table) -> None:
    """Give up the room of the pictures whose last maps this command deleted, or undid."""
    before = table.as_loaded().documents
    gone = filter(None, (before.get(BattleMap, each) for each in table.documents.gone(BattleMap)))
    if digests := {each.picture.digest for each in gone if each.picture}:
        in_use = {each.picture.digest for each in table.documents.all(BattleMap) if each.picture}
        for digest in digests - in_use:
            table.documents.put(DiscardedFile(digest))


def drop_lost_pictures(table: Table) -> None:
    """Take its picture from a map that an undo brought back after the picture's room was used."""
    for key, each in table.documents.touched(BattleMap).items():
        is_back = table.as_loaded().documents.get(BattleMap, key) is None
        if is_back and each and each.picture and not table.files.holds(each.picture.digest):
            table.documents.put(replace(each, picture=None))


def is_untouched(battle_map: BattleMap) -> bool:
    """Tell whether a map is put away with nothing but its terrain, as a prep file leaves one."""
    size = battle_map.width, battle_map.height
    return battle_map == BattleMap(battle_map.id, battle_map.name, None, *size, battle_map.terrain)


def leave_other_maps(table: Table, battle_map: BattleMap) -> None:
    """Take the players' characters who are on this map off every other that is open."""
    others = [each for each in state.open_maps(table) if each.id != battle_map.id]
    creatures = Board(table, battle_map).creatures if others else []
    arrived = {each.character.id for each in creatures if not each.character.is_npc}
    for each in others:
        kept = tuple(token for token in each.tokens if token.character not in arrived)
        if kept != each.tokens:
            fog.save(table, replace(each, tokens=kept, last_move=()))
