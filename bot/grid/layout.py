"""Reads the size of a map, and a map that is drawn in text."""

import re
import textwrap

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import normalise, shorten
from bot.grid.squares import Square
from bot.grid.terrain import Door, Ground, Terrain

DOOR = "+"

_SIZE = re.compile(r"([0-9]{1,9}) ?(?:[x×*, ]|by|por) ?([0-9]{1,9})")
_FENCE = re.compile(r"```(?:(?:mapa?|te?xt)\b)?", re.IGNORECASE)
_TYPED_BREAK = re.compile(r"\\[nN]")
_SPACED_OUT = re.compile(r"\S(?: \S)+")
# What keyboards and word processors put in place of the signs, and the quotes around a drawing.
_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("·•∙⋅。", Ground.FLOOR),
        **dict.fromkeys("♯█", Ground.WALL),
        **dict.fromkeys("\u02dc\u223c〜≈", Ground.DIFFICULT),
        **dict.fromkeys("O0°", Ground.OBSTACLE),
        **dict.fromkeys("\"'“”‘’«»\ufe0f"),
    }
)


def read_size(text: str) -> tuple[int, int]:
    """Return the columns and rows of a size such as `12x10`."""
    found = _SIZE.fullmatch(" ".join(normalise(text).lower().split()))
    if found is None:
        raise Refusal("not-a-map-size", text=shorten(text, limits.NAME_LENGTH))
    return require_size(int(found[1]), int(found[2]))


def require_size(width: int, height: int) -> tuple[int, int]:
    """Return the size, or refuse it if no map may have it."""
    if not (0 < width <= limits.MAP_SIDE and 0 < height <= limits.MAP_SIDE):
        size = f"{width}×{height}"
        raise Refusal("map-size-out-of-range", size=size, limit=limits.MAP_SIDE)
    return width, height


def require_within_limits(terrain: Terrain) -> Terrain:
    """Return the terrain, or refuse it if it is too large or has too many walls or doors."""
    require_size(terrain.width, terrain.height)
    if len(terrain.walls) > limits.MAP_WALLS:
        raise Refusal("too-many-walls", limit=limits.MAP_WALLS)
    if len(terrain.doors) > limits.MAP_DOORS:
        raise Refusal("too-many-doors", limit=limits.MAP_DOORS)
    return terrain


def empty(width: int, height: int) -> Terrain:
    return Terrain((Ground.FLOOR * width,) * height)


def read_layout(text: str) -> Terrain:
    """Return the terrain of a drawing. What a short or indented row leaves out is wall."""
    rows = _rows(text)
    if not rows:
        raise Refusal("layout-empty")
    width, _ = require_size(max(map(len, rows)), len(rows))
    doors = []
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign == DOOR:
                doors.append(Door.in_square(Square(x, y)))
            elif sign not in "".join(Ground):
                raise Refusal("layout-unknown-sign", sign=sign, row=y + 1)
    filled = (row.replace(DOOR, Ground.FLOOR).ljust(width, Ground.WALL) for row in rows)
    return require_within_limits(Terrain(tuple(filled), doors=tuple(doors)))


def _rows(text: str) -> list[str]:
    """Split a drawing into rows of signs, however its lines were broken."""
    text = normalise(text.translate(_LOOKALIKES))
    text = _FENCE.sub("", text).replace("`", "").expandtabs(1)
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    if len(lines) == 1:  # a command's option holds no line breaks
        lines = _split_line(lines[0])
    if all(_SPACED_OUT.fullmatch(line.strip()) for line in lines):
        return ["".join(line.split()) for line in lines]
    return [_without_spaces(row) for row in textwrap.dedent("\n".join(lines)).splitlines()]


def _split_line(line: str) -> list[str]:
    if not _TYPED_BREAK.search(line):
        return line.split()
    rows = [row.rstrip() for row in _TYPED_BREAK.split(line) if row.strip()]
    # A space beside `\n` is no indent if the rows line up without it.
    bare = [row.strip() for row in rows]
    return bare if len(set(map(len, bare))) == 1 else rows


def _without_spaces(row: str) -> str:
    """Return a row with its indent as wall, and the spaces within it as floor."""
    return row.lstrip().replace(" ", Ground.FLOOR).rjust(len(row), Ground.WALL)
