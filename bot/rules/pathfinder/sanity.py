"""Sanity attacks: what they cost, and when they leave a disorder."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.dice.parser import parse_amount
from bot.dice.syntax import Node, Number
from bot.rules.options import Preset
from bot.rules.pathfinder.creature import MINDLESS, Creature, Severity
from bot.rules.pathfinder.figures import MENTAL_SCORES


@dataclass(frozen=True)
class SanityAttack:
    dc: int | None  # None if there is no save
    on_success: Node
    on_failure: Node
    every_time: bool = False  # having faced it before is no help


SCENES = {
    Preset.CORPSE: SanityAttack(10, Number(0), parse_amount("1d3")),
    Preset.GRUESOME: SanityAttack(12, Number(1), parse_amount("1d6")),
}


def from_creature(cr: Fraction, preset: Preset | None = None) -> SanityAttack:
    whole = int(cr)
    if preset is Preset.HORRIFIC:
        return SanityAttack(10 + whole, Number(whole // 2), Number(whole), every_time=True)
    if preset is Preset.GREAT_OLD_ONE:
        return SanityAttack(15 + whole, Number(whole), Number(2 * whole), every_time=True)
    return SanityAttack(10 + whole, Number(whole // 4), Number(max(1, whole // 2)))


def is_immune(sheet: Creature) -> bool:
    return MINDLESS in sheet.marks or "int" in sheet.lacks


def require_sanity(sheet: Creature) -> None:
    """Refuse by naming the score that is missing, which is what the user can set."""
    for key in MENTAL_SCORES:
        sheet.need(key)


def is_above_limit(sheet: Creature) -> bool:
    return sheet.need("sanity").value > sheet.need("sanity-limit").value


def with_sanity_damage(sheet: Creature, damage: int) -> Creature:
    """Disorders go dormant at full sanity. A major one wakes at once, a minor below the limit."""
    require_sanity(sheet)
    sheet = replace(sheet, sanity_damage=max(0, damage))
    below_limit = sheet.need("sanity").value < sheet.need("sanity-limit").value
    disorders = tuple(
        replace(
            disorder,
            dormant=damage <= 0
            or (disorder.dormant and disorder.severity is Severity.MINOR and not below_limit),
        )
        for disorder in sheet.disorders
    )
    return replace(sheet, disorders=disorders)


def lose_sanity(sheet: Creature, loss: int) -> tuple[Creature, Severity | None]:
    """The sheet after one attack's loss, and the severity of the disorder that it brings."""
    if loss <= 0:
        return sheet, None
    sheet = with_sanity_damage(sheet, sheet.sanity_damage + loss)
    if loss <= sheet.need("sanity-threshold").value:
        return sheet, None
    return sheet, Severity.MINOR if is_above_limit(sheet) else Severity.MAJOR
