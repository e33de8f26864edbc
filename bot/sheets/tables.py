"""A CSV of labels and values, as spreadsheets save it."""

import csv
import io
import re
from itertools import zip_longest

from bot.core import limits
from bot.core.text import one_line
from bot.locales.vocabulary import is_word

_DELIMITERS = ("\t", ";", ",", "|")
_MOST_TITLE_ROWS = 20
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]+)[.,]0+")
_FIGURE = re.compile(r"[+-]?d?[0-9]+(?: ?/ ?d?[0-9]+)?", re.IGNORECASE)
_FORCED_TEXT = re.compile(r"^'|^=\"(.*)\"$")


def as_lines(text: str) -> tuple[str, list[str]]:
    """`label: value` lines for the reader, and the rows that are no such pair, such as titles."""
    text = re.sub(r"\A\s*\"?sep=.\"?\n", "", text)[: 4 * limits.SHEET_TEXT_LENGTH]
    grid = max((_grid(text, each) for each in _DELIMITERS), key=lambda g: _fitness(_filled(g)))
    rows = _filled(_upright(_by_header(grid)))
    if all(len(row) == 1 for row in rows):
        return "\n".join(row[0] for row in rows), []
    rows = [row for row in rows if not all(is_word(cell, "heading") for cell in row)]
    rows = [pair for row in rows for pair in _side_by_side(row)]
    lines = (f"{row[0].rstrip(':')}: {row[1]}" for row in rows if len(row) == 2)
    return "\n".join(lines), [", ".join(row) for row in rows if len(row) != 2]


def _grid(text: str, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    return [list(map(_plain, row)) for row in rows]


def _filled(grid: list[list[str]]) -> list[list[str]]:
    return [[cell for cell in row if cell] for row in grid if any(row)]


def _upright(grid: list[list[str]]) -> list[list[str]]:
    """If the labels run along the top, each value is the cell below, even past an empty one."""
    wide = [row for row in grid if sum(any(map(str.isalnum, cell)) for cell in row) > 1]
    if len(wide) != 2 or sum(map(bool, wide[0])) < 3 or any(map(_FIGURE.fullmatch, wide[0])):
        return grid
    columns = zip_longest(*wide, fillvalue="")
    return [*(row for row in grid if row not in wide), *map(list, columns)]


def _side_by_side(row: list[str]) -> list[list[str]]:
    """`Health, 10, Stability, 8` is two pairs."""
    pairs = [row[at : at + 2] for at in range(0, len(row), 2)]
    is_paired = all(
        len(pair) == 2 and not _FIGURE.fullmatch(pair[0]) and _FIGURE.fullmatch(pair[1])
        for pair in pairs
    )
    return pairs if is_paired else [row]


def _by_header(grid: list[list[str]]) -> list[list[str]]:
    """With a header such as `Ability, Pool, Rating, Notes`, columns may come in any order."""
    for start, header in enumerate(grid[:_MOST_TITLE_ROWS]):
        value, pool = _column(header, "value-column"), _column(header, "pool-column")
        others = [cell if at not in (value, pool) else "" for at, cell in enumerate(header)]
        label = _column(others, "heading")
        if value is not None and label is not None:
            rows = (row + [""] * len(header) for row in grid[start + 1 :])
            pairs = [
                [
                    row[label],
                    "/".join(filter(None, ("" if pool is None else row[pool], row[value]))),
                ]
                for row in rows
            ]
            unread = [[cell] for at, cell in enumerate(others) if at != label]
            return [*grid[:start], *unread, *pairs]
    return grid


def _column(header: list[str], word: str) -> int | None:
    return next((at for at, cell in enumerate(header) if is_word(cell, word)), None)


def _fitness(rows: list[list[str]]) -> tuple[int, int]:
    return sum(len(row) > 1 for row in rows), sum(len(row) == 2 for row in rows)


def _plain(cell: str) -> str:
    text = _FORCED_TEXT.sub(lambda found: found[1] or "", one_line(cell))
    whole = _WHOLE_NUMBER.fullmatch(text)
    return whole[1] if whole else text
