"""Puts a map's picture together from its ground, tokens, coordinates and legend, and encodes it."""

import io
from collections.abc import Mapping
from functools import lru_cache
from math import ceil

from PIL import Image

from bot.features.maps.picture import Frame, MapPicture, ShownToken
from bot.features.maps.places import length_in
from bot.features.maps.render.drawing import legend, lettering, marks, palette, tokens
from bot.features.maps.render.drawing.ground import draw_ground
from bot.features.maps.render.drawing.layout import EDGE, LEFT, TEXT_SIZE, TOP, WIDTH, Layout
from bot.features.maps.render.drawing.tokens import Look
from bot.features.maps.render.picture_words import labels
from bot.grid.squares import column_name
from bot.render.formatter import Formatter

LARGEST_FILE = 290_000
_QUALITIES = (82, 55, 25)
_EFFORT = 2  # of WebP's 0 to 6. The default takes twice as long, for a file 5% smaller.


def encoded(picture: MapPicture, contents: Mapping[str, bytes]) -> bytes:
    """Return the picture as a WebP file, given the contents of its sources by their digests."""
    return _encoded(picture, tuple(sorted(contents.items())))


@lru_cache(maxsize=2)  # a turn's ping and the tracker carry the same picture
def _encoded(picture: MapPicture, contents: tuple[tuple[str, bytes], ...]) -> bytes:
    return encode(compose(picture, dict(contents)))


def encode(image: Image.Image) -> bytes:
    """Return an image as WebP, at a lower quality or size if that is needed to keep it small."""
    for quality in _QUALITIES:
        file = io.BytesIO()
        image.save(file, "WEBP", quality=quality, method=_EFFORT)
        if file.tell() <= LARGEST_FILE:
            return file.getvalue()
    return encode(image.resize((image.width * 3 // 4, image.height * 3 // 4)))


def compose(picture: MapPicture, contents: Mapping[str, bytes]) -> Image.Image:
    """Return the whole picture, before it is encoded."""
    layout, formatter = Layout.of(picture.frame)._replace(bleed=EDGE), Formatter(picture.language)
    named = labels(each.name for each in picture.tokens)

    def look(token: ShownToken) -> Look:
        portrait = contents.get(token.portrait.digest) if token.portrait else None
        height = length_in(formatter.language, token.height).split()[0] if token.height else ""
        return Look.of(token, named[token.name], portrait, height)

    looks = {each: look(each) for each in picture.tokens}
    board = _board(picture, layout, contents, looks)
    width = max(WIDTH, LEFT + layout.size[0] + EDGE)
    key = legend.draw_legend(
        tuple(legend.entries(picture, named, contents)), width, picture.language
    )
    bottom = TOP + layout.size[1] + EDGE
    image = Image.new("RGB", (width, bottom + key.height), palette.BACKGROUND)
    left = max(LEFT, (width - layout.size[0]) // 2)
    image.paste(board, (left - EDGE, TOP - EDGE))
    image.paste(key, (0, bottom))
    _write_coordinates(image, layout, left)
    return image


def _board(
    picture: MapPicture,
    layout: Layout,
    contents: Mapping[str, bytes],
    looks: Mapping[ShownToken, Look],
) -> Image.Image:
    """Return the squares with all that is on them."""
    painting = contents.get(picture.painting.digest) if picture.painting else None
    board = draw_ground(picture, layout, painting)
    for number, area in enumerate(picture.areas):
        marks.draw_area(board, layout, number, area.squares)
    marks.draw_last_move(board, layout, picture)
    inside = (each for each in picture.tokens if picture.frame.overlaps(Frame.of(each.space)))
    for each in sorted(inside, key=lambda t: (not t.is_down, -t.size, t.height, t.is_up)):
        sprite = tokens.sprite(looks[each], layout.cell, each.size)
        (x, y), margin = layout.point(each.x, each.y), (sprite.width - layout.cell * each.size) // 2
        board.paste(sprite, (x - margin, y - margin), sprite)
    return board


def _write_coordinates(image: Image.Image, layout: Layout, left: int) -> None:
    """Write the columns' letters and the rows' numbers, leaving some out if squares are small."""
    frame, cell = layout.frame, layout.cell
    every = ceil(TEXT_SIZE / cell)
    for x in range(frame.left, frame.right, every):
        mask = lettering.fitted(column_name(x), TEXT_SIZE, cell * every - 6)
        lettering.centre(
            image, mask, left + (x - frame.left + 0.5) * cell, (TOP - EDGE) / 2 + 2, palette.TEXT
        )
    for y in range(frame.top, frame.bottom, every):
        mask = lettering.fitted(str(y + 1), TEXT_SIZE, LEFT - EDGE - 2)
        middle = TOP + (y - frame.top + 0.5) * cell
        lettering.centre(image, mask, left - (LEFT + EDGE) / 2, middle, palette.TEXT)
