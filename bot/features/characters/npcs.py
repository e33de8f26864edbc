"""NPCs from what a GM writes: a stat block, prose, or both."""

import re
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.text import clean_name, fold, visible
from bot.features.characters import creating, editing, reporting
from bot.rules.events import Notice
from bot.rules.sheet import Sheet
from bot.sheets.reader import Reader, Reading
from bot.sheets.updating import laid_over
from bot.table import directory
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

_SENTENCE = re.compile(r"""(?:\S+\s+){3}.*[^\W\d][.!?…]+["'”’»*_)]*""")


def read_apart(reader: Reader, name: str, text: str) -> tuple[Reading, str]:
    """The sheet in a text, and the prose around it. Either may be empty."""
    whole, lines = reader.read(name, text), text[: limits.SHEET_TEXT_LENGTH].splitlines()
    blank = reader.sheet_type(name)
    prose = [_is_sentence(line) and _known(reader.read(name, line)) == blank for line in lines]
    rest = reader.read(name, _joined(lines, [not each for each in prose])) if any(prose) else whole
    if len(text) > limits.SHEET_TEXT_LENGTH:  # only the whole reading says what was cut off
        return whole, _joined(lines, prose)
    if _known(whole) == blank and (rest.sheet == blank or rest.unread):
        return Reading(blank, ()), text.strip()
    # A sentence may explain a figure, as a stat block's special abilities do.
    return (rest if _known(rest) == _known(whole) else whole), _joined(lines, prose)


def _is_sentence(line: str) -> bool:
    return bool(_SENTENCE.fullmatch(line.strip()))


def _known(reading: Reading) -> Sheet:
    """Without figures of the sheet's own, which a reader may find in any "he is 60"."""
    sheet = reading.sheet
    return replace(sheet, stats={key: stat for key, stat in sheet.stats.items() if not stat.name})


def _joined(lines: list[str], wanted: list[bool]) -> str:
    kept = (line for line, is_wanted in zip(lines, wanted, strict=True) if is_wanted or not line)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


@dataclass(frozen=True)
class Description(Document, tag="npc-description"):
    """The GM's alone, even if the NPC is given to a player."""

    character: int
    text: str

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


@dataclass(frozen=True)
class DescriptionKept(Notice):
    text: str
    has_figures: bool


@dataclass(frozen=True)
class WrittenNpc:
    npc: Character
    is_new: bool
    reading: Reading  # with what was left out of the figures
    description: str


def create(table: Table, name: str, text: str) -> None:
    name = creating.check_new(table, name, npc=True)
    admit(table, *read_apart(table.mode.reader, name, text))


def admit(table: Table, reading: Reading, description: str = "") -> Character:
    creating.require_figures(table, reading)
    npc = creating.admit(table, reading.sheet, None)
    describe(table, npc, description)
    has_figures = reading.sheet != table.mode.reader.sheet_type(npc.name)
    if has_figures or not description:
        creating.emit_reading(table, npc, reading)
    if description:
        table.emit(DescriptionKept(description, has_figures), Audience.CALLER)
    return npc


def write(table: Table, name: str, text: str) -> WrittenNpc:
    """Make the NPC of that name, or read the text over it. The caller says what came of it."""
    table.require_gm()
    name = clean_name(name)
    reading, description = read_apart(table.mode.reader, name, text)
    known = next((e for e in directory.search(table, name) if e.folded == fold(name)), None)
    is_new = known is None or known.owner is not None
    with reporting.withheld(table):
        if known is None or is_new:
            creating.check_new(table, name, npc=True)
            npc = creating.admit(table, reading.sheet, None)
        else:
            npc = table.character(known.id)
            sheet = laid_over(table.mode.reader, npc.sheet, reading.sheet)
            editing.store(table, replace(npc, sheet=sheet))
    describe(table, npc, description)
    return WrittenNpc(table.character(npc.id), is_new, reading, description)


def describe(table: Table, npc: Character, typed: str) -> None:
    """With no words, the description stays as it was."""
    if text := visible(typed).strip():
        table.documents.put(Description(npc.id, text))


def description_of(table: Table, character: Character) -> str:
    found = table.documents.get(Description, character.original_id) if table.is_gm else None
    return found.text if found else ""
