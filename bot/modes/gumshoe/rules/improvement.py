"""The rules for raising abilities with improvement points, which a sheet keeps as its XP."""

from dataclasses import replace

from bot.modes.gumshoe.rules.abilities import GROUPS, HEALTH, HYPNOSIS, MYTHOS, SANITY, STABILITY
from bot.modes.gumshoe.rules.investigator import HIGHEST_CAPPED_RATING, Investigator
from bot.rules.belongings import XP
from bot.rules.sheet import Stat


def improvable(sheet: Investigator, is_capped: bool, has_hypnosis: bool) -> dict[str, list[str]]:
    """Return the abilities that can be raised, by group, with the sheet's own in a last one.

    Sanity never comes back, and Cthulhu Mythos is only learned in play.
    """
    barred = {SANITY, MYTHOS, *([] if has_hypnosis else [HYPNOSIS])}
    if is_capped:
        barred |= {key for key in (HEALTH, STABILITY) if sheet.rating(key) >= HIGHEST_CAPPED_RATING}
    groups = {**GROUPS, "own": [key for key, stat in sheet.stats.items() if stat.name]}
    return {group: [k for k in keys if k not in barred] for group, keys in groups.items() if keys}


def improve(sheet: Investigator, ability: str) -> Investigator:
    """Return the sheet with one point spent, which adds 1 to the rating and to a full pool.

    It heals no wound, and refills no pool that has been spent.
    """
    stat, rating = sheet.stats.get(ability, Stat(0)), sheet.rating(ability)
    raised = replace(stat, value=stat.value + (stat.value >= rating), max=rating + 1)
    return sheet.with_stat(ability, raised).with_value(XP, sheet.value(XP) - 1)
