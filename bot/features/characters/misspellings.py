"""Finds the custom figures on a sheet that look like misspellings of the mode's figures."""

import zlib

from bot.core.names import Named
from bot.core.text import fold
from bot.locales.vocabulary import named
from bot.rules.sheet import Sheet
from bot.table.table import Table

_LONG_NAME = 12


def of(table: Table, sheet: Sheet) -> list[tuple[str, Named[str]]]:
    """Return the key of each misspelt figure, with the missing figure that it resembles."""
    figures = sheet.figures()
    known = [named("stat", key) for key in table.mode.reader.stats if key not in figures]
    custom = ((key, stat.name) for key, stat in sheet.stats.items() if stat.name)
    return [(key, near) for key, name in custom if (near := _meant_by(name, known))]


def figure_id(key: str) -> int:
    """Return the number that stands for a figure's key in a button's id."""
    return zlib.crc32(key.encode())


def _meant_by(name: str, known: list[Named[str]]) -> Named[str] | None:
    """Return the known figure of which the name is a misspelling, if there is one.

    One typo is allowed, or two in a long name, but none in the first letter. More than that makes
    another word: `Mitología` is two letters from `Biología`.
    """
    from rapidfuzz.distance import OSA  # imported late: it is large and seldom needed

    typed = fold(name)
    typos = 2 if len(typed) >= _LONG_NAME else 1
    for entry in known if "(" not in name else ():
        alike = (each for each in entry.spellings if each[0] == typed[0])
        if any(OSA.distance(typed, each) <= typos for each in alike):
            return entry
    return None
