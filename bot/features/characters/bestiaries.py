"""Splits a file that holds many stat blocks, and creates an NPC from each."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.core.text import one_line, shorten, split_list
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.characters import creating, npcs, reporting
from bot.features.characters.parts import SheetFiles, Sheets
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.sheets.reader import Reader, Reading
from bot.sheets.scanning import any_label
from bot.table import directory
from bot.table.audiences import Audience
from bot.table.packages import Mode
from bot.table.state import Character
from bot.table.table import Table

MOST_BLOCKS = 100
LONGEST_TEXT = 500_000
TitledTexts = list[tuple[str, str]]  # each title, which may be empty, and the text under it

# What may stand above each NPC, surest first: `Name: X`, a heading, or a name on its own line.
_TITLES = tuple(
    re.compile(each, re.MULTILINE | re.IGNORECASE)
    for each in (
        rf"^ *{any_label(['name'])} *[:=] *([^,;\n]+)[,;]?",
        *(rf"^#{{{level}}} +(.+)$" for level in range(1, 5)),
        r"(?:\A|(?<=\n\n))[ *_]*([^\W\d][^\n\d:;,*_]{0,62}?(?: \d{1,2})?)(?<![.!?])[ *_:]*$",
    )
)


class NpcBlock(Value):
    """One NPC as read from a file, before it is created."""

    opening: str  # how its text begins, to identify it if it has no name
    reading: Reading
    description: str

    @property
    def name(self) -> str:
        return self.reading.sheet.name


class NpcsImported(Event, tag="npcs-imported"):
    names: tuple[CharacterName, ...]


class BlockRead(Notice):
    """A notice that sums up one imported NPC, with the text that was not understood."""

    sheet: Annotated[Sheet, AnySubclass]
    main: tuple[str, ...]
    unread: tuple[str, ...]
    minor: tuple[str, ...]
    unknown: tuple[Wording, ...] = ()  # powers that the bot does not know


class BlockLeftOut(Notice):
    """A notice that one NPC of a file could not be created, and why."""

    text: str  # its name, or how it begins
    why: Refusal


def blocks_in(mode: Mode, text: str, rows: TitledTexts) -> list[NpcBlock]:
    """Read the NPCs in a text or in spreadsheet rows. Return none unless there are several.

    A long file takes seconds, so this takes no `Table` and can run outside a transaction.
    """
    if len(text) > LONGEST_TEXT:
        raise Refusal("too-many-blocks", limit=MOST_BLOCKS)
    reader, splits = mode.reader, _candidate_splits(mode.find(SheetFiles) or SheetFiles(), text)
    pieces = (
        rows
        if len(rows) > 1
        else next((each for each in splits if _holds_several(reader, each)), [])
    )
    if sum(bool(title) for title, _ in pieces) > MOST_BLOCKS:
        raise Refusal("too-many-blocks", limit=MOST_BLOCKS)
    return [
        NpcBlock(
            shorten(one_line(body), 40),
            *npcs.read_sheet_and_description(reader, _as_a_name(title), body),
        )
        for title, body in pieces
    ]


def without_name_field(text: str) -> str:
    """Return the text of one NPC without its `Name:` field."""
    return _TITLES[0].sub("", text, count=1)


def import_all(table: Table, blocks: list[NpcBlock]) -> None:
    """Create an NPC from each block, reporting and skipping any that is refused.

    If every block is refused, so is the import.
    """
    reports = [_try_import(table, each) for each in blocks]
    read = [each for each in reports if isinstance(each, BlockRead)]
    left_out = [each for each in reports if isinstance(each, BlockLeftOut)]
    if not read:
        raise left_out[-1].why
    names = {each.sheet.name for each in read}
    made = (CharacterName(each.name, each.id) for each in directory.npcs(table))
    table.emit(NpcsImported(tuple(each for each in made if each in names)), Audience.GM)
    for report in (*left_out, *read):
        table.emit(report, Audience.CALLER)


def import_one(table: Table, block: NpcBlock) -> Character:
    if not block.name:
        raise Refusal("block-unnamed")
    if not isinstance(block.reading.sheet, table.mode.reader.sheet_type):
        raise Refusal("sheet-of-other-mode")  # the mode was changed while the file was read
    creating.check_new(table, block.name, npc=True)
    return npcs.add_npc(table, block.reading, block.description)


def _try_import(table: Table, block: NpcBlock) -> BlockRead | BlockLeftOut:
    roll_back = table.savepoint()
    try:
        with reporting.capture_events(table):
            npc = import_one(table, block)
    except Refusal as refusal:
        roll_back()
        return BlockLeftOut(block.name or block.opening, refusal)
    rules, reading = table.mode.part(Sheets), block.reading
    unknown = rules.unknown(table, npc.sheet)
    main = tuple(map(npc.sheet.key_of, rules.headline))
    return BlockRead(npc.sheet, main, reading.unread, reading.minor, unknown)


def _as_a_name(title: str) -> str:
    """Turn a title such as `Ant, Giant` into the name `Ant (Giant)`.

    A name can have no comma, and cutting there would confuse it with `Ant, Worker`.
    """
    kind, *sorts = split_list(title) or [""]
    return creating.shortened_name(f"{kind} ({' '.join(sorts)})" if sorts else kind)


def _candidate_splits(rules: SheetFiles, text: str) -> Iterator[TitledTexts]:
    """Yield each way of splitting the text into titled blocks, the most reliable first."""
    yield rules.split(text)
    tidy = "\n".join(line.rstrip() for line in text.splitlines())
    for title in _TITLES:
        before, *pieces = title.split(tidy)
        blocks = [
            (n.strip(" *_#"), body) for n, body in zip(pieces[::2], pieces[1::2], strict=True)
        ]
        yield [("", before), *blocks] if before.strip() else blocks


def _holds_several(reader: Reader, pieces: TitledTexts) -> bool:
    """Return whether at least two of the pieces read as sheets with a health figure."""
    sheets = (reader.read(title, body).sheet for title, body in pieces[: 2 * MOST_BLOCKS])
    with_health = (each for each in sheets if each.vitality in each.stats)
    return len(pieces) > 1 and len(list(islice(with_health, 2))) == 2
