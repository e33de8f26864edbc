"""Describes what a roll is made in and against, as the tags that a bonus may require."""

from collections.abc import Callable, Collection, Iterable, Mapping

from bot.core.value import Value
from bot.modes.pathfinder.rules import riders
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.creature_types import RACES, TYPES, is_race_known
from bot.modes.pathfinder.rules.damage import ALIGNMENTS
from bot.modes.pathfinder.rules.figures import LEVEL, SIZES
from bot.rules.turns.effects import Requirement

TOUCH = "touch"  # the tag of a weapon's attack that is made as a touch
_HAZARD_OF = {condition: hazard for hazard, condition in riders.CONDITIONS.items()}


class Situation(Value):
    """The circumstances of a roll: those of the one who rolls, and what they are up against."""

    own: frozenset[str] = frozenset()
    opposing: frozenset[str] = frozenset()
    opponent: int | None = None


class WeaponFacts(Value):
    """What a weapon's name says about it."""

    kind: str = ""
    enhancement: int = 0
    is_masterwork: bool = False
    is_composite: bool = False
    strength_rating: int | None = None


class Equipment(Value):
    """Looks up what the names on a sheet say of its weapons and armour."""

    weapon: Callable[[str], WeaponFacts] = lambda _name: WeaponFacts()
    dex_limit: Callable[[Creature], int | None] = lambda _sheet: None
    # The typed bonuses that worn items have already added to one figure.
    worn: Callable[[Creature, str], Mapping[str, int]] = lambda _sheet, _key: {}


def with_hazards(conditions: Iterable[str]) -> set[str]:
    """Return the conditions together with the hazards that cause them, such as paralysis."""
    return {tag for each in conditions for tag in (each, _HAZARD_OF.get(each, each))}


def kind_tags(sheet: Creature) -> set[str]:
    """Return the tags that say what kind of creature it is, which a disguise hides."""
    living = () if sheet.creature_type in ("undead", "construct") else ("living",)
    return {_type_of(sheet), *sheet.subtypes, *sheet.alignment, *sheet.traits, *living}


def _type_of(sheet: Creature) -> str:
    """Return the sheet's creature type, which is humanoid if it gives only a race."""
    return sheet.creature_type or ("" if set(sheet.subtypes).isdisjoint(RACES) else "humanoid")


def tags_of(sheet: Creature, seen_by: Creature) -> set[str]:
    """Return the tags that describe a creature to one that faces it."""
    tags = {*kind_tags(sheet), sheet.size, *sheet.conditions()}
    if not ({sheet.size, seen_by.size} <= {*SIZES}) or _rank(sheet) < _rank(seen_by):
        tags.add("smaller")
    if sheet.value(LEVEL) < seen_by.value(LEVEL):
        tags.add("weaker")
    return tags


def weapon_tags(weapon: Attack, facts: WeaponFacts, grip: str) -> set[str]:
    natural = ["natural"] * (weapon.natural or facts.kind == "unarmed")
    return {"ranged" if weapon.ranged else "melee", grip, facts.kind, *natural}


def is_undecidable(when: Iterable[Requirement], sheet: Creature) -> bool:
    """Return whether the requirements ask for a type, race or alignment that the sheet omits."""
    asked = {tag for each in when if not each.is_own for tags in each.any_of for tag in tags}
    return not asked.isdisjoint(_unknown_tags(sheet))


def _unknown_tags(sheet: Creature) -> Collection[str]:
    return (
        *(() if _type_of(sheet) else TYPES),
        *(() if is_race_known(sheet) else RACES),
        *(() if sheet.alignment else ALIGNMENTS),
    )


def _rank(sheet: Creature) -> int:
    return SIZES.index(sheet.size)
