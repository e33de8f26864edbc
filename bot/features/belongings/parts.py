"""Defines the optional part that a mode supplies for belongings."""

from collections.abc import Callable, Iterable
from typing import Any

from bot.core.names import Names
from bot.core.value import Value
from bot.rules.belongings import XP, Counter
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table


class UseRequest(Value):
    """Holds the options of `/use`."""

    name: str
    amount: int = 1
    targets: str | None = None
    character: str | None = None
    done: bool = False
    with_: str | None = None
    queue: bool = False
    at: str | None = None  # where on a map an area is aimed


class ItemUse(Value):
    """Describes what a counter or an item that the mode knows does when it is used."""

    work: Callable[[Table, Character, UseRequest], None]  # takes its user
    is_hostile: bool = False
    takes_one: bool = False  # it has one target, as opposed to several or none to name


class BelongingRules(Value, kw_only=True):
    """Holds a mode's rules for granted counters, enemies' experience and usable things.

    A mode may leave this part out.
    """

    # Returns the counters that a sheet grants, such as spells, whenever it is read or edited.
    counters: Callable[[Table, Sheet], Iterable[Counter]] = lambda _table, _sheet: ()
    # Returns the keys of the sheet's figures that `/use` spends as it does counters.
    pools: Callable[[Sheet], Iterable[str]] = lambda _sheet: ()
    # Returns the keys of those that become such pools when `/use` first names them in full.
    unspent: Callable[[Sheet], Iterable[str]] = lambda _sheet: ()
    # Returns the experience for defeating an enemy with this sheet.
    worth: Callable[[Sheet], int] = lambda sheet: sheet.value(XP)
    # Looks up what a counter or an item does, by its name and its note.
    item_use: Callable[[Table, str, str], ItemUse | None] = lambda _table, _name, _note: None
    # Returns the names of the sheet's own powers, which `/use` takes too.
    powers: Callable[[Table, Sheet], Names[Any]] = lambda _table, _sheet: Names("usable", ())
    # Returns the use case for the character's power of that name. The flag asks for a whole name.
    power_use: Callable[
        [Table, Character, str, bool], Callable[[Table, UseRequest], None] | None
    ] = lambda *_: None
    # Returns what `with` offers for the power of that name.
    choices: Callable[[Table, Sheet, str], Names[Any]] = lambda *_: Names("choice", ())


def belonging_rules(table: Table) -> BelongingRules:
    return table.mode.find(BelongingRules) or BelongingRules()
