"""The Pathfinder sheet of a character or a monster, with its attacks, disorders and state."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from bot.core.stored import Json
from bot.core.text import fold
from bot.core.value import Value
from bot.modes.pathfinder.rules import implied
from bot.modes.pathfinder.rules.casting import Channel, SpellList
from bot.modes.pathfinder.rules.damage import DamageDice, Reduction
from bot.modes.pathfinder.rules.figures import (
    DEFENCES,
    FEATURES,
    HIT_POINTS,
    LENGTHS,
    LEVEL,
    MENTAL_SCORES,
    NEGATIVE_LEVELS,
    PROTECTIONS,
    SANITY_FIGURES,
    SCORES,
    SKILLS,
    TALLIES,
    ability_modifier,
)
from bot.modes.pathfinder.rules.riders import Affliction, Rider
from bot.rules.sheet import Sheet, Stat, Weapon

MOST_ATTACKS = 20
FLAT_FOOTED = "flat-footed"
MINDLESS = "immune-to-mind-affecting"
_UNSIGNED = {LEVEL, *SCORES, *DEFENCES, *HIT_POINTS, *SANITY_FIGURES, *PROTECTIONS, *FEATURES}
_UNSIGNED |= {*LENGTHS}
_UNSIGNED |= {*TALLIES}


class Severity(StrEnum):
    MINOR = "minor"
    MAJOR = "major"


class Disorder(Value):
    name: str  # a key of the tables, or the GM's own words
    severity: Severity
    dc: int
    dormant: bool = False
    gains: tuple[int, ...] = ()  # one id for each time it was gained, so that one can be changed


class Lowering(Value):
    """An amount by which the GM has lowered an ability score."""

    score: str
    amount: int
    seconds_left: int | None = None  # None until the GM ends it


class Attack(Weapon, kw_only=True):
    bonuses: tuple[int, ...]  # one for each attack of a full attack
    damage: str = ""
    threat: int = 20
    multiplier: int = 2
    note: str = ""
    touch: bool = False
    routine: int = 0  # attacks of one routine are made together in a full attack
    ranged: bool = False
    hands: int = 1  # 0 for a light weapon or a natural attack
    finesse: bool = False  # a melee attack that aims with Dex, as every ranged one does
    thrown: bool = False  # a ranged attack that adds Str to its damage
    natural: bool = False
    secondary: bool = False  # a secondary natural attack, which adds half of Str
    reach: bool = False
    automatic: bool = False  # hits with no roll, as a swarm does
    types: tuple[str, ...] = ()  # of `damage`; none if they are not known
    extras: tuple[DamageDice, ...] = ()  # dice that a critical does not multiply
    qualities: tuple[str, ...] = ()  # what it counts as against damage reduction
    riders: tuple[Rider, ...] = ()

    def __post_init__(self) -> None:
        if not (1 <= len(self.bonuses) <= MOST_ATTACKS and 1 <= self.multiplier <= 9):
            raise ValueError(f"{self.name} is no possible attack")

    @property
    def extra_damage(self) -> str:
        return "+".join(part.dice for part in self.extras)

    @property
    def notation(self) -> str:
        threat = f"/{self.threat}-20" if self.threat < 20 else ""
        multiplier = f"/×{self.multiplier}" if self.multiplier != 2 else ""
        effect = f"{self.damage}{threat}{multiplier} {self.note}".strip()
        if self.automatic:
            return f"({effect})"
        return "/".join(f"{bonus:+}" for bonus in self.bonuses) + (f" ({effect})" if effect else "")


class Creature(Sheet, tag="pathfinder-sheet"):
    weapons: tuple[Attack, ...] = ()
    cr: Fraction | None = None
    lacks: tuple[str, ...] = ()  # scores that a stat block gives as a dash
    sanity_damage: int = 0  # kept instead of the pool, which moves with the mental scores
    disorders: tuple[Disorder, ...] = ()
    seen: tuple[str, ...] = ()  # the sources of the sanity attacks that it has faced
    lowered: tuple[Lowering, ...] = ()
    spells_today: tuple[str, ...] = ()
    creature_type: str = ""
    subtypes: tuple[str, ...] = ()
    size: str = ""
    armour_bonuses: Mapping[str, int] = field(default_factory=dict)  # what its AC is made of
    cmb_by_manoeuvre: Mapping[str, int] = field(default_factory=dict)  # where it is not the usual
    cmd_by_manoeuvre: Mapping[str, int] = field(default_factory=dict)
    feats: tuple[str, ...] = ()  # by key (`power-attack`) if the rules use it, or else as typed
    traits: tuple[str, ...] = ()  # evasion, incorporeal and the like
    immune: tuple[str, ...] = ()  # with those that its type brings
    vulnerable: tuple[str, ...] = ()
    reductions: tuple[Reduction, ...] = ()
    regeneration_stopped_by: tuple[tuple[str, ...], ...] = ()  # as `Reduction.bypassed_by`
    provisos: Mapping[str, str] = field(default_factory=dict)  # by defence: "in water only"
    spell_lists: tuple[SpellList, ...] = ()
    channels: tuple[Channel, ...] = ()
    afflictions: tuple[Affliction, ...] = ()
    regeneration_paused: int = 0  # turns until regeneration resumes, counting the turn it does
    alignment: tuple[str, ...] = ()  # such as `lawful` and `good`, or only `neutral`
    classes: Mapping[str, int] = field(default_factory=dict)  # levels, by class
    features: tuple[str, ...] = ()  # special attacks, auras and the like, as they were typed
    taught: tuple[str, ...] = ()  # the lines of the powers that were added for this sheet
    role: str = ""  # `companion` or `summoned`
    longer_reaches: Mapping[str, int] = field(default_factory=dict)  # in feet, by attack
    score_changes: Mapping[str, int] = field(default_factory=dict)  # by effects, as they stand
    is_outdated: bool = False  # last pasted when features, alignment and lengths were not read

    vitality = "hp"
    stops_fighting = Sheet.stops_fighting | {"dying"}
    in_fights_only = frozenset({FLAT_FOOTED})
    innate = frozenset({MINDLESS})
    tallies = frozenset({*TALLIES, "nonlethal", "temp-hp"})

    def bonus(self, key: str) -> int:
        if key in SKILLS and key not in self.stats and SKILLS[key] in self.stats:
            key = SKILLS[key]
        if key in self.lacks:
            return 0
        value = self.need(key).value
        return ability_modifier(value) if key in SCORES else value

    def score_left(self, key: str) -> int:
        """Return an ability score less the damage and the drain that it has taken."""
        return max(0, self.value(key) - self.value(f"{key}-damage") - self.value(f"{key}-drain"))

    @property
    def prefers_finesse(self) -> bool:
        """Return whether the creature has Weapon Finesse, and a Dex above its Str."""
        return "weapon-finesse" in self.feats and self.value("dex") > self.value("str")

    @property
    def caster_level(self) -> int:
        """Return the highest caster level of the sheet's lists, or else its level."""
        levels = (each.caster_level or 0 for each in self.spell_lists)
        return max(levels, default=0) or self.value(LEVEL)

    @property
    def is_companion(self) -> bool:
        return bool(self.role)

    @property
    def is_summoned(self) -> bool:
        return self.role == "summoned"

    @property
    def fights_on(self) -> bool:
        """Return whether the creature stays on its feet below 0 hit points."""
        return "ferocity" in self.traits or any(fold(each) == "diehard" for each in self.feats)

    @property
    def regenerates(self) -> bool:
        return self.value("regeneration") > 0 and not self.regeneration_paused

    @property
    def recovers_unaided(self) -> bool:
        return self.regenerates and self.in_play and not self._scores_at_zero()

    @property
    def fate(self) -> str:
        if "swarm" in self.traits:
            return "dispersed"
        return "destroyed" if self.creature_type in ("undead", "construct") else "dead"

    def is_signed(self, key: str) -> bool:
        return key not in _UNSIGNED

    version = 2

    @classmethod
    def upgrade(cls, version: int, fields: Json) -> Json:
        """Read version 1, whose attacks also held their extra damage as one untyped text."""
        if version != 1:
            return super().upgrade(version, fields)
        weapons = [dict(each) for each in fields.get("weapons", ())]
        for weapon in weapons:
            typed = "+".join(part["dice"] for part in weapon.get("extras", ()))
            if (whole := weapon.pop("extra_damage", typed)) != typed:
                weapon["extras"] = [{"dice": whole}] if whole else []
        return {"is_outdated": "features" not in fields, **fields, "weapons": weapons}

    def figures(self) -> Mapping[str, Stat]:
        amounts = [each.amount for each in self.reductions]
        reduction = {"dr": Stat(max(amounts))} if amounts else {}
        return {**self.stats, **self.worked_out(), **reduction, **self._sanity()}

    def worked_out(self) -> Mapping[str, Stat]:
        known = {key: stat.value for key, stat in self.stats.items() if key in implied.SOURCES}
        found = implied.figures(known, self.armour_bonuses, self.size)
        return {key: Stat(value) for key, value in found.items() if key not in self.stats}

    def _sanity(self) -> Mapping[str, Stat]:
        if not all(key in self.stats for key in MENTAL_SCORES):
            return {}
        scores = [max(0, self.score_left(k) + self.score_changes.get(k, 0)) for k in MENTAL_SCORES]
        pool = sum(scores)
        return {
            "sanity": Stat(pool - self.sanity_damage, pool),
            "sanity-threshold": Stat(max(0, ability_modifier(max(scores)))),
            "sanity-limit": Stat(-(-pool // 2)),
        }

    def conditions(self) -> tuple[str, ...]:
        return self._conditions

    @cached_property  # a fight reads this for everyone, many times in each command
    def _conditions(self) -> tuple[str, ...]:
        sanity = self._sanity().get("sanity")
        insane = ("insane",) if sanity and sanity.value <= 0 else ()
        afflicted = (each.state for each in self.afflictions if not each.is_incubating)
        return tuple(dict.fromkeys((*self._bodily_state(), *insane, *afflicted, *self.marks)))

    def _scores_at_zero(self) -> list[str]:
        if self.stats.keys().isdisjoint(TALLIES):
            return []
        return [key for key in SCORES if self.value(key) and not self.score_left(key)]

    def _bodily_state(self) -> tuple[str, ...]:
        spent, state = self._scores_at_zero(), self._state_by_hit_points()
        is_drained = 0 < self.value(LEVEL) <= self.value(NEGATIVE_LEVELS)
        if "dead" in self.marks or "con" in spent or is_drained:
            return ("dead",)
        return ("unconscious",) if spent and state not in (("dead",), ("dying",)) else state

    def _state_by_hit_points(self) -> tuple[str, ...]:
        if "hp" not in self.stats:
            return ()
        hp, nonlethal = self.value("hp"), self.value("nonlethal")
        knows_when_it_dies = "con" in self.stats or "con" in self.lacks
        if hp <= 0 and "swarm" in self.traits and not self.regenerates:  # it disperses
            return ("dead",)
        if hp < 0 and self.regenerates:
            return ("unconscious",)
        con = self.value("con") - self.value("con-drain") + self.score_changes.get("con", 0)
        is_past_saving = hp <= -con
        if knows_when_it_dies and is_past_saving and not self.regenerates:
            return ("dead",)
        if hp < 0 and self.fights_on:
            return ("staggered",) if "ferocity" in self.traits else ("disabled",)
        if hp < 0:
            return ("unconscious",) if "stabilised" in self.marks else ("dying",)
        standing = hp + self.value("temp-hp")
        if nonlethal > standing:
            return ("unconscious",)
        if hp == 0:
            return ("disabled",)
        return ("staggered",) if nonlethal == standing else ()
