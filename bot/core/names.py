"""This module finds a thing by a typed name, which may be abbreviated or lack case and accents."""

import re
from collections.abc import Callable, Iterable, Sequence
from string import digits
from typing import Generic, TypeVar

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, shorten
from bot.core.value import Value
from bot.core.wording import Term, Wording

T = TypeVar("T")
U = TypeVar("U")
_MIN_SIMILARITY = 75
_SHORTEST_ABBREVIATION = 3  # letters
_MOST_LISTED = 10


class Named(Value, Generic[T]):
    """A thing, with the label that is shown for it and the spellings that find it."""

    thing: T
    label: Wording
    spellings: tuple[str, ...]  # as `fold` returns them

    def of(self, thing: U) -> "Named[U]":
        """Return the same label and spellings attached to another thing."""
        return Named(thing, self.label, self.spellings)


def named_literally(thing: T, name: str) -> Named[T]:
    """Name a thing with a user's own text, which is never translated."""
    return Named(thing, name, (fold(name),))


class Names(Generic[T]):
    """The things that an option may name. `kind` is what a refusal calls them."""

    def __init__(self, kind: str, entries: Iterable[Named[T]]) -> None:
        self._kind = Term(f"kind-{kind}")
        self.entries = list(entries)

    def exactly(self, typed: str) -> Named[T] | None:
        """Return the entry with exactly that name, ignoring case, accents and punctuation."""
        return self._by_spelling(fold(typed))

    def matching(self, typed: str) -> list[Named[T]]:
        """Return the entries that match best.

        A whole name comes first, then the start of a name, then the start of a later word, and last
        an abbreviation with a number.
        """
        wanted = fold(typed)
        if not wanted:
            return []
        if whole := self._by_spelling(wanted):
            return [whole]
        begun = self._where(lambda spelling: spelling.startswith(wanted))
        within = begun or self._where(lambda spelling: f" {wanted}" in spelling)
        return within or self._numbered(wanted)

    def abbreviated(self, typed: str) -> Named[T] | None:
        """Return the only entry that words cut short with full stops fit, as in `Lib. Use`."""
        if "." not in typed or sum(map(str.isalpha, typed)) < _SHORTEST_ABBREVIATION:
            return None
        words = re.findall(r"([^\W_]+)(\.?)", typed)
        pattern = " ".join(re.escape(fold(word)) + (r"\w*" if cut else "") for word, cut in words)
        found = self._where(lambda spelling: bool(re.fullmatch(pattern, spelling)))
        return found[0] if len(found) == 1 else None

    def pick(self, typed: str) -> T:
        """Return the thing of the entry that `find` returns."""
        return self.find(typed).thing

    def find(self, typed: str) -> Named[T]:
        """Return the one entry that matches, or raise a refusal that suggests what to type."""
        found = self.matching(typed)
        if len(found) == 1:
            return found[0]
        about = {"kind": self._kind, "typed": shorten(typed, limits.NAME_LENGTH)}
        if found:
            raise Refusal("name-ambiguous", **about, options=_labels(found))
        if near := self.nearest(typed) or self._partial_match(typed):
            raise Refusal("name-misspelt", **about, nearest=near.label)
        if 0 < len(self.entries) <= _MOST_LISTED:
            raise Refusal("name-not-among", **about, options=_labels(self.entries))
        raise Refusal("name-unknown", **about)

    def nearest(self, typed: str) -> Named[T] | None:
        """Return the entry with the most similar spelling, if any is close enough."""
        from rapidfuzz import fuzz, process  # large, and needed only for a typo

        by_spelling = {spelling: entry for entry in self.entries for spelling in entry.spellings}
        best = process.extractOne(
            fold(typed), list(by_spelling), scorer=fuzz.ratio, score_cutoff=_MIN_SIMILARITY
        )
        return by_spelling[best[0]] if best else None

    def suggest(self, typed: str) -> list[Named[T]]:
        """Return the entries that contain the typed text, with those that begin with it first."""
        wanted = fold(typed)
        found = self._where(lambda spelling: wanted in spelling)
        return sorted(found, key=lambda e: not any(s.startswith(wanted) for s in e.spellings))

    def _partial_match(self, typed: str) -> Named[T] | None:
        """Return the first partial match, to suggest when a subclass's `matching` rejects it."""
        return next(iter(Names.matching(self, typed)), None)

    def _by_spelling(self, folded: str) -> Named[T] | None:
        return next((entry for entry in self.entries if folded in entry.spellings), None)

    def _numbered(self, folded: str) -> list[Named[T]]:
        """Match an abbreviation with a number: `g2`, `gh 2` and `ghoul2` all find `Ghoul 2`."""
        start = folded.rstrip(digits)
        number, start = folded[len(start) :], start.strip()
        if not (start and number):
            return []
        return self._where(lambda each: each.startswith(start) and each.endswith(f" {number}"))

    def _where(self, test: Callable[[str], bool]) -> list[Named[T]]:
        return [entry for entry in self.entries if any(map(test, entry.spellings))]


class WholeNames(Names[T]):
    """A stricter `Names`, which matches only a whole name or its first two words or more.

    It suits names whose parts name other things, as `fear` and `light` do among spells. The last
    word may be unfinished, and the refusal suggests any other partial match.
    """

    def matching(self, typed: str) -> list[Named[T]]:
        wanted = fold(typed)
        if whole := self._where(lambda spelling: spelling == wanted):
            return whole[:1]
        return self._where(lambda spelling: " " in wanted and spelling.startswith(wanted))


def _labels(entries: Sequence[Named[T]]) -> list[Wording]:
    return [entry.label for entry in entries[:_MOST_LISTED]]
