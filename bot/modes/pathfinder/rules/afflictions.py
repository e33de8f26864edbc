"""Tracks the course of an affliction on a sheet: a poison, disease, curse, bleed or burn."""

from dataclasses import replace

from bot.core.text import fold
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.riders import Affliction, Rider

_DC_A_DOSE = 2


def find_affliction(sheet: Creature, rider: Rider) -> Affliction | None:
    """Return the sheet's affliction that matches the rider, if it has one."""
    return next((each for each in sheet.afflictions if _is_same(each.rider, rider)), None)


def with_affliction(sheet: Creature, rider: Rider, new: Affliction | None) -> Creature:
    """Return the sheet with the rider's affliction replaced by `new`, or removed for None."""
    others = (each for each in sheet.afflictions if not _is_same(each.rider, rider))
    return replace(sheet, afflictions=(*others, *filter(None, [new])))


def with_dose(had: Affliction, dose: Rider) -> Affliction:
    """Return the poison after another dose, which adds 2 to its DC and half a dose's duration."""
    rider = had.rider
    times = None if rider.times is None else rider.times + (dose.times or 0) // 2
    return replace(had, rider=replace(rider, dc=rider.dc and rider.dc + _DC_A_DOSE, times=times))


def after_interval(had: Affliction, saved: bool, interval: int) -> Affliction | None:
    """Return the affliction after one interval, or None if it is cured or has run its course."""
    rider = had.rider
    saves = had.saves_made + 1 if saved else 0 if rider.consecutive else had.saves_made
    times = None if rider.times is None else rider.times - 1
    if (rider.cure and saves >= rider.cure) or (times is not None and times <= 0):
        return None
    return Affliction(replace(rider, times=times), interval, saves, had.is_incubating)


def aged(sheet: Creature, seconds: int) -> Creature:
    """Return the sheet with each affliction that many seconds closer to taking effect."""
    later = (replace(each, seconds_left=each.seconds_left - seconds) for each in sheet.afflictions)
    return replace(sheet, afflictions=tuple(later))


def _is_same(one: Rider, other: Rider) -> bool:
    """Return whether two riders are the same affliction.

    Different poisons may both be called `poison`, so their effects are compared too. All bleeds
    count as one, and so do all burns with one type of damage.
    """
    if one.kind != other.kind:
        return False
    if one.kind == "burn":
        return {each.what for each in one.consequences} == {e.what for e in other.consequences}
    is_alike = (fold(one.name), one.consequences) == (fold(other.name), other.consequences)
    return is_alike or one.kind == "bleed"
