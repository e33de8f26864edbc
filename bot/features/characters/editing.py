"""Making and changing characters and NPCs."""

from dataclasses import dataclass, replace
from typing import Annotated

from bot.core import limits
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.core.text import clean_name, clean_text, shorten, whole_number
from bot.core.wording import Wording
from bot.features.characters import naming, readings, reporting
from bot.features.characters.parts import Sheets
from bot.locales.vocabulary import is_word, named
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.rules.turns import seating
from bot.sheets.reader import GEAR, Reading
from bot.sheets.scanning import Entry
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table

NAME = "name"
STANDING_SPEND = "standing-spend"
_OWN_FIGURE = "+"
SHEET_WRITTEN = Hook[[Character], None]()  # it has just been read, or changed by hand


@dataclass(frozen=True)
class CharacterCreated(Event, tag="character-created"):
    who: str
    owner: int | None


@dataclass(frozen=True)
class SheetRead(Notice):
    character: int
    sheet: Annotated[Sheet, AnySubclass]
    unread: tuple[str, ...]
    lookalikes: tuple[tuple[Wording, Wording], ...]  # the sheet's own figures that may be misspelt
    minor: tuple[str, ...] = ()


@dataclass(frozen=True)
class SheetEdited(Event, tag="sheet-edited"):
    who: str
    field: Wording
    value: str


@dataclass(frozen=True)
class CharacterChosen(Event, tag="character-chosen"):
    who: str
    owner: int


@dataclass(frozen=True)
class CharacterLeft(Event, tag="character-left"):
    who: str
    is_npc: bool


def check_new(table: Table, name: str, npc: bool) -> str:
    """The name, if such a character may be made. Asked before a form, so no sheet is wasted."""
    if npc:
        table.require_gm()
    require_room(table, 1)
    return naming.free_name(table, name)


def require_room(table: Table, more: int) -> None:
    if len(directory.search(table)) + len(directory.copies(table)) + more > limits.CHARACTERS:
        raise Refusal("too-many-characters", limit=limits.CHARACTERS)


def create(table: Table, name: str, text: str, npc: bool) -> None:
    admit(table, table.mode.reader.read(check_new(table, name, npc), text), npc)


def admit(table: Table, reading: Reading, npc: bool) -> Character:
    reader, sheet = table.mode.reader, reading.sheet
    if (reading.unread or reading.minor) and sheet == reader.sheet_type(sheet.name):
        raise Refusal("sheet-unreadable", example=table.mode.term("example-sheet"))
    character = Character(table.new_id(), sheet, None if npc else table.caller.user_id)
    naming.make_way(table, sheet.name, character.id)
    table.tell(CharacterCreated(sheet.name, character.owner), reporting.audience_for(character))
    sheet = table.mode.part(Sheets).prepare(table, character)
    table.documents.put(replace(character, sheet=sheet))
    if character.owner is not None:
        table.documents.put(replace(table.player(character.owner), active=character.id))
    SHEET_WRITTEN.run(table, table.character(character.id))
    tell_reading(table, table.character(character.id), reading)
    return table.character(character.id)


def tell_reading(table: Table, character: Character, reading: Reading) -> None:
    sheet = table.mode.part(Sheets).as_seen(table, character)
    slips = tuple((sheet.label(key), meant.label) for key, meant in _slips(table, sheet))
    read = SheetRead(character.id, sheet, reading.unread, slips, reading.minor)
    table.tell(read, Audience.CALLER)


def correct_slips(table: Table, character_id: int) -> None:
    """Take each of the sheet's own figures that looks like one of the mode's for that one."""
    character = roster.require_control(table, roster.by_id(table, character_id))
    sheet, slips = character.sheet, _slips(table, character.sheet)
    if not slips:
        raise Refusal("stale-button")
    for key, meant in slips:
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


def _slips(table: Table, sheet: Sheet) -> list[tuple[str, Named[str]]]:
    lacking = (key for key in table.mode.reader.stats if key not in sheet.figures())
    known = Names("stat", (named("stat", key) for key in lacking))
    own = ((key, stat.name) for key, stat in sheet.stats.items() if stat.name)
    return [(key, near) for key, name in own if "(" not in name and (near := known.nearest(name))]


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
    table.tell(SheetEdited(character.name, label, shown), reporting.audience_for(character))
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


def use(table: Table, name: str) -> None:
    character = roster.named(table, name)
    if character.owner is None or character.owner != table.caller.user_id:
        raise Refusal("cannot-use", who=character.name)
    table.documents.put(replace(character, retired=False))
    table.documents.put(replace(table.player(character.owner), active=character.id))
    table.tell(CharacterChosen(character.name, character.owner))


def retire(table: Table, name: str | None) -> None:
    character = roster.acting(table, name)
    if character.is_npc or character.retired:
        raise Refusal("cannot-retire", who=character.name)
    table.documents.put(replace(character, retired=True))
    _leave(table, character)


def remove_npc(table: Table, name: str) -> None:
    table.require_gm()
    npc = table.character(directory.names(directory.npcs(table)).pick(name).id)
    table.documents.remove(npc)
    _leave(table, npc)


def _leave(table: Table, character: Character) -> None:
    for fight in roster.fights_of(table, character.id):
        table.documents.put(replace(fight, order=seating.remove(fight.order, character.id)))
    table.tell(CharacterLeft(character.name, character.is_npc), reporting.audience_for(character))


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
