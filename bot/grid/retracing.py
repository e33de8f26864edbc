"""Checks a path that was planned on one floor against another."""

from collections.abc import Sequence

from bot.grid.floor import Floor
from bot.grid.movers import Mover, Place, Step, Walker
from bot.grid.terrain import Door


def steps_that_hold(planned: Floor, real: Floor, mover: Mover, path: Sequence[Step]) -> int:
    """Return how many steps come before the first that is barred, slower or behind another door."""
    walkers = Walker(planned, mover), Walker(real, mover)
    place = walkers[0].start
    for number, step in enumerate(path):
        expected, found = (_ways_to(each, place, step) for each in walkers)
        for end, (cost, doors) in expected.items():
            if end not in found or found[end][0] > cost or not found[end][1] <= doors:
                return number
        place = step.place
    return len(path)


def _ways_to(walker: Walker, place: Place, step: Step) -> dict[Place, tuple[int, set[Door]]]:
    """Return the cost of each way to take a step, with the doors that it needs opened."""
    doors = walker.floor.terrain.doors
    moves = (each for each in walker.moves(place) if each.place[:2] == step.place[:2])
    return {each.place: (each.halves, {doors[n] for n in each.doors}) for each in moves}
