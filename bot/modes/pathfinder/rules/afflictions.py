"""The course of a poison, a disease, a bleeding wound or a fire."""

from dataclasses import replace

from bot.core.text import fold
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.riders import Affliction, Rider

_DC_A_DOSE = 2


def suffered(sheet: Creature, rider: Rider) -> Affliction | None:
    """The same one, if the sheet has it already."""
    return next((each for each in sheet.afflictions if _is_same(each.rider, rider)), None)


def swapped(sheet: Creature, rider: Rider, new: Affliction | None) -> Creature:
    others = (each for each in sheet.afflictions if not _is_same(each.rider, rider))
    return replace(sheet, afflictions=(*others, *filter(None, [new])))


def with_dose(had: Affliction, dose: Rider) -> Affliction:
    """More of a poison adds 2 to its DC, and half of a dose's length."""
    rider = had.rider
    times = None if rider.times is None else rider.times + (dose.times or 0) // 2
    return replace(had, rider=replace(rider, dc=rider.dc and rider.dc + _DC_A_DOSE, times=times))


def after_striking(had: Affliction, saved: bool, interval: int) -> Affliction | None:
    """None once it is cured, or has run its course."""
    rider = had.rider
    saves = had.saves_made + 1 if saved else 0 if rider.consecutive else had.saves_made
    times = None if rider.times is None else rider.times - 1
    if (rider.cure and saves >= rider.cure) or (times is not None and times <= 0):
        return None
    return Affliction(replace(rider, times=times), interval, saves, had.is_incubating)


def aged(sheet: Creature, seconds: int) -> Creature:
    later = (replace(each, seconds_left=each.seconds_left - seconds) for each in sheet.afflictions)
    return replace(sheet, afflictions=tuple(later))


def _is_same(one: Rider, other: Rider) -> bool:
    """Two creatures' poisons are both called `poison`, so what they do tells them apart."""
    if one.kind != other.kind:
        return False
    is_alike = (fold(one.name), one.consequences) == (fold(other.name), other.consequences)
    return is_alike or one.kind in ("bleed", "burn")
