"""Tells what kind of map a file holds, and reads it into a `Blueprint`."""

import re
from dataclasses import field, replace
from pathlib import PurePosixPath

from bot.core import images, limits
from bot.core.refusal import Refusal
from bot.core.text import decode, one_line
from bot.core.value import Value
from bot.features.maps.making import Blueprint
from bot.grid import layout

_SIZE_IN_NAME = re.compile(r"(?<![0-9])([0-9]{1,5})[ _-]?[x×][ _-]?([0-9]{1,5})(?![0-9])", re.I)
_JSON = re.compile(rb"[\xef\xbb\xbf\xfe\xff\x00\s]{0,99}\{")  # after any byte order mark
_LONGEST_LAYOUT = 1 << 18  # in bytes
_SQUARE_ENOUGH = 1.05  # the ratio of a square's sides, past which the GM is warned


class MapFile(Value):
    """A file that has been read, but whose picture is still as it came.

    Decoding is a step of its own, so that an export need not be in memory meanwhile.
    """

    without_picture: Blueprint
    picture: bytes = field(default=b"", repr=False)
    span: tuple[float, float] = (0, 0)  # the squares that the picture covers

    def blueprint(self) -> Blueprint:
        if not self.picture:
            return self.without_picture
        from bot.features.maps.uploads import pictures  # its library is large

        return replace(self.without_picture, picture=pictures.fitted(self.picture, *self.span))


def read(filename: str, data: bytes, size: tuple[int, int] | None) -> MapFile:
    """Read a picture, a Universal VTT export or a layout. `size` is what the GM gave, if any."""
    path = PurePosixPath(filename)
    name = one_line(re.sub(r"[\W_]+", " ", _SIZE_IN_NAME.sub(" ", path.stem)))
    if images.format_of(data):
        return _from_picture(name, data, size, path.stem)
    if _JSON.match(data):
        found = _from_export(name, data)
    elif path.suffix.lower() == ".txt" and len(data) <= _LONGEST_LAYOUT:
        found = MapFile(Blueprint(layout.read_layout(decode(data)), name))
    else:
        raise Refusal("not-a-map-file")
    terrain = found.without_picture.terrain
    if size not in (None, (terrain.width, terrain.height)):
        raise Refusal("map-file-has-size", size=f"{terrain.width}×{terrain.height}")
    return found


def _from_export(name: str, data: bytes) -> MapFile:
    from bot.features.maps.uploads import universal_vtt  # its libraries are large

    export = universal_vtt.read(data)
    blueprint = Blueprint(export.terrain, name, open_doors=export.open_doors)
    return MapFile(blueprint, export.picture, export.span)


def _from_picture(name: str, data: bytes, size: tuple[int, int] | None, stem: str) -> MapFile:
    from bot.features.maps.uploads import pictures

    pixels = pictures.measure(data)
    size = size or _size_in(stem, pixels)
    blueprint = Blueprint(layout.empty(*size), name, is_stretched=not _suits(size, pixels))
    return MapFile(blueprint, data, size)


def _size_in(stem: str, pixels: tuple[int, int]) -> tuple[int, int]:
    """Return the size in a file's name, which may also count pixels or give the rows first."""
    found = ((int(a), int(b)) for a, b in _SIZE_IN_NAME.findall(stem))
    sizes = [each for each in found if 0 < min(each) <= max(each) <= limits.MAP_SIDE]
    if not sizes:
        raise Refusal("map-picture-needs-size")
    either_way = (*sizes, *((rows, columns) for columns, rows in sizes))
    return next((each for each in either_way if _suits(each, pixels)), sizes[0])


def _suits(size: tuple[int, int], pixels: tuple[int, int]) -> bool:
    across, down = pixels[0] / size[0], pixels[1] / size[1]
    return max(across, down) <= min(across, down) * _SQUARE_ENOUGH
