"""Defines the parts that a mode supplies for its sheets, and the hooks about characters."""

from collections.abc import Callable, Mapping
from dataclasses import field

from bot.core.names import Names, named_literally
from bot.core.stored import Json
from bot.core.value import Value
from bot.core.wording import Wording
from bot.rules.sheet import Sheet
from bot.sheets import foundry
from bot.sheets.reader import Reader, Reading
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table
from bot.table.uploads import KeptFile


def _unchanged_sheet(table: Table, character: Character) -> Sheet:
    return character.sheet


def own_weapons(sheet: Sheet) -> Names[str]:
    """Return the names of the weapons that the sheet itself lists."""
    names = dict.fromkeys(weapon.name for weapon in sheet.weapons)
    return Names("weapon", (named_literally(name, name) for name in names))


class Overspend(Value):
    """One kind of points of which a sheet has far more than a new character gets."""

    what: Wording
    spent: int
    budget: int


class Sheets(Value, kw_only=True):
    """The part that says how a mode's sheets are prepared and shown, and what they can roll."""

    headline: tuple[str, ...]  # the figures on the GM's overview
    # The figures under each title of `/character show`, which is the line `section-<title>`.
    sections: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    charted: tuple[str, ...]  # the one or two figures that a character's chart plots
    ability_names: Callable[[Table, Sheet], Names[str]]  # what can be rolled
    weapon_names: Callable[[Sheet], Names[str]] = own_weapons
    # A new or edited sheet, with whatever the rules add to it or cap.
    prepare: Callable[[Table, Character], Sheet] = _unchanged_sheet
    # The sheet as the caller sees it, without what is secret from them.
    as_seen: Callable[[Table, Character], Sheet] = _unchanged_sheet
    # Returns the sheet without what is kept from the caller, and with no effect counted in it.
    as_written: Callable[[Table, Character], Sheet] = _unchanged_sheet
    # The names of the sheet's powers that the bot does not know, and that can be taught.
    unknown: Callable[[Table, Sheet], tuple[Wording, ...]] = lambda _table, _sheet: ()
    # The lines of the powers that were written for this sheet alone, such as a trap's.
    own_powers: Callable[[Sheet], tuple[str, ...]] = lambda _sheet: ()
    # The budgets that a player's sheet is far over, of which the GM is told.
    overspent: Callable[[Table, Sheet], tuple[Overspend, ...]] = lambda _table, _sheet: ()
    has_spends: bool = False


class SheetFiles(Value, kw_only=True):
    """The optional part that holds what a mode adds to exporting and importing sheets."""

    exported: Callable[[Sheet, Json], Json] = lambda _sheet, export: export
    # A sheet from another campaign, given its export, without what only made sense there.
    imported: Callable[[Sheet, Json], Sheet] = lambda sheet, _export: sheet
    # The sheet as it would be under no effect, if any changes it.
    unaffected: Callable[[Table, Character], Sheet | None] = lambda _table, _character: None
    read_other_json: Callable[[Reader, Json, str | None], Reading] = foundry.refuse_json
    # Splits a text into each stat block's name and text, if the game has a format for them.
    split: Callable[[str], list[tuple[str, str]]] = lambda _text: []


class Health(Value, kw_only=True):
    """The part that applies damage and healing by a mode's rules."""

    damage: Callable[[Table, Character, int, bool], None]  # the damage, and whether it is nonlethal
    heal: Callable[[Table, Character, int, bool], None]  # the points, and whether temporary
    options: frozenset[str] = frozenset()  # which of those two flags the mode has a rule for


def sheet_files(table: Table) -> SheetFiles:
    """Return the mode's `SheetFiles`, or the defaults if it has none."""
    return table.mode.find(SheetFiles) or SheetFiles()


SQUARE_OF = Hook[[Character], str | None]()  # returns where they are on a map
PORTRAIT_OF = Hook[[Character], KeptFile | None]()  # returns their uploaded portrait
SHEET_UPDATING = Hook[[Character, Sheet], None]()  # with the sheet that is about to be merged in
SHEET_WRITTEN = Hook[[Character], None]()  # a sheet has just been created or edited
JOINED = Hook[[Character], None]()  # a new character of a player
# A character's owner or player changed, even by an undo. Handlers get it before and after.
CHANGED_HANDS = Hook[[Character, Character], None]()
