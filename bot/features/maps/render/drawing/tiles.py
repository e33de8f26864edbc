"""Draws the small pictures that fill one square, each once for a size."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.features.maps.render.drawing import palette
from bot.grid.terrain import Ground

# Pillow draws jagged shapes, so a tile is drawn at this size and then scaled.
_SIDE = 240


def _blank(colour: tuple[int, ...] = (0, 0, 0, 0)) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    tile = Image.new("RGBA", (_SIDE, _SIDE), colour)
    return tile, ImageDraw.Draw(tile)


def _scaled(tile: Image.Image, cell: int) -> Image.Image:
    return tile.resize((cell, cell), Image.Resampling.BILINEAR)


@lru_cache(maxsize=48)
def ground_tile(ground: Ground, cell: int, is_painted: bool) -> Image.Image:
    """Return bricks for a wall, tufts for difficult ground, or a crate for an obstacle."""
    if ground is Ground.WALL:
        tile, pen = _blank((*palette.WALL, 190 if is_painted else 255))
        for row, top in enumerate(range(0, _SIDE, 60)):
            pen.rectangle((0, top, _SIDE, top + 6), palette.MORTAR)
            for x in range(60 * (row % 2), _SIDE, 120):
                pen.rectangle((x, top, x + 6, top + 60), palette.MORTAR)
        return _scaled(tile, cell) if is_painted else _scaled(tile, cell).convert("RGB")
    if ground is Ground.DIFFICULT:
        tile, pen = _blank((*palette.ROUGH, 56))
        for x, y in ((66, 66), (176, 108), (86, 180)):
            peak = ((x - 30, y + 20), (x, y - 20), (x + 30, y + 20))
            if is_painted:
                pen.line(peak, palette.FLOOR, 28, "curve")
            pen.line(peak, palette.ROUGH, 13, "curve")
        return _scaled(tile, cell)
    tile, pen = _blank()
    pen.rounded_rectangle((36, 36, 204, 204), 14, (*palette.CRATE, 210), palette.MORTAR, 11)
    pen.line((44, 44, 196, 196), palette.MORTAR, 8)
    pen.line((44, 196, 196, 44), palette.MORTAR, 8)
    return _scaled(tile, cell)


@lru_cache(maxsize=32)
def door_tile(cell: int, lies_across: bool, is_open: bool) -> Image.Image:
    """Return a door between its posts. An open one is swung back against a post."""
    tile, pen = _blank()
    pen.rectangle((0, 70, 24, 170), palette.MORTAR)
    pen.rectangle((216, 70, 240, 170), palette.MORTAR)
    if is_open:
        pen.arc((-170, -66, 218, 322), 297, 360, palette.ROUGH, 7)
        pen.rectangle((14, 4, 62, 130), palette.DOOR, palette.INK, 9)
    else:
        pen.rectangle((16, 80, 224, 160), palette.DOOR, palette.INK, 10)
        pen.circle((180, 120), 12, palette.INK)
    return _scaled(tile if lies_across else tile.transpose(Image.Transpose.TRANSPOSE), cell)


@lru_cache(maxsize=16)
def padlock(side: int) -> Image.Image:
    tile, pen = _blank()
    pen.rounded_rectangle((50, 10, 190, 200), 70, None, palette.INK, 48)
    pen.rounded_rectangle((64, 24, 176, 200), 56, None, palette.WHITE, 20)
    pen.rounded_rectangle((26, 96, 214, 232), 24, palette.WHITE, palette.INK, 16)
    pen.circle((120, 162), 22, palette.INK)
    return _scaled(tile, side)


@lru_cache(maxsize=16)
def hidden_tile(cell: int) -> Image.Image:
    """Return the cross-hatching of a square that the GM has hidden."""
    tile, pen = _blank()
    for x in range(-_SIDE, 2 * _SIDE, 80):
        pen.line((x, 0, x + _SIDE, _SIDE), (*palette.FOG, 170), 9)
        pen.line((x + _SIDE, 0, x, _SIDE), (*palette.FOG, 170), 9)
    return _scaled(tile, cell)


@lru_cache(maxsize=32)
def area_tile(number: int, cell: int) -> Image.Image:
    """Return the tint and the pattern of the area with that number."""
    kind = number % len(palette.AREAS)
    tile, pen = _blank((*palette.AREAS[kind], 60))
    colour = (*palette.AREAS[kind], 190)
    for at in range(-_SIDE, 2 * _SIDE, 80):
        if kind == 1:
            for y in range(40, _SIDE, 80):
                pen.circle((at + 40, y), 14, colour)
        else:
            rising, falling = (at - 20, 260, at + 260, -20), (at - 20, -20, at + 260, 260)
            pen.line({0: rising, 2: falling}.get(kind, (0, at + 40, _SIDE, at + 40)), colour, 11)
    return _scaled(tile, cell)
