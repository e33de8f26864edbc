"""Finds the way that a creature takes across a map."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from bot.grid.barriers import centre
from bot.grid.floor import Floor
from bot.grid.marks import SOLID
from bot.grid.movers import Move, Mover, Place, Step, Walker
from bot.grid.search import Trail, trails
from bot.grid.squares import Space, Square, distance
from bot.grid.steps import Way

__all__ = ["Mover", "Step", "best_path", "forced_path", "reachable", "straight_path"]

_LONGEST_DETOUR = 24  # in squares, to avoid a foe, when no other limit is given
_SHORT_SEARCH = 200  # in places


def best_path(
    floor: Floor, mover: Mover, goals: Mapping[Square, int], most: int | None = None
) -> tuple[Step, ...] | None:
    """Return the best path to any of some ranked squares, or None if none costs `most` or less.

    The best provokes the fewest foes, then costs least, then ends on the lowest rank. With no
    `most`, it still does not go more than `_LONGEST_DETOUR` out of its way to avoid a foe. It
    ends squeezed only if it cannot end otherwise.
    """
    walker = Walker(floor, mover)
    narrow = goals if mover.narrow_goals is None else mover.narrow_goals
    if mover.space.square in (goals if walker.start[2] is None else narrow):
        return ()
    ends: dict[Place, int] = {(*goal, None): rank for goal, rank in goals.items()}
    path = _best_to(walker, ends, most)
    if path is None and walker.size > 1:
        ends = {end: rank for goal, rank in narrow.items() for end in walker.places_around(*goal)}
        return _best_to(walker, ends, most)
    return path


def _best_to(
    walker: Walker, ends: Mapping[Place, int], most: int | None
) -> tuple[Step, ...] | None:
    ends = {end: rank for end, rank in ends.items() if _may_end_on(walker, end)}
    if not ends:
        return None
    goals = [Square(x, y) for x, y, _ in ends]
    # Without threats each square is visited once, so a hopeless search ends much sooner.
    search = trails(walker, goals, most, minds_threats=False)
    filled = (walker.filled(each).square for each in ends)
    trail = _best_trail(ends, _unless_shut_in(walker, filled, search))
    if trail is None:
        return None
    path = walker.steps(trail.moves)
    if any(step.provokes for step in path[1:]):
        most = path[-1].cost + _LONGEST_DETOUR if most is None else most
        trail = _best_trail(ends, trails(walker, goals, most)) or trail
        path = walker.steps(trail.moves)
    return path


def reachable(floor: Floor, mover: Mover, most: int) -> Mapping[Square, tuple[Step, ...]]:
    """Return the best path to each square on which a mover can stop. Its own has an empty one."""
    walker = Walker(floor, mover)
    best: dict[Square, Trail] = {}
    for _, trail in trails(walker, (), most):
        square = walker.filled(trail.place).square
        if square not in best and (trail.move is None or walker.can_stop(trail.place)):
            best[square] = trail
    return _Paths(walker, best)


def straight_path(
    floor: Floor, mover: Mover, goal: Square, is_charge: bool
) -> tuple[Step, ...] | None:
    """Return the path of a charge or a run, or None if something bars or slows it.

    A run needs only its own steps, and may pass allies. A charge needs every square that the
    mover's space sweeps over.
    """
    start = mover.space
    if goal == start.square:
        return ()
    walker = Walker(floor, mover)
    if walker.start[2] is not None:
        return None
    moves = _straight_moves(walker, goal) if _may_end_on(walker, (*goal, None)) else None
    if moves is None:
        return None
    if is_charge and any(
        walker.price(*square) != 1 or square in mover.occupied or floor.marks(*square) == SOLID
        for square in _swept(start, goal)
    ):
        return None
    pairs = zip(start.squares, start.at(goal).squares, strict=True)
    is_clear = all(floor.are_clear([(centre(*a), centre(*b)) for a, b in pairs]))
    return walker.steps(moves) if is_clear else None


def forced_path(floor: Floor, mover: Mover, way: Way, most: int) -> tuple[Step, ...]:
    """Return the steps in one direction, up to whatever bars the mover or would squeeze it."""
    walker, moves = Walker(floor, mover), []
    place = walker.start
    for _ in range(most):
        there = place[0] + way[0], place[1] + way[1], place[2]
        if (move := next((e for e in walker.moves(place) if e.place == there), None)) is None:
            break
        moves.append(move)
        place = there
    return tuple(each for each in walker.steps(moves) if each.cost <= most)


class _Paths(Mapping[Square, tuple[Step, ...]]):
    """Paths by their last squares, each spelt out only when it is asked for."""

    def __init__(self, walker: Walker, found: dict[Square, Trail]) -> None:
        self._walker, self._found = walker, found

    def __getitem__(self, square: Square) -> tuple[Step, ...]:
        return self._walker.steps(self._found[square].moves)

    def __contains__(self, square: object) -> bool:
        return square in self._found

    def __iter__(self) -> Iterator[Square]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)


def _may_end_on(walker: Walker, end: Place) -> bool:
    """Tell whether a goal is worth a search, which would cover the whole map before it failed."""
    space = walker.filled(end)
    plan = walker.floor.plan
    return (
        all(plan.has(x, y) and plan.row(y).walls[x] != SOLID for x, y in space.squares)
        and walker.price(*space) > 0
        and walker.can_stop(end)
    )


def _unless_shut_in(
    walker: Walker, goals: Iterable[Square], search: Iterator[tuple[int, Trail]]
) -> Iterator[tuple[int, Trail]]:
    """Pass on a search, but end it if a flood from the goals dries up short of the mover."""
    yield from islice(search, _SHORT_SEARCH)
    start = walker.mover.space
    # Wherever a big mover can go, so can a small one.
    small = Walker(
        walker.floor, replace(walker.mover, space=Space(start.x, start.y), size=1, threats={})
    )
    queue: deque[Place] = deque((x, y, None) for x, y in goals)
    flooded = set(queue)
    while queue:
        place = queue.popleft()
        if distance(Space(*place[:2]), start) <= 1:
            yield from search
        if (found := next(search, None)) is None:
            return
        yield found
        fresh = [move.place for move in small.moves(place) if move.place not in flooded]
        flooded.update(fresh)
        queue.extend(fresh)


def _best_trail(ends: Mapping[Place, int], found: Iterator[tuple[int, Trail]]) -> Trail | None:
    best, best_rank, lowest = None, 0, min(ends.values())
    for least, trail in found:
        if best and (trail.provoked.bit_count(), least) > (
            best.provoked.bit_count(),
            best.halves // 2,
        ):
            break
        rank = ends.get(trail.place)
        if rank is not None and (best is None or rank < best_rank):
            best, best_rank = trail, rank
            if rank == lowest:
                break
    return best


def _straight_moves(walker: Walker, goal: Square) -> list[Move] | None:
    """Return the moves nearest to a straight line, if all are free and at the plain cost."""
    sx, sy, _ = place = walker.start
    dx, dy = goal.x - sx, goal.y - sy
    count = max(abs(dx), abs(dy))
    moves = []
    for n in range(1, count + 1):
        there = sx + round(dx * n / count), sy + round(dy * n / count), None
        move = next((move for move in walker.moves(place) if move.place == there), None)
        if move is None or move.doors or move.halves > 3:
            return None
        moves.append(move)
        place = there
    return moves


def _swept(start: Space, goal: Square) -> Iterator[Square]:
    """Yield the squares that a space newly covers, even in part, as it slides to a goal."""
    dx, dy, size = goal.x - start.x, goal.y - start.y, start.size
    for y in range(min(dy, 0), max(dy, 0) + size):
        for x in range(min(dx, 0), max(dx, 0) + size):
            aside = abs((2 * x + 1 - size) * dy - (2 * y + 1 - size) * dx)
            if aside < (size + 1) * (abs(dx) + abs(dy)) and not (0 <= x < size and 0 <= y < size):
                yield Square(start.x + x, start.y + y)
