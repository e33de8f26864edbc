"""This module makes small copies of uploaded pictures.

libvips shrinks a picture while it reads it, so most pictures are never in memory at full size. It
is imported on first use, because most processes never need it.
"""

from typing import NamedTuple

_FORMATS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
_MOST_PIXELS = 50_000_000
_PORTRAIT_SIDE, _PORTRAIT_BYTES = 256, 500 << 10  # Discord shows no avatar that is too large


class Picture(NamedTuple):
    content: bytes
    extension: str


def format_of(content: bytes) -> str | None:
    """Return the kind of picture that a file begins as, if it is one that the bot reads."""
    return next((name for start, name in _FORMATS.items() if content.startswith(start)), None)


def portrait(content: bytes) -> Picture | None:
    """Return the picture shrunk to suit an avatar, or None if it cannot be used."""
    return shrink_to_fit(content, _PORTRAIT_SIDE, _PORTRAIT_BYTES)


def shrink_to_fit(content: bytes, side: int, most_bytes: int) -> Picture | None:
    """Return the picture, shrunk if need be to `side` pixels a side and `most_bytes` in size.

    Return None if it cannot be read or has too many pixels. It is decoded at most once.
    """
    import pyvips

    # libvips reads many more formats, which nobody needs and which are less well tried.
    extension = format_of(content)
    if extension is None:
        return None
    pyvips.cache_set_max(0)
    pyvips.concurrency_set(1)
    try:
        header = pyvips.Image.new_from_buffer(content, "", access="sequential")
        if header.width * header.height > _MOST_PIXELS:
            return None
        if max(header.width, header.height) <= side and len(content) <= most_bytes:
            return Picture(content, extension)
        small = pyvips.Image.thumbnail_buffer(content, side, size="down").copy_memory()
        while len(encoded := small.webpsave_buffer(keep="none")) > most_bytes:
            small = small.resize(0.5)
    except pyvips.Error:
        return None
    return Picture(encoded, "webp")
