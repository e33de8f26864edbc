import subprocess
import sys

import pytest

from bot.grid.reach import flanks, is_within, spaces_around
from bot.grid.squares import Space
from tests.grid.sketches import at


@pytest.mark.parametrize(
    ("other", "least"),
    [("A1", 0), ("B2", 1), ("C1", 2), ("C3", 2), ("D2", 3), ("D3", 4), ("D4", 4)],
)
def test_the_least_reach_that_will_do(other, least):
    assert [is_within(at("A1"), at(other), n) for n in range(6)] == [n >= least for n in range(6)]


@pytest.mark.parametrize(
    ("one", "other", "target", "expected"),
    [
        (at("B3"), at("D3"), at("C3"), True),
        (at("B2"), at("D4"), at("C3"), True),
        (at("B2"), at("D3"), at("C3"), False),
        (at("B2"), at("D2"), at("C3"), False),
        (at("A2"), at("E4"), at("C3"), True),
        (at("A3"), at("B3"), at("C3"), False),
        (at("C3"), at("D3"), at("C3"), False),
        (at("B3"), at("E4"), at("C3", 2), True),
        (at("B2"), at("E4"), at("C3", 2), False),
        (at("B2"), at("E5"), at("C3", 2), True),
        (at("A2", 2), at("D4"), at("C3"), True),
    ],
)
def test_flanking(one, other, target, expected):
    assert flanks(one, other, target) == flanks(other, one, target) == expected


@pytest.mark.parametrize(
    ("target", "size", "reach", "count"),
    [(1, 1, 0, 0), (1, 1, 1, 8), (1, 1, 2, 24), (2, 1, 1, 12), (1, 2, 1, 12), (1, 1, 3, 36)],
)
def test_the_spaces_around_a_target(target, size, reach, count):
    assert len(set(spaces_around(Space(5, 5, target), size, reach))) == count


def test_reach_loads_no_geometry_library():
    code = "import sys, bot.grid.reach; assert not {'numpy', 'shapely'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
