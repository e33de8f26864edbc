"""This module rewrites the irregular parts of hand-written sheets as plain labels and values."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from bot.sheets.scanning import LabelledValue, any_label, key_for, without_accents

_FOOTNOTE_MARK = re.compile(r"(?<=[0-9])[¹²³⁴⁵⁶⁷⁸⁹†‡]+")  # which NFKC would make a further digit
_FOOTNOTE = re.compile(r"(?<=\w\.) +\*{1,3} ?([^\W\d][^*\n0-9]{1,200})$", re.MULTILINE)


class Tidied(NamedTuple):
    text: str
    current: list[LabelledValue]  # pools' current values, where given apart from their maximum
    loose: list[str]  # taken out, and not understood


def tidied(text: str, stats: Sequence[str]) -> Tidied:
    """Rewrite a sheet's maximums, and take out its footnotes and current values."""
    loose = _FOOTNOTE.findall(text)
    text = _FOOTNOTE.sub("", _FOOTNOTE_MARK.sub("", text))
    maximum, out_of, what_is_left = _patterns(tuple(stats))
    text = _replaced(maximum, lambda found: found[1] or found[2], text)
    text = _replaced(out_of, lambda found: f"{found[1]}/", text)
    current = []

    def take(found: re.Match[str]) -> str:
        label = found["before"] or found["after"]
        current.append(LabelledValue(key_for(label, stats) or "health", label, found["value"]))
        return ""

    return Tidied(_replaced(what_is_left, take, text), current, loose)


def _replaced(pattern: re.Pattern[str], new: Callable[[re.Match[str]], str], text: str) -> str:
    """Substitute as `pattern.sub` does, but ignore accents when matching."""
    pieces, at = [], 0
    for found in pattern.finditer(without_accents(text)):
        pieces += [text[at : found.start()], new(found)]
        at = found.end()
    return "".join((*pieces, text[at:]))


@cache
def _patterns(stats: tuple[str, ...]) -> tuple[re.Pattern[str], ...]:
    pools = [key for key in ("hp", "health", "stability", "sanity") if key in stats]
    label = (
        any_label(pools) if "hp" in stats else f"{any_label(pools)}|{any_label(['health'], 'word')}"
    )
    most, now = any_label(["maximum"], "word"), any_label(["current"], "word")
    gap = r"[*_ ]{0,80}+[:=|]?[*_ ]{0,80}+"  # bounded, or a long run of spaces takes minutes
    return (
        re.compile(
            rf"(?:({label}) \(?{most}\.?\)?|{most}\.? ({label}))(?={gap}[0-9])", re.IGNORECASE
        ),
        re.compile(
            rf"((?:{label}){gap}-?[0-9]+) {any_label(['of'], 'block')} (?=[0-9])", re.IGNORECASE
        ),
        re.compile(
            rf"(?:{now} (?P<before>{label})|(?P<after>{label}) \(?{now}\)?){gap}"
            r"(?P<value>-?[0-9]+(?: ?/ ?[0-9]+)?)(?![\w/]| ?[+-] ?[0-9])",
            re.IGNORECASE,
        ),
    )
