"""Text helpers for the stat block parsers, built on patterns that match words in any language.

A pattern names a catalogue's words in angle brackets: `<block:dc> ([0-9]+)` finds both `DC 13` and
`CD 13`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache

from bot.core.text import fold, one_line
from bot.locales.vocabulary import named, written_forms
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND
from bot.modes.pathfinder.rules.riders import Span
from bot.rules.durations import DAY, HOUR

LETTER = r"[^\W\d_]"
UPPER, LOWER = "(?-i:[A-ZÁÉÍÓÚÑ])", "(?-i:[a-záéíóúñ])"
AMOUNT = r"(?:[0-9]{0,3}d)?[0-9]{1,4}(?: ?[+-] ?[0-9]{1,4}(?![0-9]|d[0-9]))*"
DC = r"<block:dc>:? ?(?P<dc>[0-9]{1,2})"
ASIDE = r"\((?:[^()]|\([^()]{0,100}\)){0,300}\)"

_SLOT = re.compile(r"<([a-z-]+):([a-z,-]+)>")
_BETWEEN_WORDS = r"[\s(.'’-]{1,3}"
_COUNTABLE = ("arms", "period", "hazard")  # groups whose words may be plural


@dataclass
class Omissions:
    """The text left out of a sheet: `weighty` if it might have changed a result, else `minor`."""

    weighty: list[str] = field(default_factory=list)
    minor: list[str] = field(default_factory=list)


def any_of(group: str, keys: Iterable[str]) -> str:
    """Return a pattern template that matches the word for any of these keys."""
    return f"<{group}:{','.join(keys)}>"


@cache
def compiled(template: str) -> re.Pattern[str]:
    """Compile a pattern template, expanding each `<group:key>` into that word's spellings.

    Templates are compiled on first use, so that a process that reads no stat block holds none.
    """
    return re.compile(_SLOT.sub(_spellings, template), re.IGNORECASE | re.MULTILINE)


def key_of(text: str, group: str, keys: Iterable[str]) -> str | None:
    """Return the key that the whole text spells, if any."""
    folded = fold(text).replace("\N{LATIN SMALL LETTER DOTLESS I}", "i")  # as `re` takes it
    plural = group in _COUNTABLE
    return next(
        (
            key
            for key in keys
            for each in named(group, key).spellings
            if each == folded or (plural and _singular(each) == _singular(folded))
        ),
        None,
    )


def keys_in(text: str, group: str, keys: Iterable[str]) -> tuple[str, ...]:
    """Return the keys that the text names anywhere, in the order in which it names them."""
    keys = tuple(keys)
    found = (key_of(each, group, keys) for each in compiled(any_of(group, keys)).findall(text))
    return tuple(dict.fromkeys(filter(None, found)))


def masked(text: str) -> str:
    """Return the text with everything inside brackets blanked out, keeping its length."""
    return compiled(ASIDE).sub(lambda found: f"({'_' * (len(found[0]) - 2)})", text)


def items(text: str, separator: str = r"[,;]") -> list[str]:
    """Split the text wherever the separator stands outside brackets."""
    pieces, start = [], 0
    for found in compiled(separator).finditer(masked(text)):
        pieces.append(text[start : found.start()])
        start = found.end()
    return [piece for each in (*pieces, text[start:]) if (piece := one_line(each).strip(" .:"))]


def without(template: str, text: str) -> str:
    """Return the text with every match of the template removed, and its ends trimmed."""
    return one_line(compiled(template).sub(" ", text)).strip(" ,;.:/")


@lru_cache(maxsize=1024)
def _singular(folded: str) -> list[str]:
    return [word.rstrip("es") for word in folded.split()]


def _spellings(slot: re.Match[str]) -> str:
    group, keys = slot[1], slot[2].split(",")
    forms = {form.lower() for key in keys for form in written_forms(f"{group}-{key}")}
    forms |= set(keys if group == "stat" else ())  # `Fort` and `touch` are keys
    ending = "(?:e?s)?" if group in _COUNTABLE else ""
    spellings = {tuple(re.findall(r"\w+", form)) for form in forms} - {()}
    patterns = (
        _BETWEEN_WORDS.join("".join(map(_with_or_without_accent, word)) + ending for word in each)
        for each in sorted(spellings, key=lambda words: (-len(" ".join(words)), words))
    )
    return rf"(?<!{LETTER})(?:{'|'.join(patterns)})(?!{LETTER})"


def _with_or_without_accent(letter: str) -> str:
    return letter if letter.isascii() else f"[{letter}{fold(letter)}]"


PERIODS = {
    "round": SECONDS_IN_A_ROUND,
    "minute": 60,
    "hour": HOUR,
    "day": DAY,
    "week": 7 * DAY,
    "month": 30 * DAY,
    "year": 365 * DAY,
}
PERIOD = any_of("period", PERIODS)
SPAN = rf"(?<![\w/])({AMOUNT}) ({PERIOD})"


def seconds_in(period: str) -> int:
    return PERIODS[keys_in(period, "period", PERIODS)[0]]


def span_in(text: str) -> Span | None:
    found = compiled(SPAN).search(text)
    return Span(found[1].replace(" ", ""), seconds_in(found[2])) if found else None
