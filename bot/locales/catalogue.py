"""The Fluent catalogues: the shared ones here, a folder a language, and each package's own."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.syntax import FluentParser

from bot.core.wording import Gender
from bot.locales.bundle import Bundle

_SLOT = re.compile(r"\0(\w+)\0")
_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*\n(?:[ }].*\n|\n)*", re.MULTILINE)
_REFERENCE = re.compile(r"{ *([a-z][\w-]*)")
_PARSER = FluentParser(with_spans=False)  # the places of its errors would take megabytes
_included: dict[str, Traversable] = {}


class Language(StrEnum):
    ENGLISH = "en"
    SPANISH = "es"

    @classmethod
    def of_locale(cls, locale: str) -> "Language":
        """The language for a locale such as `es-419`; English for one that is not spoken."""
        return next((known for known in cls if known == locale.partition("-")[0]), cls.ENGLISH)


def include(folder: Traversable) -> None:
    """Add a package's words, which are its en.ftl and es.ftl."""
    if str(folder) not in _included:
        _included[str(folder)] = folder
        for language in Language:
            for source in sources_in(folder, language):
                _file_away(source, _entries(language))


def sources(language: Language) -> list[str]:
    folders = (files(__package__), *_included.values())
    return [source for folder in folders for source in sources_in(folder, language)]


def shared_sources(language: Language) -> list[str]:
    return sources_in(files(__package__), language)


def sources_in(folder: Traversable, language: Language) -> list[str]:
    """Read a package's `en.ftl`, or all that is in its folder `en`."""
    several = folder / language.value
    found = several.iterdir() if several.is_dir() else [folder / f"{language}.ftl"]
    return [each.read_text("utf-8") for each in found if each.name.endswith(".ftl")]


def has(language: Language, key: str) -> bool:
    name, _, attribute = key.partition(".")
    entry = _entries(language).get(name)
    return entry is not None and (not attribute or f" .{attribute} =" in entry)


def line(
    language: Language,
    key: str,
    values: Mapping[str, str | int] | None = None,
    gender: Gender | None = None,
) -> str:
    """A line, or with `key.attribute` one of its attributes, filled in."""
    values = values or {}
    # Fluent refuses long values, and a list of a hundred names is one. Text goes in afterwards.
    slots = [(name, None if isinstance(each, str) else each) for name, each in values.items()]
    return _with_slots(language, key, gender, *slots).format_map(values)


@lru_cache(maxsize=4096)
def _with_slots(
    language: Language, key: str, gender: Gender | None, *slots: tuple[str, int | None]
) -> str:
    name, _, attribute = key.partition(".")
    bundle = _bundle(language, name)
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has no text in {language}")
    arguments = {name: f"\0{name}\0" if number is None else number for name, number in slots}
    text, errors = bundle.fill(pattern, {**arguments, "gender": str(gender or "unknown")})
    if errors:
        raise LookupError(f"{key} in {language}: {errors}")
    return _SLOT.sub(r"{\1}", text.replace("{", "{{").replace("}", "}}"))


@cache
def _entries(language: Language) -> dict[str, str]:
    """Each line's source, by name. Parsed, they would take ten times the memory."""
    entries: dict[str, str] = {}
    for source in shared_sources(language):
        _file_away(source, entries)
    return entries


def _file_away(source: str, entries: dict[str, str]) -> None:
    for found in _ENTRY.finditer(source + "\n"):
        entries.setdefault(found[1], found[0])


@lru_cache(maxsize=128)
def _bundle(language: Language, name: str) -> Bundle:
    """Of one line, and those that it quotes."""
    # Discord shows Unicode's isolation marks as boxes on some phones.
    bundle, wanted = Bundle([language.value], use_isolating=False), [name]
    for each in wanted:
        entry = _entries(language)[each]
        bundle.add_resource(_PARSER.parse(entry))
        wanted += (quoted for quoted in _REFERENCE.findall(entry) if quoted not in wanted)
    return bundle
