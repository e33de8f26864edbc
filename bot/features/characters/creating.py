"""Making characters and NPCs."""

from dataclasses import dataclass, replace
from typing import Annotated

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.core.wording import Wording
from bot.features.characters import naming, reporting, slips
from bot.features.characters.hooks import JOINED, SHEET_WRITTEN
from bot.features.characters.parts import Sheets
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.sheets.reader import Reading
from bot.table import directory
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class CharacterCreated(Event, tag="character-created"):
    who: CharacterName
    owner: int | None


@dataclass(frozen=True)
class SheetRead(Notice):
    character: int
    sheet: Annotated[Sheet, AnySubclass]
    unread: tuple[str, ...]
    lookalikes: tuple[tuple[str, Wording], ...]  # the keys of misspelt figures, and what was meant
    minor: tuple[str, ...] = ()
    worked_out: tuple[Wording, ...] = ()  # figures that were missing, and follow from the others


def check_new(table: Table, name: str, npc: bool) -> str:
    """The name, if such a character may be made. Asked before a form, so no sheet is wasted."""
    if npc:
        table.require_gm()
    require_room(table, 1)
    return naming.free_name(table, name)


def require_room(table: Table, more: int) -> None:
    if len(directory.search(table)) + len(directory.copies(table)) + more > limits.CHARACTERS:
        raise Refusal("too-many-characters", limit=limits.CHARACTERS)


def require_figures(table: Table, reading: Reading) -> None:
    """A sheet may be left blank, but not be all text that was not understood."""
    sheet = reading.sheet
    if (reading.unread or reading.minor) and sheet == table.mode.reader.sheet_type(sheet.name):
        raise Refusal("sheet-unreadable", example=table.mode.term("example-sheet"))


def admit(table: Table, sheet: Sheet, owner: int | None) -> Character:
    character = Character(table.new_id(), sheet, owner)
    naming.make_way(table, sheet.name, character.id)
    table.tell(CharacterCreated(character.name, character.owner), reporting.audience_for(character))
    sheet = table.mode.part(Sheets).prepare(table, character)
    table.documents.put(replace(character, sheet=sheet))
    if character.owner is not None:
        table.documents.put(replace(table.player(character.owner), active=character.id))
        JOINED.run(table, table.character(character.id))
    SHEET_WRITTEN.run(table, table.character(character.id))
    return table.character(character.id)


def tell_reading(table: Table, character: Character, reading: Reading) -> None:
    sheet = table.mode.part(Sheets).as_seen(table, character)
    alike = tuple((key, meant.label) for key, meant in slips.of(table, sheet))
    read = SheetRead(
        character.id,
        sheet,
        reading.unread,
        alike,
        reading.minor,
        tuple(map(sheet.label, sheet.worked_out())),
    )
    table.tell(read, Audience.CALLER)
