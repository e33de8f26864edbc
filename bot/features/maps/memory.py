"""Keeps the terrain and the doors as the players last saw them, until they see them again."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from bot.features.maps import wall_pieces
from bot.features.maps.state import BattleMap, Squares, UnseenChanges
from bot.grid.squares import Square, SquareSet
from bot.grid.terrain import Door, Ground, Segment, Terrain

if TYPE_CHECKING:
    from bot.grid.floor import Floor

_NO_CHANGES = UnseenChanges()


def as_remembered(terrain: Terrain, battle_map: BattleMap) -> Terrain:
    """Return a map's terrain without the changes that the players have yet to see."""
    changes = battle_map.unseen_changes
    return terrain if changes == _NO_CHANGES else _without_changes(terrain, changes)


@lru_cache(maxsize=8)  # a floor is cached under the identity of its terrain
def _without_changes(terrain: Terrain, changes: UnseenChanges) -> Terrain:
    rows, new_doors = [list(row) for row in terrain.rows], set(changes.new_doors)
    for ground, squares in changes.old_ground:
        for x, y in SquareSet(terrain.width, int(squares.bits, 16)).squares():
            rows[y][x] = ground
    doors = (*(each for each in terrain.doors if each not in new_doors), *changes.old_doors)
    return Terrain(tuple(map("".join, rows)), (*terrain.walls, *changes.old_walls), doors)


def changes_to_remember(
    battle_map: BattleMap, before: Terrain, after: Terrain, cut_out: Iterable[Segment]
) -> UnseenChanges:
    """Return how a map's new terrain differs from what the players saw, wherever they have looked.

    `cut_out` is the thin walls that the change took away.
    """
    known, seen = as_remembered(before, battle_map), battle_map.seen.on(battle_map)
    changed = [each for each in seen.squares() if known.ground(each) != after.ground(each)]
    by_ground = ((kind, [s for s in changed if known.ground(s) == kind]) for kind in Ground)
    pieces = (piece for wall in cut_out for piece in wall_pieces.pieces_of(wall))
    old_doors, new_doors = set(known.doors), set(after.doors)
    return UnseenChanges(
        tuple((kind, Squares.of(SquareSet.of(seen.width, own))) for kind, own in by_ground if own),
        (*battle_map.unseen_changes.old_walls, *(p for p in pieces if _may_show(Door(p), seen))),
        tuple(sorted(each for each in old_doors - new_doors if _may_show(each, seen))),
        tuple(sorted(each for each in new_doors - old_doors if _may_show(each, seen))),
    )


def _may_show(door: Door, seen: SquareSet) -> bool:
    """Tell whether a picture of those squares may have a door, or a wall along its line."""
    if door.fills_square:
        return seen.has(Square(int(door.line[0]), int(door.line[1])))
    pieces = wall_pieces.pieces_of(door.line)
    squares = (each for piece in pieces for each in wall_pieces.squares_facing(piece))
    return any(seen.has(near) for each in squares for near in wall_pieces.around(each))


def learn(battle_map: BattleMap, floor: "Floor", squares: SquareSet) -> BattleMap:
    """Return the map with some squares seen by the players as they are now, with their doors."""

    def elsewhere(doors: Collection[Door]) -> tuple[Door, ...]:
        return tuple(each for each in doors if not any(map(squares.has, floor.door_squares(each))))

    changes = battle_map.unseen_changes
    if changes != _NO_CHANGES:
        grounds = ((kind, own.on(battle_map).without(squares)) for kind, own in changes.old_ground)
        changes = UnseenChanges(
            tuple((kind, Squares.of(left)) for kind, left in grounds if left.bits),
            tuple(each.line for each in elsewhere([Door(wall) for wall in changes.old_walls])),
            elsewhere(changes.old_doors),
            elsewhere(changes.new_doors),
        )
    opened, found_locked = set(battle_map.open_doors), battle_map.doors_found_locked
    mistaken = elsewhere(opened.symmetric_difference(battle_map.doors_seen_open))
    locked = {*battle_map.locked_doors, *elsewhere(found_locked)} if found_locked else ()
    return replace(
        battle_map,
        seen=Squares.of(battle_map.seen.on(battle_map).union(squares)),
        unseen_changes=changes,
        doors_seen_open=tuple(sorted(opened.symmetric_difference(mistaken))),
        doors_found_locked=tuple(each for each in found_locked if each in locked),
    )
