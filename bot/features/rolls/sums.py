"""Finds the figures of a test that adds several together, such as `Dexterity + Stealth`."""

from collections.abc import Iterable

from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.locales.vocabulary import is_word

_MOST_FIGURES = 5


class Sums(Names[str]):
    """The names of figures, which also find a sum of them. A sum's key joins theirs with `+`."""

    def __init__(self, kind: str, entries: Iterable[Named[str]]) -> None:
        """Keep one entry for a figure that two sheets spell differently, under the longer name."""
        kept: dict[frozenset[str], Named[str]] = {}
        for each in entries:
            key = frozenset(each.spellings)
            kept[key] = max(kept.get(key, each), each, key=lambda entry: len(str(entry.label)))
        super().__init__(kind, kept.values())

    def find(self, typed: str) -> Named[str]:
        terms = [typed] if self.exactly(typed) and "+" not in typed else _terms(typed)
        if len(terms) > _MOST_FIGURES:
            raise Refusal("too-many-terms", limit=_MOST_FIGURES)
        if number := next((each for each in terms[1:] if each.isdecimal()), None):
            raise Refusal("number-in-sum", number=number[:9])
        return _added([Names.find(self, each) for each in terms or [typed]])

    def suggest(self, typed: str) -> list[Named[str]]:
        """Complete the last figure of a sum."""
        *earlier, last = typed.split("+", _MOST_FIGURES - 1)
        found = [self.matching(each) for each in earlier]
        if any(len(each) != 1 for each in found):
            return []
        chosen = [each[0] for each in found]
        return [_added([*chosen, each]) for each in super().suggest(last) if each not in chosen]


def keys_in(key: str) -> list[str]:
    """Return the keys of the figures that a sum adds, or the one key of any other ability."""
    return key.split("+")


def _terms(typed: str) -> list[str]:
    words = ("+" if is_word(word, "plus") else word for word in typed.split())
    return [each.strip() for each in " ".join(words).split("+") if each.strip()]


def _added(figures: list[Named[str]]) -> Named[str]:
    if len(figures) == 1:
        return figures[0]
    return Named(
        "+".join(each.thing for each in figures),
        " + ".join(str(each.label) for each in figures),
        (" + ".join(each.spellings[0] for each in figures),),
    )
