"""Making a character from a file."""

from dataclasses import replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.features.characters import editing, macros, naming
from bot.features.characters.parts import sheet_files
from bot.sheets import exports, files
from bot.sheets.reader import Reading
from bot.table.state import Character
from bot.table.table import Table

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def import_sheet(table: Table, filename: str, data: bytes, name: str | None, npc: bool) -> None:
    if npc:
        table.require_gm()
    found = files.as_json(filename, data)
    if found is None:
        _admit(table, files.read_text(table.mode.reader, filename, data, name), name, npc)
    elif exports.is_export(found):
        try:
            _import_export(table, found, name, npc)
        except DAMAGE:
            raise Refusal("file-damaged") from None
    elif "documents" in found:
        raise Refusal("file-is-campaign")
    else:
        reading = sheet_files(table).read_other_json(table.mode.reader, found, name)
        _admit(table, reading, name, npc)


def _import_export(table: Table, export: Json, name: str | None, npc: bool) -> None:
    if table.installed.mode_named[export["mode"]].family != table.mode.family:
        raise Refusal("sheet-of-other-mode")
    reading = exports.read(table.mode.reader, export, name)
    character = _admit(
        table, replace(reading, sheet=sheet_files(table).imported(reading.sheet)), name, npc
    )
    spend = limits.within("spend", int(export.get("standing-spend", 0)), lowest=0)
    table.documents.put(replace(character, standing_spend=spend))
    for macro, notation in export.get("macros", {}).items():
        macros.keep(table, character, macro, notation)


def _admit(table: Table, reading: Reading, typed: str | None, npc: bool) -> Character:
    name = editing.check_new(table, typed or naming.fitted(reading.sheet.name), npc)
    return editing.admit(table, replace(reading, sheet=replace(reading.sheet, name=name)), npc)
