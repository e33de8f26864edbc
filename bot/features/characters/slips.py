"""A sheet's own figures that look like the mode's, misspelt."""

from bot.core.names import Named, Names
from bot.locales.vocabulary import named
from bot.rules.sheet import Sheet
from bot.table.table import Table


def of(table: Table, sheet: Sheet) -> list[tuple[str, Named[str]]]:
    lacking = (key for key in table.mode.reader.stats if key not in sheet.figures())
    known = Names("stat", (named("stat", key) for key in lacking))
    own = ((key, stat.name) for key, stat in sheet.stats.items() if stat.name)
    return [(key, near) for key, name in own if "(" not in name and (near := known.nearest(name))]
