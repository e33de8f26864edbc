"""Draws the legend under a map, which names each token and area and says what a mark cannot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.features.maps.picture import Frame, MapPicture, ShownToken
from bot.features.maps.render.drawing import lettering, palette, tokens
from bot.features.maps.render.drawing.layout import TEXT_SIZE
from bot.features.maps.render.drawing.tiles import area_tile
from bot.features.maps.render.drawing.tokens import Look
from bot.features.maps.render.picture_words import Label, remarks
from bot.locales.catalogue import Language
from bot.render.formatter import Formatter

_ICON, _LINE, _GAP, _MARGIN = 42, 52, 22, 8
_MOST_LINES = 5  # a taller picture is shown smaller
_NAME_WIDTH, _REMARK_WIDTH = 330, 400


class Entry(NamedTuple):
    icon: Look | int | None  # a token, or the number of an area
    name: str
    remark: str = ""


def entries(
    picture: MapPicture, labels: Mapping[str, Label], contents: Mapping[str, bytes]
) -> Iterator[Entry]:
    """Yield the legend's entries, with the most needed first.

    Like creatures share one entry, and each has its own only if there is more to say of it.
    """
    formatter = Formatter(picture.language)
    groups: dict[tuple[str, bool], list[ShownToken]] = {}
    for each in sorted(picture.tokens, key=lambda t: (not t.is_up, not t.is_party, t.name)):
        groups.setdefault((labels[each.name].stem, each.is_party), []).append(each)

    def remark(token: ShownToken) -> str:
        is_outside = not picture.frame.overlaps(Frame.of(token.space))
        return ", ".join([*[token.space.square.name] * is_outside, *remarks(formatter, token)])

    def icon(token: ShownToken) -> Look:
        _, letters, number = labels[token.name]
        portrait = contents.get(token.portrait.digest) if token.portrait else None
        return Look(letters, number, token.is_party, portrait, token.is_up)

    for (stem, _), (first, *others) in groups.items():
        if others:
            yield Entry(icon(first)._replace(number=""), stem)
        else:
            yield Entry(icon(first), first.name, remark(first))
    for number, area in enumerate(picture.areas):
        yield Entry(number, formatter.plain(area.name))
    alike = (each for group in groups.values() if len(group) > 1 for each in group)
    # An outline says that a token is unseen, which need not be repeated for each of a crowd.
    standing = [replace(each, is_unseen=False) for each in alike if not each.is_down]
    for each in sorted(filter(remark, standing), key=lambda t: not remarks(formatter, t)):
        yield Entry(icon(each), "", remark(each))


@lru_cache(maxsize=8)  # a move seldom changes it
def draw_legend(listed: tuple[Entry, ...], width: int, language: Language) -> Image.Image:
    """Return the entries in lines of that width, ending with a count of any that do not fit."""
    shown = list(map(_shortened, listed))
    lines = _lines(shown, width)
    while len(lines) > _MOST_LINES:
        shown.pop()
        more = Formatter(language).say("picture-more", count=len(listed) - len(shown))
        lines = _lines([*shown, Entry(None, "", more)], width)
    image = Image.new("RGB", (width, len(lines) * _LINE + 2 * _MARGIN), palette.BACKGROUND)
    for row, line in enumerate(lines):
        for x, entry in line:
            _draw_entry(image, entry, x, _MARGIN + row * _LINE + _LINE // 2)
    return image


def _shortened(entry: Entry) -> Entry:
    name = lettering.shortened(entry.name, TEXT_SIZE, _NAME_WIDTH)
    return Entry(entry.icon, name, lettering.shortened(entry.remark, TEXT_SIZE, _REMARK_WIDTH))


def _lines(listed: Sequence[Entry], width: int) -> list[list[tuple[int, Entry]]]:
    """Return the entries line by line, each with where it starts."""
    lines, x = list[list[tuple[int, Entry]]](), width
    for entry in listed:
        texts = (lettering.stencil(each, TEXT_SIZE) for each in entry[1:] if each)
        own = _ICON * (entry.icon is not None) + sum(_MARGIN + each.width for each in texts)
        if x + own > width - _MARGIN:
            lines.append([])
            x = _MARGIN + 4
        lines[-1].append((x, entry))
        x += own + _GAP
    return lines


def _draw_entry(image: Image.Image, entry: Entry, x: int, middle: int) -> None:
    if entry.icon is not None:
        if isinstance(entry.icon, Look):
            icon = tokens.sprite(entry.icon, _ICON)
        else:
            floor = Image.new("RGBA", (_ICON, _ICON), palette.FLOOR)
            icon = Image.alpha_composite(floor, area_tile(entry.icon, _ICON))
        image.paste(icon, (x + (_ICON - icon.width) // 2, middle - icon.height // 2), icon)
        x += _ICON
    is_up = isinstance(entry.icon, Look) and entry.icon.is_up
    name_colour = palette.UP if is_up else palette.TEXT
    for text, colour in ((entry.name, name_colour), (entry.remark, palette.SOFT_TEXT)):
        if text:
            mask = lettering.stencil(text, TEXT_SIZE)
            lettering.centre(image, mask, x + _MARGIN + mask.width / 2, middle, colour)
            x += _MARGIN + mask.width
