"""Finds the built-in powers' lines and names, which are loaded when they are first needed.

A power is one line of a file in `data`. It is named in every language if the catalogues have a
line for its key, and otherwise as its own line names it.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files

from bot.core.names import Named, named_literally
from bot.core.text import fold, slug
from bot.core.wording import Term, Wording
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.locales.vocabulary import named

SPELL_FILES = ("spells",)
OTHER_FILES = ("actions", "classes", "feats", "monsters")
_GROUPS = ("effect-name", "spell-name", "extra", "power-name")


def data_lines(name: str) -> Iterator[str]:
    """Yield the lines of a file in `data`, without its comments."""
    text = (files("bot.modes.pathfinder") / "data" / f"{name}.txt").read_text("utf-8")
    return (line for line in text.splitlines() if line and not line.startswith("#"))


@cache
def lines(are_spells: bool) -> Mapping[str, str]:
    """Return the lines of the built-in spells, or of all the other powers, by key."""
    every = (
        line for name in (SPELL_FILES if are_spells else OTHER_FILES) for line in data_lines(name)
    )
    return {_key_of_line(line): line for line in every}


def _key_of_line(line: str) -> str:
    return slug(line.partition(":")[0].replace("'", ""))


def line_of(key: str) -> str | None:
    return lines(False).get(key) or lines(True).get(key)


@cache
def entry(key: str) -> Named[str]:
    """Return a built-in power's key with its label and its spellings."""
    own = named_literally(key, (line_of(key) or key.replace("-", " ")).partition(":")[0])
    group = next((g for g in _GROUPS if catalogue.has(Language.ENGLISH, f"{g}-{key}")), None)
    return named(group, key) if group else own


def label(key: str) -> Wording:
    return entry(key).label


def name_of(key: str, language: Language) -> str:
    return in_language(label(key), language)


def in_language(wording: Wording, language: Language) -> str:
    return catalogue.line(language, wording.key) if isinstance(wording, Term) else wording


@cache
def _keys(are_spells: bool) -> Mapping[str, str]:
    spelt = [(each, key) for key in lines(are_spells) for each in entry(key).spellings]
    return dict(reversed(spelt))


def find(name: str, are_spells: bool) -> str | None:
    """Return the key of the built-in spell, or other power, that has exactly this name."""
    return _keys(are_spells).get(fold(name))


@cache
def _action_keys() -> frozenset[str]:
    return frozenset(_key_of_line(line) for line in data_lines("actions"))


def is_feature(name: str) -> bool:
    """Return whether a name is that of a built-in feat, class feature or monster rule."""
    key = find(name, are_spells=False)
    return key is not None and key not in _action_keys()


def is_list(name: str) -> bool:
    """Return whether a name heads a list of powers, as `Rogue talents` does."""
    line = lines(False).get(find(name, are_spells=False) or "", "")
    return "list" in line.partition(": ")[2].split("; ")


def key_of(name: str) -> str | None:
    """Return the key of any built-in power with exactly this name, looking at spells last."""
    return find(name, False) or find(name, True)
