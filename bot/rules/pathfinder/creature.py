"""A character's or a monster's sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from bot.rules.pathfinder.figures import (
    DEFENCES,
    HIT_POINTS,
    LEVEL,
    MENTAL_SCORES,
    SANITY_FIGURES,
    SCORES,
    SKILLS,
    ability_modifier,
)
from bot.rules.sheet import Sheet, Stat, Weapon

MOST_ATTACKS = 20
FLAT_FOOTED = "flat-footed"
MINDLESS = "immune-to-mind-affecting"


class Severity(StrEnum):
    MINOR = "minor"
    MAJOR = "major"


@dataclass(frozen=True)
class Disorder:
    name: str  # a key of the tables, or the GM's own words
    severity: Severity
    dc: int
    dormant: bool = False
    gains: tuple[int, ...] = ()  # one id for each time it was gained, so that one can be changed


@dataclass(frozen=True)
class Lowering:
    score: str
    amount: int
    seconds_left: int | None = None  # None until the GM ends it


@dataclass(frozen=True, kw_only=True)
class Attack(Weapon):
    bonuses: tuple[int, ...]  # one for each attack of a full attack
    damage: str = ""
    threat: int = 20
    multiplier: int = 2
    extra_damage: str = ""  # dice that a critical does not multiply
    note: str = ""
    touch: bool = False
    routine: int = 0  # attacks of one routine are made together in a full attack

    def __post_init__(self) -> None:
        if not (1 <= len(self.bonuses) <= MOST_ATTACKS and 1 <= self.multiplier <= 9):
            raise ValueError(f"{self.name} is no possible attack")

    @property
    def notation(self) -> str:
        threat = f"/{self.threat}-20" if self.threat < 20 else ""
        multiplier = f"/×{self.multiplier}" if self.multiplier != 2 else ""
        effect = f"{self.damage}{threat}{multiplier} {self.note}".strip()
        return "/".join(f"{bonus:+}" for bonus in self.bonuses) + (f" ({effect})" if effect else "")


@dataclass(frozen=True)
class Creature(Sheet, tag="pathfinder-sheet"):
    weapons: tuple[Attack, ...] = ()
    cr: Fraction | None = None
    lacks: tuple[str, ...] = ()  # scores that a stat block gives as a dash
    sanity_damage: int = 0  # kept instead of the pool, which moves with the mental scores
    disorders: tuple[Disorder, ...] = ()
    seen: tuple[str, ...] = ()
    lowered: tuple[Lowering, ...] = ()
    spells_today: tuple[str, ...] = ()

    vitality = "hp"
    stops_fighting = Sheet.stops_fighting | {"dying"}
    in_fights_only = frozenset({FLAT_FOOTED})

    def bonus(self, key: str) -> int:
        if key in SKILLS and key not in self.stats and SKILLS[key] in self.stats:
            key = SKILLS[key]
        if key in self.lacks:
            return 0
        value = self.need(key).value
        return ability_modifier(value) if key in SCORES else value

    def is_signed(self, key: str) -> bool:
        return key not in (LEVEL, *SCORES, *DEFENCES, *HIT_POINTS, *SANITY_FIGURES)

    def figures(self) -> Mapping[str, Stat]:
        if not all(key in self.stats for key in MENTAL_SCORES):
            return self.stats
        scores = [self.value(key) for key in MENTAL_SCORES]
        pool = sum(scores)
        return {
            **self.stats,
            "sanity": Stat(pool - self.sanity_damage, pool),
            "sanity-threshold": Stat(max(0, ability_modifier(max(scores)))),
            "sanity-limit": Stat(-(-pool // 2)),
        }

    def conditions(self) -> tuple[str, ...]:
        sanity = self.figures().get("sanity")
        insane = ("insane",) if sanity and sanity.value <= 0 else ()
        return tuple(dict.fromkeys((*self._bodily_state(), *insane, *self.marks)))

    def _bodily_state(self) -> tuple[str, ...]:
        if "hp" not in self.stats:
            return ()
        hp, nonlethal = self.value("hp"), self.value("nonlethal")
        knows_when_it_dies = "con" in self.stats or "con" in self.lacks
        if knows_when_it_dies and hp <= -self.value("con"):
            return ("dead",)
        if hp < 0:
            return ("unconscious",) if "stabilised" in self.marks else ("dying",)
        standing = hp + self.value("temp-hp")
        if nonlethal > standing:
            return ("unconscious",)
        if hp == 0:
            return ("disabled",)
        return ("staggered",) if nonlethal == standing else ()
