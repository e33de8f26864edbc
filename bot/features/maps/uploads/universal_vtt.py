"""Reads a Universal VTT export, which is JSON with a map's walls, doors and picture."""

import binascii
import codecs
import io
import re
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.grid import cutting, layout
from bot.grid.terrain import Door, Segment, Terrain

_IMAGE = re.compile(rb'"image"\s{0,99}:\s{0,99}"(?:data:[^",]{0,99},)?')
_PIECE = 1 << 20  # of Base64, decoded at a time so that other threads get their turn
# These bound the JSON around the picture, at about three times what the most walls need.
_MOST_BYTES, _MOST_VALUES = 8 << 20, 400_000

_Length = Annotated[float, Field(ge=-1e6, le=1e6)]


@dataclass(slots=True)
class _Point:
    x: _Length
    y: _Length


_Line = Annotated[list[_Point], Field(fail_fast=True)]


@dataclass
class _Resolution:
    map_size: _Point
    map_origin: _Point | None = None


@dataclass
class _Portal:
    bounds: Annotated[_Line, Field(min_length=2)]
    closed: bool = True


@dataclass
class _Export:
    resolution: _Resolution
    line_of_sight: Annotated[list[_Line], Field(fail_fast=True)] | None = None
    objects_line_of_sight: Annotated[list[_Line], Field(fail_fast=True)] | None = None
    portals: Annotated[list[_Portal], Field(fail_fast=True)] | None = None


_EXPORT = TypeAdapter(_Export)


class Export(Value):
    """What an export holds. `span` is the squares that its picture covers, perhaps not whole."""

    terrain: Terrain
    open_doors: tuple[Door, ...]
    span: tuple[float, float]
    picture: bytes = field(repr=False)  # empty if it has none


def read(data: bytes) -> Export:
    """Read an export, keeping only the walls and doors that lie on its picture."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    # The picture is nearly all of the file, and a JSON parser would copy it several times.
    start = end = found.end() if (found := _IMAGE.search(data)) else 0
    if found and (end := data.find(b'"', start)) < 0:
        raise Refusal("map-file-cut-short")
    if len(data) - (end - start) > _MOST_BYTES:
        raise Refusal("too-many-walls", limit=limits.MAP_WALLS)
    export = _parsed((data[:start] + data[end:]).removeprefix(codecs.BOM_UTF8))
    origin, size = export.resolution.map_origin or _Point(0, 0), export.resolution.map_size
    span = round(size.x, 2), round(size.y, 2)
    width, height = layout.require_size(*map(ceil, span))

    def on_map(lines: list[list[_Point]]) -> list[Segment]:
        x, y = origin.x, origin.y
        pairs = (pair for line in lines for pair in pairwise(line))
        segments = [(a.x - x, a.y - y, b.x - x, b.y - y) for a, b in pairs]
        return cutting.clipped(segments, width, height)

    portals = export.portals or []
    walls = on_map((export.line_of_sight or []) + (export.objects_line_of_sight or []))
    doors = on_map([each.bounds for each in portals])
    opened = on_map([each.bounds for each in portals if not each.closed])
    terrain = Terrain(layout.empty(width, height).rows, tuple(walls), tuple(map(Door, doors)))
    layout.require_within_limits(terrain)
    return Export(terrain, tuple(map(Door, opened)), span, _decoded(data, start, end))


def _parsed(text: bytes) -> _Export:
    if sum(map(text.count, b",[{")) > _MOST_VALUES:
        raise Refusal("too-many-walls", limit=limits.MAP_WALLS)
    try:
        return _EXPORT.validate_json(text)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
    if first["type"] == "json_invalid":
        raise Refusal("map-file-cut-short")
    if not first["loc"] or (first["type"], first["loc"]) == ("missing", ("resolution",)):
        raise Refusal("not-a-map-file")
    raise Refusal("map-file-bad-field", field=".".join(map(str, first["loc"])))


def _decoded(data: bytes, start: int, end: int) -> bytes:
    """Return the bytes that a part of the file spells in Base64."""
    picture, text = io.BytesIO(), memoryview(data)[start:end]
    try:
        if data.find(b"\\", start, end) >= 0:  # some writers escape slashes, or break the lines
            return binascii.a2b_base64(from_json(b"".join((b'"', text, b'"'))))
        for at in range(0, len(text), _PIECE):
            picture.write(binascii.a2b_base64(text[at : at + _PIECE]))
    except ValueError:
        raise Refusal("map-picture-damaged") from None
    return picture.getvalue()
