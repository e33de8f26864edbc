"""Searches for the paths that provoke the fewest foes and then cost the least."""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from bot.grid.movers import Move, Place, Walker
from bot.grid.squares import Square

_DOOR = 1 << 24  # more than any drift, so that a door is opened only if it saves distance


class Trail(NamedTuple):
    """A path that has been found, by its last move."""

    place: Place
    halves: int  # its cost, with a half carried over from an odd number of diagonals
    provoked: int  # a bit for each foe
    drift: int  # how far it has strayed from a straight line, which only breaks ties
    move: Move | None = None
    before: "Trail | None" = None

    @property
    def moves(self) -> list[Move]:
        moves = []
        trail: Trail | None = self
        while trail is not None and trail.move is not None:
            moves.append(trail.move)
            trail = trail.before
        return moves[::-1]


def trails(
    walker: Walker,
    goals: Collection[Square],
    most: int | None,
    minds_threats: bool = True,
) -> Iterator[tuple[int, Trail]]:
    """Yield trails from best to worst, each with the least that a goal could cost by it.

    This is A*, with one change. A place is visited again by a trail that is shorter or provokes
    other foes, as that one may yet turn out best. With no goals, it spreads evenly.
    """
    sx, sy, _ = walker.start
    left, top, right, bottom = _bounds(goals)
    aim_x, aim_y = min(
        goals, key=lambda g: ((g.x - sx) ** 2 + (g.y - sy) ** 2, g), default=(sx, sy)
    )
    limit = float("inf") if most is None else 2 * most + 1
    order = count()
    queue = [(0, 0, 0, next(order), Trail(walker.start, walker.mover.diagonals % 2, 0, 0))]
    visits: dict[Place, list[tuple[int, int]]] = {}
    queued: dict[tuple[Place, int], tuple[int, int]] = {}
    while queue:
        _, estimate, _, _, trail = heappop(queue)
        place, halves, foes, drift, _, _ = trail
        if _is_beaten(visits.setdefault(place, []), foes, halves):
            continue
        visits[place].append((foes, halves))
        yield estimate // 2, trail
        if minds_threats:
            foes |= walker.threats(place)
        for move in walker.moves(place):
            there, cost = move.place, halves + move.halves
            x, y, _ = there
            across = left - x if x < left else x - right if x > right else 0
            down = top - y if y < top else y - bottom if y > bottom else 0
            estimate = cost + (2 * across + down if across > down else 2 * down + across)
            if estimate > limit or (there in visits and _is_beaten(visits[there], foes, cost)):
                continue
            strayed = drift + abs((x - sx) * (aim_y - sy) - (y - sy) * (aim_x - sx))
            strayed += _DOOR * len(move.doors)
            rival = queued.get((there, foes))
            if rival is None or (cost, strayed) < rival:
                queued[there, foes] = cost, strayed
                longer = Trail(there, cost, foes, strayed, move, trail)
                heappush(queue, (foes.bit_count(), estimate, strayed, next(order), longer))


def _is_beaten(visits: list[tuple[int, int]], foes: int, halves: int) -> bool:
    for provoked, cost in visits:  # noqa: SIM110 - `any` takes twice as long, in the inner loop
        if cost <= halves and not provoked & ~foes:
            return True
    return False


def _bounds(goals: Collection[Square]) -> tuple[int, int, int, int]:
    if not goals:
        return 0, 0, 1 << 20, 1 << 20
    xs, ys = zip(*goals, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
