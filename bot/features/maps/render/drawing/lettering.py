"""Writes text on a picture, in a font that has the accented letters."""

import unicodedata
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from bot.features.maps.render.drawing.palette import Colour

_SMALLEST = 6


@lru_cache(maxsize=32)
def font(size: int) -> ImageFont.FreeTypeFont:
    path = str(files("font_roboto") / "files" / "Roboto-Bold.ttf")
    # The basic layout is in every build of Pillow, so each host draws the same picture.
    return ImageFont.truetype(path, max(size, _SMALLEST), layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=512)  # setting text costs far more than pasting it
def stencil(text: str, size: int) -> Image.Image:
    """Return a line of text as a mask, with the middle of its capitals at half its height."""
    face, text = font(size), _without_symbols(text)
    height = round(face.size * 1.4)
    mask = Image.new("L", (round(face.getlength(text)) + 1, height))
    baseline = round(height / 2 + face.size * 0.355)
    ImageDraw.Draw(mask).text((0, baseline), text, 255, face, anchor="ls")
    return mask


def _without_symbols(text: str) -> str:
    """Return the text without emoji and their joiners, which the font would draw as boxes."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(c for c in composed if unicodedata.category(c) not in ("So", "Cf", "Mn", "Sk"))


def fitted(text: str, size: int, width: float) -> Image.Image:
    """Return the text's mask at that size, squeezed and made smaller if it is too wide."""
    mask = stencil(text, size)
    if mask.width <= width:
        return mask
    height = min(mask.height, round(mask.height * width / mask.width * 1.5))
    return mask.resize((max(1, int(width)), max(1, height)), Image.Resampling.BICUBIC)


def shortened(text: str, size: int, width: float) -> str:
    """Return the text, cut with an ellipsis if it is too wide."""
    while len(text) > 1 and (length := font(size).getlength(text)) > width:
        text = text[: min(len(text) - 2, int(len(text) * width / length))].rstrip() + "…"
    return text


def centre(image: Image.Image, mask: Image.Image, x: float, y: float, colour: Colour) -> None:
    """Paint a mask with its middle at a point."""
    corner = (round(x - mask.width / 2), round(y - mask.height / 2))
    image.paste((*colour, 255) if image.mode == "RGBA" else colour, corner, mask)
