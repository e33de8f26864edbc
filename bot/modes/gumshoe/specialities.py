"""Specialities, such as Languages (Latin): a pool of their own, or listed under their ability's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.names import Named, Names, as_typed
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold, slug, split_list
from bot.core.wording import Term, Wording
from bot.locales import catalogue
from bot.locales.vocabulary import vocabulary
from bot.modes.gumshoe.rules import abilities, spends
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.table.table import Table

_SPECIALISED = re.compile(r"([^()]+)\(([^()]+)\)")
_ALTERNATIVES = re.compile(r"(?:[,;/]|\b(?:or|o|u|and|y|e)\b)(?![^()]*\))", re.IGNORECASE)
_KNOWN = (*abilities.INVESTIGATIVE, *abilities.GENERAL)


@dataclass(frozen=True)
class Speciality:
    """An ability, or one speciality of it, in whichever language it was written."""

    ability: str
    speciality: str | None = None

    def covers(self, other: "Speciality") -> bool:
        return self.ability == other.ability and self.speciality in (None, other.speciality)


@dataclass(frozen=True)
class Way:
    """An ability that finds a clue, or pays for its benefit."""

    ability: str
    label: Wording

    @property
    def field(self) -> Speciality:
        return field_of(self.ability, self.label)


def field_of(key: str, label: Wording) -> Speciality:
    found = _SPECIALISED.fullmatch(label) if isinstance(label, str) else None
    if found is None:
        return Speciality(key)
    known = vocabulary("stat", _KNOWN).exactly(found[1])
    return Speciality(known.thing if known else slug(found[1]), fold(found[2]))


def trained_in(sheet: Investigator, wanted: Speciality) -> dict[Speciality, str]:
    """What they have a rating in, within that field, each with the pool that pays for it."""
    return {field: key for field, key in _training(sheet) if wanted.covers(field)}


def pool_for(sheet: Investigator, key: str, label: Wording, points: int) -> str:
    pools = list(trained_in(sheet, field_of(key, label)).values())
    enough = (each for each in pools if spends.most_to_spend(sheet, each) >= points)
    return next(enough, pools[0] if pools else key)


def listed(table: Table, sheet: Investigator) -> Iterator[Named[str]]:
    """Those that share their ability's pool, by name."""
    for key in (each for each in sheet.details if each in _KNOWN):
        ability = catalogue.line(table.settings.language, f"stat-{key}")
        names = (f"{ability} ({each})" for each in split_list(sheet.details[key]))
        yield from (as_typed(slug(name), name) for name in names)


def find(known: Names[str], typed: str) -> Named[str]:
    """Any speciality of a known ability may be named, whether or not anyone has it."""
    found = _SPECIALISED.fullmatch(typed.strip())
    if found and not known.exactly(typed) and known.exactly(found[1]):
        name = clean_name(typed)
        return as_typed(slug(name), name)
    return known.find(typed)


def find_all(known: Names[str], typed: str, whole_names: bool = False) -> list[Named[str]]:
    """Those of a list such as `Occult, Languages (Latin) or History`."""
    parts = [typed] if known.exactly(typed) else _ALTERNATIVES.split(typed)
    wanted = [each for each in map(str.strip, parts) if each] or [typed]
    for each in wanted:
        if known.exactly(each) or known.exactly(each.partition("(")[0]):
            continue
        general = vocabulary("stat", abilities.GENERAL).exactly(each)
        if general and not abilities.buys_benefits(general.thing):
            raise Refusal("finds-no-clues", ability=general.label)
        if whole_names:
            raise Refusal("name-unknown", kind=Term("kind-ability"), typed=each)
    return [find(known, each) for each in wanted]


def _training(sheet: Investigator) -> Iterator[tuple[Speciality, str]]:
    for key in filter(sheet.rating, sheet.stats):
        yield field_of(key, sheet.label(key)), key
        for speciality in split_list(sheet.details.get(key, "")):
            yield Speciality(key, fold(speciality)), key
