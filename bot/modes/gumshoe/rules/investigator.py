"""The sheet of an investigator or an enemy, with its weapons, wounds and mental state."""

import re
from collections.abc import Mapping
from dataclasses import field, replace
from enum import StrEnum
from typing import Self

from bot.core.value import Value
from bot.modes.gumshoe.rules.abilities import (
    ATHLETICS,
    FLEEING,
    HEALTH,
    MODIFIERS,
    MYTHOS,
    SANITY,
    STABILITY,
)
from bot.rules.checks import Modifier, Modifiers
from bot.rules.durations import DAY
from bot.rules.sheet import Sheet, Stat, Weapon

# Health and Stability fall through the same bands, which begin at 0, -6 and -12.
SECOND_BAND = -6
LOWEST_POOL = -11
_BETWEEN_PILLARS = re.compile(r"[;,|·]|/(?!or?\b|[0-9])")  # but not in `and/or`, `y/o` or a date
HIGHEST_CAPPED_RATING = 12
_SANITY_CAP = 10
_HELPLESS = ("dead", "unconscious", "fainted", "frozen")
_PANICKED = ("blasted", "incurably-insane")
_BANDS = {
    HEALTH: ("hurt", "seriously-wounded", "dead"),
    STABILITY: ("shaken", "blasted", "incurably-insane"),
}


class GumshoeWeapon(Weapon, kw_only=True):
    """A weapon, with the ability that it is used with and what it adds to the d6 of damage."""

    ability: str
    damage: int

    @property
    def notation(self) -> str:
        return f"{self.damage:+}"


class Wounds(Value):
    """The history of a character's damage, on which First Aid, bleeding and rest depend."""

    ceiling: int | None = None  # First Aid's limit: Health before the scene of the latest damage
    in_this_scene: bool = False
    lowest: int = 0
    bleeding_seconds: int = 0
    resting_seconds: int = 0
    convalescent: bool = False  # out of hospital, and at full Health after one more day


class Mind(Value):
    """What the Sanity and Stability rules track about a character, besides the two pools."""

    sanity_lost: int = 0  # the running total, which only fainting lowers
    lost_in_this_case: bool = False
    shaken_in_this_case: bool = False
    crumbled: tuple[str, ...] = ()
    may_faint: bool = False
    may_deny: bool = False
    madnesses_owed: int = 0  # for the GM to pick
    beyond_calming: bool = False  # until Stability is lost again
    treated_between_cases: bool = False
    hysteria_seconds: int = 0
    worst_shock: int = 0  # in this case


class Madness(StrEnum):
    """A kind of mental illness."""

    HYSTERIA = "hysteria"
    DELUSION = "delusion"
    HOMICIDAL_MANIA = "homicidal-mania"
    MEGALOMANIA = "megalomania"
    MULTIPLE_PERSONALITY = "multiple-personality"
    OBSESSION = "obsession"
    PARANOIA = "paranoia"
    PHOBIA = "phobia"
    SELECTIVE_AMNESIA = "selective-amnesia"


class Reserve(Value):
    """Points of one pool that are set aside, to be spent only on an obsession's object."""

    ability: str
    points: int  # at the start of each case
    left: int
    name: str | None = None  # of a sheet's own ability


class Illness(Value):
    """One mental illness of a character, with who knows of it and how near it is to a cure."""

    kind: Madness
    detail: str = ""
    ability: str | None = None  # the one that megalomania ruins, or that an obsession draws on
    set_aside: int = 0
    shown_to: tuple[int, ...] | None = ()  # users besides the GM; None for everyone
    treatments: int = 0
    calm_cases: int = 0
    cured: bool = False
    for_good: bool = False
    ability_name: str | None = None  # of a sheet's own ability
    reserves: tuple[Reserve, ...] = ()  # as the player picked them, in place of `ability`
    confidants: tuple[int, ...] = ()  # the characters for whose sake those users were shown it


class Investigator(Sheet, tag="gumshoe-sheet"):
    """A GUMSHOE sheet, which enemies and other NPCs use too."""

    weapons: tuple[GumshoeWeapon, ...] = ()
    wounds: Wounds = field(default_factory=Wounds)
    mind: Mind = field(default_factory=Mind)
    illnesses: tuple[Illness, ...] = ()
    idle_seconds: Mapping[str, int] = field(default_factory=dict)  # since each pool's last spend

    stops_fighting = Sheet.stops_fighting | {
        "seriously-wounded",
        "incurably-insane",
        "fainted",
        "frozen",
    }
    ends_play = Sheet.ends_play | {"incurably-insane", "lost"}

    def pool(self, ability: str) -> int:
        return self.value(ability)

    def rating(self, ability: str) -> int:
        return self.stats.get(ability, Stat(0)).max or 0

    def bonus(self, key: str) -> int:
        return self.pool(key)

    def band(self, ability: str) -> int:
        """Return how far Health or Stability has fallen: 0 while above 0, and then 1, 2 or 3."""
        if ability not in self.stats:
            return 0
        pool = self.pool(ability)
        return (pool <= 0) + (pool <= SECOND_BAND) + (pool < LOWEST_POOL)

    def conditions(self) -> tuple[str, ...]:
        bands = [names[band - 1] for key, names in _BANDS.items() if (band := self.band(key))]
        lost = ["lost"] if SANITY in self.stats and self.pool(SANITY) <= 0 else []
        return tuple(dict.fromkeys((*bands, *self._hysteria(), *lost, *self.marks)))

    def strains(self, pools: tuple[str, ...] = (HEALTH, STABILITY)) -> Modifiers:
        """Return the +1 to every difficulty for being Hurt, and the +1 for being Shaken.

        Each still applies in the worse bands, under the name of the worse condition.
        """
        now = self.conditions()
        worst = (next((n for n in _BANDS[pool][::-1] if n in now), None) for pool in pools)
        return tuple(Modifier(1, self.condition_name(name)) for name in worst if name)

    def helpless_from(self) -> str | None:
        """Return the condition, if any, that bars searching, spending, testing and helping."""
        return next((each for each in _HELPLESS if each in self.conditions()), None)

    def is_signed(self, key: str) -> bool:
        return key in MODIFIERS

    def barred_from(self, ability: str | None) -> str | None:
        """Return the condition, if any, that bars using the ability of their own accord."""
        panic = (each for each in _PANICKED if each in self.conditions())
        is_free = ability in (FLEEING, ATHLETICS) or "lucid" in self.marks
        return self.helpless_from() or (None if is_free else next(panic, None))

    def standing_pillars(self) -> list[str]:
        """Return the Pillars of Sanity that have not crumbled."""
        named = map(str.strip, _BETWEEN_PILLARS.split(self.details.get("pillars", "")))
        return [each for each in dict.fromkeys(named) if each and each not in self.mind.crumbled]

    def suffers(self, kind: Madness) -> list[Illness]:
        """Return the uncured illnesses of that kind, or none while the character is lucid."""
        lucid = "lucid" in self.marks
        return [each for each in self.illnesses if each.kind is kind and not (each.cured or lucid)]

    def _hysteria(self) -> tuple[str, ...]:
        if self.mind.hysteria_seconds > DAY:
            return ("frozen",)
        return ("shaken",) if self.mind.hysteria_seconds and not self.band(STABILITY) else ()

    def less(self, ability: str, points: int) -> Self:
        """Return the sheet with that many points taken from a pool."""
        return self.with_value(ability, self.pool(ability) - points) if points else self

    def with_rating(self, ability: str, rating: int) -> Self:
        stat = self.need(ability)
        return self.with_stat(ability, replace(stat, value=min(stat.value, rating), max=rating))


def with_capped_ratings(sheet: Investigator) -> Investigator:
    for ability in (HEALTH, STABILITY):
        if sheet.rating(ability) > HIGHEST_CAPPED_RATING:
            sheet = sheet.with_rating(ability, HIGHEST_CAPPED_RATING)
    return sheet


def with_capped_sanity(sheet: Investigator) -> Investigator:
    """Return the sheet with Sanity capped at 10 less its Cthulhu Mythos rating."""
    cap = max(0, _SANITY_CAP - sheet.rating(MYTHOS))
    if max(sheet.rating(SANITY), sheet.pool(SANITY)) <= cap:
        return sheet
    return sheet.with_rating(SANITY, cap)
