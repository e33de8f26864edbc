import pytest

from bot.grid.squares import Space, Square, SquareSet, distance, gap, square_named


@pytest.mark.parametrize(
    ("name", "x", "y"), [("A1", 0, 0), ("Z9", 25, 8), ("AA1", 26, 0), ("GR200", 199, 199)]
)
def test_a_square_has_one_name(name, x, y):
    assert Square(x, y).name == name
    assert square_named(name) == (x, y)


@pytest.mark.parametrize("text", ["c4", " C4 ", "c 4", "C-4"])
def test_a_name_is_read_as_it_is_typed(text):
    assert square_named(text) == (2, 3)


@pytest.mark.parametrize("text", ["", "C", "4", "C0", "4C", "AAA1", "Ñ1", "C4 D4", "C1000"])
def test_other_text_names_no_square(text):
    assert square_named(text) is None


def test_every_second_diagonal_counts_twice():
    assert [distance(Space(0, 0), Space(n, n)) for n in range(6)] == [0, 1, 3, 4, 6, 7]
    assert distance(Space(0, 0), Space(5, 2)) == 6


def test_big_spaces_are_measured_from_their_nearest_squares():
    ogre = Space(2, 2, 2)
    assert ogre.squares == [(2, 2), (3, 2), (2, 3), (3, 3)]
    assert ogre.at(Square(0, 1)) == Space(0, 1, 2)
    assert gap(ogre, Space(3, 3)) == (0, 0)
    assert gap(ogre, Space(6, 0)) == gap(Space(6, 0), ogre) == (3, 2)


def test_a_set_of_squares_joins_and_parts():
    one, other = (
        SquareSet.of(3, [Square(2, 0), Square(0, 1)]),
        SquareSet.of(3, [Square(0, 1), Square(1, 4)]),
    )
    assert list(one.union(other).squares()) == [(2, 0), (0, 1), (1, 4)]
    assert list(one.without(other).squares()) == [(2, 0)]
    assert list(SquareSet(3).squares()) == []


@pytest.mark.parametrize("square", [Square(3, 0), Square(-1, 1), Square(0, -1), Square(0, 9)])
def test_a_set_has_nothing_off_the_map(square):
    assert not SquareSet(3, 0b111111).has(square)
