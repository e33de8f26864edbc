"""Creates a character, or one or more NPCs, from an uploaded file."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import PurePath

from bot.core import limits
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.core.text import decode
from bot.features.characters import bestiaries, creating, joining, macros, npcs
from bot.features.characters.parts import sheet_files
from bot.sheets import exports, files
from bot.sheets.reader import Reading
from bot.sheets.tables import characters_in
from bot.table.packages import Mode
from bot.table.table import Table

MALFORMED_DATA_ERRORS = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


def import_character(table: Table, filename: str, data: bytes, name: str | None) -> None:
    reading, export = read_file(table, filename, data, name)
    with _refusing_malformed() if export else nullcontext():
        joining.join(table, _named(table, reading, name, npc=False), _habits(export or {}))


def mode_for_npcs(table: Table) -> Mode:
    """Return the mode with which to read a file of NPCs, or refuse if the caller is not a GM."""
    table.require_gm()
    return table.mode


def blocks_in(mode: Mode, filename: str, data: bytes) -> list[bestiaries.NpcBlock]:
    """Return the NPCs in a file that holds several, or an empty list for any other file."""
    text, is_csv = _plain_text(filename, data), _is_csv(filename)
    rows = characters_in(
        "\n".join(decode(data).splitlines()) if is_csv else text, mode.reader, is_csv
    )
    return bestiaries.blocks_in(mode, text, rows)


def import_npcs(
    table: Table, filename: str, data: bytes, name: str | None, blocks: list[bestiaries.NpcBlock]
) -> None:
    """Create the NPCs in a file.

    `blocks` is what `blocks_in` found. If there are any, `name` picks one of them to import.
    Otherwise the file is a single NPC, and `name` names it.
    """
    table.require_gm()
    if blocks and name:
        named = Names(
            "character", (named_literally(each, each.name) for each in blocks if each.name)
        )
        bestiaries.import_one(table, named.pick(name))
    elif blocks:
        bestiaries.import_all(table, blocks)
    else:
        _import_npc(table, filename, data, name)


def _import_npc(table: Table, filename: str, data: bytes, name: str | None) -> None:
    reading, export = read_file(table, filename, data, name)
    reading = _named(table, reading, name, npc=True)
    text = bestiaries.without_name_field(_plain_text(filename, data))
    figures, description = npcs.read_sheet_and_description(
        table.mode.reader, reading.sheet.name, text
    )
    with _refusing_malformed() if export else nullcontext():
        npc = npcs.add_npc(table, figures if description else reading, description)
        joining.apply_preferences(table, npc.id, _habits(export or {}))


def _is_csv(filename: str) -> bool:
    return PurePath(filename).suffix.lower() in (".csv", ".tsv")


def _plain_text(filename: str, data: bytes) -> str:
    """Return a file's plain text, or "" for CSV, JSON and whatever `read_file` will refuse."""
    if _is_csv(filename) or files.as_json(filename, data) is not None:
        return ""
    text = decode(data)
    return "" if "\0" in text or data.startswith((b"%PDF", b"{\\rtf")) else text


def _named(table: Table, reading: Reading, name: str | None, npc: bool) -> Reading:
    name = creating.check_new(table, name or creating.shortened_name(reading.sheet.name), npc)
    return replace(reading, sheet=replace(reading.sheet, name=name))


def _habits(export: Json) -> joining.ImportedPreferences:
    dice: dict[str, str] = {}
    for macro, notation in export.get("macros", {}).items():
        dice = macros.with_macro(dice, macro, notation)
    spend = limits.within("spend", int(export.get("standing-spend", 0)), lowest=0)
    return joining.ImportedPreferences(spend, dice)


def read_file(
    table: Table, filename: str, data: bytes, name: str | None
) -> tuple[Reading, Json | None]:
    """Return the sheet in a file and, if the file is one of our exports, its whole JSON."""
    reader, found = table.mode.reader, files.as_json(filename, data)
    if found is None:
        return files.read_text(reader, filename, data, name), None
    if exports.is_export(found):
        with _refusing_malformed():
            if table.installed.mode_named[found["mode"]].family != table.mode.family:
                raise Refusal("sheet-of-other-mode")
            reading = exports.read(reader, found, name)
            return replace(reading, sheet=sheet_files(table).imported(reading.sheet, found)), found
    if "documents" in found:
        raise Refusal("file-is-campaign")
    return sheet_files(table).read_other_json(reader, found, name), None


@contextmanager
def _refusing_malformed() -> Iterator[None]:
    """Turn the errors that a malformed export causes into a refusal."""
    try:
        yield
    except MALFORMED_DATA_ERRORS:
        raise Refusal("file-damaged") from None
