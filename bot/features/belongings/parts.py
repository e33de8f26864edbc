"""Defines the optional part that a mode supplies for belongings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.rules.belongings import XP, Counter
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Power:
    """Describes what a counter or an item that the mode knows does when it is used."""

    work: Callable[[Table, Character, str | None], None]  # takes its user and the typed targets
    is_hostile: bool = False
    takes_one: bool = False  # it has one target, as opposed to several or none to name


@dataclass(frozen=True, kw_only=True)
class BelongingRules:
    """Holds a mode's rules for granted counters, enemies' experience and usable things.

    A mode may leave this part out.
    """

    # Returns the counters that a sheet grants, such as spells, whenever it is read or edited.
    counters: Callable[[Table, Sheet], Iterable[Counter]] = lambda _table, _sheet: ()
    # Returns the experience for defeating an enemy with this sheet.
    worth: Callable[[Sheet], int] = lambda sheet: sheet.value(XP)
    # Looks up a power by the name and the note of a counter or an item.
    power: Callable[[str, str], Power | None] = lambda _name, _note: None


def belonging_rules(table: Table) -> BelongingRules:
    return table.mode.find(BelongingRules) or BelongingRules()
