"""Sizes and drawings, as people type and paste them."""

import pytest

from bot.core.refusal import Refusal
from bot.grid.cutting import Patch, clipped
from bot.grid.layout import read_layout, read_size
from bot.grid.squares import Square
from bot.grid.terrain import Door, Terrain

ROOM = Terrain(("#####", "#....", "#~o.#"), doors=(Door.in_square(Square(4, 1)),))


@pytest.mark.parametrize(
    "typed",
    [
        "#####\n#...+\n#~o.#",
        "#####\r\n#...+\r\n#~o.#\r\n",
        "##### #...+ #~o.#",
        r"#####\n#...+\n#~o.#",
        r"##### \n #...+ \n #~o.#",
        "```\n#####\n#...+\n#~o.#\n```",
        "```map\n#####\n#...+\n#~o.#\n```",
        "``` ##### #...+ #~o.# ```",
        "`##### #...+ #~o.#`",
        "“##### #…+ #\u02dcO.#”",
        "\ufeff#####\xa0#···+\xa0#~0.#",
        "\n    #####  \n\n    #...+\n    #~o.#\n",
        "# # # # #\n# . . . +\n# ~ o . #",
        "#\t#\t#\t#\t#\n#\t.\t.\t.\t+\n#\t~\to\t.\t#",
        "#####\n#   +\n#~o #",
        "#\n#...+\n ~o.",
    ],
)
def test_a_drawing_is_read_however_it_was_pasted(typed):
    assert read_layout(typed) == ROOM


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "layout-empty"),
        ("``` ```", "layout-empty"),
        ("### #A#", "layout-unknown-sign"),
        ("." * 201, "map-size-out-of-range"),
        (".. " * 201, "map-size-out-of-range"),
        (("+" * 100 + " ") * 11, "too-many-doors"),
    ],
)
def test_a_drawing_that_is_no_map_is_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        read_layout(typed)


@pytest.mark.parametrize("typed", ["12x10", " 12 X 10 ", "12×10", "12*10", "12 by 10", "12 por 10"])
def test_a_size_is_columns_and_then_rows(typed):
    assert read_size(typed) == (12, 10)


@pytest.mark.parametrize("typed", ["12", "x", "-3x4", "1.5x2", "0x4", "201x4", "9" * 5000 + "x2"])
def test_any_other_size_is_refused(typed):
    with pytest.raises(Refusal):
        read_size(typed)


def test_walls_are_cut_at_the_edge_of_the_map():
    walls = [(-2, 1, 2, 1), (9, 9, 12, 9), (0, 0, 0, 2), (0, 0, 0, 2), (1, 1, 1, 1), (-1, 1, 1, -1)]
    assert sorted(clipped(walls, 4, 4)) == [(0, 0, 0, 2), (0, 1, 2, 1)]


def test_a_patch_cuts_the_wall_between_two_of_its_squares():
    left, pieces = Patch([Square(1, 1), Square(2, 1)]).cut([(2, 0, 2, 4)])
    assert (left, pieces) == ([(2, 0, 2, 1), (2, 2, 2, 4)], [(2, 1, 2, 2)])


@pytest.mark.parametrize("wall", [(2, 0, 2, 4), (1.97, 0, 1.97, 4)])
def test_a_patch_leaves_a_wall_that_only_runs_along_it(wall):
    assert Patch([Square(1, 1)]).cut([wall]) == ([wall], [])
