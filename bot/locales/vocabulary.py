"""The catalogues read the other way: from what a user typed, in any language, to a key."""

from collections.abc import Iterable
from functools import cache

from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import fold, split_list
from bot.core.wording import Term
from bot.locales import catalogue
from bot.locales.catalogue import Language


@cache
def written_forms(key: str) -> tuple[str, ...]:
    """A line's text in each language, and the other forms that its `.also` attribute lists."""
    forms = []
    for language in Language:
        forms.append(catalogue.line(language, key))
        if catalogue.has(language, f"{key}.also"):
            forms += split_list(catalogue.line(language, f"{key}.also"))
    return tuple(dict.fromkeys(forms))


@cache
def named(group: str, key: str) -> Named[str]:
    line = f"{group}-{key}"
    return Named(key, Term(line), tuple(dict.fromkeys(map(fold, (key, *written_forms(line))))))


def vocabulary(group: str, keys: Iterable[str]) -> Names[str]:
    return Names(group, (named(group, key) for key in keys))


def is_word(typed: str, word: str) -> bool:
    return fold(typed) in named("word", word).spellings


def yes_or_no(typed: str) -> bool:
    if not (is_word(typed, "yes") or is_word(typed, "no")):
        raise Refusal("not-yes-or-no", text=typed[:20])
    return is_word(typed, "yes")
