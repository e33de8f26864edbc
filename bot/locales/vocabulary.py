"""This module looks up the catalogues in reverse, from typed text in any language to a key."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import groupby

from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import fold, split_list
from bot.core.wording import Gender, Term
from bot.locales import catalogue
from bot.locales.catalogue import Language


@cache
def written_forms(key: str) -> tuple[str, ...]:
    """Return a line's text in each language and gender, and the forms that its `.also` lists."""
    forms: list[str] = []
    for language in Language:
        forms += (catalogue.line(language, key, gender=each) for each in (None, *Gender))
        if catalogue.has(language, f"{key}.also"):
            forms += split_list(catalogue.line(language, f"{key}.also"))
    return tuple(dict.fromkeys(forms))


@cache
def named(group: str, key: str) -> Named[str]:
    """Return a key with every spelling of its catalogue line, `GROUP-KEY`."""
    line = f"{group}-{key}"
    spellings = [*map(fold, (key, *written_forms(line)))]
    if group == "stat":  # sheets leave out linking words, as in `Armas fuego`
        spellings += [re.sub(r" (?:del?|el|of|the)(?= )", "", each) for each in spellings]
    return Named(key, Term(line), tuple(dict.fromkeys(spellings)))


def vocabulary(group: str, keys: Iterable[str]) -> Names[str]:
    """Return a lookup that finds these keys of a group by their names in any language."""
    return Names(group, (named(group, key) for key in keys))


def is_word(typed: str, word: str) -> bool:
    """Return whether the text is a spelling, in any language, of the line `word-WORD`."""
    return fold(typed) in named("word", word).spellings


@lru_cache(maxsize=256)
def gender_of(typed: str) -> Gender | None:
    """Return the gender that text such as `Mujer` or `he/him` names, or None if neither or both."""
    words = fold(typed).split()
    found = [each for each in Gender if any(is_word(word, each) for word in words)]
    return found[0] if len(found) == 1 else None


def list_items(typed: str, is_one: Callable[[str], object] = lambda _: False) -> list[str]:
    """Split a list at its commas and at each `and` or `y`.

    An item that `is_one` accepts as a single name is not split at its `and`.
    """
    found: list[str] = []
    for item in split_list(typed):
        runs = groupby(item.split(), lambda word: is_word(word, "and"))
        parts = [" ".join(words) for is_and, words in runs if not is_and]
        found += [item] if parts in ([], [item]) or is_one(item) else parts
    return found


def yes_or_no(typed: str) -> bool:
    if not (is_word(typed, "yes") or is_word(typed, "no")):
        raise Refusal("not-yes-or-no", text=typed[:20])
    return is_word(typed, "yes")
