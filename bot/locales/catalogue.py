"""Loads the Fluent catalogues, and fills in their messages.

The shared catalogues are here, in a folder for each language, and each package adds its own.
"""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from bot.core.wording import Gender
from bot.locales.index import Index, index_of

_SLOT = re.compile(r"\0(\w+)\0")
_included: dict[str, Traversable] = {}


class Language(StrEnum):
    ENGLISH = "en"
    SPANISH = "es"

    @classmethod
    def of_locale(cls, locale: str) -> "Language":
        """Return the language of a locale such as `es-419`, or English if it is not spoken."""
        return next((known for known in cls if known == locale.partition("-")[0]), cls.ENGLISH)


def include(folder: Traversable) -> None:
    """Add a package's messages to the catalogues of both languages."""
    if str(folder) not in _included:
        _included[str(folder)] = folder
        for language in Language:
            for source in sources_in(folder, language):
                _index(language).add(index_of(source))


def sources(language: Language) -> list[str]:
    """Read every catalogue of a language, the shared ones first."""
    folders = (files(__package__), *_included.values())
    return [source for folder in folders for source in sources_in(folder, language)]


def shared_sources(language: Language) -> list[str]:
    return sources_in(files(__package__), language)


def sources_in(folder: Traversable, language: Language) -> list[str]:
    """Read a package's `en.ftl`, or every catalogue in its folder `en`."""
    several = folder / language.value
    found = several.iterdir() if several.is_dir() else [folder / f"{language}.ftl"]
    return [each.read_text("utf-8") for each in found if each.name.endswith(".ftl")]


def has(language: Language, key: str) -> bool:
    """Return whether a message exists or, for `name.attribute`, whether it has that attribute."""
    return key in _index(language).texts


def line(
    language: Language,
    key: str,
    values: Mapping[str, str | int] | None = None,
    gender: Gender | None = None,
) -> str:
    """Fill in a message or, for `name.attribute`, one of its attributes."""
    if (plain := _index(language).texts[key]) is not None:
        return plain
    values = values or {}
    # Fluent refuses long values, and a list of a hundred names is one. Text goes in afterwards.
    slots = [(slot, None if isinstance(each, str) else each) for slot, each in values.items()]
    return _template(language, key, gender, *slots).format_map(values)


@lru_cache(maxsize=4096)
def _template(
    language: Language, key: str, gender: Gender | None, *slots: tuple[str, int | None]
) -> str:
    """Format a message with its numbers, and leave a `str.format` field for each of its texts."""
    name, _, attribute = key.partition(".")
    bundle = _bundle_with(language, name)
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has no text in {language}")
    arguments = {
        slot: f"\0{slot}\0" if number is None else fluent_number(int(number), useGrouping=False)
        for slot, number in slots
    }
    text, errors = bundle.format_pattern(pattern, {**arguments, "gender": str(gender or "unknown")})
    if errors:
        raise LookupError(f"{key} in {language}: {errors}")
    return _SLOT.sub(r"{\1}", str(text).replace("{", "{{").replace("}", "}}"))


@cache
def _index(language: Language) -> Index:
    index = Index({}, {})
    for source in shared_sources(language):
        index.add(index_of(source))
    return index


@cache
def _bundle(language: Language) -> FluentBundle:
    # Discord shows Unicode's isolation marks as boxes on some phones.
    return FluentBundle([language.value], use_isolating=False)


def _bundle_with(language: Language, name: str) -> FluentBundle:
    """Return the language's bundle, once it holds that message and those that it refers to."""
    bundle = _bundle(language)
    if not bundle.has_message(name):
        resource = FluentResource(_index(language).sources[name])
        references = _References()
        references.visit(resource)
        for other in references.names - {name}:  # first, as another thread may be reading
            _bundle_with(language, other)
        bundle.add_resource(resource)
    return bundle


class _References(Visitor):
    """Collects the names of the messages that a message refers to."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        self.names.add(node.id.name)
