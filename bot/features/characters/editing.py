"""Edits a sheet one field at a time, and applies changed house rules to every sheet.

A typed number can be ambiguous: `+2` may add 2 or set the figure to 2. This module also works out
the possible meanings and offers them as buttons, and corrects misspelt figures.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, fold, normalise, shorten, whole_number
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.characters import creating, misspellings, reporting
from bot.features.characters.parts import SHEET_WRITTEN, Sheets
from bot.locales.vocabulary import is_word, named
from bot.rules.belongings import PURSE
from bot.rules.events import Event, Notice
from bot.rules.sheet import DESCRIPTION, Sheet, Stat
from bot.sheets import prose
from bot.sheets.reader import GEAR, Reader
from bot.sheets.scanning import LabelledValue
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

_ONE_NUMBER = re.compile(r"(?P<sign>[+-]?) ?(?P<die>1?d)?(?P<amount>[0-9]+)", re.IGNORECASE)


class NumberOperation(StrEnum):
    """What a typed number may do to a figure."""

    ADD = "add"
    SUBTRACT = "subtract"
    SET = "set"
    MAXIMUM = "maximum"


class NumberMeaning(Value):
    """One possible meaning of a typed number, with the figure that would result."""

    sense: NumberOperation
    amount: int
    result: Stat

    @property
    def numbers(self) -> tuple[int, ...]:
        """Return the resulting value and maximum, offset because a button's id holds no sign."""
        both = (self.result.value, self.result.max)
        return tuple(each + limits.NUMBER for each in both if each is not None)


class MeaningsOffered(Notice):
    """A notice that offers the possible meanings of a typed number as buttons."""

    character: int
    who: CharacterName
    stat: Wording
    now: Stat
    seal: int  # a checksum of the figure, so that the buttons go stale when it changes
    options: tuple[NumberMeaning, ...]
    asks: bool  # nothing has been set yet, and the caller must choose


def interpret_value(
    reader: Reader, sheet: Sheet, key: str | None, typed: str
) -> tuple[str | None, tuple[NumberMeaning, ...]]:
    """Interpret a typed value, and return the value to set and the other meanings to offer.

    The value is None if the caller must choose among the meanings first.
    """
    old = sheet.figures().get(key or "")
    found = _ONE_NUMBER.fullmatch(normalise(typed).strip())
    if not (key and old and found and (old.max is not None or old.name or key in PURSE)):
        return typed, ()
    if found["sign"] if old.die else found["die"]:  # for the reader to refuse
        return typed, ()
    amount = whole_number(found["amount"])

    def option(sense: NumberOperation, value: str) -> Iterator[NumberMeaning]:
        with suppress(Refusal):  # a meaning that the figure cannot take is not offered
            yield NumberMeaning(
                sense, amount, reader.assign(sheet, LabelledValue(key, key, value)).need(key)
            )

    def plain(points: int) -> str:
        raises = key in sheet.stats and old.value == old.max and points > old.value
        return f"{points}/{points}" if raises else str(points)

    if found["sign"] == "+":
        added = tuple(option(NumberOperation.ADD, plain(old.value + amount)))
        if old.max is None and key not in PURSE:  # such as a bonus, which is written with its sign
            return typed, added
        if added and not old.value:  # adding and setting come to the same
            return plain(amount), ()
        options = (*added, *option(NumberOperation.SET, plain(amount)))
        return (None if options else typed), options
    if found["sign"] == "-":
        less = tuple(option(NumberOperation.SUBTRACT, str(old.value - amount)))
        can_be_negative = any(option(NumberOperation.SET, str(-amount)))
        return (typed if can_be_negative or not less else None), less if old.value else ()
    now = next(option(NumberOperation.SET, plain(amount)), None)
    if now is None or now.result.max in (None, amount) or not (amount or key != sheet.vitality):
        return (plain(amount) if now else typed), ()
    left = amount if old.value == old.max else min(old.value, amount)
    return plain(amount), tuple(option(NumberOperation.MAXIMUM, f"{left}/{amount}"))


def offer_meanings(
    table: Table, character: Character, key: str, options: tuple[NumberMeaning, ...], asks: bool
) -> None:
    """Offer the caller a button for each meaning. `asks` says that nothing has been set yet."""
    sheet = character.sheet
    now = sheet.need(key)
    offered = MeaningsOffered(
        character.id, character.name, sheet.label(key), now, _checksum(key, now), options, asks
    )
    table.emit(offered, Audience.CALLER)


def chosen_value(sheet: Sheet, seal: int, *numbers: int) -> tuple[str, str]:
    """Return the key and the value that a pressed button sets.

    The button is refused as stale if the figure has changed since it was offered.
    """
    key = next((key for key, stat in sheet.figures().items() if _checksum(key, stat) == seal), None)
    if key is None:
        raise Refusal("stale-button")
    return key, "/".join(str(each - limits.NUMBER) for each in numbers)


def _checksum(key: str, stat: Stat) -> int:
    """Return a checksum that identifies a figure together with its present value."""
    return zlib.crc32(f"{key} {stat.value} {stat.max}".encode())


NAME = "name"
STANDING_SPEND = "standing-spend"
_CUSTOM_FIGURE_PREFIX = "+"
PROSE_LABEL = Term("character-page")  # in posts, since even a label may give a secret away


class SheetEdited(Event, tag="sheet-edited"):
    who: CharacterName
    field: Wording
    value: str  # empty for a figure, whose change follows, and for a text that is private
    is_text: bool = False


def correct_misspellings(table: Table, character_id: int, figure: int | None = None) -> None:
    """Replace a misspelt figure with the mode's figure that it resembles.

    A button from release 1.1.0 names no figure, and corrects them all.
    """
    character = roster.require_control(table, roster.by_id(table, character_id))
    sheet, found = character.sheet, misspellings.of(table, character.sheet)
    found = [each for each in found if figure in (None, misspellings.figure_id(each[0]))]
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
    """Store an edited sheet with whatever the rules add to it, and emit what changed."""
    sheet = table.mode.part(Sheets).prepare(table, edited)
    SHEET_WRITTEN.run(table, reporting.update_sheet(table, edited, sheet))


def field_names(table: Table, sheet: Sheet) -> Names[str]:
    """Return the names of the fields that `/character set` can change on this sheet."""
    extra = (NAME, STANDING_SPEND) if table.mode.part(Sheets).has_spends else (NAME,)
    on_sheet = table.mode.reader.field_names(sheet).entries
    own = (named_literally(label, label) for label in sheet.prose if label != DESCRIPTION)
    taken = {each for entry in on_sheet for each in entry.spellings}  # History is an ability too
    texts = (named("stat", DESCRIPTION), *(e for e in own if taken.isdisjoint(e.spellings)))
    return Names("stat", (*on_sheet, *(named("stat", key) for key in extra), *texts))


def set_field(table: Table, stat: str, value: str, name: str | None) -> None:
    character = roster.acting(table, name, originals=True)
    if title := _prose_label(table, character, stat, value):
        _set_prose(table, character, title, value)
        return
    key, label = _field(table, character, stat)
    meant, others = interpret_value(table.mode.reader, character.sheet, key, value)
    if meant is not None:
        _set(table, character, LabelledValue(key, str(label), meant), label)
    if key and others:
        offer_meanings(table, table.character(character.id), key, others, asks=meant is None)


def _prose_label(table: Table, character: Character, typed: str, value: str) -> str | None:
    """Return the label of the prose that the caller means to set, or None for any other field.

    Words tell a text from a figure of the same name, such as History.
    """
    sheet, reader = character.sheet, table.mode.reader
    label = clean_name(typed.strip().removeprefix(_CUSTOM_FIGURE_PREFIX))
    fields = field_names(table, sheet)
    found = fields.matching(label)
    exact, is_new = fields.exactly(label), label != typed.strip()
    if len(found) == 1 and found[0].thing in (DESCRIPTION, *sheet.prose) and (exact or not is_new):
        return found[0].thing
    if exact and exact.thing in reader.texts:
        return None
    is_kept = any(fold(each) == fold(label) for each in sheet.prose)
    if is_word(value, "none"):
        return label if is_kept else None
    may_be_prose = is_kept or prose.is_prose_label(label) or (is_new and not exact)
    return label if may_be_prose and not prose.is_figure(value) else None


def _set_prose(table: Table, character: Character, label: str, value: str) -> None:
    sheet = character.sheet
    if is_word(value, "none"):
        others = {key: text for key, text in sheet.prose.items() if fold(key) != fold(label)}
        sheet = replace(sheet, prose=others)
    else:
        sheet = table.mode.reader.with_prose(sheet, label, value)
    edited = SheetEdited(character.name, PROSE_LABEL, "", is_text=True)
    table.emit(edited, reporting.audience_for(character))
    store(table, replace(character, sheet=sheet))


def choose_meaning(table: Table, character_id: int, seal: int, *numbers: int) -> None:
    """Set a figure to the meaning of a typed number that the caller chose with a button."""
    character = roster.require_control(table, roster.by_id(table, character_id))
    key, value = chosen_value(character.sheet, seal, *numbers)
    _set(table, character, LabelledValue(key, key, value), character.sheet.label(key))


def _set(table: Table, character: Character, entry: LabelledValue, label: Wording) -> None:
    key, value = entry.key, entry.value
    edited = _edited(table, character, entry)
    # A figure's old and new values follow in `SheetChanged`, so they are not repeated here.
    is_figure = key is None or key in edited.sheet.figures()
    is_figure &= edited.sheet.details == character.sheet.details
    shown = "" if is_figure else shorten(clean_text(value, limits.POST_LENGTH), 100)
    # Everybody sees a name or a condition, but a sheet's texts are its owner's.
    is_text = not character.is_npc and not is_figure and key not in (NAME, *table.mode.reader.marks)
    event = SheetEdited(character.name, label, "" if is_text else shown, is_text)
    table.emit(event, reporting.audience_for(character))
    table.documents.put(replace(character, standing_spend=edited.standing_spend))
    store(table, edited)


def _edited(table: Table, character: Character, entry: LabelledValue) -> Character:
    sheet, key, value = character.sheet, entry.key, entry.value
    if key == STANDING_SPEND:
        return replace(character, standing_spend=limits.within("value", whole_number(value), 0))
    if key == NAME:
        name = creating.require_free_name(table, value, character)
        creating.rename_npc_namesakes(table, name, character.id)
        return replace(character, sheet=replace(sheet, name=name))
    if key == GEAR:  # typed on purpose, so add even the items that were added before
        sheet = replace(sheet, belongings=replace(sheet.belongings, unpacked=()))
    if key and key in sheet.stats and sheet.stats[key].name and is_word(value, "none"):
        return replace(character, sheet=sheet.without_stat(key))
    return replace(character, sheet=table.mode.reader.assign(sheet, entry))


def apply_house_rules(table: Table) -> None:
    """Bring every sheet into line with the present house rules, and emit what changed."""
    for character in table.documents.all(Character):
        sheet = table.mode.part(Sheets).prepare(table, character)
        reporting.emit_changes(table, character, sheet, on_stage=False)
        table.documents.put(replace(character, sheet=sheet))


def _field(table: Table, character: Character, typed: str) -> tuple[str | None, Wording]:
    """Return the key and label of the field that was typed. A new custom figure has no key."""
    fields = field_names(table, character.sheet)
    bare = typed.strip().removeprefix(_CUSTOM_FIGURE_PREFIX)
    if exact := fields.exactly(bare):
        return exact.thing, exact.label
    # So that a typo cannot create a figure, a new one needs the prefix, unless it is a speciality.
    if typed.strip().startswith(_CUSTOM_FIGURE_PREFIX) or "(" in bare:
        return None, clean_name(bare)
    if not fields.matching(bare) and not fields.nearest(bare):
        raise Refusal("stat-unknown", typed=clean_name(bare))
    found = fields.find(bare)
    return found.thing, found.label
