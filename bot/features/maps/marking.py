"""Lets the GM change a map's squares and doors, and hide squares or show them."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from enum import StrEnum, auto
from itertools import compress

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_text, normalise
from bot.features.maps import fog, making, memory, places, state
from bot.features.maps.board import Board
from bot.features.maps.state import BattleMap, Squares
from bot.grid import layout
from bot.grid.squares import Square, SquareSet
from bot.grid.terrain import Door, Ground, Segment, Terrain
from bot.locales.vocabulary import is_word
from bot.rules.events import Event
from bot.table.audiences import Audience
from bot.table.table import Table

_SQUARE = r"[a-z]{1,2}-?[0-9]+"
_ITEM = re.compile(rf"({_SQUARE})(?: ?(?::|-|\.\.+| to | al? ) ?({_SQUARE}))?(?![^ ,;])|[^ ,;]+")


class Mark(StrEnum):
    """What the GM can make of some squares, or of the doors in them."""

    WALL = auto()
    FLOOR = auto()
    DOOR = auto()
    DIFFICULT = auto()
    OBSTACLE = auto()
    HIDDEN = auto()
    SHOWN = auto()
    OPEN = auto()
    CLOSED = auto()
    LOCKED = auto()
    UNLOCKED = auto()


_GROUNDS = {
    Mark.WALL: Ground.WALL,
    Mark.FLOOR: Ground.FLOOR,
    Mark.DOOR: Ground.FLOOR,
    Mark.DIFFICULT: Ground.DIFFICULT,
    Mark.OBSTACLE: Ground.OBSTACLE,
}


class MapMarked(Event, tag="map-marked"):
    squares: tuple[str, ...]  # each a square or a range
    mark: Mark
    doors: int = 0  # that were opened, closed, locked or unlocked
    cut: bool = False  # thin walls or doors were taken out, or walls became doors


def mark(table: Table, typed: str, as_: Mark) -> None:
    table.require_gm()
    board = Board(table, state.require_map(table))
    labels, squares = _squares_named(board.map, typed)
    event = MapMarked(labels, as_)
    if as_ in _GROUNDS:
        before = state.terrain_of(table, board.map)
        terrain, cut_out = _rebuilt(before, squares, as_)
        changed = _with_terrain(board, before, terrain, cut_out)
        gone = set(before.doors) - set(terrain.doors)
        event = replace(event, cut=bool(cut_out) or any(not each.fills_square for each in gone))
    elif as_ in (Mark.HIDDEN, Mark.SHOWN):
        changed = _with_light(board, squares, is_shown=as_ is Mark.SHOWN)
    elif doors := board.floor.doors_in(squares):
        changed, event = _with_doors(board.map, doors, as_), replace(event, doors=len(doors))
    else:
        raise Refusal("no-door-there", squares=labels)
    if as_ in (Mark.WALL, Mark.DOOR, Mark.CLOSED, Mark.LOCKED):
        _require_nobody_in_the_way(board, Board(table, changed), squares)
    table.emit(event, Audience.CALLER)
    # The party sees what is done before its eyes, even if that then blocks the view.
    fog.save(table, memory.learn(changed, board.floor, board.map.in_sight.on(board.map)))


def _squares_named(battle_map: BattleMap, typed: str) -> tuple[tuple[str, ...], set[Square]]:
    """Return the items of a list such as `A1, C3:C9` as they are written, and all its squares."""
    labels, width, bits = [], battle_map.width, 0
    for item in _ITEM.finditer(clean_text(normalise(typed), limits.TEXT_LENGTH).lower()):
        if is_word(item[0], "and"):
            continue
        first = places.require_square(battle_map, (item[1] or item[0]).upper())
        last = places.require_square(battle_map, item[2].upper()) if item[2] else first
        (left, right), (top, bottom) = sorted((first.x, last.x)), sorted((first.y, last.y))
        row = (2 << right) - (1 << left)
        bits |= sum(row << y * width for y in range(top, bottom + 1))
        labels.append(first.name if first == last else f"{first.name}:{last.name}")
    if not labels:
        places.require_square(battle_map, typed)  # refuses with the squares that there are
    return tuple(labels), set(SquareSet(width, bits).squares())


def _rebuilt(terrain: Terrain, squares: set[Square], as_: Mark) -> tuple[Terrain, list[Segment]]:
    """Return the terrain with the squares changed, and the pieces of thin wall that are gone.

    Floor takes out the thin walls and doors there, and a door is made of those walls.
    """
    rows = tuple(
        "".join(_GROUNDS[as_] if (x, y) in squares else sign for x, sign in enumerate(row))
        for y, row in enumerate(terrain.rows)
    )
    thin = [each for each in terrain.doors if not each.fills_square]
    walls, pieces, crossed = list(terrain.walls), list[Segment](), set[Door]()
    if as_ in (Mark.FLOOR, Mark.DOOR) and (walls or thin):
        from bot.grid.cutting import Patch  # large, and needed only where there is a map

        patch = Patch(squares)
        walls, pieces = patch.cut(walls)
        crossed = set(compress(thin, patch.crosses([each.line for each in thin])))
    if as_ is Mark.DOOR:
        new = map(Door, pieces) if pieces or crossed else map(Door.in_square, sorted(squares))
        doors = tuple(dict.fromkeys((*terrain.doors, *new)))
        return Terrain(rows, tuple(walls), doors), pieces
    gone = crossed | {d for d in terrain.doors if d.fills_square and d.line[:2] in squares}
    doors = _without(terrain.doors, gone)
    return Terrain(rows, tuple(walls), doors), pieces


def _with_terrain(
    board: Board, before: Terrain, terrain: Terrain, cut_out: list[Segment]
) -> BattleMap:
    """Store the map's new terrain, and return the map without the doors that are gone."""
    layout.require_within_limits(terrain)
    if len(terrain.walls) + len(terrain.doors) > len(before.walls) + len(before.doors):
        making.require_room_for_walls(board.table, terrain, board.map.name)
    old, gone = board.map, set(before.doors) - set(terrain.doors)
    return replace(
        state.with_terrain(board.table, old, terrain),
        open_doors=_without(old.open_doors, gone),
        locked_doors=_without(old.locked_doors, gone),
        unseen_changes=memory.changes_to_remember(old, before, terrain, cut_out),
    )


def _with_light(board: Board, squares: set[Square], is_shown: bool) -> BattleMap:
    """Return the map with squares hidden, or else no longer hidden and known to the players."""
    old = board.map
    marked, hidden = SquareSet.of(old.width, squares), old.hidden.on(old)
    if not is_shown:
        return replace(old, hidden=Squares.of(hidden.union(marked)))
    return memory.learn(
        replace(old, hidden=Squares.of(hidden.without(marked))), board.floor, marked
    )


def _with_doors(old: BattleMap, doors: Collection[Door], as_: Mark) -> BattleMap:
    """Return the map with doors changed. Only a closed door is locked, and only if so marked."""
    opened = old.open_doors if as_ is Mark.UNLOCKED else _without(old.open_doors, doors)
    locked = _without(old.locked_doors, doors)
    return replace(
        old,
        open_doors=(*opened, *doors) if as_ is Mark.OPEN else opened,
        locked_doors=(*locked, *doors) if as_ is Mark.LOCKED else locked,
    )


def _without(doors: Iterable[Door], gone: Iterable[Door]) -> tuple[Door, ...]:
    unwanted = set(gone)
    return tuple(each for each in doors if each not in unwanted)


def _require_nobody_in_the_way(before: Board, after: Board, squares: set[Square]) -> None:
    for each in before.creatures:
        is_affected = not squares.isdisjoint(each.space.squares) or before.floor.fits(each.space)
        if is_affected and not after.floor.fits(each.space):
            raise Refusal("token-in-the-way", who=each.name, square=each.space.square.name)
