import random
from dataclasses import replace
from heapq import heappop, heappush
from itertools import pairwise, product

import pytest
import shapely

from bot.grid.floor import floor_of
from bot.grid.paths import Mover, best_path, reachable, straight_path
from bot.grid.reach import spaces_around
from bot.grid.squares import Space, Square, SquareSet, distance
from tests.grid.sketches import all_squares, at, drawn, field, names, seeded, squares, standing


def walk(floor, start, goal, most=None, size=1, **more):
    return best_path(floor, Mover(at(start, size), **more), {at(goal).square: 0}, most)


def route(path):
    return names(step.square for step in path)


def threatened(space):
    return frozenset(s.square for s in spaces_around(space, 1, 1))


def test_diagonals_cost_one_and_two_in_turn():
    assert [s.cost for s in walk(field(5, 5), "A1", "E5")] == [1, 3, 4, 6]
    assert [(s.cost, s.diagonals) for s in walk(field(5, 5), "A1", "C3", diagonals=1)] == [
        (2, 2),
        (3, 3),
    ]


def test_a_path_keeps_within_its_limit():
    assert walk(field(5, 5), "A1", "D4", most=4)
    assert walk(field(5, 5), "A1", "E5", most=5) is None
    assert walk(field(5, 5), "A1", "A1", most=0) == ()
    assert walk(field(5, 5), "A1", "Z9") is None


def test_a_path_looks_straight():
    assert route(walk(field(7, 5), "A3", "G3")) == "B3 C3 D3 E3 F3 G3"
    assert route(walk(field(7, 5), "A1", "G3")) == "B1 C2 D2 E2 F3 G3"


def test_a_path_cuts_no_corner():
    assert route(walk(drawn("...#... ...#... ......."), "C1", "E1")) == "C2 C3 D3 E3 E2 E1"
    assert route(walk(field(2, 2, walls=[(1, 0, 1, 0.98)]), "A1", "B1")) == "A2 B2 B1"


def test_slow_ground_costs_double():
    assert [s.cost for s in walk(drawn(".~o."), "A1", "D1")] == [2, 4, 5]
    assert walk(drawn(".~o."), "A1", "D1", ignores_ground=True)[-1].cost == 3
    assert walk(drawn(".~ ~~"), "A1", "B2")[-1].cost == 3
    assert walk(drawn("... ..~"), "A1", "B1", size=2)[-1].cost == 2


def test_foes_block_and_allies_only_take_up_room():
    assert walk(field(3, 1), "A1", "C1", blocked=squares("B1")) is None
    assert walk(field(3, 1), "A1", "C1", occupied=squares("B1"))
    assert walk(field(3, 1), "A1", "B1", occupied=squares("B1")) is None
    assert route(walk(field(2, 2), "A1", "B2", blocked=squares("A2 B1"))) == "B2"


@pytest.mark.parametrize("floor", [drawn(".+."), field(3, 1, doors=[(1, 0, 1, 1)])])
def test_doors_are_opened_once_unless_locked(floor):
    doors = floor.terrain.doors
    assert [(s.cost, s.doors) for s in walk(floor, "A1", "C1")] == [(1, doors), (2, ())]
    assert walk(floor, "A1", "C1", locked=frozenset(doors)) is None
    assert walk(floor, "A1", "C1", opens_doors=False) is None
    assert walk(floor_of(floor.terrain, frozenset(doors)), "A1", "C1", opens_doors=False)


def test_a_door_centred_on_a_grid_line_can_be_used():
    floor = field(2, 4, walls=[(1, 0, 1, 1.5), (1, 2.5, 1, 4)], doors=[(1, 1.5, 1, 2.5)])
    assert [(s.square.name, s.doors) for s in walk(floor, "A2", "B2")] == [
        ("B2", floor.terrain.doors)
    ]
    assert walk(floor, "A2", "B2", opens_doors=False) is None
    assert len(walk(floor, "A1", "B1")) > 1


def test_a_longer_way_is_taken_if_it_provokes_less():
    foe = {"blocked": squares("D1"), "threats": {7: threatened(at("D1"))}}
    assert not any(step.provokes for step in walk(field(7, 4), "A2", "G2", **foe))
    assert [s.provokes for s in walk(field(7, 2), "A2", "G2", **foe)] == [(), (), (7,), (), (), ()]
    assert any(step.provokes for step in walk(field(7, 4), "A1", "G1", most=7, **foe))


def test_rank_only_parts_goals_of_equal_cost():
    mover = Mover(at("A2"))
    assert route(best_path(field(4, 3), mover, {Square(1, 1): 1, Square(1, 2): 0})) == "B3"
    assert route(best_path(field(4, 3), mover, {Square(1, 1): 1, Square(2, 1): 0})) == "B2"


def test_a_large_creature_squeezes_and_stops_so_only_for_lack_of_room():
    floor = drawn("..##.. ......")
    path = walk(floor, "A1", "E1", size=2)
    assert [(s.cost, s.is_squeezed) for s in path] == [(2, True), (4, True), (6, True), (7, False)]
    assert all(floor.fits(step.space) for step in path[:-1])
    assert walk(floor, "A1", "C2", size=2)[-1].space == Space(2, 1)
    assert walk(floor, "A1", "B2", size=2) is None
    out = best_path(floor, Mover(Space(2, 1), size=2), {Square(4, 0): 0})
    assert [(s.cost, s.space) for s in out][-1] == (3, Space(4, 0, 2))
    assert walk(drawn("...#... ....... ...#..."), "A1", "E1", size=3) is None


def test_a_goal_that_is_shut_in_does_not_cost_the_whole_map():
    floor = field(100, 100, walls=[(3, 0, 3, 3), (0, 3, 3, 3)])
    assert walk(floor, "F6", "A1") is None
    assert floor.exits.of.cache_info().currsize < 500
    assert walk(field(40, 40, walls=[(20, 0, 20, 39)]), "T1", "U1")[-1].cost == 79


def test_where_a_mover_can_stop():
    paths = reachable(drawn("..~. ...."), Mover(at("A1"), occupied=squares("B1")), 2)
    assert set(paths) == squares("A1 A2 B2 C2")
    assert paths[Square(0, 0)] == ()
    assert paths[Square(2, 1)][-1].cost == 2


@pytest.mark.parametrize(
    ("layout", "more", "can_charge", "can_run"),
    [
        ("#### .... ####", {}, True, True),
        (".... .#.. ....", {}, False, False),
        (".... .+.. ....", {}, False, False),
        (".... .~.. ....", {}, False, False),
        (".... .~.. ....", {"ignores_ground": True}, True, True),
        (".... .... ....", {"occupied": squares("B2")}, False, True),
        (".... .... ....", {"blocked": squares("B2")}, False, False),
        (".... .... ....", {"blocked": squares("B1 D3")}, True, True),
    ],
)
def test_what_bars_a_charge_or_a_run(layout, more, can_charge, can_run):
    paths = [
        straight_path(drawn(layout), Mover(at("A2"), **more), Square(3, 1), c)
        for c in (True, False)
    ]
    assert [path and route(path) for path in paths] == [
        "B2 C2 D2" if can else None for can in (can_charge, can_run)
    ]


def test_a_charge_needs_every_square_that_it_sweeps():
    mover = Mover(at("A1"), occupied=squares("B2"))
    assert straight_path(field(6, 3), mover, Square(5, 1), is_charge=True) is None
    assert straight_path(field(6, 3), mover, Square(5, 1), is_charge=False)[-1].cost == 5


@pytest.mark.parametrize("seed", range(16))
def test_no_path_crosses_a_wall_or_cuts_a_corner(seed):
    floor, rng = seeded(seed), random.Random(seed)
    terrain = floor.terrain
    walls = shapely.STRtree(
        [shapely.LineString([wall[:2], wall[2:]]) for wall in terrain.walls if wall[:2] != wall[2:]]
        + [
            shapely.box(x, y, x + 1, y + 1)
            for x, y in all_squares(floor)
            if terrain.rows[y][x] == "#"
        ]
    )
    for size in (1, 2):
        for start in rng.sample(spaces := standing(floor, size), min(2, len(spaces))):
            mover = Mover(start, opens_doors=False)
            for goal, path in list(reachable(floor, mover, 12).items())[1::3]:
                assert floor.fits(path[-1].space)
                assert best_path(floor, mover, {goal: 0})[-1].cost == path[-1].cost
                for before, after in pairwise([None, *path]):
                    old = before.place if before else start
                    dx, dy = after.place[0] - old[0], after.place[1] - old[1]
                    assert max(abs(dx), abs(dy)) == 1
                    if not (before and before.is_squeezed and not after.is_squeezed):
                        lines = [
                            [(x + 0.5 - dx, y + 0.5 - dy), (x + 0.5, y + 0.5)]
                            for x, y in after.space.squares
                        ]
                        assert not walls.query(
                            shapely.linestrings(lines), predicate="intersects"
                        ).size


def plain_best(mover, goal, most, side):
    """Return the fewest foes and least cost on an open field, by trying every state."""
    queue, seen = [(0, 0, 0, mover.space.square, ())], set()
    while queue:
        count, cost, odd, square, foes = heappop(queue)
        if square == goal:
            return count, cost
        if (cost, odd, square, foes) not in seen:
            seen.add((cost, odd, square, foes))
            foes = tuple(n for n, some in mover.threats.items() if n in foes or square in some)
            for dx, dy in product((-1, 0, 1), repeat=2):
                there, is_diagonal = Square(square.x + dx, square.y + dy), bool(dx and dy)
                more = cost + 1 + (is_diagonal and odd)
                if (
                    more <= most
                    and min(there) >= 0
                    and max(there) < side
                    and there not in mover.blocked
                ):
                    heappush(queue, (len(foes), more, odd ^ is_diagonal, there, foes))
    return None


@pytest.mark.parametrize("seed", range(20))
def test_no_path_provokes_less_or_is_shorter(seed):
    floor, rng = field(8, 8), random.Random(seed)
    start, goal, *foes = rng.sample(standing(floor), 7)
    mover = Mover(
        start, frozenset(foe.square for foe in foes), threats=dict(enumerate(map(threatened, foes)))
    )
    most = distance(start, goal) + 3
    for path in (
        best_path(floor, mover, {goal.square: 0}, most),
        reachable(floor, mover, most).get(goal.square),
    ):
        found = path and (sum(len(step.provokes) for step in path), path[-1].cost)
        assert found == plain_best(mover, goal.square, most, 8)


@pytest.mark.parametrize("seed", range(0, 40, 4))
def test_a_path_does_not_depend_on_unknown_squares(seed):
    floor, rng = seeded(seed), random.Random(seed)
    start = rng.choice(standing(floor, 2) or standing(floor))
    known = SquareSet.of(floor.terrain.width, [*start.squares, *rng.sample(all_squares(floor), 48)])
    rows = [
        "".join(
            sign if known.has(Square(x, y)) else rng.choice("#.~") for x, sign in enumerate(row)
        )
        for y, row in enumerate(floor.terrain.rows)
    ]
    doors = tuple(floor.doors_in(known.squares()))
    other = floor_of(replace(floor.terrain, rows=tuple(rows), doors=doors), floor.open_doors)
    for space in (start, Space(start.x, start.y)):
        mover = Mover(space, known=known)
        assert dict(reachable(floor, mover, 9)) == dict(reachable(other, mover, 9))
        for goal in rng.sample(all_squares(floor), 8):
            assert best_path(floor, mover, {goal: 0}) == best_path(other, mover, {goal: 0})
            assert straight_path(floor, mover, goal, True) == straight_path(
                other, mover, goal, True
            )
