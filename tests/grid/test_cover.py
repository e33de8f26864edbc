import pytest

from bot.grid.cover import Cover, cover, cover_from_point
from tests.grid.sketches import at, drawn, field


@pytest.mark.parametrize(
    ("layout", "attacker", "target", "is_melee", "expected"),
    [
        ("#### .... ####", "A2", "B2", True, Cover.NONE),
        ("#### .... ####", "A2", "D2", False, Cover.NONE),
        (".# ..", "A1", "B2", True, Cover.COVER),
        (".# ..", "A1", "B2", False, Cover.NONE),
        (".# #.", "A1", "B2", True, Cover.TOTAL),
        (".#.", "A1", "C1", False, Cover.TOTAL),
        (".+.", "A1", "C1", False, Cover.TOTAL),
        ("..... ...#.", "A1", "E2", False, Cover.COVER),
        ("..... ...#.", "E2", "A1", False, Cover.NONE),
        ("..... ..... ..#.. .....", "A1", "D3", False, Cover.PARTIAL),
        ("....o.", "A1", "F1", False, Cover.COVER),
        ("....o.", "F1", "A1", False, Cover.NONE),
        (".......o......", "A1", "N1", False, Cover.COVER),
        ("........o.......", "A1", "P1", False, Cover.NONE),
        (".o ..", "A1", "B2", True, Cover.NONE),
        ("...o", "A1", "D1", False, Cover.NONE),
    ],
)
def test_cover_from_the_ground(layout, attacker, target, is_melee, expected):
    assert cover(drawn(layout), at(attacker), at(target), is_melee) is expected


def test_a_creature_in_the_way_is_soft_cover():
    floor, archer, target = field(6, 3), at("A2"), at("E2")
    assert cover(floor, archer, target, False, [at("C2")]) is Cover.SOFT
    assert (
        cover(floor, archer, target, False, [archer, target, at("E3"), at("C1"), at("F2")])
        is Cover.NONE
    )
    assert cover(floor, archer, at("C2"), True, [at("B2")]) is Cover.SOFT
    assert cover(floor, archer, at("B3"), True, [at("B2"), at("A3")]) is Cover.NONE


def test_an_ogre_reaches_round_the_corner_that_covers_it():
    floor, ogre, rogue = drawn("..# ..# ..."), at("A1", 2), at("C3")
    assert cover(floor, rogue, ogre, True) is Cover.COVER
    assert cover(floor, ogre, rogue, True) is Cover.NONE


@pytest.mark.parametrize("y", [1, 0.98, 1.02])
def test_a_thin_wall_alongside_gives_no_cover(y):
    floor = field(4, 2, walls=[(0, y, 4, y)])
    assert cover(floor, at("A1"), at("B1"), True) is Cover.NONE
    assert cover(floor, at("A1"), at("D1"), False) is Cover.NONE
    assert cover(floor, at("A1"), at("A2"), True) is Cover.TOTAL


def test_the_end_of_a_thin_wall_is_a_corner():
    floor = field(3, 3, walls=[(1, 0, 1, 1)])
    assert cover(floor, at("A1"), at("B2"), True) is Cover.COVER
    assert cover(floor, at("A2"), at("B2"), True) is Cover.NONE


def test_cover_from_a_burst():
    floor = drawn("..... ...#. .....")
    assert cover_from_point(floor, at("A1").square, at("C2")) is Cover.NONE
    assert cover_from_point(floor, at("A1").square, at("E2")) is Cover.COVER
    assert cover_from_point(floor, at("C2").square, at("E2")) is Cover.TOTAL
    assert cover_from_point(drawn("...o."), at("A1").square, at("E1")) is Cover.COVER
