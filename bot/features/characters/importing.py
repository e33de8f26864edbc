"""Making a character from a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.features.characters import creating, macros, naming
from bot.features.characters.parts import sheet_files
from bot.sheets import exports, files
from bot.sheets.reader import Reading
from bot.table.table import Table

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def import_sheet(table: Table, filename: str, data: bytes, name: str | None, npc: bool) -> None:
    if npc:
        table.require_gm()
    reading, export = read_file(table, filename, data, name)
    name = creating.check_new(table, name or naming.fitted(reading.sheet.name), npc)
    reading = replace(reading, sheet=replace(reading.sheet, name=name))
    if export is None:
        creating.admit(table, reading, npc)
        return
    with _damage_refused():
        character = creating.admit(table, reading, npc)
        spend = limits.within("spend", int(export.get("standing-spend", 0)), lowest=0)
        table.documents.put(replace(character, standing_spend=spend))
        for macro, notation in export.get("macros", {}).items():
            macros.keep(table, character, macro, notation)


def read_file(
    table: Table, filename: str, data: bytes, name: str | None
) -> tuple[Reading, Json | None]:
    """The sheet in a file and, if the file is one of our exports, the whole of it."""
    reader, found = table.mode.reader, files.as_json(filename, data)
    if found is None:
        return files.read_text(reader, filename, data, name), None
    if exports.is_export(found):
        with _damage_refused():
            if table.installed.mode_named[found["mode"]].family != table.mode.family:
                raise Refusal("sheet-of-other-mode")
            reading = exports.read(reader, found, name)
            return replace(reading, sheet=sheet_files(table).imported(reading.sheet)), found
    if "documents" in found:
        raise Refusal("file-is-campaign")
    return sheet_files(table).read_other_json(reader, found, name), None


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except DAMAGE:
        raise Refusal("file-damaged") from None
