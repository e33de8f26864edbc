"""Reads where a mover wants to go, and tells the path finder what the mover knows."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.core.refusal import Refusal
from bot.core.text import normalise
from bot.core.value import Value
from bot.core.wording import Term
from bot.features.maps import places, placing
from bot.features.maps.board import Board, Creature
from bot.features.maps.parts import MoveOption, MoveRequest
from bot.grid.reach import spaces_around
from bot.grid.squares import FEET, Space, Square, SquareSet, distance, square_named
from bot.grid.terrain import Door
from bot.locales.vocabulary import is_word

if TYPE_CHECKING:
    from bot.grid.paths import Mover

_COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_NEAREST_DOORS = 12  # that are tried for the word `door`


class Destination(Value):
    """What `/move to` names. With no field set, it is `away`."""

    square: Square | None = None
    creature: Creature | None = None
    to_flank: bool = False
    is_door: bool = False


def destination(board: Board, mover: Creature, typed: str) -> Destination:
    """Read a square, a name, `flank` and a name, `door` or `away`."""
    first, _, rest = normalise(typed).strip().partition(" ")
    known = placing.names(_known_to(board, mover), board.table.is_gm)
    if is_word(typed, "away"):
        return Destination()
    if is_word(typed, "door"):
        return Destination(is_door=True)
    if square := places.square_on(board.map, typed):
        return Destination(square)
    if square_named(typed) and not known.matching(typed):
        places.require_square(board.map, typed)
    if rest and is_word(first, "flank") and not known.exactly(typed):
        name = rest.removeprefix("a ").removeprefix("al ")
        return Destination(creature=known.pick(name), to_flank=True)
    return Destination(creature=known.pick(typed))


def _known_to(board: Board, mover: Creature) -> list[Creature]:
    return [c for c in board.creatures if c.token.id != mover.token.id and mover.knows_of(c)]


def mover_on(board: Board, mover: Creature, goal: Square | None = None) -> "Mover":
    """Return the mover as the path finder needs it, from what its side knows alone.

    Standing foes bar its way, and it may pass its allies but not stop among them.
    """
    from bot.grid.paths import Mover  # large, and needed only where there is a map

    battle_map = board.map
    standing = [c for c in board.others(mover) if c.character.sheet.can_fight]
    in_the_way = [] if mover.token.height else [c for c in standing if not c.token.height]
    foes = [each for each in in_the_way if each.side is not mover.side and mover.seat]
    return Mover(
        mover.space,
        size=mover.size,
        blocked=frozenset(square for each in foes for square in each.space.squares),
        occupied=frozenset(square for each in in_the_way for square in each.space.squares),
        known=_known_squares(board, goal) if mover.is_party else None,
        locked=frozenset(
            battle_map.doors_found_locked if mover.is_party else battle_map.locked_doors
        ),
    )


def _known_squares(board: Board, goal: Square | None) -> SquareSet:
    """Return the squares that the party has seen, and the goal if it lies just behind a door."""
    seen, floor = board.map.seen.on(board.map), board.known_floor
    own = SquareSet.of(
        seen.width, (s for c in board.creatures if c.is_party for s in c.space.squares)
    )
    if goal and not seen.has(goal):
        sides = (floor.door_squares(each) for each in floor.doors_in([goal]))
        if any(goal in each and any(map(seen.has, each)) for each in sides):
            seen = seen.union(SquareSet.of(seen.width, [goal]))
    return seen.union(own)


def require_open(board: Board, mover: Creature, query: "Mover", square: Square) -> None:
    """Refuse a square that the mover has not seen, that a creature is on, or that is its own."""
    if query.known and not query.known.has(square):
        raise Refusal("square-unseen", square=square.name)
    if square == mover.space.square:
        raise Refusal("already-on-square", who=mover.name, square=square.name)
    if not query.occupied.isdisjoint(mover.space.at(square).squares):
        raise Refusal("square-taken", square=square.name)


def beside(board: Board, mover: Creature, other: Creature) -> dict[Square, int]:
    """Return the squares from which the mover would touch the other."""
    spaces, floor = spaces_around(other.space, mover.space.size, 1), board.floor_for(mover)
    return {s.square: 0 for s in spaces if floor.has_line_of_effect(s, other.space)}


def beside_doors(board: Board, mover: Creature) -> dict[Square, Door]:
    """Return the squares from which the mover could open one of the nearest closed doors."""
    battle_map, floor = board.map, board.floor_for(mover)
    seen = battle_map.seen.on(battle_map)
    skipped = {*battle_map.doors_seen_open, *battle_map.doors_found_locked}
    closed = [
        (door, squares)
        for door in floor.terrain.doors
        if door not in (skipped if mover.is_party else battle_map.open_doors)
        if (squares := [s for s in floor.door_squares(door) if seen.has(s) or not mover.is_party])
    ]
    closed.sort(key=lambda each: (distance(Space(*each[1][0]), mover.space), each[0]))
    found: dict[Square, Door] = {}
    for door, squares in reversed(closed[:_NEAREST_DOORS]):
        around = [(x + a, y + b) for x, y in squares for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))]
        for x, y in around if door.fills_square else squares:
            side = range(mover.space.size)
            found |= {Square(x - a, y - b): door for a in side for b in side}
    return found


def directions(board: Board, mover: Creature, most: int) -> Iterator[MoveOption]:
    """Yield a move for each point of the compass, as far that way as the mover knows it can go."""
    from bot.grid.paths import reachable  # large, and needed only where there is a map

    start = mover.space.square
    paths = reachable(board.floor_for(mover), mover_on(board, mover), most)
    for name, (across, down) in _COMPASS.items():
        gains = {
            each: (gain, -paths[each][-1].cost)
            for each in paths
            if (gain := (each.x - start.x) * across + (each.y - start.y) * down) > 0
        }
        if gains:
            goal = max(gains, key=lambda each: (gains[each], each))
            feet = paths[goal][-1].cost * FEET
            yield MoveOption(MoveRequest(goal.name), Term(f"move-{name}"), feet)
