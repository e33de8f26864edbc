"""Changing a sheet by hand."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, shorten, whole_number
from bot.core.wording import Wording
from bot.features.characters import naming, readings, reporting, slips
from bot.features.characters.hooks import SHEET_WRITTEN
from bot.features.characters.parts import Sheets
from bot.locales.vocabulary import is_word, named
from bot.rules.events import Event
from bot.rules.sheet import Sheet
from bot.sheets.reader import GEAR
from bot.sheets.scanning import Entry
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

NAME = "name"
STANDING_SPEND = "standing-spend"
_OWN_FIGURE = "+"


@dataclass(frozen=True)
class SheetEdited(Event, tag="sheet-edited"):
    who: CharacterName
    field: Wording
    value: str  # empty for a figure, whose change follows, and for a text that is private
    is_text: bool = False


def correct_slips(table: Table, character_id: int, figure: int | None = None) -> None:
    """Takes a misspelt figure for the mode's. A button from release 1.1.0 means them all."""
    character = roster.require_control(table, roster.by_id(table, character_id))
    sheet, found = character.sheet, slips.of(table, character.sheet)
    found = [each for each in found if figure in (None, slips.number_of(each[0]))]
    if not found:
        raise Refusal("stale-button")
    for key, meant in found:
        stat = sheet.need(key)
        value = (
            f"{stat.value}/{stat.max}" if stat.max not in (None, stat.value) else str(stat.value)
        )
        value += f" ({sheet.details[key]})" if key in sheet.details else ""
        sheet = table.mode.reader.with_figure(sheet.without_stat(key), meant.thing, value)
    table.tell(SheetEdited(character.name, "", ""), reporting.audience_for(character))
    store(table, replace(character, sheet=sheet))


def store(table: Table, edited: Character) -> None:
    """Keep a sheet changed by hand, with what the rules add to it, and say what changed."""
    sheet = table.mode.part(Sheets).prepare(table, edited)
    SHEET_WRITTEN.run(table, reporting.update_sheet(table, edited, sheet))


def field_names(table: Table, sheet: Sheet) -> Names[str]:
    extra = (NAME, STANDING_SPEND) if table.mode.part(Sheets).has_spends else (NAME,)
    on_sheet = table.mode.reader.field_names(sheet).entries
    return Names("stat", (*on_sheet, *(named("stat", key) for key in extra)))


def set_field(table: Table, stat: str, value: str, name: str | None) -> None:
    character = roster.acting(table, name, originals=True)
    key, label = _field(table, character, stat)
    meant, others = readings.of(table.mode.reader, character.sheet, key, value)
    if meant is not None:
        _set(table, character, Entry(key, str(label), meant), label)
    if key and others:
        readings.offer(table, table.character(character.id), key, others, asks=meant is None)


def take_reading(table: Table, character_id: int, seal: int, *numbers: int) -> None:
    character = roster.require_control(table, roster.by_id(table, character_id))
    key, value = readings.chosen(character.sheet, seal, *numbers)
    _set(table, character, Entry(key, key, value), character.sheet.label(key))


def _set(table: Table, character: Character, entry: Entry, label: Wording) -> None:
    key, value = entry.key, entry.value
    edited = _edited(table, character, entry)
    # A figure's old and new values are told as a change, and need not be told twice.
    is_figure = key is None or key in edited.sheet.figures()
    is_figure &= edited.sheet.details == character.sheet.details
    shown = "" if is_figure else shorten(clean_text(value, limits.POST_LENGTH), 100)
    # Everybody sees a name or a condition, but a sheet's texts are its owner's.
    is_text = not character.is_npc and not is_figure and key not in (NAME, *table.mode.reader.marks)
    told = SheetEdited(character.name, label, "" if is_text else shown, is_text)
    table.tell(told, reporting.audience_for(character))
    table.documents.put(replace(character, standing_spend=edited.standing_spend))
    store(table, edited)


def _edited(table: Table, character: Character, entry: Entry) -> Character:
    sheet, key, value = character.sheet, entry.key, entry.value
    if key == STANDING_SPEND:
        return replace(character, standing_spend=limits.within("value", whole_number(value), 0))
    if key == NAME:
        name = naming.free_name(table, value, character)
        naming.make_way(table, name, character.id)
        return replace(character, sheet=replace(sheet, name=name))
    if key == GEAR:  # typed by hand, so even what it has had before is meant
        sheet = replace(sheet, belongings=replace(sheet.belongings, unpacked=()))
    if key and key in sheet.stats and sheet.stats[key].name and is_word(value, "none"):
        return replace(character, sheet=sheet.without_stat(key))
    return replace(character, sheet=table.mode.reader.assign(sheet, entry))


def apply_house_rules(table: Table) -> None:
    for character in table.documents.all(Character):
        sheet = table.mode.part(Sheets).prepare(table, character)
        reporting.tell_changes(table, character, sheet, on_stage=False)
        table.documents.put(replace(character, sheet=sheet))


def _field(table: Table, character: Character, typed: str) -> tuple[str | None, Wording]:
    """The key and label of a field. A new figure of the sheet's own has no key yet."""
    fields = field_names(table, character.sheet)
    bare = typed.strip().removeprefix(_OWN_FIGURE)
    if exact := fields.exactly(bare):
        return exact.thing, exact.label
    # A slip must not become a new figure, so one is marked, unless it is plainly a speciality.
    if typed.strip().startswith(_OWN_FIGURE) or "(" in bare:
        return None, clean_name(bare)
    if not fields.matching(bare) and not fields.nearest(bare):
        raise Refusal("stat-unknown", typed=clean_name(bare))
    found = fields.find(bare)
    return found.thing, found.label
