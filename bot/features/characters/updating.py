"""Merges a new version of a sheet into a character's, as after gaining a level."""

from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters import creating, editing, importing, reporting
from bot.features.characters.parts import SHEET_UPDATING, Sheets
from bot.rules.belongings import PURSE
from bot.rules.events import Event, Notice
from bot.sheets.reader import ATTACKS, GEAR, Reading
from bot.sheets.updating import merge_sheets
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


class SheetUpdated(Event, tag="sheet-updated"):
    who: CharacterName
    texts: tuple[Wording, ...]  # those that changed; changed figures follow in `SheetChanged`


class FiguresKept(Notice):
    """A notice of the figures that the new sheet left out, which keep their old values."""

    figures: tuple[Wording, ...]


def character_to_update(table: Table, which: str | int | None) -> Character:
    """Return the character to update, given by name or, from a form, by id."""
    if isinstance(which, int):
        return roster.require_control(table, roster.by_id(table, which))
    return roster.acting(table, which, originals=True)


def from_text(table: Table, text: str, which: str | int | None) -> None:
    character = character_to_update(table, which)
    _update(table, character, table.mode.reader.read(character.name, text))


def from_file(table: Table, filename: str, data: bytes, name: str | None) -> None:
    character = character_to_update(table, name)
    reading, export = importing.read_file(table, filename, data, character.name)
    if export:  # its damage and belongings are out of date
        sheet = reading.sheet
        bare = type(sheet)(
            sheet.name, sheet.stats, sheet.details, weapons=sheet.weapons, prose=sheet.prose
        )
        reading = replace(reading, sheet=bare)
    _update(table, character, reading)


def _update(table: Table, character: Character, reading: Reading) -> None:
    reader, old, new = table.mode.reader, character.sheet, reading.sheet
    if new == reader.sheet_type(new.name):
        raise Refusal("sheet-unreadable", example=table.mode.term("example-sheet"))
    sheet = merge_sheets(reader, old, new)
    rewritten = (key for key, text in new.details.items() if old.details.get(key) != text)
    texts = [old.label(key) for key in rewritten if key != GEAR]
    texts += [Term(f"stat-{ATTACKS}")] if sheet.weapons != old.weapons else []
    texts += [editing.PROSE_LABEL] if sheet.prose != old.prose else []
    table.emit(SheetUpdated(character.name, tuple(texts)), reporting.audience_for(character))
    SHEET_UPDATING.run(table, character, new)
    editing.store(table, replace(character, sheet=sheet))
    creating.emit_reading(table, table.character(character.id), reading)
    if not table.mode.part(Sheets).overspent(table, old):
        creating.check_budget(table, sheet)
    if kept := [key for key in old.stats if key not in new.stats and key not in PURSE]:
        table.emit(FiguresKept(tuple(map(old.label, kept))), Audience.CALLER)
