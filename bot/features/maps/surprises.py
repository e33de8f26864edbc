"""Cuts a planned move short where the map is no longer as the party remembers it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING

from bot.core.value import Value
from bot.features.maps.board import Board, Creature
from bot.grid.squares import Square, SquareSet
from bot.grid.terrain import Door

if TYPE_CHECKING:
    from bot.grid.paths import Step


class RealMove(Value):
    """The part of a planned move that can be made, with only the doors that really exist."""

    path: Sequence["Step"]
    then_opens: tuple[Door, ...]
    changed: SquareSet | None = None  # the squares in which it then meets a change


def real_move(
    board: Board, mover: Creature, path: Sequence["Step"], then_opens: tuple[Door, ...]
) -> RealMove:
    from bot.grid.paths import Mover  # large, and needed only where there is a map
    from bot.grid.retracing import steps_that_hold

    planned, real = board.floor_for(mover), board.floor
    if planned is real:
        return RealMove(path, then_opens)
    gone, count = (
        board.map.unseen_changes.old_doors,
        steps_that_hold(planned, real, Mover(mover.space, size=mover.size), path),
    )
    steps = [replace(s, doors=tuple(d for d in s.doors if d not in gone)) for s in path[:count]]
    if count < len(path):
        one, other = steps[-1].square if steps else mover.space.square, path[count].square
        sides = (range(min(e), max(e) + mover.space.size) for e in zip(one, other, strict=True))
        met = [Square(x, y) for x, y in product(*sides)]
    elif not (met := [s for d in then_opens if d in gone for s in real.door_squares(d)]):
        return RealMove(steps, then_opens)
    return RealMove(steps, (), SquareSet.of(board.map.width, met))
