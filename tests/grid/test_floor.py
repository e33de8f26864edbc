import random

import pytest
import shapely

from bot.grid.floor import floor_of
from bot.grid.squares import Space, Square
from bot.grid.terrain import Door
from tests.grid.sketches import all_squares, at, drawn, field, names, seeded, squares, standing

ROOMS = "####### #..#..# #..+..# #..#..# #######"


def view(floor, name):
    seen = floor.in_sight(at(name))
    signs = "".join("x" if seen.has(square) else "-" for square in all_squares(floor))
    return " ".join(signs[n : n + seen.width] for n in range(0, len(signs), seen.width))


def test_a_room_is_seen_up_to_the_faces_of_its_walls_and_door():
    assert view(drawn(ROOMS), "B3") == "-xx---- xxxx--- xxxx--- xxxx--- -xx----"


def test_an_open_door_shows_what_is_behind_it():
    assert not drawn(ROOMS).sees(at("B3"), at("F3"))
    assert drawn(ROOMS, is_open=True).sees(at("B3"), at("F3"))


def test_nothing_is_seen_between_walls_that_meet_at_a_corner():
    floor = drawn("..#. ..#. ##.. ....")
    assert not floor.has_line_of_effect(at("B2"), at("C3"))
    assert view(floor, "B2") == "xxx- xxx- xx-- ----"


def test_a_corner_behind_a_thin_wall_is_no_peephole():
    floor = field(4, 2, walls=[(1.75, 0, 1.75, 2)])
    assert not floor.sees(at("B1"), at("C1"))
    assert view(floor, "B1") == "xx-- xx--"
    assert view(floor, "D1") == "--xx --xx"


def test_a_wall_through_a_centre_shows_its_square_only_if_nothing_is_before_it():
    assert view(field(3, 2, walls=[(1.5, 0, 1.5, 2)]), "A1") == "xx- xx-"
    assert view(field(3, 2, walls=[(1.2, 0, 1.2, 2), (1.5, 0, 1.5, 2)]), "A1") == "x-- x--"


def test_a_passage_narrower_than_a_square_is_not_blind():
    floor = field(4, 3, walls=[(0, 1.2, 4, 1.2), (0, 1.8, 4, 1.8)])
    assert floor.sees(at("A2"), at("D2"))
    assert view(floor, "A2") == "---- xxxx ----"


def test_a_crack_between_walls_is_closed():
    floor = field(6, 2, walls=[(3, 0, 3, 0.96), (3, 0.98, 3, 2)])
    assert not floor.sees(at("A1"), at("F1"))
    assert view(floor, "A1") == "xxx--- xxx---"


def test_a_big_creature_sees_from_any_of_its_squares():
    floor = drawn("..#.. .....")
    assert not floor.sees(at("B1"), at("D1"))
    assert floor.sees(at("A1", 2), at("D1"))


def test_someone_in_a_wall_or_off_the_map_sees_nothing():
    floor = drawn(".#.")
    assert view(floor, "B1") == "-x-"
    assert not floor.sees(at("A1"), at("B1"))
    assert not floor.sees(at("C1"), at("H8"))
    assert not floor.in_sight(at("H8")).bits


def test_what_fits():
    assert names(s.square for s in standing(drawn(".#+ ~o."))) == "A1 A2 B2 C2"
    assert drawn(".+ ..", is_open=True).fits(at("A1", 2))
    assert not field(2, 2).fits(at("B1", 2))
    assert not field(2, 2).fits(Space(-1, 0))
    assert not field(2, 2, walls=[(1, 0, 1, 1)]).fits(at("A1", 2))
    assert field(2, 2, walls=[(0, 0.4, 0.4, 0)]).fits(at("A1", 2))
    assert not field(2, 2, walls=[(0, 1, 1, 0)]).fits(at("A1"))


def test_walls_that_make_no_sense_are_harmless():
    floor = field(3, 1, walls=[(1, 1, 1, 1), (50, 50, 60, 60), (2, -1e30, 2, 1e30)])
    assert view(floor, "A1") == "xx-"


def test_doors_are_found_by_their_squares():
    floor = drawn("...+ .... ....", doors=[(1, 0.99, 1, 2.01)])
    thin, square = floor.terrain.doors
    assert names(floor.door_squares(thin)) == "A2 B2"
    assert names(floor.door_squares(square)) == "D1"
    assert floor.doors_in(squares("B2 D1")) == [thin, square]
    assert floor.doors_in(squares("A1 C1")) == []


def test_opening_a_door_keeps_the_plan():
    closed = drawn(ROOMS)
    opened = floor_of(closed.terrain, frozenset({Door.in_square(Square(3, 2))}))
    assert opened.plan is closed.plan
    assert opened.sees(at("B3"), at("F3"))
    assert floor_of(closed.terrain, frozenset()) is closed


def plain_sight(floor):
    """Return a test of sight that tries every line against every wall."""
    terrain = floor.terrain
    closed = [door for door in terrain.doors if door not in floor.open_doors]
    thin = [*terrain.walls, *(door.line for door in closed if not door.fills_square)]
    walls = shapely.GeometryCollection(
        [shapely.LineString([line[:2], line[2:]]) for line in thin if line[:2] != line[2:]]
        + [shapely.box(*door.line) for door in closed if door.fills_square]
        + [
            shapely.box(x, y, x + 1, y + 1)
            for x, y in all_squares(floor)
            if terrain.rows[y][x] == "#"
        ]
    )
    tree = shapely.STRtree(list(walls.geoms))

    def clear(lines):
        stopped = set(tree.query(shapely.linestrings(lines), predicate="intersects")[0])
        return [line for n, line in enumerate(lines) if n not in stopped]

    def corners(x, y):
        middle, insets = (x + 0.5, y + 0.5), (1 / 32, 31 / 32)
        return [
            b for _, b in clear([(middle, (x + i, y + j)) for i in insets for j in insets])
        ] or [middle]

    points = {space: corners(*space.square) for space in standing(floor)}
    return lambda a, b: a == b or bool(clear([(p, q) for p in points[a] for q in points[b]]))


@pytest.mark.parametrize("seed", range(16))
def test_sight_is_as_the_rule_reads_and_the_same_both_ways(seed):
    floor = seeded(seed)
    spaces, plainly_sees = standing(floor), plain_sight(floor)
    viewers = random.Random(seed).sample(spaces, 5)
    # `sees` is asked first, as afterwards it would answer from what `in_sight` has kept.
    sees = {(a, b): floor.sees(a, b) for a in viewers for b in spaces}
    for (a, b), answer in sees.items():
        assert answer == plainly_sees(a, b), (a, b)
        assert answer == floor.in_sight(a).has(b.square) == floor.in_sight(b).has(a.square), (a, b)
