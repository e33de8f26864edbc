"""Counts the uses of powers: the counters that a sheet is given, and which of them pays."""

from collections.abc import Iterator

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.features.belongings import counters
from bot.features.characters import reporting
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import LEVEL, SCORES
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.repertoire import OwnPower, figures_of
from bot.modes.pathfinder.sheets.spell_lists import spell_uses
from bot.modes.pathfinder.taught import repertoire_of
from bot.rules.belongings import Counter, Refill, find_by_name
from bot.rules.sheet import Sheet, Stat
from bot.table.state import Character
from bot.table.table import Table

MOST_COUNTED = 150  # counters of powers on a sheet, leaving room for those of other kinds


def granted_counters(table: Table, sheet: Sheet) -> list[Counter]:
    """Return full counters for the sheet's daily powers, spell slots and limited spells."""
    creature, language = sheet.of(Creature), table.settings.language
    found: dict[str, Counter] = {}
    for name, uses, refill in (*_daily_uses(table, creature), *spell_uses(creature, language)):
        had = found.get(fold(name))
        uses = max(0, min(limits.NUMBER, uses + (had.max if had else 0)))
        found[fold(name)] = Counter(name, uses, uses, refill)
    return list(found.values())[:MOST_COUNTED]


def _daily_uses(table: Table, sheet: Creature) -> Iterator[tuple[str, int, Refill]]:
    for own in repertoire_of(table, sheet).powers:
        uses = None if own.power.spends else own.power.uses
        if uses and all(each in sheet.stats for each in uses.figures if each in (LEVEL, *SCORES)):
            name = power_names.in_language(own.label, table.settings.language)
            yield name, uses.at(figures_of(sheet, own.power)).flat, Refill.DAILY


def pool(sheet: Sheet, key: str) -> Counter | None:
    """Return the counter of the power with that key. A figure such as rage rounds serves as one."""
    if stat := sheet.stats.get(key):
        left = max(0, stat.value)
        return Counter(key, left, max(left, stat.max or 0))
    names = (*power_names.entry(key).spellings, fold(key.removeprefix("own-")))
    return next((each for each in sheet.belongings.counters if fold(each.name) in names), None)


def payers(sheet: Sheet, own: OwnPower) -> list[Counter]:
    """Return the sheet's counters that can pay for a power, with the empty ones last."""
    found = [find_by_name(sheet.belongings.counters, name) for name in own.paid_by]
    if not own.is_listed_spell and (own.power.spends or own.power.uses):
        found.append(pool(sheet, own.power.spends or own.key))
    return sorted(filter(None, found), key=lambda each: not each.left)


def is_spent(sheet: Sheet, own: OwnPower) -> bool:
    found = payers(sheet, own)
    return bool(found) and found[0].left < own.power.cost


def spend(table: Table, character: Character, counter: Counter, amount: int = 1) -> None:
    """Spend from a counter that `pool` or `payers` returned, and report it."""
    character = table.character(character.id)
    if counter.name in character.sheet.stats:
        stat = Stat(counter.less(amount).left, counter.max)
        reporting.update_sheet(table, character, character.sheet.with_stat(counter.name, stat))
    else:
        counters.spend(table, character, counter, amount)


def pay_for(table: Table, character: Character, own: OwnPower) -> None:
    """Spend a use of the power if it is counted, or refuse if none is left."""
    sheet = table.character(character.id).sheet
    if is_spent(sheet, own):
        raise Refusal("spell-is-spent", who=character.name, spell=own.label)
    for counter in payers(sheet, own)[:1]:
        spend(table, character, counter, own.power.cost)
