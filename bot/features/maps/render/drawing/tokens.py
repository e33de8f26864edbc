"""Draws a token: round for the party and square for anyone else, with marks for its state."""

import io
import textwrap
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from bot.core import images
from bot.features.maps.picture import ShownToken
from bot.features.maps.render.drawing import lettering, palette
from bot.features.maps.render.drawing.palette import Colour
from bot.features.maps.render.picture_words import Label

OVERHANG = 0.14  # of a square, by which a token's marks reach past its space
_FINENESS = 3  # Pillow draws jagged shapes, so they are drawn larger and then reduced
_LARGEST_DRAFT = 600
_LINE_LENGTH, _LEADING, _TRIAL_SIZE = 8, 1.15, 30  # of a name that is written out
_MOST_SIGNS = 3  # that can be read on a token


class Look(NamedTuple):
    """All that decides how a token is drawn, so that a token which only moved is not redrawn."""

    letters: str
    number: str
    is_party: bool
    portrait: bytes | None = None
    is_up: bool = False
    is_unseen: bool = False
    is_down: bool = False
    hurt: str | None = None
    has_conditions: bool = False
    height: str = ""
    name: str = ""  # written out, on a token that is large enough

    @classmethod
    def of(cls, token: ShownToken, label: Label, portrait: bytes | None, height: str) -> "Look":
        return cls(
            label.letters,
            label.number,
            token.is_party,
            portrait,
            token.is_up,
            token.is_unseen,
            token.is_down,
            token.hurt,
            bool(token.conditions) and not token.is_down,
            height,
            token.name if token.size > 1 else "",
        )


@lru_cache(maxsize=128)
def sprite(look: Look, cell: int, size: int = 1) -> Image.Image:
    """Return a token that fills a space of that size, with a margin of `OVERHANG` around it."""
    margin = round(cell * OVERHANG)
    side = cell * size + 2 * margin
    scale = max(1, min(_FINENESS, _LARGEST_DRAFT // side))
    draft = Image.new("RGBA", (side * scale, side * scale))
    _Token(draft, look, cell * scale, margin * scale).draw()
    return draft.reduce(scale)


@lru_cache(maxsize=32)
def _face(portrait: bytes) -> Image.Image | None:
    """Return the middle of a portrait as a small square, or None if it cannot be read."""
    small = images.portrait(portrait)
    try:
        face = Image.open(io.BytesIO(small.content)).convert("RGBA") if small else None
    except (OSError, ValueError):
        return None
    return face and ImageOps.fit(face, (192, 192), centering=(0.5, 0.25))


class _Token:
    """A token as it is drawn. Its rims and marks are sized by a square, whatever its own size."""

    def __init__(self, image: Image.Image, look: Look, cell: int, margin: int) -> None:
        self.image, self.look, self.cell, self.margin = image, look, cell, margin
        self.pen = ImageDraw.Draw(image)
        self.side, self.middle = image.width - 2 * margin, image.width / 2

    def draw(self) -> None:
        look = self.look
        colour = palette.DOWN if look.is_down else palette.PARTY if look.is_party else palette.ENEMY
        if look.is_up:
            self._shape(self.pen, -OVERHANG, palette.INK)
            self._shape(self.pen, 0.03 - OVERHANG, palette.UP)
        self._shape(self.pen, 0, palette.INK)
        self._shape(self.pen, 0.03, palette.WHITE)
        if look.is_unseen:
            self._dash_rim()
        self._shape(self.pen, 0.11 if look.is_unseen else 0.065, colour)
        face = _face(look.portrait) if look.portrait else None
        if face:
            self._paste_face(face.convert("LA").convert("RGBA") if look.is_down else face)
        if look.is_down:
            self._strike_out()
        if not (face or self._write_name()):
            self._write_label()
        self._add_marks(has_face=face is not None)

    def _shape(self, pen: ImageDraw.ImageDraw, inset: float, fill: Colour | int) -> None:
        near = self.margin + inset * self.cell
        box = (near, near, self.image.width - 1 - near, self.image.width - 1 - near)
        if self.look.is_party:
            pen.ellipse(box, fill)
        else:
            pen.rounded_rectangle(box, max(0.0, 0.18 - inset) * self.cell, fill)

    def _dash_rim(self) -> None:
        rim, width = Image.new("L", self.image.size), self.image.width
        for angle in range(10, 360, 30):
            ImageDraw.Draw(rim).pieslice(
                (-width, -width, 2 * width, 2 * width), angle, angle + 13, 255
            )
        inside = Image.new("L", self.image.size)
        self._shape(ImageDraw.Draw(inside), 0.02, 255)
        self.image.paste((*palette.INK, 255), mask=Image.composite(rim, inside, inside))

    def _paste_face(self, face: Image.Image) -> None:
        layer, mask = self.image.copy(), Image.new("L", self.image.size)
        layer.alpha_composite(face.resize((self.side, self.side)), (self.margin, self.margin))
        self._shape(ImageDraw.Draw(mask), 0.14, 255)
        self.image.paste(layer, mask=mask)

    def _strike_out(self) -> None:
        """Draw one stroke across a creature that is down, and two across a dead one."""
        near, far = self.middle - self.side * 0.36, self.middle + self.side * 0.36
        self.pen.line((near, far, far, near), palette.INK, round(self.cell * 0.11))
        if self.look.hurt != "down":
            self.pen.line((near, near, far, far), palette.INK, round(self.cell * 0.11))

    def _write_name(self) -> bool:
        """Write the whole name on a large token, and return False if it would not be legible."""
        lines = textwrap.wrap(self.look.name, _LINE_LENGTH, break_long_words=False)
        if not lines:
            return False
        room = self.side * (0.7 if self.look.is_party else 0.84)
        widest = max(lettering.stencil(each, _TRIAL_SIZE).width for each in lines) / _TRIAL_SIZE
        size = int(min(room / widest, room / len(lines) / _LEADING, self.side / 3))
        if size < self.cell * 0.5:
            return False
        for number, line in enumerate(lines):
            y = self.middle + (number - (len(lines) - 1) / 2) * size * _LEADING
            lettering.centre(
                self.image, lettering.stencil(line, size), self.middle, y, palette.WHITE
            )
        return True

    def _write_label(self) -> None:
        size = round((self.cell + (self.side - self.cell) * 0.6) * 0.64)
        width = self.side * (0.74 if self.look.is_party else 0.84)
        letters, number = self.look.letters, self.look.number
        text = letters[: max(1, _MOST_SIGNS - len(number))] + number
        mask = lettering.fitted(text, size, width)
        lettering.centre(self.image, mask, self.middle, self.middle, palette.WHITE)

    def _add_marks(self, has_face: bool) -> None:
        look, cell = self.look, self.cell
        near, far = self.margin, self.margin + self.side
        if look.hurt and not look.is_down:
            self._draw_health_bar(is_bad=look.hurt == "badly-wounded")
        if has_face and look.number:
            self._badge(look.number, far - cell * 0.14, far - cell * 0.2)
        if look.has_conditions:
            self._badge("!", far - cell * 0.08, near + cell * 0.1)
        if look.height:
            self._draw_height(near - cell * 0.12, near - cell * 0.13)

    def _draw_health_bar(self, is_bad: bool) -> None:
        """Draw a bar that is two thirds full or, for the badly wounded, one third."""
        left, width = self.middle - self.side * 0.42, self.side * 0.84
        bottom, rim = self.margin + self.side + self.cell * 0.03, self.cell * 0.035
        top = bottom - self.cell * 0.21
        self.pen.rounded_rectangle((left, top, left + width, bottom), rim, palette.INK)
        filled = (left + rim, top + rim, left + width * (0.33 if is_bad else 0.66), bottom - rim)
        self.pen.rectangle(filled, palette.BADLY_WOUNDED if is_bad else palette.WOUNDED)

    def _badge(self, text: str, x: float, y: float) -> None:
        radius = self.cell * (0.21 if text == "!" else 0.27)
        self.pen.circle((x, y), radius, palette.WHITE, palette.INK, round(self.cell * 0.03))
        mask = lettering.fitted(text, round(radius * 1.7), radius * 1.6)
        lettering.centre(self.image, mask, x, y, palette.INK)

    def _draw_height(self, left: float, top: float) -> None:
        """Draw a tag with an arrowhead and the height."""
        tall = self.cell * 0.38
        mask = lettering.fitted(self.look.height, round(tall), self.cell * 0.6)
        right, middle = left + tall * 0.95 + mask.width, top + tall / 2
        self.pen.rounded_rectangle((left, top, right, top + tall), tall / 4, palette.INK)
        self.pen.regular_polygon(
            (left + tall * 0.45, middle + tall / 12, tall * 0.36), 3, fill=palette.WHITE
        )
        lettering.centre(self.image, mask, right - tall / 8 - mask.width / 2, middle, palette.WHITE)
