"""Draws the chart of a character's figures over the campaign.

Its legend goes in the message and not in the image, so that it can be in any script.
"""

import io
from itertools import pairwise

from bot.features.record.history import Chart
from bot.render.draft import Draft

_SIZE = (900, 540)
_LEFT, _TOP, _RIGHT, _BOTTOM = 80, 30, 850, 480
_PAPER, _GRID, _INK = "#fbf8f1", "#ddd6c6", "#26221c"
_COLOURS = (("#1f77d0", "🟦"), ("#f08a00", "🟧"))  # told apart with any colour blindness


def write_legend(chart: Chart, draft: Draft) -> None:
    formatter = draft.formatter
    labels = zip(chart.lines, _COLOURS, strict=False)
    draft.heading(chart.who, *(formatter.join(" ", sign, label) for label, (_, sign) in labels))
    draft.say("chart-axis")


def draw_chart(chart: Chart) -> bytes:
    """Draw the chart as a PNG, with one stepped line for each figure."""
    from PIL import Image, ImageDraw, ImageFont  # 4 MB that most processes never need

    values = [value for line in chart.lines.values() for _, value in line]
    lowest, highest, last = min(0, *values), max(1, *values), max(1, chart.last_number)

    def point(number: int, value: int) -> tuple[float, float]:
        height = (value - lowest) / (highest - lowest)
        return _LEFT + (_RIGHT - _LEFT) * number / last, _BOTTOM - (_BOTTOM - _TOP) * height

    image = Image.new("RGB", _SIZE, _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(26)
    for value in _ticks(lowest, highest):
        y = point(0, value)[1]
        pen.line((_LEFT, y, _RIGHT, y), _INK if value == 0 else _GRID, 2)
        pen.text((_LEFT - 12, y), str(value), _INK, font, "rm")
    for number in _ticks(1, last):
        pen.text((point(number, 0)[0], _BOTTOM + 16), f"#{number}", _INK, font, "mt")
    # The first line is the wider, so that it still shows where the second runs over it.
    for line, (colour, _), width in zip(chart.lines.values(), _COLOURS, (11, 5), strict=False):
        steps = [point(*line[0])]
        for (_, before), (number, after) in pairwise([*line, (last, line[-1][1])]):
            steps += [point(number, before), point(number, after)]
        pen.line(steps, colour, width, "curve")
    saved = io.BytesIO()
    image.save(saved, "PNG")
    return saved.getvalue()


def _ticks(lowest: int, highest: int) -> range:
    """Return round values between the two, at which to label an axis."""
    sizes = (unit * 10**power for power in range(20) for unit in (1, 2, 5))
    step = next(size for size in sizes if (highest - lowest) / size <= 7)
    return range(-(-lowest // step) * step, highest + 1, step)
