"""Turning or mirroring a map changes nothing that the rules decide."""

import random

import pytest

from bot.grid.cover import cover
from bot.grid.paths import Mover, reachable
from bot.grid.reach import flanks, is_within
from bot.grid.squares import distance
from tests.grid.sketches import Turn, seeded, standing


@pytest.mark.parametrize("seed", range(28))
def test_a_turned_map_plays_the_same(seed):
    floor, rng = seeded(seed, 7, 6), random.Random(seed)
    turn = Turn(floor.terrain, seed % 7 + 1)
    turned = turn.floor(floor)
    spaces = standing(floor) + standing(floor, 2)
    for _ in range(20):
        a, b, c = some = rng.sample(spaces, 3)
        ta, tb, tc = map(turn.space, some)
        is_melee = rng.random() < 0.5
        assert distance(a, b) == distance(b, a) == distance(ta, tb)
        assert is_within(a, b, 2) == is_within(tb, ta, 2)
        assert flanks(a, b, c) == flanks(tb, ta, tc)
        assert floor.sees(a, b) == turned.sees(tb, ta)
        assert cover(floor, a, b, is_melee, [c]) == cover(turned, ta, tb, is_melee, [tc]), some
    assert set(map(turn.square, floor.in_sight(a).squares())) == set(turned.in_sight(ta).squares())
    paths, turned_paths = reachable(floor, Mover(a), 8), reachable(turned, Mover(ta), 8)
    costs = {turn.space(path[-1].space): path[-1].cost for path in paths.values() if path}
    assert costs == {path[-1].space: path[-1].cost for path in turned_paths.values() if path}
