"""Keeps what the players see of a map current, and reports the enemies that come into sight."""

from dataclasses import replace
from functools import reduce

from bot.core.character_name import CharacterName
from bot.features.fights import concealment
from bot.features.maps import memory
from bot.features.maps.board import Board, Creature
from bot.features.maps.state import BattleMap, Squares
from bot.features.maps.wall_pieces import around
from bot.grid.squares import SquareSet
from bot.rules.events import Event
from bot.table.table import Table


class Sighted(Event, tag="sighted"):
    """Creatures that the players had not seen came into sight."""

    names: tuple[CharacterName, ...]
    squares: tuple[str, ...]
    gms: tuple[int, ...] = ()  # called if any of them is in no fight


def save(table: Table, battle_map: BattleMap) -> Board:
    """Store a map that has changed, with what the players now see, and report whom they see."""
    before = table.as_loaded().documents.get(BattleMap, battle_map.id)
    is_old = before and before.last_move == battle_map.last_move
    if before and is_old and _ends_its_trail(before) and not _ends_its_trail(battle_map):
        battle_map = replace(battle_map, last_move=())
    board = Board(table, table.documents.put(with_sight(Board(table, battle_map))))
    return note_sightings(board, [c for c in board.creatures if c.is_seen and is_new(c)])


def _ends_its_trail(battle_map: BattleMap) -> bool:
    """Return whether a token stands at the end of the last move, as none does if it left sight."""
    return any(each.square in battle_map.last_move[-1:] for each in battle_map.tokens)


def with_sight(board: Board) -> BattleMap:
    """Return the map with the squares and the doors that the party's characters see."""
    battle_map, width = board.map, board.map.width
    viewers = [c.space for c in board.creatures if c.is_party and c.character.sheet.in_play]
    lit = reduce(SquareSet.union, (board.floor.in_sight(v) for v in viewers), SquareSet(width))
    own = SquareSet.of(width, (square for each in viewers for square in each.squares))
    in_sight = lit.without(battle_map.hidden.on(battle_map)).union(own)
    for each in board.creatures:
        has_moved = each.token.last_seen != each.token.square
        may_show = has_moved and not (each.is_party or each.is_concealed)
        if may_show and any(map(in_sight.has, each.space.squares)):
            token = replace(each.token, last_seen=(each.token.x, each.token.y))
            battle_map = battle_map.with_token(token)
    if battle_map.changed_unseen:
        seen = {c.character.id for c in board.creatures if any(map(in_sight.has, c.space.squares))}
        unseen = tuple(each for each in battle_map.changed_unseen if each not in seen)
        battle_map = replace(battle_map, changed_unseen=unseen)
    # What is beside the party is felt even in the dark, or a lock there would never be tried again.
    dark = SquareSet(width, lit.bits & ~in_sight.bits & battle_map.seen.on(battle_map).bits)
    beside = (near for each in own.squares() for near in around(each)) if dark.bits else ()
    known = in_sight.union(SquareSet.of(width, filter(dark.has, beside)))
    return memory.learn(replace(battle_map, in_sight=Squares.of(in_sight)), board.floor, known)


def is_new(creature: Creature) -> bool:
    """Return whether a creature is an enemy that the players have yet to see on the map."""
    return not (creature.is_party or creature.token.sighted)


def note_sightings(board: Board, creatures: list[Creature]) -> Board:
    """Record that the players have now seen these creatures, and announce those that are news."""
    if not creatures:
        return board
    table, battle_map = board.table.in_channel(board.map.channel_id or 0), board.map
    last = max(each.token.sighted for each in board.creatures)
    in_order = sorted(creatures, key=lambda each: each.token.id)  # as the GM numbered them
    for place, each in enumerate(in_order, last + 1):
        battle_map = battle_map.with_token(replace(each.token, sighted=place, awaits_sight=False))
    concealment.show(table, (each.character for each in in_order if each.seat))
    board = Board(board.table, table.documents.put(battle_map))
    if news := [board.of_token(each.token.id) for each in in_order if not each.seat]:
        gms = () if table.is_gm_present else table.settings.gms
        squares = tuple(each.space.square.name for each in news)
        table.emit(Sighted(tuple(each.name for each in news), squares, gms))
    return board
