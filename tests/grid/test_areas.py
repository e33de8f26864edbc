import random
from collections import Counter

import pytest

from bot.grid.areas import burst, cone, line, placings
from bot.grid.squares import Space, Square
from tests.grid.sketches import all_squares, at, drawn, field, seeded, squares, standing

OPEN = field(21, 21)
CASTER = Space(10, 10)


def counts(numbers):
    return [count for _, count in sorted(Counter(numbers).items())]


@pytest.mark.parametrize("is_spread", [False, True])
@pytest.mark.parametrize(
    ("radius", "total", "rows"),
    [
        (1, 4, [1]),
        (2, 12, [2, 1]),
        (3, 24, [3, 2, 1]),
        (4, 44, [4, 3, 3, 1]),
        (6, 96, [6, 5, 5, 4, 3, 1]),
    ],
)
def test_the_templates_of_a_burst(radius, total, rows, is_spread):
    area = burst(OPEN, Square(10, 10), radius, is_spread)
    assert len(area) == total
    assert counts(y for x, y in area if x >= 10 and y >= 10) == rows


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (0, 1), (-1, 0), (0, -1)])
@pytest.mark.parametrize(("length", "rows"), [(3, [1, 3, 3]), (6, [2, 4, 6, 8, 6, 2])])
def test_the_templates_of_a_straight_cone(dx, dy, length, rows):
    area = cone(OPEN, CASTER, Square(10 + 5 * dx + dy, 10 + 5 * dy), length)
    assert Counter((x - 10) * dx + (y - 10) * dy for x, y in area) == dict(enumerate(rows, 1))


@pytest.mark.parametrize(("dx", "dy"), [(1, 1), (-1, 1), (1, -1), (-1, -1)])
@pytest.mark.parametrize(("length", "rows"), [(3, [3, 2, 1]), (6, [6, 5, 5, 4, 3, 1])])
def test_the_templates_of_a_diagonal_cone(dx, dy, length, rows):
    area = cone(OPEN, CASTER, Square(10 + 3 * dx, 10 + 4 * dy), length)
    assert Counter((y - 10) * dy for _, y in area) == dict(enumerate(rows, 1))
    assert all((x - 10) * dx > 0 for x, _ in area)


def test_an_area_aimed_at_its_caster_is_empty():
    assert (
        cone(OPEN, CASTER, CASTER.square, 3) == line(OPEN, CASTER, CASTER.square, 3) == frozenset()
    )


def test_a_spread_turns_the_corner_that_stops_a_burst():
    floor = drawn("..#. ..#. ....")
    assert Square(3, 1) not in burst(floor, Square(1, 1), 4)
    assert burst(floor, Square(1, 1), 4, is_spread=True) == squares("A1 B1 A2 B2 A3 B3 C3 D3")
    assert burst(drawn("..+."), Square(1, 0), 4, is_spread=True) == squares("A1 B1")


def test_a_burst_on_a_wall_keeps_to_one_side():
    assert burst(field(4, 2, walls=[(2, 0, 2, 2)]), Square(2, 1), 1) == squares("C1 C2")
    assert burst(drawn(".# .#"), Square(1, 1), 1) == squares("A1 A2")
    assert burst(drawn(".# #."), Square(1, 1), 1) == squares("B2")
    assert burst(drawn("## ##"), Square(1, 1), 1) == frozenset()


def test_a_line_goes_on_until_a_barrier():
    assert line(OPEN, at("A1"), Square(2, 0), 4) == squares("B1 C1 D1 E1")
    assert line(OPEN, at("A1"), Square(1, 1), 6) == squares("B2 C3 D4 E5")
    assert line(OPEN, at("A1"), Square(4, 2), 4) == squares("B2 C2 D2 D3")
    assert line(drawn("...#.."), at("A1"), Square(5, 0), 12) == squares("B1 C1")
    assert line(field(3, 1), at("A1"), Square(1, 0), 12) == squares("B1 C1")
    assert line(drawn("... ..# ..."), at("A1"), Square(2, 2), 6) == squares("B2 C3")
    assert line(drawn("... ..# .#."), at("A1"), Square(2, 2), 6) == squares("B2")


def test_the_placings_of_a_burst():
    assert len(list(placings(OPEN, "burst", 4, at("A1"), CASTER, None))) == 44
    assert [origin for origin, _ in placings(OPEN, "burst", 2, at("A11"), CASTER, 8)] == [
        (9, 10),
        (9, 11),
    ]
    assert not list(
        placings(field(6, 3, walls=[(3, 0, 3, 3)]), "spread", 4, at("A2"), at("D2"), None)
    )


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("shape", "make", "size"), [("cone", cone, 3), ("cone", cone, 6), ("line", line, 9)]
)
def test_placings_are_all_the_areas_that_hold_the_target(seed, shape, make, size):
    floor = seeded(seed, 7, 6)
    caster, target = random.Random(seed).sample(standing(floor), 2)
    found = list(placings(floor, shape, size, caster, target, None))
    areas = {make(floor, caster, toward, size) for toward in all_squares(floor)}
    assert all(make(floor, caster, toward, size) == area for toward, area in found)
    assert Counter(area for _, area in found) == Counter(a for a in areas if target.square in a)


@pytest.mark.parametrize("x", [3, 2.75, 3.25])
def test_no_area_passes_a_thin_wall(x):
    floor = field(6, 5, walls=[(x, 0, x, 5)])
    for caster in (at("C3"), at("A1")):
        for toward in all_squares(floor):
            area = (
                cone(floor, caster, toward, 3)
                | cone(floor, caster, toward, 6)
                | line(floor, caster, toward, 6)
            )
            assert all(square.x < 3 for square in area)
