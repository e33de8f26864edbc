"""Rewrites tracks, columns and worded brackets on a sheet as plain labels and values."""

import re

from bot.core.text import whole_number
from bot.locales.vocabulary import is_word

_EMPTY_BOX = r"\[[ _]?\]"
_TRACK = re.compile(r"([^\W\d_]):? ?((?:\[[ _xX/*]?\] ?){2,})")
_WORD_IN_BRACKET = re.compile(r"(?<=[0-9]) ?\(([^\W\d_]{1,12})[.:]? ?([+−-]?[0-9]+)\)")
_ONE_ROW_TABLE = re.compile(r"^ ?\|(.+)\| *\n ?\|[ |:-]+\n ?\|(.+)\| *$(?!\n ?\|)", re.M)
_COLUMNS = re.compile(r"^[ \t]*((?:[^\W\d_]{1,12}[ \t]+){2,11}[^\W\d_]{1,12})[ \t]*\n(.+)", re.M)
_CELL = re.compile(r"[+-]?[0-9]+%?(?: ?\([+-]?[0-9]+\))?")


def without_tracks(text: str) -> str:
    return _TRACK.sub(_as_pool, text)


def without_columns(text: str) -> str:
    return _COLUMNS.sub(_as_pairs, _ONE_ROW_TABLE.sub(_cells_as_pairs, text))


def with_plain_brackets(text: str) -> str:
    return _WORD_IN_BRACKET.sub(_without_word, text)


def _without_word(bracket: re.Match[str]) -> str:
    """Rewrite `40 (max 60)` as `40/60` and `12 (mod +2)` as `12 (+2)`, and leave the rest."""
    if is_word(bracket[1], "modifier"):
        return f" ({whole_number(bracket[2]):+})"
    is_maximum = is_word(bracket[1], "maximum") and bracket[2].isdecimal()
    return f"/{bracket[2]}" if is_maximum else bracket[0]


def _as_pool(track: re.Match[str]) -> str:
    """Rewrite a track, such as `Health: [x][ ][ ]`, as its empty boxes out of all."""
    return f"{track[1]} {len(re.findall(_EMPTY_BOX, track[2]))}/{track[2].count('[')} "


def _cells_as_pairs(table: re.Match[str]) -> str:
    """Rewrite a Markdown table of labels above one row of values, and leave any other."""
    labels, cells = ([cell.strip("*_ ") for cell in row.split("|")] for row in table.groups())
    if len(cells) != len(labels) or not all(re.match("[+−●○d-]?[0-9●○]", each) for each in cells):
        return table[0]
    return "\n".join(f"{label} {cell}" for label, cell in zip(labels, cells, strict=True))


def _as_pairs(rows: re.Match[str]) -> str:
    """Rewrite a row of labels above a row of as many values, and leave any other two lines."""
    labels, row = rows[1].split(), rows[2].replace("−", "-").replace("–", "-")
    cells = _CELL.findall(row)
    if len(cells) != len(labels) or _CELL.sub("", row).strip():
        return rows[0]
    return ", ".join(f"{label} {cell}" for label, cell in zip(labels, cells, strict=True))
