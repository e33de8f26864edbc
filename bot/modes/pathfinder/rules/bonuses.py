"""Defines the types of bonus, what a bonus may apply to, and how bonuses stack."""

from collections.abc import Iterable, Mapping

from bot.core.wording import Wording
from bot.rules.checks import Modifier, Modifiers, nonzero
from bot.rules.turns.effects import Bonus

DODGE = "dodge"
WORN = ("armour", "shield", "natural", "enhancement")  # to AC: a touch ignores these
ONLY_TO_AC = ("armour", "shield", "natural", "deflection", DODGE)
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
    "fear",
    "checks",
    "skills",
)
_CUMULATIVE = ("", "circumstance", DODGE, "racial")

Sourced = tuple[Bonus, Wording]


def to(amount: int, reaches: str, kind: str = "") -> tuple[Bonus, ...]:
    """Build one bonus for each word of `reaches`, as in `to(2, "attack saves", "morale")`."""
    return tuple(Bonus(amount, each, kind) for each in reaches.split())


def stack(bonuses: Iterable[Sourced], counted: Mapping[str, int] | None = None) -> Modifiers:
    """Stack bonuses into modifiers, keeping the best bonus and the worst penalty of each type.

    Untyped, circumstance, dodge and racial bonuses all add up. `counted` is what the figure already
    includes, by type: a bonus gives only what it has over that.
    """
    best: dict[tuple[str, bool] | int, Modifier] = {}
    for place, (bonus, source) in enumerate(bonuses):
        adds_up, amount = bonus.type in _CUMULATIVE, bonus.amount
        if amount > 0 and not adds_up:
            amount = max(0, amount - (counted or {}).get(bonus.type, 0))
        slot = place if adds_up else (bonus.type, bonus.amount > 0)
        if slot not in best or abs(amount) > abs(best[slot].amount):
            best[slot] = Modifier(amount, source)
    return by_source(best.values())


def by_source(modifiers: Iterable[Modifier]) -> Modifiers:
    """Add up the modifiers that share a source, so that a post names each source once."""
    totals: dict[Wording | None, int] = {}
    for each in modifiers:
        totals[each.source] = totals.get(each.source, 0) + each.amount
    return nonzero(*(Modifier(amount, source) for source, amount in totals.items()))
