"""An investigator's or an enemy's sheet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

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

# Health and Stability share their bands: the first begins at 0.
SECOND_BAND = -6
LOWEST_POOL = -11
HIGHEST_CAPPED_RATING = 12
_SANITY_CAP = 10
_HELPLESS = ("dead", "unconscious", "fainted", "frozen")
_PANICKED = ("blasted", "incurably-insane")
_BANDS = {
    HEALTH: ("hurt", "seriously-wounded", "dead"),
    STABILITY: ("shaken", "blasted", "incurably-insane"),
}


@dataclass(frozen=True, kw_only=True)
class Arm(Weapon):
    ability: str
    damage: int

    @property
    def notation(self) -> str:
        return f"{self.damage:+}"


@dataclass(frozen=True)
class Wounds:
    ceiling: int | None = None  # of First Aid: the Health before the scene of the latest wound
    in_this_scene: bool = False
    lowest: int = 0
    bleeding_seconds: int = 0
    resting_seconds: int = 0
    convalescent: bool = False  # out of hospital, and at full Health after one more day


@dataclass(frozen=True)
class Mind:
    sanity_lost: int = 0  # in all, whatever has been given back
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
    HYSTERIA = "hysteria"
    DELUSION = "delusion"
    HOMICIDAL_MANIA = "homicidal-mania"
    MEGALOMANIA = "megalomania"
    MULTIPLE_PERSONALITY = "multiple-personality"
    OBSESSION = "obsession"
    PARANOIA = "paranoia"
    PHOBIA = "phobia"
    SELECTIVE_AMNESIA = "selective-amnesia"


@dataclass(frozen=True)
class Reserve:
    """Points of one pool that only an obsession's object may have."""

    ability: str
    points: int  # at the start of each case
    left: int
    name: str | None = None  # of a sheet's own ability


@dataclass(frozen=True)
class Illness:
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


@dataclass(frozen=True)
class Investigator(Sheet, tag="gumshoe-sheet"):
    weapons: tuple[Arm, ...] = ()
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
        """For Health or Stability: 0 while above 0, then 1, 2 and 3 as it falls."""
        if ability not in self.stats:
            return 0
        pool = self.pool(ability)
        return (pool <= 0) + (pool <= SECOND_BAND) + (pool < LOWEST_POOL)

    def conditions(self) -> tuple[str, ...]:
        bands = [names[band - 1] for key, names in _BANDS.items() if (band := self.band(key))]
        lost = ["lost"] if SANITY in self.stats and self.pool(SANITY) <= 0 else []
        return tuple(dict.fromkeys((*bands, *self._hysteria(), *lost, *self.marks)))

    def strains(self, pools: tuple[str, ...] = (HEALTH, STABILITY)) -> Modifiers:
        """Hurt and Shaken each raise every difficulty by 1, and go on in the worse bands."""
        now = self.conditions()
        worst = (next((n for n in _BANDS[pool][::-1] if n in now), None) for pool in pools)
        return tuple(Modifier(1, self.condition_name(name)) for name in worst if name)

    def helpless_from(self) -> str | None:
        """The condition, if any, that keeps them from searching, spending, testing and helping."""
        return next((each for each in _HELPLESS if each in self.conditions()), None)

    def is_signed(self, key: str) -> bool:
        return key in MODIFIERS

    def barred_from(self, ability: str | None) -> str | None:
        """The condition, if any, that keeps them from using the ability of their own accord."""
        panic = (each for each in _PANICKED if each in self.conditions())
        is_free = ability in (FLEEING, ATHLETICS) or "lucid" in self.marks
        return self.helpless_from() or (None if is_free else next(panic, None))

    def standing_pillars(self) -> list[str]:
        named = map(str.strip, re.split("[;,]", self.details.get("pillars", "")))
        return [each for each in dict.fromkeys(named) if each and each not in self.mind.crumbled]

    def suffers(self, kind: Madness) -> list[Illness]:
        """The illnesses of that kind that have a hold right now."""
        lucid = "lucid" in self.marks
        return [each for each in self.illnesses if each.kind is kind and not (each.cured or lucid)]

    def _hysteria(self) -> tuple[str, ...]:
        if self.mind.hysteria_seconds > DAY:
            return ("frozen",)
        return ("shaken",) if self.mind.hysteria_seconds and not self.band(STABILITY) else ()

    def less(self, ability: str, points: int) -> Self:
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
    cap = max(0, _SANITY_CAP - sheet.rating(MYTHOS))
    if max(sheet.rating(SANITY), sheet.pool(SANITY)) <= cap:
        return sheet
    return sheet.with_rating(SANITY, cap)
