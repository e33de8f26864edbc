"""Finds and matches specialities, such as Languages (Latin).

A speciality either has a pool of its own, or is listed under its ability and shares that pool.
"""

import re
from collections.abc import Iterator

from bot.core.names import Named, Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold, slug, split_list
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.locales import catalogue
from bot.locales.vocabulary import vocabulary
from bot.modes.gumshoe.rules import abilities, spends
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.table.table import Table

_SPECIALISED = re.compile(r"([^()]+)\(([^()]+)\)")
_ALTERNATIVES = re.compile(r"(?:[,;/]|\b(?:or|o|u|and|y|e)\b)(?![^()]*\))", re.IGNORECASE)
_KNOWN = (*abilities.INVESTIGATIVE, *abilities.GENERAL)


class Speciality(Value):
    """An ability, or one speciality of it, in whichever language it was written."""

    ability: str
    speciality: str | None = None

    def covers(self, other: "Speciality") -> bool:
        """Return whether the other is the same as this, or a speciality of this whole ability.

        A sheet may also list a speciality as an ability of its own, as in `Gaelic 1`.
        """
        if self.speciality and other == Speciality(slug(self.speciality)):
            return other.ability not in _KNOWN
        return self.ability == other.ability and self.speciality in (None, other.speciality)


class ClueAbility(Value):
    """An ability that finds a clue, or pays for its benefit."""

    ability: str
    label: Wording

    @property
    def field(self) -> Speciality:
        return speciality_of(self.ability, self.label)


def speciality_of(key: str, label: Wording) -> Speciality:
    """Return the ability and speciality that a label names, or else the key's whole ability."""
    if not isinstance(label, str):
        return Speciality(key)
    found = _SPECIALISED.fullmatch(label)
    if found is None:
        language = _common_language(label)
        return Speciality(abilities.LANGUAGES, language) if language else Speciality(key)
    known = vocabulary("stat", _KNOWN).exactly(found[1])
    return Speciality(known.thing if known else slug(found[1]), _speciality_key(found[2]))


def trained_in(sheet: Investigator, wanted: Speciality) -> dict[Speciality, str]:
    """Return what the sheet has a rating in within `wanted`, each with the key of its pool."""
    return {field: key for field, key in _training(sheet) if wanted.covers(field)}


def possibly_trained_in(sheet: Investigator, wanted: Speciality) -> dict[Speciality, str]:
    """Return the sheet's own abilities as specialities of `wanted`, each with its pool's key.

    Nothing on a sheet says whether `Gaelic 1` is a language, an art or neither.
    """
    if wanted.speciality or wanted.ability not in abilities.WITH_SPECIALITIES:
        return {}
    return {
        Speciality(wanted.ability, fold(str(sheet.label(key)))): key
        for field, key in _training(sheet)
        if field.ability not in (*_KNOWN, *abilities.FIXED_FIGURES)
    }


def pool_for(sheet: Investigator, key: str, label: Wording, points: int) -> str:
    """Return the key of the pool that pays for a spend, preferring one with enough points."""
    pools = list(trained_in(sheet, speciality_of(key, label)).values())
    enough = (each for each in pools if spends.most_to_spend(sheet, each) >= points)
    return next(enough, pools[0] if pools else key)


def listed(table: Table, sheet: Investigator) -> Iterator[Named[str]]:
    """Yield the names of the specialities that share their ability's pool."""
    for key in (each for each in sheet.details if each in _KNOWN):
        ability = catalogue.line(table.settings.language, f"stat-{key}")
        names = (f"{ability} ({each})" for each in split_list(sheet.details[key]))
        yield from (named_literally(slug(name), name) for name in names)


def find(known: Names[str], typed: str) -> Named[str]:
    """Find the typed ability. Any speciality of a known one is accepted, even if nobody has it."""
    found = _SPECIALISED.fullmatch(typed.strip())
    if found and not known.exactly(typed) and known.exactly(found[1]):
        name = clean_name(typed)
        return named_literally(slug(name), name)
    return known.abbreviated(typed) or known.find(typed)


def find_all(known: Names[str], typed: str, whole_names: bool = False) -> list[Named[str]]:
    """Find each ability of a list such as `Occult, Languages (Latin) or History`."""
    parts = [typed] if known.exactly(typed) else _ALTERNATIVES.split(typed)
    wanted = [each for each in map(str.strip, parts) if each] or [typed]
    for each in wanted:
        if known.exactly(each) or known.exactly(each.partition("(")[0]) or known.abbreviated(each):
            continue
        general = vocabulary("stat", abilities.GENERAL).exactly(each)
        if general and not abilities.buys_benefits(general.thing):
            raise Refusal("finds-no-clues", ability=general.label)
        if whole_names:
            raise Refusal("name-unknown", kind=Term("kind-ability"), typed=each)
    return [find(known, name) for each in wanted for name in _one_by_one(each)]


def _one_by_one(typed: str) -> list[str]:
    """Split `Languages (Latin or Greek)` into a name for each speciality."""
    found = _SPECIALISED.fullmatch(typed)
    if found is None or speciality_of("", typed).ability not in abilities.WITH_SPECIALITIES:
        return [typed]
    names = filter(None, map(str.strip, _ALTERNATIVES.split(found[2])))
    return [f"{found[1].strip()} ({each})" for each in names] or [typed]


def _training(sheet: Investigator) -> Iterator[tuple[Speciality, str]]:
    for key in filter(sheet.rating, sheet.stats):
        yield speciality_of(key, sheet.label(key)), key
        for speciality in split_list(sheet.details.get(key, "")):
            yield Speciality(key, _speciality_key(speciality)), key


def _speciality_key(name: str) -> str:
    return _common_language(name) or fold(name)


def _common_language(name: str) -> str | None:
    found = vocabulary(abilities.LANGUAGES, abilities.COMMON_LANGUAGES).exactly(name)
    return found.thing if found else None
