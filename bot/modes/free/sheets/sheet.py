"""The sheet of a character in any game, whose figures keep the names that they were given."""

from dataclasses import replace
from functools import lru_cache
from typing import Self

from bot.core.refusal import Refusal
from bot.core.text import fold, slug, split_list
from bot.core.wording import Wording
from bot.locales.vocabulary import is_word, named
from bot.rules.sheet import Sheet, Stat, Style, Weapon

HEALTH, SANITY = "health", "sanity"
USUAL_HEALTH = "HP, PV"
_SCORES = ("str", "dex", "con", "int", "wis", "cha", "sta", "pow")
_ATTRIBUTES = (*_SCORES, "agi", "rea", "wil", "per", "siz", "app", "edu")
_SYNONYMS = ("hit-points", "armour-class", "sanity-points", "damage-bonus", *_ATTRIBUTES)


class FreeWeapon(Weapon, kw_only=True):
    """A weapon, which is tested with its own bonus or with some of its owner's figures."""

    written: str = ""  # all that was typed after its name
    bonus: int | None = None
    figures: str = ""  # as typed, such as `Dexterity + Melee`
    damage: str = ""

    @property
    def notation(self) -> str:
        return self.written


class FreeSheet(Sheet, tag="free-sheet"):
    """A sheet of any labelled figures, each of whose keys is its label in lower case."""

    weapons: tuple[FreeWeapon, ...] = ()
    health_names: str = USUAL_HEALTH  # a copy of the house rule

    def find(self, names: str) -> str | None:
        """Return the key of the first figure on the sheet that has one of the listed names."""
        return next((key for key in keys_for(names) if key in self.stats), None)

    def key_of(self, figure: str) -> str:
        names = self.health_names if figure == HEALTH else figure
        return self.find(names) or slug(names)

    def label(self, key: str) -> Wording:
        if key == self.vitality and key not in self.stats:
            return " / ".join(split_list(self.health_names))
        return super().label(key)

    def bonus(self, key: str) -> int:
        stat = self.need(key)
        if stat.die:
            raise Refusal("figure-is-a-die", stat=self.label(key), die=stat.written())
        return number_of(stat)

    def conditions(self) -> tuple[str, ...]:
        health = self.stats.get(self.vitality)
        is_down = health and health.value <= 0 and not self.marks
        return ("unconscious",) if is_down else self.marks

    def with_health_named(self, names: str) -> Self:
        """Return the sheet under that house rule, with a maximum for its health and its sanity."""
        sheet = replace(self, health_names=names)
        for key in map(sheet.key_of, (HEALTH, SANITY)):
            stat = sheet.stats.get(key)
            is_bonus = stat and stat.style is Style.SIGNED and key != sheet.vitality  # `Sanity +2`
            if stat and stat.max is None and not is_bonus:
                sheet = sheet.with_stat(key, replace(stat, max=max(0, stat.value)))
        return sheet

    def lowered(self, key: str, points: int) -> Self:
        """Return the sheet with points taken from a figure, which they cannot take below 0."""
        value = self.need(key).value
        return self.with_value(key, max(min(0, value), value - points))


def number_of(stat: Stat) -> int:
    """Return what a figure adds to a roll. A die adds only its bonus, as it is rolled apart."""
    if stat.bonus is not None:
        return stat.bonus
    return 0 if stat.die else stat.value


@lru_cache(maxsize=256)
def keys_for(names: str) -> tuple[str, ...]:
    """Return the keys of a list of names, and then those of their synonyms, as `HP` has `PV`."""
    typed = [fold(each) for each in split_list(names)]
    groups = (named("word", each).spellings for each in _SYNONYMS)
    others = (each for group in groups if not set(typed).isdisjoint(group) for each in group)
    return tuple(map(slug, (*typed, *others)))


def is_score(name: str) -> bool:
    """Return whether a name is that of an attribute that many games have, such as `DEX`."""
    return any(is_word(name, each) for each in _SCORES)
