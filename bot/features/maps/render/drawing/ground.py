"""Draws the ground of a map: its painting or floor, its grid, its walls and doors, and the fog."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import hypot

from PIL import Image, ImageDraw, ImageOps

from bot.features.maps.picture import Light, MapPicture, ShownDoor
from bot.features.maps.render.drawing import palette
from bot.features.maps.render.drawing.layout import Cutaway, Layout, Point
from bot.features.maps.render.drawing.tiles import door_tile, ground_tile, hidden_tile, padlock
from bot.features.maps.wall_pieces import around, square_cut_by
from bot.grid.squares import Square
from bot.grid.terrain import Ground, Segment

_SHADE, _GMS_SHADE = 150, 80  # the opacity of the fog over a square that is out of sight
# Two columns of two squares: one unseen, floor across from it, and walls between them.
_CORNER = re.compile(r" ##[^ #]|[^ #]## |# [^ #]#|#[^ #] #")

Outlines = tuple[tuple[Point, ...], ...]


def draw_ground(picture: MapPicture, layout: Layout, painting: bytes | None) -> Image.Image:
    """Return the picture's squares, with nothing on them, inside the layout's bleed."""
    outer, layout = layout, layout._replace(bleed=0)
    slivers, dark, hidden_lines = _cut_by_walls(picture)
    picture = _with_slivers(picture if painting else _with_corners(picture), slivers)
    if painting:
        image = _painted(painting, picture.painted_columns, layout, picture.ground, dark).copy()
    else:
        image = Image.new("RGB", layout.size, palette.FLOOR)
    pen = ImageDraw.Draw(image, "RGBA")
    _draw_grid(pen, layout, is_painted=bool(painting))
    for sign in (Ground.WALL, Ground.DIFFICULT, Ground.OBSTACLE):
        _tile(image, layout, picture.ground, sign, ground_tile(sign, layout.cell, bool(painting)))
    doors = [each for each in picture.doors if each.door.line not in hidden_lines]
    for each in (each for each in doors if each.door.fills_square):
        tile = door_tile(layout.cell, _lies_across(picture, each), each.is_open)
        image.paste(tile, layout.point(*each.door.line[:2]), tile)
    shade = (*palette.FOG, _GMS_SHADE if picture.is_for_gm else _SHADE)
    is_being_prepared = picture.is_for_gm and not any(each.is_party for each in picture.tokens)
    if not is_being_prepared:
        for box in _runs(picture.light, f"[^{Light.IN_SIGHT}]+", layout.cell):
            pen.rectangle(box, shade)
    _tile(image, layout, picture.light, Light.HIDDEN, hidden_tile(layout.cell))
    _black_out(pen, picture.ground, layout, dark)
    image = ImageOps.expand(image, outer.bleed, palette.BACKGROUND)
    pen = ImageDraw.Draw(image)
    _draw_walls(pen, outer, [each for each in picture.walls if each not in hidden_lines])
    for each in doors:
        _draw_door(image, pen, outer, each)
    return image


def _with_corners(picture: MapPicture) -> MapPicture:
    """Return the picture with a wall in each room's corners, where no line of sight reaches.

    It is inferred from the walls in view, whatever is really there.
    """
    ground, light = ([list(row) for row in rows] for rows in (picture.ground, picture.light))
    for y, rows in enumerate(pairwise(picture.ground)):
        for x, (left, right) in enumerate(pairwise(zip(*rows, strict=True))):
            block = "".join((*left, *right))
            if (at := block.find(" ")) >= 0 and _CORNER.fullmatch(block):
                across, down = divmod(at, 2)
                ground[y + down][x + across] = Ground.WALL
                light[y + down][x + across] = picture.light[y + 1 - down][x + 1 - across]
    return replace(picture, ground=tuple(map("".join, ground)), light=tuple(map("".join, light)))


def _with_slivers(picture: MapPicture, slivers: frozenset[Square]) -> MapPicture:
    """Return the picture with floor in these squares, lit if a square that touches it is."""
    (left, top, _, _), lit = picture.frame, set[Square]()
    ground, light = ([list(row) for row in rows] for rows in (picture.ground, picture.light))
    for y, row in enumerate(light if slivers else (), top):
        lit.update(Square(x, y) for x, each in enumerate(row, left) if each == Light.IN_SIGHT)
    for each in slivers:
        ground[each.y - top][each.x - left] = Ground.FLOOR
        if not lit.isdisjoint(around(each)):
            light[each.y - top][each.x - left] = Light.IN_SIGHT
    return replace(picture, ground=tuple(map("".join, ground)), light=tuple(map("".join, light)))


def _cut_by_walls(picture: MapPicture) -> Cutaway:
    thin = [each for each in picture.doors if not each.door.fills_square]
    if picture.is_for_gm or not (picture.walls or thin):
        return Cutaway()
    from bot.features.maps.render.drawing.cutaway import cut_away  # only such maps need shapely

    closed = (each.door.line for each in thin if not each.is_open)
    cut = set(map(square_cut_by, picture.walls))  # elsewhere, where they stand changes nothing
    party = (t for t in picture.tokens if t.is_party and not cut.isdisjoint(t.space.squares))
    standing = tuple((each.x + each.size / 2, each.y + each.size / 2) for each in party)
    return cut_away(picture.frame, picture.ground, (*picture.walls, *closed), standing)


@lru_cache(maxsize=1)  # it is large, and one table's pictures come together
def _decoded(painting: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(painting))
    image.load()
    return image if image.mode == "RGB" else image.convert("RGB")


@lru_cache(maxsize=2)  # many moves change neither the crop nor what has been seen
def _painted(
    painting: bytes, columns: int, layout: Layout, ground: tuple[str, ...], dark: Outlines
) -> Image.Image:
    """Return the frame's part of a painting so many squares wide, at the picture's scale."""
    image = _decoded(painting)
    source = Layout(layout.frame, max(1, image.width // columns))
    left, top, right, bottom = (each * source.cell for each in layout.frame)
    if dark or " " in "".join(ground) or (right - left, bottom - top) != image.size:
        image = image.crop((left, top, right, bottom))
        # Resampling mixes neighbouring pixels, so what is unseen must be gone before it.
        _black_out(ImageDraw.Draw(image), ground, source, dark)
    return image.resize(layout.size, Image.Resampling.BILINEAR)


def _black_out(
    pen: ImageDraw.ImageDraw, ground: Sequence[str], layout: Layout, dark: Outlines
) -> None:
    for box in _runs(ground, " +", layout.cell):
        pen.rectangle(box, palette.FOG)
    for outline in dark:
        pen.polygon([layout.point(*each) for each in outline], palette.FOG)


def _runs(rows: Sequence[str], pattern: str, cell: int) -> Iterator[tuple[int, int, int, int]]:
    """Yield the first and last pixels of each run of squares whose signs match the pattern."""
    for y, row in enumerate(rows):
        for run in re.finditer(pattern, row):
            yield run.start() * cell, y * cell, run.end() * cell - 1, (y + 1) * cell - 1


def _tile(
    image: Image.Image, layout: Layout, rows: Sequence[str], sign: str, tile: Image.Image
) -> None:
    mask = tile if tile.mode == "RGBA" else None
    for left, top, _, _ in _runs(rows, f"[{sign}]", layout.cell):
        image.paste(tile, (left, top), mask)


def _draw_grid(pen: ImageDraw.ImageDraw, layout: Layout, is_painted: bool) -> None:
    (width, height), cell = layout.size, layout.cell
    # On a painting, one of a dark line and a light line shows, whatever is under them.
    dark, light = (0, 0, 0, 130 if is_painted else 56), (255, 255, 255, 90)
    for offset, colour in ((-1, dark), (0, light if is_painted else dark)):
        for x in range(cell + offset, width - 1, cell):
            pen.rectangle((x, 0, x, height), colour)
        for y in range(cell + offset, height - 1, cell):
            pen.rectangle((0, y, width, y), colour)


def _draw_walls(pen: ImageDraw.ImageDraw, layout: Layout, walls: Sequence[Segment]) -> None:
    """Draw thin walls with a light core and a dark edge, which show on any painting."""
    lines = [(layout.point(*each[:2]), layout.point(*each[2:])) for each in walls]
    for colour, share in ((palette.INK, 0.16), (palette.SOFT_TEXT, 0.06)):
        width = layout.stroke(share) | 1
        for line in lines:
            pen.line(line, colour, width)
        for point in {point for line in lines for point in line}:
            pen.circle(point, width // 2, colour)


def _lies_across(picture: MapPicture, shown: ShownDoor) -> bool:
    """Return whether a door that fills a square runs from left to right, by the walls in view."""
    x, y = int(shown.door.line[0]) - picture.frame.left, int(shown.door.line[1]) - picture.frame.top
    rows = picture.ground
    across = rows[y][max(0, x - 1) : x + 2]
    down = "".join(row[x] for row in rows[max(0, y - 1) : y + 2])
    return across.count("#") - across.count(".") > down.count("#") - down.count(".")


def _draw_door(
    image: Image.Image, pen: ImageDraw.ImageDraw, layout: Layout, shown: ShownDoor
) -> None:
    """Draw a thin door as a plank, or as its two posts if it is open, and any door's padlock."""
    (x1, y1), (x2, y2) = layout.point(*shown.door.line[:2]), layout.point(*shown.door.line[2:])
    if not shown.door.fills_square and (length := hypot(x2 - x1, y2 - y1)):
        post = min(0.25, layout.cell * 0.16 / length)
        for start, end in ((0, post), (1 - post, 1)) if shown.is_open else ((0, 1),):
            line = [(x1 + (x2 - x1) * s, y1 + (y2 - y1) * s) for s in (start, end)]
            pen.line(line, palette.INK, layout.stroke(0.34))
            pen.line(line, palette.DOOR, layout.stroke(0.24))
    if shown.is_locked:
        lock = padlock(layout.stroke(0.55))
        image.paste(lock, ((x1 + x2 - lock.width) // 2, (y1 + y2 - lock.height) // 2), lock)
