"""`/use`: a counter's charges or an item, and what it does."""

from bot.core import limits
from bot.core.names import Names, as_typed
from bot.features.belongings import counters, items, powers
from bot.rules.belongings import Counter, Item
from bot.rules.sheet import Sheet
from bot.table import roster
from bot.table.table import Table


def names(sheet: Sheet) -> Names[Counter | Item]:
    things: list[Counter | Item] = [*sheet.belongings.counters, *sheet.belongings.items]
    return Names("usable", (as_typed(each, each.name) for each in things))


def use(table: Table, typed: str, amount: int, targets: str | None, name: str | None) -> None:
    character = roster.acting(table, name)
    thing = names(character.sheet).pick(typed)
    limits.within("amount", amount, lowest=1)
    if isinstance(thing, Counter):
        counters.spend(table, character, thing, amount)
        powers.apply(table, character, thing.does, amount, targets)
    else:
        items.move(table, thing, amount, character, None, used=True)
        powers.apply(table, character, thing.note, amount, targets)
