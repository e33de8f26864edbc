"""Creates and updates NPCs from what a GM writes: a stat block, a description, or both."""

import re
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.text import clean_name, fold, visible
from bot.features.characters import creating, editing, reporting
from bot.rules.events import Notice
from bot.rules.sheet import Sheet
from bot.sheets.reader import Reader, Reading
from bot.sheets.updating import merge_sheets
from bot.table import directory
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

_SENTENCE = re.compile(r"""(?:\S+\s+){3}.*[^\W\d][.!?…]+["'”’»*_)]*""")


def read_sheet_and_description(reader: Reader, name: str, text: str) -> tuple[Reading, str]:
    """Split a text into the sheet that it holds and the prose around it. Either may be empty."""
    whole, lines = reader.read(name, text), text[: limits.SHEET_TEXT_LENGTH].splitlines()
    blank = reader.sheet_type(name)
    prose = [
        _is_sentence(line) and _standard_sheet(reader.read(name, line)) == blank for line in lines
    ]
    rest = reader.read(name, _joined(lines, [not each for each in prose])) if any(prose) else whole
    if len(text) > limits.SHEET_TEXT_LENGTH:  # only the whole reading says what was cut off
        return whole, _joined(lines, prose)
    if _standard_sheet(whole) == blank and (rest.sheet == blank or rest.unread):
        return Reading(blank, ()), text.strip()
    # A sentence may explain a figure, as a stat block's special abilities do.
    return (rest if _standard_sheet(rest) == _standard_sheet(whole) else whole), _joined(
        lines, prose
    )


def _is_sentence(line: str) -> bool:
    return bool(_SENTENCE.fullmatch(line.strip()))


def _standard_sheet(reading: Reading) -> Sheet:
    """Return the sheet without custom figures, which a reader may find even in "he is 60"."""
    sheet = reading.sheet
    return replace(sheet, stats={key: stat for key, stat in sheet.stats.items() if not stat.name})


def _joined(lines: list[str], wanted: list[bool]) -> str:
    kept = (line for line, is_wanted in zip(lines, wanted, strict=True) if is_wanted or not line)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


@dataclass(frozen=True)
class Description(Document, tag="npc-description"):
    """The prose that describes an NPC. Only a GM sees it, even if a player is given the NPC."""

    character: int
    text: str

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


@dataclass(frozen=True)
class DescriptionSaved(Notice):
    """A notice that prose was saved as an NPC's description."""

    text: str
    has_figures: bool


@dataclass(frozen=True)
class WrittenNpc:
    """The NPC that `create_or_update` created or updated, with what was read from the text."""

    npc: Character
    is_new: bool
    reading: Reading  # with what was left out of the figures
    description: str


def create(table: Table, name: str, text: str) -> None:
    name = creating.check_new(table, name, npc=True)
    add_npc(table, *read_sheet_and_description(table.mode.reader, name, text))


def add_npc(table: Table, reading: Reading, description: str = "") -> Character:
    """Add an NPC from a sheet that has been read, and show the caller what was understood."""
    creating.require_figures(table, reading)
    npc = creating.add_character(table, reading.sheet, None)
    set_description(table, npc, description)
    has_figures = reading.sheet != table.mode.reader.sheet_type(npc.name)
    if has_figures or not description:
        creating.emit_reading(table, npc, reading)
    if description:
        table.emit(DescriptionSaved(description, has_figures), Audience.CALLER)
    return npc


def create_or_update(table: Table, name: str, text: str) -> WrittenNpc:
    """Create the NPC of that name, or merge the text into its sheet if it exists.

    No event is emitted, so the calling code must report the result.
    """
    table.require_gm()
    name = clean_name(name)
    reading, description = read_sheet_and_description(table.mode.reader, name, text)
    known = next((e for e in directory.search(table, name) if e.folded == fold(name)), None)
    is_new = known is None or known.owner is not None
    with reporting.capture_events(table):
        if known is None or is_new:
            creating.check_new(table, name, npc=True)
            npc = creating.add_character(table, reading.sheet, None)
        else:
            npc = table.character(known.id)
            sheet = merge_sheets(table.mode.reader, npc.sheet, reading.sheet)
            editing.store(table, replace(npc, sheet=sheet))
    set_description(table, npc, description)
    return WrittenNpc(table.character(npc.id), is_new, reading, description)


def set_description(table: Table, npc: Character, typed: str) -> None:
    """Save an NPC's description. A blank text leaves the old one as it is."""
    if text := visible(typed).strip():
        table.documents.put(Description(npc.id, text))


def description_of(table: Table, character: Character) -> str:
    """Return an NPC's description, or an empty string if the caller is not a GM."""
    found = table.documents.get(Description, character.original_id) if table.is_gm else None
    return found.text if found else ""
