"""Typed bonuses: what they may reach, and how they stack."""

from collections.abc import Iterable, Mapping

from bot.core.wording import Wording
from bot.rules.checks import Modifier, Modifiers, counting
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
# A bonus may also reach any one save, skill or score, `ac`, `init`, `cmb` or `cmd`.
REACHES = (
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
    """For the tables: `to(2, "attack saves", "morale")`."""
    return tuple(Bonus(amount, each, kind) for each in reaches.split())


def stack(bonuses: Iterable[Sourced], counted: Mapping[str, int] | None = None) -> Modifiers:
    """Of each type the best bonus and the worst penalty, but every one of the types that add up.

    `counted` is what the figure holds already, by type: a bonus gives only what it has over that.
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
    """So that a post names each source once."""
    totals: dict[Wording | None, int] = {}
    for each in modifiers:
        totals[each.source] = totals.get(each.source, 0) + each.amount
    return counting(*(Modifier(amount, source) for source, amount in totals.items()))
