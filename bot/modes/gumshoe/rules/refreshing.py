"""The rules for what time, a new scene, a haven and the end of a case do to a sheet."""

from collections.abc import Iterable
from dataclasses import replace

from bot.modes.gumshoe.rules import abilities, health, illnesses
from bot.modes.gumshoe.rules.abilities import HEALTH, SANITY, STABILITY
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.rules.durations import DAY

SANITY_REWARDS = (1, 2)
POOLS_IN_A_HAVEN = 3


def refreshed(sheet: Investigator, keys: Iterable[str]) -> Investigator:
    """Return the sheet with those pools restored to their ratings."""
    for key in keys:
        if sheet.pool(key) < sheet.rating(key):
            sheet = sheet.with_value(key, sheet.rating(key))
    return sheet


def after_time(sheet: Investigator, seconds: int, resting: bool) -> Investigator:
    """Return the sheet after time has passed, with its daily refreshes, healing and bleeding."""
    spent = [key for key in abilities.REFRESH_DAILY if sheet.pool(key) < sheet.rating(key)]
    idle = {key: sheet.idle_seconds.get(key, 0) + seconds for key in spent}
    sheet = replace(
        refreshed(sheet, (key for key in spent if idle[key] >= DAY)),
        idle_seconds={key: time for key, time in idle.items() if time < DAY},
        mind=replace(sheet.mind, hysteria_seconds=max(0, sheet.mind.hysteria_seconds - seconds)),
    )
    if resting:
        return health.rest(sheet, seconds)
    return health.convalesce(health.bleed(sheet, seconds), seconds)


def after_scene(sheet: Investigator) -> Investigator:
    wounds = replace(sheet.wounds, in_this_scene=False)
    sheet = replace(sheet, wounds=wounds, mind=replace(sheet.mind, may_faint=False))
    return sheet.with_mark("fainted", False).with_mark("lucid", False)


def after_case(sheet: Investigator, left_proof: bool) -> Investigator:
    """Return the sheet at the end of a case, with its pools refreshed and its illnesses updated.

    Health and Sanity are not refreshed, as they follow their own rules.
    """
    calm = not (sheet.mind.shaken_in_this_case or sheet.band(STABILITY))
    mind = replace(
        sheet.mind,
        may_deny=sheet.mind.lost_in_this_case and not left_proof,
        lost_in_this_case=False,
        shaken_in_this_case=False,
        beyond_calming=False,
        treated_between_cases=False,
        hysteria_seconds=0,
        worst_shock=0,
    )
    return replace(
        refreshed(sheet, (key for key in sheet.stats if key not in (HEALTH, SANITY))),
        mind=mind,
        illnesses=tuple(illnesses.after_case(each, calm) for each in sheet.illnesses),
        idle_seconds={},
    )
