"""Reads a usage-die sheet from text, with its attributes, usage dice and weapons."""

import re
from dataclasses import replace
from typing import ClassVar

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import shorten, slug, split_items, whole_number
from bot.dice.parser import parse_amount
from bot.locales.vocabulary import is_word, vocabulary
from bot.modes.usage_die.rules.attributes import MELEE, SHOOTING
from bot.modes.usage_die.rules.resources import CHAIN
from bot.modes.usage_die.rules.survivor import ATTRIBUTES, RESOURCES, Survivor, UsageDieWeapon
from bot.rules.sheet import Sheet, Stat
from bot.sheets.lists import ListReader
from bot.sheets.reader import ATTACKS, GEAR, with_pool
from bot.sheets.scanning import LabelledValue, key_for, mentions
from bot.sheets.weapons import is_melee_name, listed_weapons

_DIE = re.compile(r"(?:1?d)?([0-9]{1,2})", re.IGNORECASE)
_SUPPLY = re.compile(
    r"(?P<name>[^\W\d_](?:[^()\d]|\B\d){0,40}?):? \(?(?P<die>[dD](?:[468]|1[02]|20))\)?"
)


class UsageDieReader(ListReader):
    sheet_type = Survivor
    stats = ("level", "health", *ATTRIBUTES, *RESOURCES)
    details = ("species", "occupation", "gender", "age", "languages", GEAR, "notes")
    marks = ("suited", "needs-no-air", "drifting", "unconscious", "dead")
    marks_of_gear = ("suited",)
    needed = ("level", "health", *ATTRIBUTES, "essence")
    in_words: ClassVar = {"weapons": ATTACKS}

    def assign(self, sheet: Sheet, entry: LabelledValue) -> Sheet:
        """Set one value. Gear such as `flares d6` is an item and also a usage die."""
        if entry.key != GEAR:
            return super().assign(sheet, entry)
        gear = entry.value
        for found in filter(None, map(_SUPPLY.fullmatch, split_items(gear))):
            key = key_for(found["name"], RESOURCES)
            if key or not mentions(found["name"], ["melee-weapon", "ranged-weapon"], "word"):
                if (key or slug(found["name"])) not in sheet.stats:
                    sheet = super().assign(sheet, LabelledValue(key, found["name"], found["die"]))
                gear = gear.replace(found[0], found["name"])
        return super().assign(sheet, replace(entry, value=gear))

    def is_weapon(self, name: str, damage: str, aside: str) -> bool:
        if "d" not in damage.lower():
            return False
        is_melee = is_melee_name(name)
        if is_melee or key_for(aside, ATTRIBUTES) or is_word(name, "damage"):
            return True
        if damage[0] in "dD" and _DIE.fullmatch(damage):  # `Laser charges d6` is a usage die
            return is_word(name, "ranged-weapon")
        return is_melee is not None or not _DIE.fullmatch(damage)  # `1d4+1` is no usage die

    def with_figure(self, sheet: Sheet, key: str, value: str) -> Sheet:
        if key == "health":
            return with_pool(sheet, key, value, lowest=0)
        old = sheet.stats.get(key)
        is_own_die = key not in self.stats and (old.die if old else "d" in value.lower())
        if key in RESOURCES or is_own_die:
            return _with_die(sheet, key, value)
        return sheet.with_value(key, limits.within("value", whole_number(value), 0))

    def read_weapons(self, text: str) -> tuple[UsageDieWeapon, ...]:
        attributes = vocabulary("stat", ATTRIBUTES)
        weapons = []
        for name, damage, ability in listed_weapons(text, "1d8"):
            parse_amount(damage)
            attribute = attributes.pick(ability) if ability else usual_attribute(name)
            weapons.append(UsageDieWeapon(name=name, damage=damage, ability=attribute))
        return tuple(weapons)


def usual_attribute(weapon: str) -> str:
    """Return the attribute of a weapon that names none, going by its name."""
    return SHOOTING if is_melee_name(weapon) is False else MELEE


def _with_die(sheet: Sheet, key: str, value: str) -> Sheet:
    now, slash, most = value.partition("/")
    size = _size(now)
    old = sheet.stats.get(key, Stat(size, size, die=True))
    highest = max(size, _size(most) if slash else old.max or 0)
    return sheet.with_stat(key, replace(old, value=size, max=highest))


def _size(typed: str) -> int:
    found = _DIE.fullmatch(typed.strip())
    if not found or int(found[1]) not in CHAIN:
        raise Refusal("not-a-usage-die", text=shorten(typed, 40))
    return int(found[1])
