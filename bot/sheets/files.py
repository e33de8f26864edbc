"""This module detects the format of an uploaded sheet, and reads those that are text or CSV."""

import re
from pathlib import PurePath

from bot.core.files import read_json
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.core.text import decode, normalise, visible
from bot.sheets.reader import Reader, Reading
from bot.sheets.scanning import any_label
from bot.sheets.tables import as_lines, characters_in

_NAME = re.compile(
    rf"^[^\S\n]*{any_label(['name'])}[^\S\n]*[:=] *([^,;\n]+)[,;]?", re.IGNORECASE | re.MULTILINE
)


def as_json(filename: str, data: bytes) -> Json | None:
    """Return the file's JSON object, or None if the file does not look like JSON."""
    if not (filename.lower().endswith(".json") or _text(filename, data).lstrip().startswith("{")):
        return None
    found = read_json(data)
    # Foundry's compendium tools wrap a single actor in a list.
    found = found[0] if isinstance(found, list) and len(found) == 1 else found
    if not isinstance(found, dict):
        raise Refusal("unknown-json")
    return found


def read_text(reader: Reader, filename: str, data: bytes, name: str | None) -> Reading:
    """Read a sheet from a text or CSV file.

    The character takes the name given, or else the one in the file, or else the file's own name.
    """
    text, path = "\n".join(_text(filename, data).splitlines()), PurePath(filename)
    if "\0" in text or data.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf")):
        raise Refusal("not-a-text-file", name=filename[:64])
    unparsed: list[str] = []
    is_csv = path.suffix.lower() in (".csv", ".tsv")
    characters = characters_in(text, reader, is_csv)
    if len(characters) > 1 and not name:
        raise Refusal("several-characters", names=[each for each, _ in characters[:10]])
    if len(characters) > 1:
        rows = Names("character", (named_literally(each, each[0]) for each in characters))
        return reader.read(*rows.pick(name or ""))
    if characters and is_csv:
        return reader.read(name or characters[0][0], characters[0][1])
    if is_csv:
        text, unparsed = as_lines(text, reader)
    name = name or next((each for each, _ in characters), None)
    text = visible(text)
    stated = _NAME.search(text)
    name = name or (normalise(stated[1]).strip() if stated else path.stem.replace("_", " "))
    reading = reader.read(name, _NAME.sub("", text, count=1))
    if reading == Reading(reader.sheet_type(name), ()) and not unparsed:
        raise Refusal("empty-file", name=filename[:64])
    return reader.with_unread(reading, unparsed)


def _text(filename: str, data: bytes) -> str:
    try:
        return decode(data)
    except Refusal:
        raise Refusal("not-a-text-file", name=filename[:64]) from None
