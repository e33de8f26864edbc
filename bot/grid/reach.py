"""Decides what is within a creature's reach, and who flanks. Walls play no part."""

from bot.grid.squares import Space, distance, gap


def is_within(a: Space, b: Space, reach: int) -> bool:
    """Tell whether two spaces are within a reach. One of 2 takes in the second diagonal."""
    return (max(gap(a, b)) if reach == 2 else distance(a, b)) <= reach


def flanks(one: Space, other: Space, target: Space) -> bool:
    """Tell whether a line between a square of each of two spaces crosses the target's space.

    It must cross two opposite borders, and a corner belongs to both of the borders that meet there.
    """
    # In half squares from the target's centre, so that all is whole.
    cx, cy = 2 * target.x + target.size - 1, 2 * target.y + target.size - 1
    ones, others = ([(2 * x - cx, 2 * y - cy) for x, y in s.squares] for s in (one, other))
    return any(
        _crosses_sides(ax, ay, bx, by, target.size) or _crosses_sides(ay, ax, by, bx, target.size)
        for ax, ay in ones
        for bx, by in others
    )


def spaces_around(target: Space, size: int, reach: int) -> list[Space]:
    """Return every space of a size that has the target within reach and does not overlap it."""
    offsets = range(1 - size - reach, target.size + reach)
    spaces = (Space(target.x + x, target.y + y, size) for y in offsets for x in offsets)
    return [s for s in spaces if gap(s, target) != (0, 0) and is_within(s, target, reach)]


def spaces_over(target: Space, size: int) -> list[Space]:
    """Return every space of a size that overlaps the target."""
    offsets = range(1 - size, target.size)
    return [Space(target.x + x, target.y + y, size) for y in offsets for x in offsets]


def _crosses_sides(ax: int, ay: int, bx: int, by: int, half: int) -> bool:
    """Tell whether a line crosses the left and right sides of a box around the origin."""
    run = bx - ax
    return (
        min(ax, bx) < -half
        and max(ax, bx) > half
        and all(abs(ay * run + (x - ax) * (by - ay)) <= half * abs(run) for x in (-half, half))
    )
