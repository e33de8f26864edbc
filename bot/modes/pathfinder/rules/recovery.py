"""The rules for regaining sanity by rest, counsel and spells, and for lowered ability scores."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Term
from bot.dice.parser import parse_amount
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.dice.source import Dice
from bot.modes.pathfinder.rules import rolls, sanity
from bot.modes.pathfinder.rules.creature import Creature, Disorder, Lowering, Severity
from bot.modes.pathfinder.rules.figures import MENTAL_SCORES
from bot.modes.pathfinder.rules.sanity import is_above_limit, require_sanity, with_sanity_damage
from bot.rules.checks import Check


def lower(sheet: Creature, score: str, amount: int, seconds: int | None) -> Creature:
    stat = sheet.need(score)
    amount = min(amount, stat.value)
    sheet = sheet.with_stat(
        score, replace(stat, value=stat.value - amount, max=stat.max or stat.value)
    )
    sheet = replace(sheet, lowered=(*sheet.lowered, Lowering(score, amount, seconds)))
    # A lower pool can put sanity below the limit, which wakes a disorder.
    is_damaged = sheet.sanity_damage and "sanity" in sheet.figures()
    return with_sanity_damage(sheet, sheet.sanity_damage) if is_damaged else sheet


def restore(sheet: Creature, is_over: Callable[[Lowering], bool]) -> Creature:
    """Return the sheet with each lowered score for which `is_over` holds given back."""
    for each in filter(is_over, sheet.lowered):
        if each.score in sheet.stats:
            sheet = sheet.restored(each.score, each.amount)
    return replace(sheet, lowered=tuple(each for each in sheet.lowered if not is_over(each)))


def after_time(sheet: Creature, seconds: int) -> Creature:
    """Return the sheet after time passes, restoring the lowered scores whose time is up."""
    lowered = (
        each
        if each.seconds_left is None
        else replace(each, seconds_left=max(0, each.seconds_left - seconds))
        for each in sheet.lowered
    )
    return restore(replace(sheet, lowered=tuple(lowered)), lambda each: each.seconds_left == 0)


MINOR, MAJOR = Severity.MINOR, Severity.MAJOR


class RecoverySpell(StrEnum):
    LESSER_RESTORATION = "lesser-restoration"
    RESTORATION = "restoration"
    HEAL = "heal"
    GREATER_RESTORATION = "greater-restoration"
    PSYCHIC_SURGERY = "psychic-surgery"
    LIMITED_WISH = "limited-wish"
    MIRACLE = "miracle"
    WISH = "wish"


# The sanity that each gives back, and how much it lowers a disorder's DC.
_LESSER = {
    RecoverySpell.LESSER_RESTORATION: ("1d2", {MINOR: 2}),
    RecoverySpell.RESTORATION: ("2d4", {MINOR: 5, MAJOR: 2}),
    RecoverySpell.HEAL: ("3d4", {MINOR: 5, MAJOR: 2}),
}
_WISHES = (RecoverySpell.MIRACLE, RecoverySpell.WISH)


class Week(Value):
    """The outcome of one week of rest: the sanity reached, and the checks that were rolled."""

    sanity: int
    counsel: Check | None
    treated: Disorder | None
    saves: tuple[Check, ...]


def rest_a_week(
    patient: Creature, counsellor: Creature | None, named: str | None, dice: Dice
) -> tuple[Creature, Week]:
    """Roll a week of rest: the counsellor's check, the recovery, and saves against one disorder."""
    regained, counsel = max(1, _threshold(patient)), None
    if counsellor is not None:
        bonus = _threshold(counsellor)
        best = max(MENTAL_SCORES, key=counsellor.value)
        counsel = rolls.check(counsellor, best, 15 if is_above_limit(patient) else 20, dice)
        regained += bonus if counsel.success else 0
    patient = with_sanity_damage(patient, patient.sanity_damage - regained)
    treated, saves = _chosen(patient, tuple(Severity), named), []
    if treated is not None:
        rollers = [patient, *filter(None, [counsellor])]
        saves = [rolls.save(each, "will", treated.dc, dice) for each in rollers]
        succeeded = (each for each, save in zip(rollers, saves, strict=True) if save.success)
        points = sum(max(1, _threshold(each) // 2) for each in succeeded)
        patient = sanity.lowered(patient, treated, points)
    return patient, Week(patient.need("sanity").value, counsel, treated, tuple(saves))


def cast(
    sheet: Creature, spell: RecoverySpell, level: int | None, named: str | None, dice: Dice
) -> tuple[Creature, Result | None]:
    """Return the sheet after a recovery spell, and the roll for sanity regained, if any.

    A spell that would do nothing is refused, so that it is not spent.
    """
    require_sanity(sheet)
    about = {"who": sheet.name, "spell": Term(f"choice-{spell}")}
    if spell in sheet.spells_today:
        raise Refusal("spell-used-today", **about)
    after, regained = (
        _cast_lesser(sheet, spell, named, dice)
        if spell in _LESSER
        else (_cast_greater(sheet, spell, level, named), None)
    )
    if after.sanity_damage == sheet.sanity_damage and _dcs(after) == _dcs(sheet):
        raise Refusal("spell-does-nothing", **about)
    return after, regained


def _cast_lesser(
    sheet: Creature, spell: RecoverySpell, named: str | None, dice: Dice
) -> tuple[Creature, Result | None]:
    amount, lowers = _LESSER[spell]
    regained = roll(parse_amount(amount), dice) if sheet.sanity_damage else None
    if treated := _chosen(sheet, tuple(lowers), named, strictly=True):
        sheet = sanity.lowered(sheet, treated, lowers[treated.severity])
    sheet = with_sanity_damage(sheet, sheet.sanity_damage - (regained.total if regained else 0))
    return replace(sheet, spells_today=(*sheet.spells_today, spell)), regained


def _cast_greater(
    sheet: Creature, spell: RecoverySpell, level: int | None, named: str | None
) -> Creature:
    if major := _chosen(sheet, (MAJOR,), named):
        if level is None and spell not in _WISHES:
            raise Refusal("spell-needs-level")
        sheet = sanity.lowered(sheet, major, major.dc if spell in _WISHES else level or 0)
    sheet = replace(sheet, disorders=tuple(d for d in sheet.disorders if d.severity is MAJOR))
    if spell in _WISHES or is_above_limit(sheet):
        return with_sanity_damage(sheet, 0)
    short_of_limit = sheet.need("sanity-limit").value - 1 - sheet.need("sanity").value
    return with_sanity_damage(sheet, sheet.sanity_damage - max(0, short_of_limit))


def _chosen(
    sheet: Creature, severities: tuple[Severity, ...], named: str | None, strictly: bool = False
) -> Disorder | None:
    """Return the disorder to treat: the one named, or else the one with the highest DC.

    Only those of the given severities count. With `strictly`, naming any other is refused.
    """
    affected = [each for each in sheet.disorders if each.severity in severities]
    if wanted := next((each for each in affected if each.name == named), None):
        return wanted
    if named and strictly:
        raise Refusal("spell-too-weak")
    return max(affected, key=lambda each: each.dc, default=None)


def _dcs(sheet: Creature) -> list[int]:
    return [each.dc for each in sheet.disorders]


def _threshold(sheet: Creature) -> int:
    require_sanity(sheet)
    return sheet.need("sanity-threshold").value
