"""This module merges a newly read sheet into the one that is in play."""

from contextlib import suppress
from dataclasses import fields, replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.rules.belongings import PURSE
from bot.rules.sheet import GENDER, KNOWN_AS, Sheet, Stat
from bot.sheets.disguises import with_disguise
from bot.sheets.reader import Reader

_MERGED = ("name", "stats", "details", "marks", "prose")


def merge_sheets(reader: Reader, old: Sheet, new: Sheet) -> Sheet:
    """Return the old sheet updated with whatever the new one gives.

    Everything else stays, as do spent points and any gold or experience that the old sheet has.
    """
    blank = reader.sheet_type(new.name)
    given = {
        each.name: value
        for each in fields(new)
        if each.name not in _MERGED
        and (value := getattr(new, each.name)) != getattr(blank, each.name)
    }
    given |= {name: getattr(blank, name) for name in reader.reset_by_update}
    sheet = replace(old, gender=new.gender) if GENDER in new.details else old
    for key, stat in new.stats.items():
        if key in PURSE and key in old.stats:
            continue
        with suppress(Refusal):  # so that the mode sees it set, and forgets that it was lacking
            sheet = reader.with_figure(sheet, key, str(stat.value))
        sheet = sheet.with_stat(key, _as_spent_as(stat, old.stats.get(key)))
    if len(sheet.stats) > max(limits.SHEET_FIGURES, len(old.stats), len(new.stats)):
        raise Refusal("too-many-figures", limit=limits.SHEET_FIGURES)
    for label, text in new.prose.items():
        sheet = reader.with_prose(sheet, label, text)
    marks = tuple(dict.fromkeys((*old.marks, *new.marks)))
    sheet = replace(sheet, **given, details={**old.details, **new.details}, marks=marks)
    return with_disguise(sheet, sheet.details.get(KNOWN_AS))


def _as_spent_as(new: Stat, old: Stat | None) -> Stat:
    """Return the new stat, lowered by as much as the old one had been spent."""
    if old is None or old.max is None or (new.max is None and old.value >= old.max):
        return new
    most = new.value if new.max is None else new.max  # a score has a maximum only while lowered
    if new.die:
        return replace(new, value=most if old.value == old.max else min(old.value, most))
    # A smaller maximum empties a pool at worst: it kills nobody.
    return replace(new, value=max(most - (old.max - old.value), min(old.value, 0)), max=most)
