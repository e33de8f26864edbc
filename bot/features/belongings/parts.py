"""What a mode may supply for belongings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.rules.belongings import XP, Counter
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Power:
    """What a mode knows that a thing does."""

    work: Callable[[Table, Character, str | None], None]  # its user, and the targets as typed
    is_hostile: bool = False
    takes_one: bool = False  # target. Otherwise several, or none that need naming


@dataclass(frozen=True, kw_only=True)
class Outfit:
    """A mode may leave this part out."""

    # Those that a sheet brings, such as spells. Asked whenever the sheet is read or edited.
    counters: Callable[[Table, Sheet], Iterable[Counter]] = lambda _table, _sheet: ()
    # The experience for defeating it.
    worth: Callable[[Sheet], int] = lambda sheet: sheet.value(XP)
    # By the name and the note of a counter or an item.
    power: Callable[[str, str], Power | None] = lambda _name, _note: None


def outfit(table: Table) -> Outfit:
    return table.mode.find(Outfit) or Outfit()
