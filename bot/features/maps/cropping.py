"""Chooses the part of a map that a picture shows, from what its audience may see."""

from collections.abc import Sequence
from functools import reduce

from bot.features.maps.picture import Frame, ShownToken
from bot.grid.squares import Space, Square, SquareSet, distance

# With more squares than this, a token's letters cannot be read on a phone.
MOST_COLUMNS, MOST_ROWS = 18, 14
_LEAST_COLUMNS, _LEAST_ROWS = 13, 10
_MARGIN = 2


def bounds_of(squares: SquareSet, tokens: Sequence[ShownToken]) -> Frame:
    """Return the smallest frame that holds the squares and the tokens, of which there is one."""
    frames = [Frame.of(each.space) for each in tokens]
    if bits := squares.bits:
        width, columns = squares.width, 0
        top, bottom = _lowest(bits) // width, (bits.bit_length() - 1) // width + 1
        for y in range(top, bottom):
            columns |= bits >> (y * width) & ((1 << width) - 1)
        frames.append(Frame(_lowest(columns), top, columns.bit_length(), bottom))
    return reduce(Frame.union, frames)


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def around_the_action(
    bounds: Frame,
    tokens: Sequence[ShownToken],
    last_move: Sequence[Square],
    marked: Sequence[Square],
) -> Frame:
    """Return a frame around whoever is up or last moved, with as much else as can be read.

    The nearest creatures come first, and then the last move and the `marked` squares.
    """
    if not tokens:
        return bounds
    moved = last_move[-1] if last_move else None
    focus = min(tokens, key=lambda t: (not t.is_up, t.space.square != moved, not t.is_party))
    standing = (each for each in tokens if not each.is_down)
    nearest = sorted(standing, key=lambda each: distance(each.space, focus.space))
    squares = (Space(*each) for each in (*reversed(last_move), *marked))
    frame = Frame.of(focus.space)
    for space in (*(each.space for each in nearest), *squares):
        wider = frame.union(Frame.of(space))
        if wider.columns <= MOST_COLUMNS and wider.rows <= MOST_ROWS:
            frame = wider
    columns = min(max(frame.columns + 2 * _MARGIN, _LEAST_COLUMNS), MOST_COLUMNS)
    rows = min(max(frame.rows + 2 * _MARGIN, _LEAST_ROWS), MOST_ROWS)
    left, right = _widened(frame.left, frame.right, columns, bounds.left, bounds.right)
    top, bottom = _widened(frame.top, frame.bottom, rows, bounds.top, bounds.bottom)
    return Frame(left, top, right, bottom)


def _widened(start: int, end: int, length: int, lowest: int, highest: int) -> tuple[int, int]:
    """Return a range of that length around another, moved or cut to lie within the limits."""
    length = min(length, highest - lowest)
    start = max(lowest, min((start + end - length) // 2, highest - length))
    return start, start + length
