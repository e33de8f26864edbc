"""What a mode supplies for its sheets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from bot.core.names import Names, as_typed
from bot.core.stored import Json
from bot.rules.sheet import Sheet
from bot.sheets import foundry
from bot.sheets.reader import Reader, Reading
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table


def _as_it_is(table: Table, character: Character) -> Sheet:
    return character.sheet


def own_weapons(sheet: Sheet) -> Names[str]:
    names = dict.fromkeys(weapon.name for weapon in sheet.weapons)
    return Names("weapon", (as_typed(name, name) for name in names))


@dataclass(frozen=True, kw_only=True)
class Sheets:
    headline: tuple[str, ...]  # the figures on the GM's overview
    # The figures under each title of `/character show`, which is the line `section-<title>`.
    sections: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    charted: tuple[str, ...]  # one or two
    ability_names: Callable[[Table, Sheet], Names[str]]  # what can be rolled
    weapon_names: Callable[[Sheet], Names[str]] = own_weapons
    # A new or edited sheet, with whatever the rules add to it or cap.
    prepare: Callable[[Table, Character], Sheet] = _as_it_is
    # Without what is kept from the caller.
    as_seen: Callable[[Table, Character], Sheet] = _as_it_is
    has_spends: bool = False


@dataclass(frozen=True, kw_only=True)
class SheetFiles:
    """A mode may leave this part out."""

    exported: Callable[[Sheet, Json], Json] = lambda _sheet, export: export
    # A sheet from another campaign, without what only made sense there.
    imported: Callable[[Sheet], Sheet] = lambda sheet: sheet
    # The sheet as it would be under no effect, if any changes it.
    unaffected: Callable[[Table, Character], Sheet | None] = lambda _table, _character: None
    read_other_json: Callable[[Reader, Json, str | None], Reading] = foundry.refuse
    # A text as the name and the text of each stat block, where the game has a format for them.
    split: Callable[[str], list[tuple[str, str]]] = lambda _text: []


@dataclass(frozen=True, kw_only=True)
class Health:
    hurt: Callable[[Table, Character, int, bool], None]  # the damage, and whether it is nonlethal
    heal: Callable[
        [Table, Character, int, bool], None
    ]  # the points, and whether they are temporary
    options: frozenset[str] = frozenset()  # which of those two it has a rule for


def sheet_files(table: Table) -> SheetFiles:
    return table.mode.find(SheetFiles) or SheetFiles()


SHEET_WRITTEN = Hook[[Character], None]()  # it has just been read, or changed by hand
JOINED = Hook[[Character], None]()  # a new character of a player
# As it was and as it is, with another owner or player. Taking that back with an undo counts too.
CHANGED_HANDS = Hook[[Character, Character], None]()
