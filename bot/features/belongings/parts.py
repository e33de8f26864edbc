"""What a mode may supply for belongings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.rules.belongings import XP, Counter
from bot.rules.sheet import Sheet
from bot.table.table import Table


@dataclass(frozen=True, kw_only=True)
class Outfit:
    """A mode may leave this part out."""

    # Those that a sheet brings, such as spells. Asked whenever the sheet is read or edited.
    counters: Callable[[Table, Sheet], Iterable[Counter]] = lambda _table, _sheet: ()
    # The experience for defeating it.
    worth: Callable[[Sheet], int] = lambda sheet: sheet.value(XP)


def outfit(table: Table) -> Outfit:
    return table.mode.find(Outfit) or Outfit()
