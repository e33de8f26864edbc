"""Makes the small copy of a map's picture that is kept, with a whole number of pixels a square.

libvips shrinks a picture while it reads it, so most pictures are never in memory at full size. No
colour crosses the edge of a square, so that a square in sight gives nothing away of the next.
"""

from math import ceil, isqrt, sqrt
from typing import Any

import pyvips

from bot.core import images, limits
from bot.core.refusal import Refusal

_MOST_BYTES_HELD = 100 << 20  # by the decoder of a picture that cannot be read row by row
_LONGEST_SIDE = 30_000  # as a decoder holds many whole rows
_BLOCK = 8  # the side of the blocks that a JPEG encodes apart
_RIFF_HEADER = 12  # bytes
_MILLION = 1_000_000
_BACKGROUND = [32, 32, 36]  # where the picture is transparent
_QUALITY = 80

pyvips.cache_set_max(0)
pyvips.concurrency_set(1)


def measure(content: bytes) -> tuple[int, int]:
    """Return a picture's width and height when upright, or refuse one that cannot be used."""
    header = _opened(content)
    width, height, held = header.width, header.height, _bytes_a_pixel(header, content)
    size = f"{width}×{height}"
    if width * height > limits.MAP_PIXELS or max(width, height) > _LONGEST_SIDE:
        most = limits.MAP_PIXELS // _MILLION
        raise Refusal("map-picture-too-large", size=size, limit=most, side=_LONGEST_SIDE)
    if width * height * held > _MOST_BYTES_HELD:
        raise Refusal(
            "map-picture-too-heavy", size=size, limit=_MOST_BYTES_HELD // held // _MILLION
        )
    return (height, width) if _is_on_its_side(header) else (width, height)


def fitted(content: bytes, columns: float, rows: float) -> bytes:
    """Return a JPEG of a picture that spans so many squares. A part of a square is filled out."""
    (across, down), width, height = measure(content), ceil(columns), ceil(rows)
    side = min(
        round(max(across / columns, down / rows)),
        limits.SQUARE_PIXELS_KEPT,
        isqrt(limits.MAP_PIXELS_KEPT // (width * height)),
    )
    side = max(_BLOCK, side - side % _BLOCK)
    try:
        small = _scaled(content, ceil(columns * side), ceil(rows * side))
        whole = small.embed(0, 0, width * side, height * side, background=_BACKGROUND)
        return bytes(whole.jpegsave_buffer(Q=_QUALITY, subsample_mode="off", keep="none"))
    except pyvips.Error:
        raise Refusal("map-picture-damaged") from None


def _scaled(content: bytes, width: int, height: int) -> Any:
    """Return the picture upright and at that size, with each pixel the mean of those it covers."""
    image = _opened(content)
    if _is_on_its_side(image):
        width, height = height, width
    if images.format_of(content) == "webp":  # which is held whole, at the size asked for
        needed = max(width / image.width, height / image.height)
        most = sqrt(limits.MAP_PIXELS_KEPT / (image.width * image.height))
        image = _opened(content, scale=min(1, needed, most))
    image = image.colourspace("srgb")
    if image.hasalpha():
        image = image.flatten(background=_BACKGROUND)
    # Pixels are repeated up to a whole multiple of the size, and then averaged in blocks.
    across, down = ceil(image.width / width), ceil(image.height / height)
    x, y = width * across / image.width, height * down / image.height
    repeated = image.affine(
        (x, 0, 0, y),
        interpolate=pyvips.Interpolate.new("nearest"),
        oarea=(0, 0, width * across, height * down),
        idx=-0.5 / x,
        idy=-0.5 / y,
        extend="copy",
    )
    small = repeated.shrink(across, down)
    # Turning reads the rows out of order, so it needs them all in memory.
    return small if _field(small, "orientation") in (None, 1) else small.copy_memory().autorot()


def is_fitted(content: bytes, width: int, height: int) -> bool:
    """Tell whether a file is a picture that `fitted` could have made for a map of that size."""
    try:
        header = _opened(content)
        side = header.width // width
        return (
            images.format_of(content) == "jpeg"
            and (header.width, header.height, header.bands) == (width * side, height * side, 3)
            and side <= limits.SQUARE_PIXELS_KEPT
            and header.width * header.height <= limits.MAP_PIXELS_KEPT
            and header.avg() >= 0  # which reads it to its end
        )
    except (Refusal, pyvips.Error):
        return False


def _opened(content: bytes, **options: float) -> Any:
    if images.format_of(content) is None:
        raise Refusal("map-picture-damaged")
    try:
        return pyvips.Image.new_from_buffer(
            content, "", access="sequential", fail_on="truncated", **options
        )
    except pyvips.Error:
        raise Refusal("map-picture-damaged") from None


def _bytes_a_pixel(header: Any, content: bytes) -> int:
    """Return how much memory the decoder holds for each pixel, which is 0 if it reads by rows."""
    match images.format_of(content):
        case "jpeg" if _field(header, "jpeg-multiscan"):
            is_subsampled = _field(header, "jpeg-chroma-subsample") == "4:2:0"
            return 3 if is_subsampled and header.bands == 3 else 2 * int(header.bands)
        case "png" if _field(header, "interlaced"):
            return int(header.bands) * (2 if header.format == "ushort" else 1)
        case "webp" if _field(header, "n-pages") not in (None, 1):
            return 12  # the frames of an animation are laid over one another at full size
        case "webp" if _first_layer(content) != b"VP8 ":  # lossless, or with transparency
            return 4
        case "gif":
            return 8
    return 0


def _first_layer(webp: bytes) -> bytes:
    """Return the name of the first chunk of a WebP that holds pixels."""
    at = _RIFF_HEADER
    for _ in range(2):  # its header and its colour profile may come before
        if webp[at : at + 4] in (b"VP8X", b"ICCP"):
            length = int.from_bytes(webp[at + 4 : at + 8], "little")
            at += 8 + length + length % 2
    return webp[at : at + 4]


def _is_on_its_side(header: Any) -> bool:
    return _field(header, "orientation") in (5, 6, 7, 8)


def _field(header: Any, name: str) -> Any:
    return header.get(name) if header.get_typeof(name) else None
