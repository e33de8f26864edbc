"""Carries out `/use`, which spends a counter or an item and applies what it does."""

from bot.core import limits
from bot.core.names import Names, named_literally
from bot.features.belongings import counters, items, powers
from bot.features.belongings.parts import belonging_rules
from bot.rules.belongings import Counter, Item
from bot.rules.sheet import Sheet
from bot.sheets.scanning import mentions
from bot.table import roster
from bot.table.table import Table


def names(sheet: Sheet) -> Names[Counter | Item]:
    """Return the names of the sheet's counters and items."""
    things: list[Counter | Item] = [*sheet.belongings.counters, *sheet.belongings.items]
    return Names("usable", (named_literally(each, each.name) for each in things))


def use(table: Table, typed: str, amount: int, targets: str | None, name: str | None) -> None:
    """Spend a counter or an item and apply what it does, or leave that to the GM.

    If it heals, deals damage or holds a spell, but cannot be applied, it is not spent.
    """
    character = roster.acting(table, name)
    thing = names(character.sheet).pick(typed)
    limits.within("amount", amount, lowest=1)
    roll_back = table.savepoint()
    does = thing.does if isinstance(thing, Counter) else thing.note
    power = belonging_rules(table).power(thing.name, does)
    if isinstance(thing, Counter):
        counters.spend(table, character, thing, amount)
    elif not (power and mentions(thing.name, ["wand"], "word")):  # a wand is not used up
        items.move(table, thing, amount, character, None, used=True)
    if power:
        for _ in range(limits.within("amount", amount, 1, powers.MOST_AT_ONCE)):
            power.work(table, table.character(character.id), targets)
    elif powers.verb_of(does) or (not does and mentions(thing.name, ["spell-vessel"], "word")):
        if not powers.apply(table, character, does, amount, targets):
            roll_back()
            powers.leave_to_gm(table, character, does, targets, unspent=thing.name)
    elif does or targets:
        powers.leave_to_gm(table, character, does, targets)
