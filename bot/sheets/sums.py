"""This module reads a figure that goes on after its first number, such as `10+4+2=16`."""

import re
from typing import NamedTuple

from bot.sheets.scanning import any_label

_WORDS = r"(?: ?\([^()0-9\n]{1,30}\)| ?\[[^\[\]0-9\n]{1,30}\]|(?: [^\W\d]{2,20}){1,2})"
_TERM = r" ?[+-] ?[0-9]{1,6}(?![0-9]*d[0-9]|[0-9/%])"
_TOTAL = r" ?= ?(?P<total>[+-]?[0-9]{1,6})(?![\w/])"
_WITH_TOTAL = re.compile(rf"(?P<terms>{_WORDS}?(?:{_TERM}{_WORDS}?){{1,12}}){_TOTAL}")
_TOTAL_FIRST = re.compile(
    rf" ?= ?(?P<terms>[+-]?[0-9]{{1,6}}{_WORDS}?(?:{_TERM}{_WORDS}?){{1,12}})"
)
_BARE = re.compile(rf"(?:{_TERM}){{1,12}}")
_PROVISO = re.compile(rf" {any_label(['rule-talk'], 'word')}", re.IGNORECASE)
_GOES_ON = re.compile(r" ?(?:\([^()]*\) ?)?(?![^\W\d]+[ .:=]+[+-]?[0-9])[^\W\d][^,;|\n\0]{0,60}")
# Another value for the same figure: a product, a change, a choice or a decimal.
_ANOTHER = re.compile(
    rf"(?: ?(?:[*x×=~>]|-+>|→) ?| {any_label(['or', 'current'], 'word')} |[/.](?=[0-9])"
    r"|,(?=[0-9]{1,2}(?![0-9] ?[^\W\d])))"
    r"[+-]?[0-9]+[^,;|\n\0]{0,60}",
    re.IGNORECASE,
)


class FigureValue(NamedTuple):
    value: str | None  # None if the figure cannot be read whole
    end: int


def read_figure(first: str, text: str, at: int) -> FigureValue:
    """Return the value of a figure whose first number ends at `at`, and where the figure ends."""
    is_number = re.fullmatch(r"[+-]?[0-9]{1,6}", first)
    if summed := _WITH_TOTAL.match(text, at):
        is_right = is_number and _sum(first + " " + summed["terms"]) == int(summed["total"])
        return FigureValue(summed["total"] if is_right else None, summed.end())
    if explained := _TOTAL_FIRST.match(text, at):
        is_right = is_number and _sum(explained["terms"]) == int(first)
        return FigureValue(first if is_right else None, explained.end())
    if (terms := _BARE.match(text, at)) and not _PROVISO.match(text, terms.end()):
        if more := _GOES_ON.match(text, terms.end()) or _ANOTHER.match(text, terms.end()):
            return FigureValue(None, more.end())
        is_range = "-" in terms[0] and first[0] not in "+-"  # as in `10-12`
        total = str(_sum(first + terms[0])) if is_number and not is_range else None
        return FigureValue(total, terms.end())
    other = _ANOTHER.match(text, at)
    return FigureValue(None, other.end()) if other else FigureValue(first, at)


def _sum(terms: str) -> int:
    return sum(int(each.replace(" ", "")) for each in re.findall(r"(?:[+-] ?)?[0-9]+", terms))
