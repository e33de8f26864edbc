"""A CSV of labels and values, as spreadsheets save it."""

import csv
import io
import re

from bot.core import limits
from bot.core.text import one_line
from bot.locales.vocabulary import is_word

_DELIMITERS = ("\t", ";", ",", "|")
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]+)[.,]0+")
_FORCED_TEXT = re.compile(r"^'|^=\"(.*)\"$")


def as_lines(text: str) -> tuple[str, list[str]]:
    """`label: value` lines for the reader, and the rows that are no such pair, such as titles."""
    text = re.sub(r"\A\s*\"?sep=.\"?\n", "", text)[: 4 * limits.SHEET_TEXT_LENGTH]
    rows = max((_rows(text, each) for each in _DELIMITERS), key=_fitness)
    wide = [row for row in rows if len(row) > 1]
    if not wide:
        return "\n".join(row[0] for row in rows), []
    if len(wide) == 2 and len(wide[0]) == len(wide[1]) > 2:  # the labels run along the top
        rows = [*(row for row in rows if len(row) == 1), *map(list, zip(*wide, strict=True))]
    rows = [row for row in rows if not all(is_word(cell, "heading") for cell in row)]
    lines = (f"{row[0].rstrip(':')}: {row[1]}" for row in rows if len(row) == 2)
    return "\n".join(lines), [", ".join(row) for row in rows if len(row) != 2]


def _rows(text: str, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    filled = ([cell for cell in map(_plain, row) if cell] for row in rows)
    return [row for row in filled if row]


def _fitness(rows: list[list[str]]) -> tuple[int, int]:
    return sum(len(row) > 1 for row in rows), sum(len(row) == 2 for row in rows)


def _plain(cell: str) -> str:
    text = _FORCED_TEXT.sub(lambda found: found[1] or "", one_line(cell))
    whole = _WHOLE_NUMBER.fullmatch(text)
    return whole[1] if whole else text
