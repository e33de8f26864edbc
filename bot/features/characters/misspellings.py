"""A sheet's own figures that look like the mode's, misspelt."""

import zlib

from bot.core.names import Named
from bot.core.text import fold
from bot.locales.vocabulary import named
from bot.rules.sheet import Sheet
from bot.table.table import Table

_LONG_NAME = 12


def of(table: Table, sheet: Sheet) -> list[tuple[str, Named[str]]]:
    lacking = (key for key in table.mode.reader.stats if key not in sheet.figures())
    known = [named("stat", key) for key in lacking]
    own = ((key, stat.name) for key, stat in sheet.stats.items() if stat.name)
    return [(key, near) for key, name in own if (near := _meant_by(name, known))]


def number_of(key: str) -> int:
    """Stands for a figure in a button's id."""
    return zlib.crc32(key.encode())


def _meant_by(name: str, known: list[Named[str]]) -> Named[str] | None:
    """Allows one slip, or two in a long name, but none in the first letter.

    More than that makes another word: `Mitología` is two letters from `Biología`.
    """
    from rapidfuzz.distance import OSA  # megabytes that only a sheet's own figures need

    typed = fold(name)
    slips = 2 if len(typed) >= _LONG_NAME else 1
    for entry in known if "(" not in name else ():
        alike = (each for each in entry.spellings if each[0] == typed[0])
        if any(OSA.distance(typed, each) <= slips for each in alike):
            return entry
    return None
