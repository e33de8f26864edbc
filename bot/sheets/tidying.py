"""Rewrites what hand-written sheets have, and the readers do not expect, as labels and values."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.sheets import tables
from bot.sheets.scanning import Entry, any_label, key_for

_FOOTNOTE_MARK = re.compile(r"(?<=[0-9])[¹²³⁴⁵⁶⁷⁸⁹†‡]+")  # which NFKC would make a further digit
_FOOTNOTE = re.compile(r"(?<=\w\.) +\*{1,3} ?([^\W\d][^*\n0-9]{1,200})$", re.MULTILINE)


class Tidied(NamedTuple):
    text: str
    current: list[Entry]  # what is left of pools, where that stands apart from their maximum
    loose: list[str]  # taken out, and not understood


def tidied(text: str, stats: Sequence[str]) -> Tidied:
    loose = _FOOTNOTE.findall(text)
    text = _FOOTNOTE.sub("", _FOOTNOTE_MARK.sub("", text))
    text, cells = tables.without_markdown_tables(text, stats)
    current = []

    def take(found: re.Match[str]) -> str:
        label = found["before"] or found["after"]
        key = key_for(label, stats) or "health"
        current.append(Entry(key, label, found["value"]))
        return ""

    maximum, what_is_left = _patterns(tuple(stats))
    text = what_is_left.sub(take, maximum.sub(lambda found: found[1] or found[2], text))
    return Tidied(text, current, [*loose, *cells])


@cache
def _patterns(stats: tuple[str, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    pools = [key for key in ("hp", "health", "stability", "sanity") if key in stats]
    label = (
        any_label(pools) if "hp" in stats else f"{any_label(pools)}|{any_label(['health'], 'word')}"
    )
    most, now = any_label(["maximum"], "word"), any_label(["current"], "word")
    gap = r"[*_ ]*[:=|]?[*_ ]*"
    return (
        re.compile(
            rf"(?:({label}) \(?{most}\.?\)?|{most}\.? ({label}))(?={gap}[0-9])", re.IGNORECASE
        ),
        re.compile(
            rf"(?:{now} (?P<before>{label})|(?P<after>{label}) \(?{now}\)?){gap}"
            r"(?P<value>-?[0-9]+(?: ?/ ?[0-9]+)?)(?![\w/]| ?[+-] ?[0-9])",
            re.IGNORECASE,
        ),
    )
