"""The rules for damage, bleeding, First Aid, rest and hospital."""

from dataclasses import replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.modes.gumshoe.rules.abilities import HEALTH
from bot.modes.gumshoe.rules.investigator import LOWEST_POOL, Investigator, Wounds
from bot.rules.durations import DAY, MINUTE

STABILISING_COST = 2
_BLEEDS_EVERY = 30 * MINUTE
_HEALED_BY_A_DAY = 2


def is_seriously_wounded(sheet: Investigator) -> bool:
    return "seriously-wounded" in sheet.conditions() and "dead" not in sheet.marks


def take_damage(sheet: Investigator, damage: int, mooks_die: bool) -> Investigator:
    """Take damage off Health, and record what First Aid and a hospital stay will depend on."""
    before, old = sheet.need(HEALTH).value, sheet.wounds
    ceiling = max(before, old.ceiling) if old.in_this_scene and old.ceiling is not None else before
    wounds = Wounds(ceiling, True, min(old.lowest, before - damage), old.bleeding_seconds)
    sheet = replace(sheet, wounds=wounds).less(HEALTH, damage).with_mark("stabilised", False)
    is_mook = mooks_die and "mook" in sheet.marks
    return sheet.with_mark("dead") if is_mook and sheet.pool(HEALTH) <= 0 else sheet


def heal(sheet: Investigator, amount: int) -> Investigator:
    sheet = sheet.restored(HEALTH, amount)
    if not is_seriously_wounded(sheet):
        wounds = replace(sheet.wounds, lowest=0, bleeding_seconds=0)
        sheet = replace(sheet, wounds=wounds).with_mark("stabilised", False)
    return sheet.with_mark("unconscious", False) if sheet.pool(HEALTH) >= 0 else sheet


def first_aid(patient: Investigator, points: int, on_oneself: bool) -> tuple[Investigator, int]:
    """Apply First Aid, and return the treated patient and the number of points used."""
    limits.within("points", points, lowest=1)
    health = patient.need(HEALTH)
    if "dead" in patient.conditions():
        raise Refusal("dead-cannot-heal", who=patient.name)
    if is_seriously_wounded(patient):
        if "stabilised" in patient.marks:
            raise Refusal("already-stabilised", who=patient.name)
        if points < STABILISING_COST:
            raise Refusal("stabilising-costs", who=patient.name, points=STABILISING_COST)
        return patient.with_mark("stabilised"), STABILISING_COST
    rating, ceiling = patient.rating(HEALTH), patient.wounds.ceiling
    room = (rating if ceiling is None else min(rating, ceiling)) - health.value
    if room <= 0:
        raise Refusal("nothing-to-treat", who=patient.name)
    each = 1 if on_oneself else 2
    used = min(points, -(-room // each))
    return heal(patient, min(room, used * each)), used


def bleed(sheet: Investigator, seconds: int) -> Investigator:
    """Take 1 Health for each half hour that a seriously wounded character goes unstabilised."""
    if not is_seriously_wounded(sheet) or "stabilised" in sheet.marks:
        return sheet
    lost, left = divmod(sheet.wounds.bleeding_seconds + seconds, _BLEEDS_EVERY)
    health = max(sheet.pool(HEALTH) - lost, LOWEST_POOL - 1)
    sheet = replace(sheet, wounds=replace(sheet.wounds, bleeding_seconds=left))
    return sheet.with_value(HEALTH, health)


def rest(sheet: Investigator, seconds: int) -> Investigator:
    """Heal a resting character by 2 Health a day.

    The seriously wounded instead stay a day in hospital for each point that their Health fell below
    0, and leave with half their rating.
    """
    if HEALTH not in sheet.stats or "dead" in sheet.conditions():
        return sheet
    wounds, rating = sheet.wounds, sheet.rating(HEALTH)
    rested = wounds.resting_seconds + seconds
    if is_seriously_wounded(sheet):
        stay = -min(wounds.lowest, sheet.pool(HEALTH)) * DAY
        if rested < stay:
            in_hospital = replace(sheet, wounds=replace(wounds, resting_seconds=rested))
            return in_hospital.with_mark("stabilised")
        discharged = heal(sheet, rating // 2 - sheet.pool(HEALTH))
        return convalesce(replace(discharged, wounds=Wounds(convalescent=True)), rested - stay)
    if wounds.convalescent:
        return convalesce(sheet, seconds)
    days, rested = divmod(rested, DAY)
    sheet = replace(sheet, wounds=replace(wounds, resting_seconds=rested))
    return heal(sheet, days * _HEALED_BY_A_DAY).with_mark("unconscious", False) if days else sheet


def convalesce(sheet: Investigator, seconds: int) -> Investigator:
    """Restore full Health a day after the character leaves hospital, resting or not."""
    if not sheet.wounds.convalescent:
        return sheet
    rested = sheet.wounds.resting_seconds + seconds
    if rested < DAY:
        return replace(sheet, wounds=replace(sheet.wounds, resting_seconds=rested))
    return replace(heal(sheet, sheet.rating(HEALTH)), wounds=Wounds())
