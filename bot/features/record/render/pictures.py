"""Uploaded pictures, small enough to travel inside a web page."""

import base64
import io

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_LARGEST = 500 << 10  # bytes; a smaller one goes as it is
_SIDES = (1_600, 800, 400)
_MOST_PIXELS = 30_000_000  # decoded


def as_address(content: bytes) -> str | None:
    """A `data:` address. None if it is no picture after all, or is too large to open."""
    from PIL import Image, ImageOps  # memory that most processes never need

    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as opened:
            opened.draft(None, (_SIDES[0], _SIDES[0]))
            if opened.width * opened.height > _MOST_PIXELS:
                return None
            if len(content) <= _LARGEST:
                return _address(Image.MIME[opened.format or ""], content)
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
        for side in _SIDES:
            picture.thumbnail((side, side))
            picture.save(smaller := io.BytesIO(), "WEBP")
            if smaller.tell() <= _LARGEST:
                break
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return _address("image/webp", smaller.getvalue())


def _address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
