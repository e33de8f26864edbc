"""Reads the squares and heights that people type."""

import re

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import normalise, shorten
from bot.features.maps.state import BattleMap
from bot.grid.squares import FEET, METRES, Square, metres_as_feet, square_named
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.table.table import Table

_WITH_HEIGHT = re.compile(
    r"(?P<square>\S+)(?: \D*?(?P<number>[0-9]{1,4}(?:\.[0-9])?) ?(?P<unit>[a-z']*)\.?)?"
)


def length_in(language: Language, feet: int) -> str:
    """Return a length as a text in that language's unit."""
    metres = f"{feet / FEET * METRES:g}".replace(".", ",")
    number = str(feet) if language is Language.ENGLISH else metres
    return catalogue.line(language, "length", {"number": number})


def length(table: Table, squares: int) -> str:
    """Return a length for a refusal, in the unit of the caller's language."""
    return length_in(table.caller.language, squares * FEET)


def square_on(battle_map: BattleMap, typed: str) -> Square | None:
    """Return the square of that name if the map has one."""
    square = square_named(normalise(typed))
    is_inside = square and square.x < battle_map.width and square.y < battle_map.height
    return square if is_inside else None


def require_square(battle_map: BattleMap, typed: str) -> Square:
    if square := square_on(battle_map, typed):
        return square
    last = Square(battle_map.width - 1, battle_map.height - 1)
    raise Refusal("not-a-square", text=shorten(typed, limits.NAME_LENGTH), last=last.name)


def spot_named(battle_map: BattleMap, typed: str) -> tuple[Square, int]:
    """Return the square and the height in feet of a text such as `C4`, `C4 20 ft` or `C4 6 m`."""
    found = _WITH_HEIGHT.fullmatch(normalise(typed).strip().lower()[: limits.NAME_LENGTH])
    if square_on(battle_map, typed) or found is None:
        return require_square(battle_map, typed), 0
    is_metric, number = (found["unit"] or "").startswith("m"), float(found["number"] or 0)
    feet = metres_as_feet(number) if is_metric else round(number)
    return require_square(battle_map, found["square"]), feet
