"""Making NPCs from a file that holds many."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.core.text import one_line, shorten
from bot.features.characters import creating, naming, npcs
from bot.features.characters.parts import Sheets
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.sheets.reader import Reader
from bot.sheets.scanning import any_label
from bot.sheets.stat_blocks.splitting import split_blocks
from bot.table.audiences import Audience
from bot.table.table import Table

MOST_BLOCKS = 100
LONGEST_TEXT = 500_000
Block = tuple[str, str]  # a name, which may be empty, and the text under it

# What may stand above each NPC, surest first: `Name: X`, a heading, or a name on its own line.
_TITLES = tuple(
    re.compile(each, re.MULTILINE | re.IGNORECASE)
    for each in (
        rf"^ *{any_label(['name'])} *[:=] *([^,;\n]+)[,;]?",
        *(rf"^#{{{level}}} +(.+)$" for level in range(1, 5)),
        r"(?:\A|(?<=\n\n))[ *_]*([^\W\d][^\n\d:;,*_]{0,62}?(?: \d{1,2})?)(?<![.!?])[ *_:]*$",
    )
)


@dataclass(frozen=True)
class NpcsImported(Event, tag="npcs-imported"):
    names: tuple[str, ...]


@dataclass(frozen=True)
class BlockRead(Notice):
    sheet: Annotated[Sheet, AnySubclass]
    main: tuple[str, ...]
    unread: tuple[str, ...]
    minor: tuple[str, ...]


@dataclass(frozen=True)
class BlockLeftOut(Notice):
    text: str  # its name, or how it begins
    why: Refusal


def blocks_in(reader: Reader, text: str) -> list[Block]:
    """None, unless there are several."""
    if len(text) > LONGEST_TEXT:
        raise Refusal("too-many-blocks", limit=MOST_BLOCKS)
    for blocks in _cuts(text):
        alive = (name for name, body in blocks if _has_health(reader, body))
        if next(alive, None) is not None and next(alive, None) is not None:
            return blocks
    return []


def unnamed(text: str) -> str:
    """The text of one NPC, without its `Name:`."""
    return _TITLES[0].sub("", text, count=1)


def import_all(table: Table, blocks: list[Block]) -> None:
    """One that cannot be made is named and left out. If none can, that is a refusal."""
    if len(blocks) > MOST_BLOCKS:
        raise Refusal("too-many-blocks", limit=MOST_BLOCKS)
    reports = [_imported(table, *each) for each in blocks]
    read = [each for each in reports if isinstance(each, BlockRead)]
    left_out = [each for each in reports if isinstance(each, BlockLeftOut)]
    if not read:
        raise left_out[-1].why
    table.tell(NpcsImported(tuple(each.sheet.name for each in read)), Audience.GM)
    for report in (*left_out, *read):
        table.tell(report, Audience.CALLER)


def _imported(table: Table, title: str, text: str) -> BlockRead | BlockLeftOut:
    roll_back = table.savepoint()
    try:
        if not title:
            raise Refusal("block-unnamed")
        written = npcs.write(table, creating.check_new(table, naming.fitted(title), npc=True), text)
    except Refusal as refusal:
        roll_back()
        return BlockLeftOut(title or shorten(one_line(text), 40), refusal)
    reading, main = written.reading, table.mode.part(Sheets).headline
    return BlockRead(written.npc.sheet, main, reading.unread, reading.minor)


def _cuts(text: str) -> Iterator[list[Block]]:
    yield split_blocks(text)
    tidy = "\n".join(line.rstrip() for line in text.splitlines())
    for title in _TITLES:
        before, *pieces = title.split(tidy)
        blocks = [
            (n.strip(" *_#"), body) for n, body in zip(pieces[::2], pieces[1::2], strict=True)
        ]
        yield [("", before), *blocks] if before.strip() else blocks


def _has_health(reader: Reader, text: str) -> bool:
    sheet = reader.read("", text).sheet
    return sheet.vitality in sheet.stats
