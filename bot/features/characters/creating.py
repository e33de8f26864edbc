"""Holds the steps that creating any character or NPC takes, from checking its name onwards."""

from dataclasses import replace
from itertools import count
from typing import Annotated

from bot.core import limits
from bot.core.character_name import NO_NAME, CharacterName
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.core.text import clean_name, fold, one_line, shorten
from bot.core.wording import Wording
from bot.features.characters import misspellings, reporting
from bot.features.characters.parts import JOINED, SHEET_WRITTEN, Overspend, Sheets
from bot.locales import catalogue
from bot.locales.vocabulary import is_word
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.rules.turns.order import Side
from bot.sheets.reader import Reading
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.directory import CharacterListing
from bot.table.state import Character
from bot.table.table import Table

_ROOM_FOR_SUFFIX = 12


def shortened_name(name: str) -> str:
    """Cut a name from a file at its first comma, and shorten it to the length limit."""
    return shorten(one_line(name.partition(",")[0]), limits.NAME_LENGTH)


def require_free_name(table: Table, typed: str, renamed: Character | None = None) -> str:
    """Return the cleaned name, or refuse if it is reserved or taken.

    A player may take the name of an NPC that they cannot see, since a refusal would reveal it.
    """
    name = clean_name(typed)
    if "," in name or any(is_word(name, side) for side in Side):
        raise Refusal("name-reserved", name=name)
    known = _with_name(table, name) if table.is_gm else roster.visible(table, typed=name)
    if any(each.folded == fold(name) and not (renamed and each.id == renamed.id) for each in known):
        raise Refusal("name-taken", name=name)
    return name


def rename_npc_namesakes(table: Table, name: str, taker_id: int) -> None:
    """Rename any unseen NPC whose name a player has just taken, by adding a suffix.

    No event is emitted, since even a button for the GM on the player's post would reveal the NPC.
    """
    namesakes = [each.id for each in _with_name(table, name) if each.id != taker_id]
    if not namesakes:
        return
    stem = shorten(name, limits.NAME_LENGTH - _ROOM_FOR_SUFFIX)
    suffixed = catalogue.line(table.settings.language, "npc-namesake", {"name": stem})
    numbered = (f"{suffixed} {number}" if number > 1 else suffixed for number in count(1))
    other = next(each for each in numbered if not _with_name(table, each))
    for npc in directory.characters(table, namesakes):
        table.documents.put(replace(npc, sheet=replace(npc.sheet, name=other)))


def _with_name(table: Table, name: str) -> list[CharacterListing]:
    alike = (*directory.search(table, name), *directory.copies(table))
    return [each for each in alike if each.folded == fold(name)]


class CharacterCreated(Event, tag="character-created"):
    who: CharacterName
    owner: int | None
    master: CharacterName = NO_NAME  # of a companion
    is_summoned: bool = False


class SheetRead(Notice):
    """A notice that shows what was understood of a sheet, and what was not."""

    character: int
    sheet: Annotated[Sheet, AnySubclass]
    unread: tuple[str, ...]
    lookalikes: tuple[tuple[str, Wording], ...]  # the keys of misspelt figures, and what was meant
    minor: tuple[str, ...] = ()
    worked_out: tuple[Wording, ...] = ()  # figures that were missing, and follow from the others
    unknown: tuple[Wording, ...] = ()  # powers that the bot does not know
    own_powers: tuple[str, ...] = ()
    lacking: tuple[Wording, ...] = ()  # figures that a player's character needs
    is_npc: bool = False


class BudgetExceeded(Notice):
    """A notice to the GM that a player's sheet has far more points than a new character gets."""

    who: str
    points: tuple[Overspend, ...]


def check_new(table: Table, name: str, npc: bool) -> str:
    """Return the cleaned name, or refuse if the caller cannot create such a character.

    This also runs before a form opens, so that nobody types a sheet only to have it refused.
    """
    if npc:
        table.require_gm()
    require_room(table, 1)
    return require_free_name(table, name)


def require_room(table: Table, more: int) -> None:
    """Refuse if that many more characters would exceed the campaign's limit."""
    if len(directory.search(table)) + len(directory.copies(table)) + more > limits.CHARACTERS:
        raise Refusal("too-many-characters", limit=limits.CHARACTERS)


def require_figures(table: Table, reading: Reading) -> None:
    """Refuse a sheet of which no text was understood. A sheet left blank is allowed."""
    sheet = reading.sheet
    if (reading.unread or reading.minor) and sheet == table.mode.reader.sheet_type(sheet.name):
        raise Refusal("sheet-unreadable", example=table.mode.term("example-sheet"))


def add_character(table: Table, sheet: Sheet, owner: int | None) -> Character:
    """Add a character to the campaign and run the hooks for it. With no owner, it is an NPC."""
    character = Character(table.new_id(), sheet, owner)
    rename_npc_namesakes(table, sheet.name, character.id)
    master = roster.master_of(character, roster.whole_party(table)) if sheet.is_companion else None
    created = CharacterCreated(
        character.name, owner, master.name if master else NO_NAME, sheet.is_summoned
    )
    table.emit(created, reporting.audience_for(character))
    sheet = table.mode.part(Sheets).prepare(table, character)
    table.documents.put(replace(character, sheet=sheet))
    if character.owner is not None:
        if not sheet.is_companion:
            table.documents.put(replace(table.player(character.owner), active=character.id))
        JOINED.run(table, table.character(character.id))
    SHEET_WRITTEN.run(table, table.character(character.id))
    return table.character(character.id)


def lacking_figures(table: Table, sheet: Sheet) -> tuple[Wording, ...]:
    """Return the figures that the mode needs of a player's character, and this sheet lacks."""
    return () if sheet.is_companion else tuple(map(sheet.label, table.mode.reader.lacking(sheet)))


def check_budget(table: Table, sheet: Sheet) -> None:
    """Tell the GMs, on their private line, if a player's sheet is far over a budget."""
    if not table.is_gm and (points := table.mode.part(Sheets).overspent(table, sheet)):
        table.emit_private(BudgetExceeded(sheet.name, points), (), also=table.settings.gms)


def emit_reading(table: Table, character: Character, reading: Reading) -> None:
    """Show the caller what was understood of a sheet, and which figures look misspelt."""
    sheet = table.mode.part(Sheets).as_written(table, character)
    alike = tuple((key, meant.label) for key, meant in misspellings.of(table, sheet))
    read = SheetRead(
        character.id,
        sheet,
        reading.unread,
        alike,
        reading.minor,
        tuple(map(sheet.label, sheet.worked_out())),
        table.mode.part(Sheets).unknown(table, sheet),
        table.mode.part(Sheets).own_powers(sheet),
        () if character.is_npc else lacking_figures(table, sheet),
        character.is_npc,
    )
    table.emit(read, Audience.CALLER)
