"""Turns a sheet's gear line into belongings, and adds the counters that its rules grant."""

from dataclasses import replace

from bot.core import limits
from bot.core.text import fold
from bot.features.belongings.parts import belonging_rules
from bot.rules import belongings
from bot.rules.belongings import GOLD, Counter, Item
from bot.rules.sheet import Sheet, Stat
from bot.sheets.gear import Coins, read_gear
from bot.sheets.reader import GEAR
from bot.table.state import Character
from bot.table.table import Table


def unpack(table: Table, character: Character) -> None:
    """Unpack the character's gear line, and rebuild the counters that the mode grants."""
    sheet = _with_gear(character.sheet)
    old = sheet.belongings.counters
    counters = tuple(each for each in old if not each.granted)
    for each in belonging_rules(table).counters(table, sheet):
        same = belongings.find_by_name(old, each.name)
        if same is None or same.granted:  # one made by hand stays as it was made
            granted = replace(each, granted=True).with_spending_of(same)
            counters = belongings.with_counter(counters, granted)
    sheet = replace(sheet, belongings=replace(sheet.belongings, counters=counters))
    table.documents.put(replace(character, sheet=sheet))


def _with_gear(sheet: Sheet) -> Sheet:
    """Return the sheet with its gear line turned into items, counters and gold.

    Whatever an earlier gear line named is skipped, as it may have been used or given away since.
    """
    if GEAR not in sheet.details:
        return sheet
    had = sheet.belongings
    things = read_gear(sheet.details[GEAR])
    items, counters = had.items, had.counters
    known = {*had.unpacked, *(fold(each.name) for each in had.items)}
    known |= {fold(each.name) for each in had.counters}
    for thing in (each for each in things if fold(each.name) not in known):
        if isinstance(thing, Item):
            items = belongings.with_item(items, thing)
        elif isinstance(thing, Counter):
            counters = belongings.with_counter(counters, thing)
    if gold := sum(each.gold for each in things if isinstance(each, Coins)):
        sheet = sheet.with_stat(GOLD, sheet.stats.get(GOLD, Stat(min(gold, limits.NUMBER))))
    named = tuple(dict.fromkeys((*(fold(each.name) for each in things), *had.unpacked)))
    return replace(
        sheet,
        details={key: text for key, text in sheet.details.items() if key != GEAR},
        belongings=belongings.Belongings(counters, items, named[: 2 * belongings.MOST_ITEMS]),
    )
