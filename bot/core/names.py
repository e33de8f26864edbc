"""Finding a thing by a name typed in any case, without accents, or only begun."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from string import digits
from typing import Generic, TypeVar

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, shorten
from bot.core.wording import Term, Wording

T = TypeVar("T")
U = TypeVar("U")
_LIKENESS = 75
_MOST_LISTED = 10


@dataclass(frozen=True)
class Named(Generic[T]):
    thing: T
    label: Wording
    spellings: tuple[str, ...]  # folded

    def of(self, thing: U) -> "Named[U]":
        """The same name, for another thing."""
        return Named(thing, self.label, self.spellings)


def as_typed(thing: T, name: str) -> Named[T]:
    return Named(thing, name, (fold(name),))


class Names(Generic[T]):
    """The things that an option may name. `kind` is what a refusal calls them."""

    def __init__(self, kind: str, entries: Iterable[Named[T]]) -> None:
        self._kind = Term(f"kind-{kind}")
        self.entries = list(entries)

    def exactly(self, typed: str) -> Named[T] | None:
        return self._spelt(fold(typed))

    def matching(self, typed: str) -> list[Named[T]]:
        """The best matches: whole names, or else beginnings, or else beginnings of later words."""
        wanted = fold(typed)
        if not wanted:
            return []
        if whole := self._spelt(wanted):
            return [whole]
        begun = self._where(lambda spelling: spelling.startswith(wanted))
        within = begun or self._where(lambda spelling: f" {wanted}" in spelling)
        return within or self._numbered(wanted)

    def pick(self, typed: str) -> T:
        return self.find(typed).thing

    def find(self, typed: str) -> Named[T]:
        """The one thing that is meant, or a refusal that helps to name it."""
        found = self.matching(typed)
        if len(found) == 1:
            return found[0]
        about = {"kind": self._kind, "typed": shorten(typed, limits.NAME_LENGTH)}
        if found:
            raise Refusal("name-ambiguous", **about, options=_labels(found))
        if near := self.nearest(typed) or self._partly(typed):
            raise Refusal("name-misspelt", **about, nearest=near.label)
        if 0 < len(self.entries) <= _MOST_LISTED:
            raise Refusal("name-not-among", **about, options=_labels(self.entries))
        raise Refusal("name-unknown", **about)

    def nearest(self, typed: str) -> Named[T] | None:
        from rapidfuzz import fuzz, process  # megabytes that only a typo needs

        by_spelling = {spelling: entry for entry in self.entries for spelling in entry.spellings}
        best = process.extractOne(
            fold(typed), list(by_spelling), scorer=fuzz.ratio, score_cutoff=_LIKENESS
        )
        return by_spelling[best[0]] if best else None

    def suggest(self, typed: str) -> list[Named[T]]:
        """All that hold what has been typed so far, those that begin with it first."""
        wanted = fold(typed)
        found = self._where(lambda spelling: wanted in spelling)
        return sorted(found, key=lambda e: not any(s.startswith(wanted) for s in e.spellings))

    def _partly(self, typed: str) -> Named[T] | None:
        """One whose name has that part, which only a stricter `matching` leaves to be offered."""
        return next(iter(Names.matching(self, typed)), None)

    def _spelt(self, folded: str) -> Named[T] | None:
        return next((entry for entry in self.entries if folded in entry.spellings), None)

    def _numbered(self, folded: str) -> list[Named[T]]:
        """`g2`, `gh 2` and `ghoul2` all find `Ghoul 2`."""
        start = folded.rstrip(digits)
        number, start = folded[len(start) :], start.strip()
        if not (start and number):
            return []
        return self._where(lambda each: each.startswith(start) and each.endswith(f" {number}"))

    def _where(self, test: Callable[[str], bool]) -> list[Named[T]]:
        return [entry for entry in self.entries if any(map(test, entry.spellings))]


class WholeNames(Names[T]):
    """For names whose parts name other things, as `fear` and `light` do among spells.

    Only a whole name matches, or a beginning of two words or more. The refusal offers the rest.
    """

    def matching(self, typed: str) -> list[Named[T]]:
        wanted = fold(typed)
        if whole := self._where(lambda spelling: spelling == wanted):
            return whole[:1]
        return self._where(lambda spelling: " " in wanted and spelling.startswith(wanted))


def _labels(entries: Sequence[Named[T]]) -> list[Wording]:
    return [entry.label for entry in entries[:_MOST_LISTED]]
