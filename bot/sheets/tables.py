"""This module turns sheets in CSV or Markdown tables into `label: value` lines."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Protocol

from bot.core import limits
from bot.core.text import one_line
from bot.locales.vocabulary import is_word
from bot.sheets.prose import is_prose_label
from bot.sheets.scanning import key_for

_DELIMITERS = ("\t", ";", ",", "|")
_MOST_TITLE_ROWS = 20
_ATTACKS = "attacks"
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]+)[.,]0+")
_FIGURE = re.compile(r"[+-]?d?[0-9]+(?: ?/ ?d?[0-9]+)?", re.IGNORECASE)
_FORCED_TEXT = re.compile(r"^'|^=\"(.*)\"$")


_MARKDOWN_TABLE = re.compile(
    r"^[^\n|]*\|.*\n *\|? *:?-+:? *\|[ |:-]*$(?:\n[^\n|]*\|.*)*", re.MULTILINE
)
_BEGINS_WITH_A_NUMBER = re.compile(r"[+–-]?d?[0-9]", re.IGNORECASE)

_LINE_BREAK = re.compile(r"\n|<br ?/?>", re.IGNORECASE)

Grid = list[list[str]]


class Labels(Protocol):
    """What a mode's reader is asked, in order to tell its figures and texts from prose."""

    @property
    def stats(self) -> Sequence[str]: ...

    def knows_label(self, label: str) -> bool: ...


def characters_in(text: str, known: Labels, is_csv: bool) -> list[tuple[str, str]]:
    """Return each character's name and sheet text, if each has a row or a column of the table."""
    table = None if is_csv else _MARKDOWN_TABLE.search(text)
    grid = _best_grid(text) if is_csv else _markdown_grid(table[0]) if table else []
    transposed = [list(column) for column in zip_longest(*grid, fillvalue="")]
    # A column with no figure in it holds remarks, and is no character.
    columns = [
        column
        for column in transposed
        if any(_FIGURE.fullmatch(c.partition("(")[0].strip()) for c in column)
        or any(key_for(cell, known.stats) for cell in column)
    ]
    return _by_rows(grid, known) or (found if len(found := _by_rows(columns, known)) > 1 else [])


def without_markdown_tables(text: str, known: Labels) -> tuple[str, list[str]]:
    """Return the text with its tables as `label: value` lines, and the cells left over."""
    unparsed: list[str] = []

    def lines(table: re.Match[str]) -> str:
        grid = _markdown_grid(table[0])
        if len(characters := _by_rows(grid, known)) == 1:
            return characters[0][1]
        pairs, others = _pairs_in(grid, known.stats)
        unparsed.extend(map(one_line, others))
        return "\n".join(_entry(label, value, known) if value else label for label, value in pairs)

    return _MARKDOWN_TABLE.sub(lines, text) if "|" in text else text, unparsed


def _markdown_grid(table: str) -> Grid:
    header, _, *rows = table.splitlines()
    cells = (row.strip().removeprefix("|").removesuffix("|").split("|") for row in (header, *rows))
    return [[_with_its_lines(cell).strip("*_ ") for cell in row] for row in cells]


def _pairs_in(grid: Grid, stats: Sequence[str]) -> tuple[list[tuple[str, str]], list[str]]:
    header, *rows = grid
    if _is_of_weapons(header):
        return _weapons_in(header, rows)
    if rows and key_for(header[0], stats) and not any(map(_BEGINS_WITH_A_NUMBER.match, header)):
        pairs = list(zip(header, rows[0], strict=False))  # the labels run along the top
        return pairs, [" ".join(row) for row in rows[1:]]
    has_header = not any(map(_BEGINS_WITH_A_NUMBER.match, header))
    value = (
        (_column(header, "value-column") or _column(header, "total-column")) if has_header else None
    )
    pool = _column(header, "pool-column") if has_header else None
    pairs, unparsed = list[tuple[str, str]](), list[str]()
    for row in rows if has_header else grid:
        beside = [(row[at], row[at + 1]) for at in range(0, len(row) - 1, 2) if row[at]]
        if (
            len(beside) > 1
            and not any(
                _BEGINS_WITH_A_NUMBER.match(label) or not label.strip("-–—") for label, _ in beside
            )
            and len(row) % 2 == 0
        ):
            pairs += beside
            continue
        cells = dict(enumerate(row))
        label, main, left = cells.pop(0), cells.pop(value or 1, ""), cells.pop(pool or -1, "")
        pairs.append((label, f"{left}/{main}" if left and main else main or left))
        others = ((header[at] if at < len(header) else "", cell) for at, cell in cells.items())
        unparsed += (f"{label} {title} {cell}" for title, cell in others if cell.strip("-–— "))
    return pairs, unparsed


def _is_of_weapons(header: list[str]) -> bool:
    """Return whether a header begins `Weapon | Damage`."""
    is_damage = len(header) > 1 and is_word(header[1], "damage")
    return is_damage and bool(key_for(header[0].removesuffix("s"), [_ATTACKS]))


def _weapons_in(header: list[str], rows: Grid) -> tuple[list[tuple[str, str]], list[str]]:
    """Return an attack for each row, with any ability, and the cells of the other columns."""
    pairs, unparsed, ability = list[tuple[str, str]](), list[str](), _column(header, "heading")
    for row in rows:
        cells = {at: cell for at, cell in enumerate(row) if cell.strip("-–— ")}
        name, damage, used = cells.pop(0, ""), cells.pop(1, ""), cells.pop(ability or -1, "")
        pairs.append((_ATTACKS, f"{name} {damage} {used and f'({used})'}".strip()))
        unparsed += (f"{name} {cell}" for cell in cells.values())
    return pairs, unparsed


def _by_rows(grid: Grid, known: Labels) -> list[tuple[str, str]]:
    """Return each row's name and sheet text, under a header with columns for names and figures.

    A row of totals is skipped.
    """
    for start, header in enumerate(grid[:_MOST_TITLE_ROWS]):
        at = next((at for at, cell in enumerate(header) if key_for(cell, ["name"])), None)
        has_figures = any(key_for(cell, known.stats) for cell in header)
        if at is None or not has_figures or any(map(_FIGURE.fullmatch, header)):
            continue
        rows = (
            row for row in grid[start + 1 :] if row[at : at + 1] not in ([], [""], [header[at]])
        )
        return [
            (one_line(row[at]), "\n".join(_labelled(header, row, at, known)))
            for row in rows
            if not is_word(row[at], "total-column") and sum(map(bool, row)) > 1
        ]
    return []


def _labelled(header: list[str], row: list[str], name_at: int, known: Labels) -> Iterator[str]:
    for at, (label, cell) in enumerate(zip_longest(header, row, fillvalue="")):
        if at != name_at and cell.strip("-–— "):
            yield _entry(label, cell, known) if label else cell


def _entry(label: str, cell: str, known: Labels) -> str:
    """Return `label: cell`. Prose keeps its lines, and under a label of the mode they are items."""
    label = one_line(label).rstrip(":")
    if key_for(label, ["name"]):
        cell = one_line(cell)
    elif known.knows_label(label) and not is_prose_label(label):
        cell = re.sub(r"(?<=[,;:.!?])\n+", " ", re.sub(r"(?m)^[-*•] ", "", cell))
        cell = re.sub(r"\n+", ", ", cell)
    return f"{label}: {cell}"


def _best_grid(text: str) -> Grid:
    text = re.sub(r"\A\s*\"?sep=.\"?\n", "", text)[: 4 * limits.SHEET_TEXT_LENGTH]
    return max(
        (_grid(text, each) for each in _DELIMITERS), key=lambda g: _fitness(_without_empty_cells(g))
    )


def as_lines(text: str, known: Labels) -> tuple[str, list[str]]:
    """Return a CSV as `label: value` lines, and the rows that are not pairs, such as titles."""
    rows = _without_empty_cells(_labels_in_first_column(_by_header(_best_grid(text))))
    if all(len(row) == 1 for row in rows):
        return "\n".join(row[0] for row in rows), []
    rows = [row for row in rows if not all(is_word(cell, "heading") for cell in row)]
    rows = [pair for row in _labels_before_values(rows, known) for pair in _side_by_side(row)]
    rows = [part for row in rows for part in _apart_from_remarks(row, known)]
    lines = (_entry(row[0], row[1], known) for row in rows if len(row) == 2)
    return "\n".join(lines), [one_line(", ".join(row)) for row in rows if len(row) != 2]


def _grid(text: str, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    return [list(map(_plain, row)) for row in rows]


def _without_empty_cells(grid: list[list[str]]) -> list[list[str]]:
    return [[cell for cell in row if cell] for row in grid if any(row)]


def _labels_in_first_column(grid: list[list[str]]) -> list[list[str]]:
    """Transpose a grid whose labels run along the top, with each value in the cell below."""
    wide = [row for row in grid if sum(any(map(str.isalnum, cell)) for cell in row) > 1]
    if len(wide) != 2 or sum(map(bool, wide[0])) < 3 or any(map(_FIGURE.fullmatch, wide[0])):
        return grid
    columns = zip_longest(*wide, fillvalue="")
    return [*(row for row in grid if row not in wide), *map(list, columns)]


def _labels_before_values(rows: Grid, known: Labels) -> Grid:
    """Swap each row's first two cells, if most rows with a figure are written as `8, Athletics`."""
    numbers = [[bool(_BEGINS_WITH_A_NUMBER.match(cell)) for cell in row] for row in rows]
    value_first = sum(row[:2] == [True, False] and sum(row) == 1 for row in numbers)
    if value_first <= sum(any(row[1:]) for row in numbers):
        return rows

    def is_reversed(first: str, second: str) -> bool:
        is_label_first = _is_label(first, known) and not _is_label(second, known)
        return not (is_label_first or _BEGINS_WITH_A_NUMBER.match(second))

    return [[r[1], r[0], *r[2:]] if len(r) > 1 and is_reversed(r[0], r[1]) else r for r in rows]


def _apart_from_remarks(row: list[str], known: Labels) -> Grid:
    """Split `Health, 10, hurt` into a pair and a remark, unless a later cell may be its figure."""
    if len(row) < 3 or _has_figures([row[0], *row[2:]]):
        return [row]
    is_pair = _is_label(row[0], known) or _has_figures(row[1:2])
    return [row[:2], [" ".join((row[0], *row[2:]))]] if is_pair else [row]


def _has_figures(cells: list[str]) -> bool:
    return any(map(_BEGINS_WITH_A_NUMBER.match, cells))


def _is_label(cell: str, known: Labels) -> bool:
    return known.knows_label(cell) or bool(key_for(cell, ["name"]))


def _side_by_side(row: list[str]) -> list[list[str]]:
    """Split a row such as `Health, 10, Stability, 8` into pairs of label and value."""
    pairs = [row[at : at + 2] for at in range(0, len(row), 2)]
    is_paired = all(
        len(pair) == 2 and not _FIGURE.fullmatch(pair[0]) and _FIGURE.fullmatch(pair[1])
        for pair in pairs
    )
    return pairs if is_paired else [row]


def _by_header(grid: list[list[str]]) -> list[list[str]]:
    """Reduce rows to label and value, using a header such as `Ability, Pool, Rating, Notes`.

    The columns may come in any order.
    """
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


def _with_its_lines(cell: str) -> str:
    return "\n".join(map(one_line, _LINE_BREAK.split(cell))).strip()


def _plain(cell: str) -> str:
    text = _FORCED_TEXT.sub(lambda found: found[1] or "", _with_its_lines(cell))
    whole = _WHOLE_NUMBER.fullmatch(text)
    return whole[1] if whole else text
