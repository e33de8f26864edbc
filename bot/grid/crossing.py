"""Tells a line that crosses a barrier from one that only runs along it or touches its corner."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.grid.barriers import Point
from bot.grid.terrain import Segment

_LEFT, _RIGHT = 1, 2


class End(NamedTuple):
    """An end of a line. It may lie on a barrier, so a point near it says on which side."""

    point: Point
    home: Point


def first_crossing(start: End, end: End, barriers: Iterable[Segment]) -> float | None:
    """Return how far along a line, from 0 to 1, it first crosses a barrier, or None.

    The barriers must be ones that touch it. Wherever it is in unbroken contact with them, it
    crosses if they branch off to both sides.
    """
    sides, reached = 0, -1.0
    for begins, ends, side in sorted(_contact(start, end, barrier) for barrier in barriers):
        sides = side if begins > reached else sides | side
        reached = max(reached, ends)
        if sides == _LEFT | _RIGHT:
            return begins
    return None


def _contact(start: End, end: End, barrier: Segment) -> tuple[float, float, int]:
    """Return from where to where a barrier touches a line, and the sides that it leaves by."""
    ahead = _from(start.point, end.point)
    a, b = _from(start.point, barrier[:2]), _from(start.point, barrier[2:])
    length = _dot(ahead, ahead)
    if not length:
        return 0, 0, _sides((a, b), _from(end.point, end.home), _from(start.point, start.home))
    if turn := _cross(ahead, _from(a, b)):
        first = last = _cross(a, b) / turn
    else:
        first, last = sorted((_dot(a, ahead) / length, _dot(b, ahead) / length))
        first, last = max(first, 0), min(last, 1)
    sides = 0
    if first == 0:
        sides |= _sides((a, b), ahead, _from(start.point, start.home), ignored=ahead)
    if last == 1:
        back = _from(end.point, start.point)
        branches = _from(ahead, a), _from(ahead, b)
        sides |= _sides(branches, _from(end.point, end.home), back, ignored=back)
    if turn and 0 < first < 1:
        for branch in (a, b):
            if offset := _cross(ahead, branch):
                sides |= _LEFT if offset > 0 else _RIGHT
    return first, last, sides


def _sides(branches: Iterable[Point], out: Point, back: Point, ignored: Point = (0, 0)) -> int:
    """Return the sides on which branches leave a bend, where a way comes in and goes out."""
    sides = 0
    for branch in branches:
        if branch == (0, 0) or (not _cross(branch, ignored) and _dot(branch, ignored) > 0):
            continue
        after, before = _cross(out, branch) > 0, _cross(branch, back) > 0
        is_left = after and before if _cross(out, back) >= 0 else after or before
        sides |= _LEFT if is_left else _RIGHT
    return sides


def _from(a: Point, b: Point) -> Point:
    return b[0] - a[0], b[1] - a[1]


def _cross(a: Point, b: Point) -> float:
    return a[0] * b[1] - a[1] * b[0]


def _dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]
