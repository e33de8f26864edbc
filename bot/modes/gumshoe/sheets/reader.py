"""Reads a GUMSHOE sheet from text, with its abilities, specialities and weapons."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from bot.core import limits
from bot.core.text import clean_text, split_items, whole_number
from bot.locales.vocabulary import is_word, vocabulary
from bot.modes.gumshoe.rules import abilities
from bot.modes.gumshoe.rules.fighting import NAMED_WEAPONS
from bot.modes.gumshoe.rules.investigator import GumshoeWeapon, Investigator
from bot.rules.sheet import Sheet, Stat
from bot.sheets.lists import ListReader
from bot.sheets.reader import ATTACKS, GEAR, with_pool
from bot.sheets.scanning import LabelledValue, SheetText, key_for, mentions
from bot.sheets.weapons import is_melee_name, unreadable_weapon, weapons_in

_NO_SPECIALITIES = (abilities.HEALTH, abilities.STABILITY, abilities.SANITY)
_WITH_SPECIALITIES = re.compile(r"(?P<points>[^()]*?) ?\((?P<names>.*[^\W\d].*)\)")
_DAMAGE_DIE = re.compile(r"^1?d6 ?(?=[+-]|$)", re.IGNORECASE)  # which every weapon rolls
_AND = r" (?:and|y|e|&) "
_SEVERAL = re.compile(rf"(?P<ability>[^()]+?) ?\((?P<names>[^()]+(?:,|{_AND})[^()]+)\)")


class GumshoeReader(ListReader):
    sheet_type = Investigator
    fields_by_stat = ("idle_seconds",)
    stats = (*abilities.GENERAL, *abilities.INVESTIGATIVE, *abilities.FIXED_FIGURES)
    details = ("occupation", "drive", "pillars", "sources", "gender", "age", GEAR, "notes")
    marks = ("mook", "stabilised", "fainted", "unconscious", "dead")
    needed = (abilities.HEALTH, abilities.STABILITY, abilities.SANITY)
    in_words: ClassVar = {abilities.WEAPONS: ATTACKS, abilities.LANGUAGES: abilities.LANGUAGES}

    def scan(self, page: SheetText) -> Iterator[LabelledValue]:
        """Yield the labelled values of a page, joining a Languages rating to a separate list."""
        entries = list(map(_with_weapon_named, super().scan(page)))
        spoken = [each for each in entries if each.key == abilities.LANGUAGES]
        if len(spoken) == 2 and spoken[0].value[-1].isdigit() and spoken[1].value[0].isalpha():
            entries = [each for each in entries if each not in spoken]
            entries.append(replace(spoken[0], value=f"{spoken[0].value} ({spoken[1].value})"))
        yield from entries

    def is_weapon(self, name: str, damage: str, aside: str) -> bool:
        return not damage.isdigit() and (
            mentions(name, NAMED_WEAPONS, "weapon")
            or is_melee_name(name) is not None
            or mentions(name, (abilities.FIREARMS, abilities.WEAPONS, "damage"), "word")
            or bool(key_for(aside, abilities.FIGHTING))
        )

    def is_own_figure(self, label: str, value: str) -> bool:
        """Return False for `Icy breath +2`, which is damage or a modifier, and never a rating."""
        return value[0] not in "+-" or mentions(label, self.stats) or is_word(label, "weapon")

    def figure_entry(self, label: str, value: str, aside: str) -> LabelledValue:
        if several := _SEVERAL.fullmatch(label):
            label, aside = several["ability"], several["names"]
        if is_word(label, "weapon") and value[0] in "+-":  # a creature's damage
            return LabelledValue(ATTACKS, label, f"{aside or label} {value}")
        entry = super().figure_entry(label, value, aside)
        if "/" in value and "/" in aside:  # `8/12 (land/water)` is no pool and rating
            return replace(entry, value=f"{value} [{aside}]")
        if not aside or entry.key in (*_NO_SPECIALITIES, *abilities.FIXED_FIGURES):
            return entry
        return replace(entry, value=f"{value} ({aside})")

    def with_figure(self, sheet: Sheet, key: str, value: str) -> Sheet:
        if key == abilities.ARMOR:  # books print it as what it does to damage
            return sheet.with_stat(key, Stat(abs(whole_number(value))))
        if key in abilities.MODIFIERS:
            return sheet.with_stat(key, Stat(limits.within("value", whole_number(value))))
        if key in abilities.FIXED_FIGURES:
            return sheet.with_stat(key, Stat(limits.within("value", whole_number(value), 0)))
        if key in (abilities.HEALTH, abilities.STABILITY):
            return with_pool(sheet, key, value)
        if key == abilities.LANGUAGES and value[:1].isalpha():
            return _with_specialities(sheet, key, "", value)
        if key not in _NO_SPECIALITIES and (found := _WITH_SPECIALITIES.fullmatch(value)):
            return _with_specialities(sheet, key, found["points"], found["names"])
        return with_pool(sheet, key, value, lowest=0)

    def read_weapons(self, text: str) -> tuple[GumshoeWeapon, ...]:
        return tuple(read_weapon(*each) for each in weapons_in(text))


def read_weapon(name: str, damage: str | None, ability: str | None) -> GumshoeWeapon:
    """Return the weapon that a sheet lists.

    A missing damage or ability is taken from the common weapon that the name mentions.
    """
    kind = kind_of(name)
    common = NAMED_WEAPONS[kind] if kind else None
    if damage is not None:
        points = whole_number(_DAMAGE_DIE.sub("", damage) or "0")
    elif common:
        points = common.damage
    else:
        raise unreadable_weapon(name, "+1")
    if ability:
        used = vocabulary("stat", abilities.FIGHTING).pick(ability)
    else:
        armed = (k for k in (abilities.FIREARMS, abilities.WEAPONS) if mentions(name, [k], "word"))
        used = common.ability if common else next(armed, abilities.SCUFFLING)
    return GumshoeWeapon(name=name, damage=points, ability=used)


def kind_of(name: str) -> str | None:
    """Return the key of the common weapon that a name is or mentions, if any."""
    exact = key_for(name, NAMED_WEAPONS, "weapon")
    return exact or next((key for key in NAMED_WEAPONS if mentions(name, [key], "weapon")), None)


def _with_weapon_named(entry: LabelledValue) -> LabelledValue:
    """Use the label as the weapon's name in a creature's `Weapon: +1`, which names none."""
    is_bare = entry.key == ATTACKS and re.fullmatch(r"[+-] ?[0-9]+", entry.value)
    return replace(entry, value=f"{entry.label} {entry.value}") if is_bare else entry


def _with_specialities(sheet: Sheet, key: str, points: str, typed: str) -> Sheet:
    """Return the sheet with an ability's specialities listed.

    If no rating is given or already known, the rating is one point for each speciality.
    """
    names = split_items(re.sub(_AND, ",", typed))
    if points or key not in sheet.stats:
        sheet = with_pool(sheet, key, points or str(len(names)), lowest=0)
    return replace(sheet, details={**sheet.details, key: clean_text(", ".join(names))})
