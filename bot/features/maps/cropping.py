"""Chooses the part of a map that a picture shows, from what its audience may see."""

from collections.abc import Sequence
from functools import lru_cache, reduce

from bot.features.maps.picture import Frame, ShownToken
from bot.grid.squares import Space, Square, SquareSet, distance

# With more squares than this, a token's letters cannot be read on a phone.
MOST_COLUMNS, MOST_ROWS = 18, 14
_LEAST_COLUMNS, _LEAST_ROWS = 13, 11
_SMALL_MAP_COLUMNS, _SMALL_MAP_ROWS = 16, 12  # shown whole, so that the picture holds still
_MARGIN = 1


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


def with_border(frame: Frame, width: int, height: int) -> Frame:
    """Return a frame with one more square on each side, as far as the map goes."""
    left, top, right, bottom = frame
    return Frame(max(left - 1, 0), max(top - 1, 0), min(right + 1, width), min(bottom + 1, height))


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


@lru_cache(maxsize=64)  # every command at the table asks twice, and few change the answer
def around_the_action(
    bounds: Frame,
    tokens: Sequence[ShownToken],
    last_move: Sequence[Square],
    marked: Sequence[Square],
) -> Frame:
    """Return a frame around whoever is up or last moved, with as much else as can be read.

    The nearest creatures come first, and then the last move and the `marked` squares.
    """
    if not tokens or (bounds.columns <= _SMALL_MAP_COLUMNS and bounds.rows <= _SMALL_MAP_ROWS):
        return bounds
    standing = [each for each in tokens if not each.is_down]
    focus = _focus(standing or tokens, last_move[-1] if last_move else None)
    nearest = sorted(
        standing, key=lambda t: (not (t.is_up and t.is_party), distance(t.space, focus.space))
    )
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


def _focus(tokens: Sequence[ShownToken], moved_to: Square | None) -> ShownToken:
    """Return whoever is up and nearest to a foe, or else the last to move, or one of the party."""
    up = [each for each in tokens if each.is_up]
    movers = [each for each in up or tokens if each.space.square == moved_to]
    spaces = {side: [t.space for t in tokens if t.is_party is side] for side in (True, False)}

    def distance_to_foe(token: ShownToken) -> int:
        own = token.space
        return min((distance(own, each) for each in spaces[not token.is_party]), default=0)

    return min(movers or up or [t for t in tokens if t.is_party] or tokens, key=distance_to_foe)


def _widened(start: int, end: int, length: int, lowest: int, highest: int) -> tuple[int, int]:
    """Return a range of that length around another, moved or cut to lie within the limits."""
    length = min(length, highest - lowest)
    start = max(lowest, min((start + end - length) // 2, highest - length))
    return start, start + length
