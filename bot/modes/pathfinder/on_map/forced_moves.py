"""Moves the tokens that a bull rush, a drag, a reposition or a grapple forces to move."""

from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from bot.core.character_name import CharacterName
from bot.features.fights import consequences
from bot.features.fights.consequences import Consequence
from bot.features.maps import places
from bot.features.maps.board import Board, Creature
from bot.grid.reach import is_within
from bot.grid.squares import Square
from bot.modes.pathfinder import bodies
from bot.modes.pathfinder.combat.circumstances import Pair, heading
from bot.modes.pathfinder.combat.context import AttackContext
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.on_map.movement import Path, walk_freely
from bot.rules.events import Event
from bot.rules.options import Manoeuvre
from bot.table.state import Character
from bot.table.table import Table

if TYPE_CHECKING:
    from bot.grid.paths import Mover

_FORCED = "forced"
_MOVING = (
    *(Manoeuvre.BULL_RUSH, Manoeuvre.DRAG, Manoeuvre.REPOSITION),
    *(Manoeuvre.OVERRUN, Manoeuvre.GRAPPLE),
)


class TokenNotMoved(Event, tag="token-not-moved"):
    """Says that the move which a manoeuvre forces is left to the GM."""

    who: CharacterName
    lacks_a_square: bool = False  # it was a reposition that did not say where to


class ForcedMove(Consequence, tag="forced-move"):
    """The move that a manoeuvre forces, from wherever the two stand when it lands."""

    kind: Manoeuvre
    squares: int
    goal: tuple[int, int] | None = None  # of a reposition

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        if (pair := Pair.of(table, table.character(self.actor), targets[0])) is None:
            return
        if self.goal:
            path = _path_to(pair, Square(*self.goal), self.squares)
        elif self.kind is Manoeuvre.DRAG:
            path = _drag(pair, self.squares)
        elif self.kind is Manoeuvre.GRAPPLE:
            path = _draw_in(pair)
        else:
            way = heading(pair.actor.space, pair.target.space)
            path = _straight(pair.board, pair.target, way, self.squares)
        walk_freely(table, pair.target.token.id, path, (), _FORCED)


def after_manoeuvre(
    table: Table, context: AttackContext, kind: Manoeuvre, squares: int | None
) -> None:
    """Move the target of a manoeuvre that has succeeded, or say that this is left to the GM."""
    attacker, target, typed = context.attacker, context.target, context.extras.square
    if kind not in _MOVING or (pair := Pair.of(table, attacker, target)) is None:
        return
    if kind is Manoeuvre.GRAPPLE:
        if pair.distance > 1:
            drawn = ForcedMove(attacker.id, (target.id,), kind, pair.distance)
            consequences.deliver(table, drawn, context.approach.is_early)
    elif kind is Manoeuvre.OVERRUN:
        table.emit(TokenNotMoved(attacker.name))
    elif squares is None or (kind is Manoeuvre.REPOSITION and not typed):
        table.emit(TokenNotMoved(target.name, kind is Manoeuvre.REPOSITION))
    else:
        goal = places.require_square(pair.board.map, typed) if typed else None
        forced = ForcedMove(attacker.id, (target.id,), kind, squares, goal and (goal.x, goal.y))
        consequences.deliver(table, forced, context.approach.is_early)


def _drag(pair: Pair, squares: int) -> Path:
    """Move the dragger straight back, and return the path on which its target follows."""
    table, own = pair.board.table, pair.actor
    way = heading(pair.target.space, own.space)
    most = min(squares, bodies.speed_of(affected(table, own.character)))
    back = _straight(pair.board, own, way, most)
    walk_freely(table, own.token.id, back, ())
    board = Board.here(table) or pair.board
    return _straight(board, pair.target, way, most)[: len(back)]


def _draw_in(pair: Pair) -> Path:
    """Return the path that brings a grappled target beside its holder, or say that none does."""
    way = heading(pair.target.space, pair.actor.space)
    path = _straight(pair.board, pair.target, way, pair.distance)
    for steps, each in enumerate(path, 1):
        if is_within(pair.actor.space, each.space, 1):
            return path[:steps]
    pair.board.table.emit(TokenNotMoved(pair.target.character.name))
    return []


def _straight(board: Board, creature: Creature, way: tuple[int, int], most: int) -> Path:
    from bot.grid.paths import forced_path  # large, and needed only where there is a map

    return forced_path(board.floor, _as_mover(board, creature), way, most)


def _path_to(pair: Pair, goal: Square, most: int) -> Path:
    """Return a reposition's path, of which only the last step may leave its maker's reach."""
    from bot.grid.paths import best_path

    board, reach = pair.board, bodies.reach_of(pair.board.table, pair.actor.character).far
    whole = best_path(board.floor_for(pair.actor), _as_mover(board, pair.target), {goal: 0}) or ()
    held = [*takewhile(lambda each: is_within(pair.actor.space, each.space, reach), whole)]
    return [each for each in whole[: len(held) + 1] if each.cost <= most]


def _as_mover(board: Board, creature: Creature) -> "Mover":
    from bot.grid.paths import Mover

    others = (c for c in board.creatures if c.token.id != creature.token.id)
    standing = (c for c in others if c.character.sheet.can_fight and not c.token.height)
    blocked = frozenset(square for each in standing for square in each.space.squares)
    return Mover(
        creature.space, blocked, opens_doors=False, ignores_ground=True, size=creature.size
    )
