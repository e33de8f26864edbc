"""Draws what lies between the ground and the tokens: lasting areas and the last move."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees

from PIL import Image, ImageDraw

from bot.features.maps.picture import MapPicture
from bot.features.maps.render.drawing import palette
from bot.features.maps.render.drawing.layout import Layout, Point
from bot.features.maps.render.drawing.tiles import area_tile
from bot.grid.squares import Square


def draw_area(image: Image.Image, layout: Layout, number: int, squares: Sequence[Square]) -> None:
    """Fill an area's squares with its pattern, and outline it."""
    tile, pen, inside = area_tile(number, layout.cell), ImageDraw.Draw(image), set(squares)
    colour = palette.AREAS[number % len(palette.AREAS)]
    for x, y in squares:
        image.paste(tile, layout.point(x, y), tile)
    for x, y in squares:
        corners = pairwise(((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)))
        neighbours = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
        for side, neighbour in zip(corners, neighbours, strict=True):
            if neighbour not in inside:
                pen.line([layout.point(*each) for each in side], colour, layout.stroke(0.08))


def draw_last_move(image: Image.Image, layout: Layout, picture: MapPicture) -> None:
    """Draw the last move as a line from a ring to an arrowhead, broken where it was not seen."""
    squares, pen = picture.last_move, ImageDraw.Draw(image)
    if len(squares) < 2:
        return
    size = next((t.size for t in picture.tokens if t.space.square == squares[-1]), 0)
    half = max(size, 1) / 2
    points: list[Point] = [layout.point(x + half, y + half) for x, y in squares]
    is_step = [max(abs(a.x - b.x), abs(a.y - b.y)) == 1 for a, b in pairwise(squares)]
    lines = [line for line, is_seen in zip(pairwise(points), is_step, strict=True) if is_seen]
    head = _at_edge(points, (size / 2 + 0.2) * layout.cell if size else 0)
    for colour, extra in ((palette.INK, layout.stroke(0.045)), (palette.WHITE, 0)):
        width = layout.stroke(0.09) + 2 * extra
        for start, end in lines:
            pen.line((start, end), colour, width)
            pen.circle(end, width / 2 - 0.5, colour)
        pen.circle(points[0], layout.cell * 0.16 + extra, colour)
        if head:
            (x, y), angle = head
            radius = layout.cell * 0.24 + 2 * extra
            pen.regular_polygon((x, y, radius), 3, (-90 - angle) % 360, colour)
    pen.circle(points[0], layout.cell * 0.08, palette.INK)


def _at_edge(points: Sequence[Point], reach: float) -> tuple[Point, float] | None:
    """Return where a path comes within `reach` of its end, and its heading there in degrees."""
    end_x, end_y = points[-1]
    for (x2, y2), (x1, y1) in pairwise(reversed(points)):
        for tenth in range(11):
            x, y = x2 + (x1 - x2) * tenth / 10, y2 + (y1 - y2) * tenth / 10
            if max(abs(x - end_x), abs(y - end_y)) >= reach:
                return (x, y), degrees(atan2(y2 - y1, x2 - x1))
    return None
