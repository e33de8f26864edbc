"""Typed damage, taken through a creature's defences."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from bot.rules.pathfinder import damage
from bot.rules.pathfinder.creature import Creature
from bot.rules.pathfinder.damage import FORCE, NONLETHAL, PHYSICAL, PRECISION, TO_A_SCORE, Harm
from bot.rules.pathfinder.figures import ABILITY_DAMAGE, ABILITY_DRAIN, ENERGY, LEVEL

_HALF, _HALF_AGAIN = Fraction(1, 2), Fraction(3, 2)
_IMMUNITY_COVERS = {
    "ability-damage": ABILITY_DAMAGE,
    "physical-ability-damage": ABILITY_DAMAGE[:3],
    "ability-drain": ABILITY_DRAIN,
}
_Amounts = dict[tuple[str, ...], int]  # by types


class Origin(StrEnum):
    WEAPON = "weapon"
    SPELL = "spell"  # or anything else supernatural
    UNKNOWN = "unknown"  # an amount that somebody typed


@dataclass(frozen=True)
class Blow:
    harms: tuple[Harm, ...]
    origin: Origin = Origin.UNKNOWN
    qualities: tuple[str, ...] = ()
    area: bool = False
    save: str = ""  # the save that halves it, if there is one
    saved: bool = False


@dataclass(frozen=True)
class Reason:
    defence: str
    change: int  # less than 0 where it stopped damage
    unsure: bool = False  # applied though it may not hold, which the GM should be told


@dataclass(frozen=True)
class Landed:
    harms: tuple[Harm, ...]
    reasons: tuple[Reason, ...] = ()
    stops_regeneration: bool = False

    @property
    def hit_points(self) -> int:
        """Nonlethal damage included, and damage to scores left out."""
        return sum(each.amount for each in self.harms if set(each.types).isdisjoint(TO_A_SCORE))

    @property
    def total(self) -> int:
        return sum(each.amount for each in self.harms)


def through_defences(blow: Blow, target: Creature, helpless: bool = False) -> Landed:
    """In order: the save, immunity, resistance, vulnerability, a strange body, and reduction."""
    amounts: _Amounts = Counter()
    for harm in blow.harms:
        amounts[harm.types] += harm.amount
    reasons: list[Reason] = []
    for step in (_save, _immunity, _resistance, _vulnerability, _incorporeal, _swarm, _reduction):
        for rule in step(blow, target, helpless):
            amounts, change = rule.applied_to(amounts)
            if change:
                unsure = rule.unsure or rule.defence in target.provisos
                reasons.append(Reason(rule.defence, change, unsure))
    harms = tuple(Harm(amount, types) for types, amount in amounts.items() if amount > 0)
    has = {*blow.qualities, *(each for harm in harms for each in harm.types)}
    stops = bool(harms) and _gets_past(target.regeneration_stopped_by, has)
    return Landed(harms, tuple(reasons), stops)


def is_immune(target: Creature, hazard: str) -> bool:
    """To a damage type, a kind of rider, or whatever else `Creature.immune` may list."""
    if hazard in TO_A_SCORE and hazard.partition("-")[0] in target.lacks:
        return True
    return any(hazard in (each, *_IMMUNITY_COVERS.get(each, ())) for each in target.immune)


def shrugs_off_criticals(target: Creature, qualities: tuple[str, ...]) -> bool:
    is_out_of_reach = "incorporeal" in target.traits and "ghost-touch" not in qualities
    return is_out_of_reach or is_immune(target, "critical-hits")


def dodges_uncannily(target: Creature) -> bool:
    return not {"uncanny-dodge", "improved-uncanny-dodge"}.isdisjoint(target.traits)


def can_be_flanked(target: Creature, attacker: Creature) -> bool:
    """A rogue four levels higher gets round improved uncanny dodge."""
    outclasses = attacker.value("sneak-attack") and attacker.value(LEVEL) >= target.value(LEVEL) + 4
    is_too_quick = "improved-uncanny-dodge" in target.traits and not outclasses
    return not (is_too_quick or is_immune(target, "flanking"))


@dataclass(frozen=True)
class _Rule:
    """Multiplies the parts that it reaches, rounding their sum down, and takes `less` off it."""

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


def _save(blow: Blow, target: Creature, helpless: bool) -> Iterable[_Rule]:
    evades = blow.save == "ref" and not helpless
    improved = evades and "improved-evasion" in target.traits
    if blow.saved and (improved or (evades and "evasion" in target.traits)):
        yield _Rule("evasion", lambda _: True, 0)
    elif blow.saved or improved:
        yield _Rule("save" if blow.saved else "improved-evasion", lambda _: True, _HALF)


def _immunity(blow: Blow, target: Creature, _: bool) -> Iterable[_Rule]:
    for kind in dict.fromkeys(each for harm in blow.harms for each in harm.types):
        if kind not in PHYSICAL and is_immune(target, kind):
            yield _Rule(f"immune-{kind}", _of(kind), 0)
    proof = {kind for kind in PHYSICAL if kind in target.immune}
    yield _Rule("immune-weapon-damage", lambda types: bool(types) and set(types) <= proof, 0)
    if "weapon-damage" in target.immune:
        yield _Rule("immune-weapon-damage", _of_the_weapon(blow), 0)


def _resistance(blow: Blow, target: Creature, _: bool) -> Iterable[_Rule]:
    for energy in ENERGY:
        yield _Rule(f"resist-{energy}", _of(energy), less=target.value(f"resist-{energy}"))


def _vulnerability(blow: Blow, target: Creature, _: bool) -> Iterable[_Rule]:
    return (_Rule(f"vulnerable-{kind}", _of(kind), _HALF_AGAIN) for kind in target.vulnerable)


def _incorporeal(blow: Blow, target: Creature, _: bool) -> Iterable[_Rule]:
    if "incorporeal" not in target.traits or "ghost-touch" in blow.qualities:
        return
    yield _Rule("incorporeal", _of(PRECISION), 0)
    unknown = blow.origin is Origin.UNKNOWN and "magic" not in blow.qualities
    mundane = blow.origin is Origin.WEAPON and "magic" not in blow.qualities

    def reaches(types: tuple[str, ...]) -> bool:
        return bool(types or not unknown) and {FORCE, "positive-energy"}.isdisjoint(types)

    yield _Rule("incorporeal", reaches, 0 if mundane else _HALF, unsure=unknown)


def _swarm(blow: Blow, target: Creature, _: bool) -> Iterable[_Rule]:
    if "swarm" not in target.traits:
        return
    weapon = _of_the_weapon(blow)
    if blow.area:
        yield _Rule("swarm", lambda _: True, _HALF_AGAIN)
    elif target.size in ("fine", "diminutive"):
        yield _Rule("swarm", weapon, 0)
    elif "bludgeoning" not in _physical_types(blow):
        yield _Rule("swarm", weapon, _HALF, unsure=not (target.size and _physical_types(blow)))


def _reduction(blow: Blow, target: Creature, _: bool) -> Iterable[_Rule]:
    has = {*blow.qualities, *_physical_types(blow)}
    holding = [each for each in target.reductions if not _gets_past(each.bypassed_by, has)]
    if holding and blow.origin is not Origin.SPELL:
        best = max(holding, key=lambda each: each.amount)
        # It might have got past, if it has what nobody has told us of.
        untold = {
            *(() if _physical_types(blow) else PHYSICAL),
            *(damage.QUALITIES if blow.origin is Origin.UNKNOWN else ()),
        }
        unsure = _gets_past(best.bypassed_by, has | untold)
        yield _Rule("dr", _of_the_weapon(blow), less=best.amount, unsure=unsure)


def _of(kind: str) -> Callable[[tuple[str, ...]], bool]:
    return lambda types: kind in types


def _of_the_weapon(blow: Blow) -> Callable[[tuple[str, ...]], bool]:
    """Physical damage, and what a weapon adds to it with no type of its own."""
    is_physical = blow.origin is Origin.WEAPON or bool(_physical_types(blow))
    return lambda types: is_physical and set(types) <= {*PHYSICAL, PRECISION, NONLETHAL}


def _physical_types(blow: Blow) -> set[str]:
    return {each for harm in blow.harms for each in harm.types if each in PHYSICAL}


def _gets_past(ways: tuple[tuple[str, ...], ...], has: set[str]) -> bool:
    return any(has.issuperset(way) for way in ways)
