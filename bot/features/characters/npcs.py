"""Creates and updates NPCs from what a GM writes: a stat block, a description, or both."""

import re
from collections.abc import Mapping
from dataclasses import field, replace
from functools import partial

from bot.core import limits
from bot.core.text import clean_name, fold, visible
from bot.core.value import Value
from bot.features.characters import creating, editing, reporting
from bot.features.characters.pages import CharacterOffer
from bot.locales import catalogue
from bot.rules.events import Notice
from bot.rules.sheet import DESCRIPTION, NOTES, Sheet
from bot.sheets.reader import Reader, Reading
from bot.sheets.updating import merge_sheets
from bot.table import directory
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

_SENTENCE = re.compile(r"""(?:\S+\s+){3}.*[^\W\d][.!?…]+["'”’»*_)]*""")


def read_sheet_and_description(reader: Reader, name: str, text: str) -> tuple[Reading, str]:
    """Split a text into the sheet that it holds and any unlabelled prose. Either may be empty."""
    rest, cells, passages = reader.split_prose(text)
    reading, description = _figures_and_description(reader, name, rest)
    if len(text) > limits.SHEET_TEXT_LENGTH:  # only the whole reading says what was cut off
        return reader.read(name, text), description
    return reader.with_passages(reader.with_unread(reading, cells), passages), description


def _figures_and_description(reader: Reader, name: str, text: str) -> tuple[Reading, str]:
    read, standard = partial(reader.read_without_prose, name), partial(_standard_sheet, reader)
    whole, lines, blank = read(text), text.splitlines(), reader.sheet_type(name)
    prose = [_is_sentence(line) and standard(read(line)) == blank for line in lines]
    rest = read(_joined(lines, [not each for each in prose])) if any(prose) else whole
    if standard(whole) == blank and (replace(rest.sheet, prose={}) == blank or rest.unread):
        return Reading(blank, ()), text.strip()
    # A sentence may explain a figure, as a stat block's special abilities do.
    return (rest if standard(rest) == standard(whole) else whole), _joined(lines, prose)


def _is_sentence(line: str) -> bool:
    return bool(_SENTENCE.fullmatch(line.strip()))


def _standard_sheet(reader: Reader, reading: Reading) -> Sheet:
    """Return the sheet without prose or custom figures, which may be found even in "he is 60".

    A mode that knows no figures has only custom ones, so there they stay.
    """
    stats = {k: stat for k, stat in reading.sheet.stats.items() if not (stat.name and reader.stats)}
    return replace(reading.sheet, stats=stats, prose={})


def _joined(lines: list[str], wanted: list[bool]) -> str:
    kept = (line for line, is_wanted in zip(lines, wanted, strict=True) if is_wanted or not line)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


class Description(Document, tag="npc-description"):
    """The prose that describes an NPC. Only a GM sees it, even if a player is given the NPC."""

    character: int
    text: str
    prose: Mapping[str, str] = field(default_factory=dict)  # taken off the sheet of one given away

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


class DescriptionSaved(Notice):
    """A notice that prose was saved as an NPC's description."""

    text: str
    has_figures: bool


class WrittenNpc(Value):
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
    has_more = reading.sheet != table.mode.reader.sheet_type(npc.name)
    if has_more or not description:
        creating.emit_reading(table, npc, reading)
    if description:
        table.emit(DescriptionSaved(description, has_more), Audience.CALLER)
    return npc


def create_or_update(table: Table, name: str, text: str) -> WrittenNpc:
    """Create the NPC of that name, or merge the text into its sheet if it exists.

    No event is emitted, so the calling code must report the result. Words that are neither figures
    nor sentences are kept with the description.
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
    if loose := [each for each in (*reading.unread, *reading.minor) if fold(each) != fold(name)]:
        kept = description or _stored(table, npc).text
        description = "\n".join((kept, *(each for each in loose if each not in kept))).strip()
    set_description(table, npc, description)
    prose = _as_one_text(table, description, reading.sheet)
    return WrittenNpc(table.character(npc.id), is_new, reading, prose)


def set_description(table: Table, npc: Character, typed: str) -> None:
    """Save an NPC's description. A blank text leaves the old one as it is."""
    if text := visible(typed).strip():
        table.documents.put(replace(_stored(table, npc), text=text))


def gm_prose(table: Table, character: Character) -> Description:
    """Return the prose that only a GM sees of a character, which is empty for any other caller."""
    return _stored(table, character) if table.is_gm else Description(character.original_id, "")


def description_of(table: Table, npc: Character) -> str:
    """Return all of an NPC's prose as one text, or an empty string if the caller is not a GM."""
    return _as_one_text(table, _stored(table, npc).text, npc.sheet) if table.is_gm else ""


def has_private_prose(table: Table, npc: Character) -> bool:
    """Return whether an NPC has any prose besides the description on its page."""
    labels = npc.sheet.prose.keys() - {DESCRIPTION}
    return bool(labels or NOTES in npc.sheet.details or _stored(table, npc).text)


def as_a_players(table: Table, npc: Character) -> Character:
    """Return an NPC as a player may get it, after setting its prose aside for the GM.

    Its description stays if it was offered, since the table has read that. The offer ends.
    """
    sheet, offer = npc.sheet, table.documents.get(CharacterOffer, npc.id)
    if offer:
        table.documents.remove(offer)
    shown = {key: text for key, text in sheet.prose.items() if offer and key == DESCRIPTION}
    details = {key: text for key, text in sheet.details.items() if key != NOTES}
    hidden = {key: text for key, text in sheet.prose.items() if key not in shown}
    hidden |= {key: text for key, text in sheet.details.items() if key not in details}
    if hidden:
        stored = _stored(table, npc)
        table.documents.put(replace(stored, prose={**stored.prose, **hidden}))
    return replace(npc, sheet=replace(sheet, prose=shown, details=details))


def _stored(table: Table, character: Character) -> Description:
    found = table.documents.get(Description, character.original_id)
    return found or Description(character.original_id, "")


def _as_one_text(table: Table, unlabelled: str, sheet: Sheet) -> str:
    title = catalogue.line(table.settings.language, f"stat-{DESCRIPTION}")
    passages = (f"{title if k == DESCRIPTION else k}: {text}" for k, text in sheet.prose.items())
    return "\n\n".join(filter(None, (unlabelled, *passages)))
