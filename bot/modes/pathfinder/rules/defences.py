"""Works out what a creature's defences do to typed damage, criticals and flanking."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction

from bot.core.value import Value
from bot.modes.pathfinder.rules import damage
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.damage import (
    FORCE,
    NONLETHAL,
    PHYSICAL,
    PRECISION,
    TO_A_SCORE,
    DamagePoints,
)
from bot.modes.pathfinder.rules.figures import ABILITY_DAMAGE, ABILITY_DRAIN, ENERGY, LEVEL

BYPASSES_DR, ABSORBS = "bypass-dr", "absorb-"
_ADAMANTINE_HARDNESS = 20
_HALF, _HALF_AGAIN = Fraction(1, 2), Fraction(3, 2)
_IMMUNITY_COVERS = {
    "ability-damage": ABILITY_DAMAGE,
    "physical-ability-damage": ABILITY_DAMAGE[:3],
    "ability-drain": ABILITY_DRAIN,
}
_Amounts = dict[tuple[str, ...], int]  # by types

CHANNEL = "channel"  # a tag of damage that is channelled energy


class DamageOrigin(StrEnum):
    WEAPON = "weapon"
    SPELL = "spell"  # or anything else supernatural
    UNKNOWN = "unknown"  # an amount that somebody typed


class Damage(Value):
    """Rolled damage on its way to a target, with all that the target's defences depend on."""

    harms: tuple[DamagePoints, ...]
    origin: DamageOrigin = DamageOrigin.UNKNOWN
    qualities: tuple[str, ...] = ()
    area: bool = False
    save: str = ""  # the save that halves it, if there is one
    saved: bool = False
    tags: tuple[str, ...] = ()  # such as `ranged`, for a defence that holds only against that


class DefenceApplied(Value):
    """The change that one defence made to some damage."""

    defence: str
    change: int  # less than 0 where it stopped damage
    unsure: bool = False  # applied though it may not hold, which the GM should be told


class DamageResult(Value):
    """The damage that is left after a target's defences, and the defences that changed it."""

    harms: tuple[DamagePoints, ...]
    reasons: tuple[DefenceApplied, ...] = ()
    stops_regeneration: bool = False

    @property
    def hit_points(self) -> int:
        """Return the damage to hit points, including nonlethal damage but not ability loss."""
        return sum(each.amount for each in self.harms if set(each.types).isdisjoint(TO_A_SCORE))

    @property
    def total(self) -> int:
        return sum(each.amount for each in self.harms)


def through_defences(damage: Damage, target: Creature, helpless: bool = False) -> DamageResult:
    """Return what is left of the damage after the target's defences.

    They apply in this order: the save, immunity, resistance, vulnerability, being incorporeal,
    being a swarm, damage reduction and hardness.
    """
    amounts: _Amounts = Counter()
    for points in damage.harms:
        amounts[points.types] += points.amount
    reasons: list[DefenceApplied] = []
    steps = (_save, _immunity, _resistance, _vulnerability, _incorporeal, _swarm, _reduction)
    for step in (*steps, _hardness):
        for rule in step(damage, target, helpless):
            amounts, change = rule.applied_to(amounts)
            if change:
                unsure = rule.unsure or rule.defence in target.provisos
                reasons.append(DefenceApplied(rule.defence, change, unsure))
    parts = tuple(DamagePoints(amount, types) for types, amount in amounts.items() if amount > 0)
    has = {*damage.qualities, *(each for points in parts for each in points.types)}
    stops = bool(parts) and _gets_past(target.regeneration_stopped_by, has)
    return DamageResult(parts, tuple(reasons), stops)


def absorbed(result: DamageResult, points: DamagePoints, energy: str, amount: int) -> DamageResult:
    """Return the result with some of one part of it absorbed, as by protection from energy."""
    left = (
        replace(each, amount=each.amount - amount) if each is points else each
        for each in result.harms
    )
    reason = DefenceApplied(ABSORBS + energy, -amount)
    return replace(
        result, harms=tuple(e for e in left if e.amount), reasons=(*result.reasons, reason)
    )


def is_immune(target: Creature, hazard: str) -> bool:
    """Return whether the target is immune to a damage type, a kind of rider or another hazard."""
    if hazard in TO_A_SCORE and hazard.partition("-")[0] in target.lacks:
        return True
    return any(hazard in (each, *_IMMUNITY_COVERS.get(each, ())) for each in target.immune)


def ignores_criticals(target: Creature, qualities: tuple[str, ...]) -> bool:
    is_out_of_reach = "incorporeal" in target.traits and "ghost-touch" not in qualities
    return is_out_of_reach or is_immune(target, "critical-hits")


def has_uncanny_dodge(target: Creature) -> bool:
    return not {"uncanny-dodge", "improved-uncanny-dodge"}.isdisjoint(target.traits)


def can_be_flanked(target: Creature, attacker: Creature) -> bool:
    """Return whether this attacker can flank the target.

    Improved uncanny dodge prevents it, except against a rogue at least four levels higher.
    """
    outclasses = attacker.value("sneak-attack") and attacker.value(LEVEL) >= target.value(LEVEL) + 4
    is_too_quick = "improved-uncanny-dodge" in target.traits and not outclasses
    return not (is_too_quick or is_immune(target, "flanking"))


class _Rule(Value):
    """One defence's change to the parts of the damage that it applies to.

    It multiplies their sum by `times`, rounds down, and subtracts `less`.
    """

    defence: str
    reaches: Callable[[tuple[str, ...]], bool]
    times: Fraction | int = 1
    less: int = 0
    unsure: bool = False

    def applied_to(self, amounts: _Amounts) -> tuple[_Amounts, int]:
        after, had, kept = dict(amounts), 0, 0
        for types in filter(self.reaches, amounts):
            had += amounts[types]
            after[types] = max(0, int(had * self.times) - self.less) - kept
            kept += after[types]
        return after, kept - had


def _save(damage: Damage, target: Creature, helpless: bool) -> Iterable[_Rule]:
    evades = damage.save == "ref" and not helpless
    improved = evades and "improved-evasion" in target.traits
    if damage.saved and (improved or (evades and "evasion" in target.traits)):
        yield _Rule("evasion", lambda _: True, 0)
    elif damage.saved or improved:
        yield _Rule("save" if damage.saved else "improved-evasion", lambda _: True, _HALF)


def _immunity(damage: Damage, target: Creature, _: bool) -> Iterable[_Rule]:
    for kind in dict.fromkeys(each for points in damage.harms for each in points.types):
        if kind not in PHYSICAL and is_immune(target, kind):
            yield _Rule(f"immune-{kind}", _of(kind), 0)
    proof = {kind for kind in PHYSICAL if kind in target.immune}
    yield _Rule("immune-weapon-damage", lambda types: bool(types) and set(types) <= proof, 0)
    if "weapon-damage" in target.immune:
        yield _Rule("immune-weapon-damage", _of_the_weapon(damage), 0)


def _resistance(damage: Damage, target: Creature, _: bool) -> Iterable[_Rule]:
    for energy in ENERGY:
        yield _Rule(f"resist-{energy}", _of(energy), less=target.value(f"resist-{energy}"))


def _vulnerability(damage: Damage, target: Creature, _: bool) -> Iterable[_Rule]:
    return (_Rule(f"vulnerable-{kind}", _of(kind), _HALF_AGAIN) for kind in target.vulnerable)


def _incorporeal(damage: Damage, target: Creature, _: bool) -> Iterable[_Rule]:
    is_whole = "ghost-touch" in damage.qualities or CHANNEL in damage.tags
    if "incorporeal" not in target.traits or is_whole:
        return
    yield _Rule("incorporeal", _of(PRECISION), 0)
    unknown = damage.origin is DamageOrigin.UNKNOWN and "magic" not in damage.qualities
    mundane = damage.origin is DamageOrigin.WEAPON and "magic" not in damage.qualities
    # Positive energy that no power deals is taken to be channelled.
    whole = {FORCE} if damage.origin is DamageOrigin.SPELL else {FORCE, "positive-energy"}

    def reaches(types: tuple[str, ...]) -> bool:
        return bool(types or not unknown) and whole.isdisjoint(types)

    yield _Rule("incorporeal", reaches, 0 if mundane else _HALF, unsure=unknown)


def _swarm(damage: Damage, target: Creature, _: bool) -> Iterable[_Rule]:
    if "swarm" not in target.traits:
        return
    weapon = _of_the_weapon(damage)
    if damage.area:
        yield _Rule("swarm", lambda _: True, _HALF_AGAIN)
    elif target.size in ("fine", "diminutive"):
        yield _Rule("swarm", weapon, 0)
    elif "bludgeoning" not in _physical_types(damage):
        yield _Rule("swarm", weapon, _HALF, unsure=not (target.size and _physical_types(damage)))


def _reduction(dealt: Damage, target: Creature, _: bool) -> Iterable[_Rule]:
    has = {*dealt.qualities, *_physical_types(dealt)}
    holding = [each for each in target.reductions if not _gets_past(each.bypassed_by, has)]
    if holding and dealt.origin is not DamageOrigin.SPELL and BYPASSES_DR not in has:
        best = max(holding, key=lambda each: each.amount)
        # The hit may have a type or a quality that nobody stated, and that would bypass the DR.
        unstated = {
            *(() if _physical_types(dealt) else PHYSICAL),
            *(damage.QUALITIES if dealt.origin is DamageOrigin.UNKNOWN else ()),
        }
        unsure = _gets_past(best.bypassed_by, has | unstated)
        yield _Rule("dr", _of_the_weapon(dealt), less=best.amount, unsure=unsure)


def _hardness(damage: Damage, target: Creature, _: bool) -> Iterable[_Rule]:
    hardness = target.value("hardness")
    if hardness and not ("adamantine" in damage.qualities and hardness < _ADAMANTINE_HARDNESS):
        yield _Rule("hardness", lambda types: set(types).isdisjoint(TO_A_SCORE), less=hardness)


def _of(kind: str) -> Callable[[tuple[str, ...]], bool]:
    return lambda types: kind in types


def _of_the_weapon(damage: Damage) -> Callable[[tuple[str, ...]], bool]:
    """Return a test for weapon damage: the physical parts, and untyped parts that go with them."""
    is_physical = damage.origin is DamageOrigin.WEAPON or bool(_physical_types(damage))
    return lambda types: is_physical and set(types) <= {*PHYSICAL, PRECISION, NONLETHAL}


def _physical_types(damage: Damage) -> set[str]:
    return {each for points in damage.harms for each in points.types if each in PHYSICAL}


def _gets_past(ways: tuple[tuple[str, ...], ...], has: set[str]) -> bool:
    return any(has.issuperset(way) for way in ways)
