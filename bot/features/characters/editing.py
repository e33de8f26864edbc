"""Changing a sheet by hand."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, normalise, shorten, whole_number
from bot.core.wording import Wording
from bot.features.characters import creating, misspellings, reporting
from bot.features.characters.parts import SHEET_WRITTEN, Sheets
from bot.locales.vocabulary import is_word, named
from bot.rules.belongings import PURSE
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet, Stat
from bot.sheets.reader import GEAR, Reader
from bot.sheets.scanning import LabelledValue
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

_ONE_NUMBER = re.compile(r"(?P<sign>[+-]?) ?(?P<die>1?d)?(?P<amount>[0-9]+)", re.IGNORECASE)


class Sense(StrEnum):
    ADD = "add"
    SUBTRACT = "subtract"
    SET = "set"
    MAXIMUM = "maximum"


@dataclass(frozen=True)
class NumberMeaning:
    sense: Sense
    amount: int
    result: Stat

    @property
    def numbers(self) -> tuple[int, ...]:
        """The result for a button's id, which holds no sign."""
        both = (self.result.value, self.result.max)
        return tuple(each + limits.NUMBER for each in both if each is not None)


@dataclass(frozen=True)
class ReadingsOffered(Notice):
    character: int
    who: CharacterName
    stat: Wording
    now: Stat
    seal: int
    options: tuple[NumberMeaning, ...]
    asks: bool  # nothing has been set


def of(
    reader: Reader, sheet: Sheet, key: str | None, typed: str
) -> tuple[str | None, tuple[NumberMeaning, ...]]:
    """The value to set, unless the caller must choose, and the other readings to offer."""
    old = sheet.figures().get(key or "")
    found = _ONE_NUMBER.fullmatch(normalise(typed).strip())
    if not (key and old and found and (old.max is not None or old.name or key in PURSE)):
        return typed, ()
    if found["sign"] if old.die else found["die"]:  # for the reader to refuse
        return typed, ()
    amount = whole_number(found["amount"])

    def option(sense: Sense, value: str) -> Iterator[NumberMeaning]:
        with suppress(Refusal):  # a reading that the figure cannot take is none
            yield NumberMeaning(
                sense, amount, reader.assign(sheet, LabelledValue(key, key, value)).need(key)
            )

    def plain(points: int) -> str:
        raises = key in sheet.stats and old.value == old.max and points > old.value
        return f"{points}/{points}" if raises else str(points)

    if found["sign"] == "+":
        added = tuple(option(Sense.ADD, plain(old.value + amount)))
        if old.max is None and key not in PURSE:  # such as a bonus, which is written with its sign
            return typed, added
        options = (*added, *option(Sense.SET, plain(amount)))
        return (None if options else typed), options
    if found["sign"] == "-":
        less = tuple(option(Sense.SUBTRACT, str(old.value - amount)))
        can_be_negative = any(option(Sense.SET, str(-amount)))
        return (typed if can_be_negative or not less else None), less if old.value else ()
    now = next(option(Sense.SET, plain(amount)), None)
    if now is None or now.result.max in (None, amount) or not (amount or key != sheet.vitality):
        return (plain(amount) if now else typed), ()
    left = amount if old.value == old.max else min(old.value, amount)
    return plain(amount), tuple(option(Sense.MAXIMUM, f"{left}/{amount}"))


def offer(
    table: Table, character: Character, key: str, options: tuple[NumberMeaning, ...], asks: bool
) -> None:
    sheet = character.sheet
    now = sheet.need(key)
    offered = ReadingsOffered(
        character.id, character.name, sheet.label(key), now, _seal(key, now), options, asks
    )
    table.emit(offered, Audience.CALLER)


def chosen(sheet: Sheet, seal: int, *numbers: int) -> tuple[str, str]:
    """The figure and the value of a button, which holds only while the figure stays as it was."""
    key = next((key for key, stat in sheet.figures().items() if _seal(key, stat) == seal), None)
    if key is None:
        raise Refusal("stale-button")
    return key, "/".join(str(each - limits.NUMBER) for each in numbers)


def _seal(key: str, stat: Stat) -> int:
    return zlib.crc32(f"{key} {stat.value} {stat.max}".encode())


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
    sheet, found = character.sheet, misspellings.of(table, character.sheet)
    found = [each for each in found if figure in (None, misspellings.number_of(each[0]))]
    if not found:
        raise Refusal("stale-button")
    for key, meant in found:
        stat = sheet.need(key)
        value = (
            f"{stat.value}/{stat.max}" if stat.max not in (None, stat.value) else str(stat.value)
        )
        value += f" ({sheet.details[key]})" if key in sheet.details else ""
        sheet = table.mode.reader.with_figure(sheet.without_stat(key), meant.thing, value)
    table.emit(SheetEdited(character.name, "", ""), reporting.audience_for(character))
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
    meant, others = of(table.mode.reader, character.sheet, key, value)
    if meant is not None:
        _set(table, character, LabelledValue(key, str(label), meant), label)
    if key and others:
        offer(table, table.character(character.id), key, others, asks=meant is None)


def take_reading(table: Table, character_id: int, seal: int, *numbers: int) -> None:
    character = roster.require_control(table, roster.by_id(table, character_id))
    key, value = chosen(character.sheet, seal, *numbers)
    _set(table, character, LabelledValue(key, key, value), character.sheet.label(key))


def _set(table: Table, character: Character, entry: LabelledValue, label: Wording) -> None:
    key, value = entry.key, entry.value
    edited = _edited(table, character, entry)
    # A figure's old and new values are told as a change, and need not be told twice.
    is_figure = key is None or key in edited.sheet.figures()
    is_figure &= edited.sheet.details == character.sheet.details
    shown = "" if is_figure else shorten(clean_text(value, limits.POST_LENGTH), 100)
    # Everybody sees a name or a condition, but a sheet's texts are its owner's.
    is_text = not character.is_npc and not is_figure and key not in (NAME, *table.mode.reader.marks)
    told = SheetEdited(character.name, label, "" if is_text else shown, is_text)
    table.emit(told, reporting.audience_for(character))
    table.documents.put(replace(character, standing_spend=edited.standing_spend))
    store(table, edited)


def _edited(table: Table, character: Character, entry: LabelledValue) -> Character:
    sheet, key, value = character.sheet, entry.key, entry.value
    if key == STANDING_SPEND:
        return replace(character, standing_spend=limits.within("value", whole_number(value), 0))
    if key == NAME:
        name = creating.free_name(table, value, character)
        creating.make_way(table, name, character.id)
        return replace(character, sheet=replace(sheet, name=name))
    if key == GEAR:  # typed by hand, so even what it has had before is meant
        sheet = replace(sheet, belongings=replace(sheet.belongings, unpacked=()))
    if key and key in sheet.stats and sheet.stats[key].name and is_word(value, "none"):
        return replace(character, sheet=sheet.without_stat(key))
    return replace(character, sheet=table.mode.reader.assign(sheet, entry))


def apply_house_rules(table: Table) -> None:
    for character in table.documents.all(Character):
        sheet = table.mode.part(Sheets).prepare(table, character)
        reporting.emit_changes(table, character, sheet, on_stage=False)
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
