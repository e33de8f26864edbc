"""NPCs from what a GM writes: a stat block, prose, or both."""

from dataclasses import dataclass, replace

from bot.core.text import clean_name, fold, visible
from bot.features.characters import creating, editing, prose, reporting
from bot.rules.events import Notice
from bot.sheets.reader import Reading
from bot.sheets.updating import laid_over
from bot.table import directory
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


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
class Written:
    npc: Character
    is_new: bool
    reading: Reading  # with what was left out of the figures
    description: str


def create(table: Table, name: str, text: str) -> None:
    name = creating.check_new(table, name, npc=True)
    admit(table, *prose.read_apart(table.mode.reader, name, text))


def admit(table: Table, reading: Reading, description: str = "") -> Character:
    creating.require_figures(table, reading)
    npc = creating.admit(table, reading.sheet, None)
    describe(table, npc, description)
    has_figures = reading.sheet != table.mode.reader.sheet_type(npc.name)
    if has_figures or not description:
        creating.tell_reading(table, npc, reading)
    if description:
        table.tell(DescriptionKept(description, has_figures), Audience.CALLER)
    return npc


def write(table: Table, name: str, text: str) -> Written:
    """Make the NPC of that name, or read the text over it. The caller says what came of it."""
    table.require_gm()
    name = clean_name(name)
    reading, description = prose.read_apart(table.mode.reader, name, text)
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
    return Written(table.character(npc.id), is_new, reading, description)


def describe(table: Table, npc: Character, typed: str) -> None:
    """With no words, the description stays as it was."""
    if text := visible(typed).strip():
        table.documents.put(Description(npc.id, text))


def description_of(table: Table, character: Character) -> str:
    found = table.documents.get(Description, character.original_id) if table.is_gm else None
    return found.text if found else ""
