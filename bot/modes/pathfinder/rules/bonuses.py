"""Defines the types of bonus, what a bonus may apply to, and how bonuses stack."""

from collections.abc import Iterable, Mapping

from bot.core.wording import Wording
from bot.rules.checks import Modifier, Modifiers, nonzero
from bot.rules.turns.effects import Bonus

DODGE = "dodge"
OF_THE_SKIN = "natural-enhancement"  # it stacks with an enhancement to armour
OF_THE_ARMOUR = "armour-enhancement"  # or of the shield
# A touch ignores these bonuses to AC.
WORN = ("armour", "shield", "natural", "enhancement", OF_THE_SKIN, OF_THE_ARMOUR)
ONLY_TO_AC = ("armour", "shield", "natural", OF_THE_SKIN, OF_THE_ARMOUR, "deflection", DODGE)
TYPES = (
    *WORN,
    "alchemical",
    "circumstance",
    "competence",
    "deflection",
    DODGE,
    "insight",
    "luck",
    "morale",
    "profane",
    "racial",
    "resistance",
    "sacred",
    "size",
    "trait",
)
# What a bonus may apply to, besides any one save, skill or score, `ac`, `init`, `cmb` or `cmd`.
APPLIES_TO = (
    "attack",
    "melee",
    "ranged",
    "damage",
    "melee-damage",
    "ranged-damage",
    "saves",
    "checks",
    "skills",
)
# What else a signed bonus may apply to.
ADJUSTED = (
    *("one-handed", "two-handed", "secondary", "missile", "confirmation", "target-ac"),
    *("size-step", "speed", "dc", "concentration", "penetration", "slot", "critical-ac"),
)
# What a power may give so many of, with no sign.
QUANTITIES = (
    *("concealment", "target-concealment", "resist", "absorb", "dr", "sr", "hardness"),
    *("fast-healing", "temp-hp", "images", "weapon-dice", "cleaves"),
)
# What a power may give with no number. An extra attack's number is its penalty.
QUALITIES = (
    *("immune", "counts-as", "bypass-dr", "extra-attack", "second-arrow", "pounce"),
    *("better-of-two", "worse-of-two", "blind-fight", "sure-aim", "see-invisible", "outlined"),
    *("coup-de-grace", "empowered", "maximized", "extended", "by-weapon", "infusion"),
)
_CUMULATIVE = ("", "circumstance", DODGE, "racial")

Sourced = tuple[Bonus, Wording]


def to(amount: int, reaches: str, kind: str = "") -> tuple[Bonus, ...]:
    """Build one bonus for each word of `reaches`, as in `to(2, "attack saves", "morale")`."""
    return tuple(Bonus(amount, each, kind) for each in reaches.split())


def stack(bonuses: Iterable[Sourced], counted: Mapping[str, int] | None = None) -> Modifiers:
    """Stack bonuses into modifiers, keeping the best bonus and the worst penalty of each type.

    Untyped, circumstance, dodge and racial bonuses add up, unless they have one source. `counted`
    is what the figure already includes, by type: a bonus gives only what it has over that.
    """
    best: dict[tuple[object, ...], Modifier] = {}
    for bonus, source in bonuses:
        adds_up, amount = bonus.type in _CUMULATIVE, bonus.amount
        if amount > 0 and not adds_up:
            amount = max(0, amount - (counted or {}).get(bonus.type, 0))
        slot = (bonus.type, bonus.amount > 0, *((source, bonus.to) if adds_up else ()))
        if slot not in best or abs(amount) > abs(best[slot].amount):
            best[slot] = Modifier(amount, source)
    return by_source(best.values())


def by_source(modifiers: Iterable[Modifier]) -> Modifiers:
    """Add up the modifiers that share a source, so that a post names each source once."""
    totals: dict[Wording | None, int] = {}
    for each in modifiers:
        totals[each.source] = totals.get(each.source, 0) + each.amount
    return nonzero(*(Modifier(amount, source) for source, amount in totals.items()))
