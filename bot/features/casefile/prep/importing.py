"""These use cases read a prep file, import it, and preview its texts for the players.

An import is all or nothing: any refusal leaves the campaign unchanged.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePosixPath

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, one_line, shorten
from bot.core.value import Value
from bot.features.casefile import handouts, notes, places
from bot.features.casefile.handouts import Handout
from bot.features.casefile.notes import Note
from bot.features.casefile.parts import POWERS_PREPARED, Change, ClueReader, Clues
from bot.features.casefile.places import Place
from bot.features.casefile.prep import cleaning, headings, outline
from bot.features.casefile.prep.cleaning import Remark
from bot.features.casefile.prep.contents import (
    BlockReader,
    Preparation,
    PreparedText,
    StatBlockSplitter,
)
from bot.features.casefile.subjects import subject_id
from bot.features.characters import npcs
from bot.features.characters.parts import sheet_files
from bot.features.maps import keeping, making, state
from bot.rules.events import Notice
from bot.sheets.reader import Reader
from bot.table import directory
from bot.table.audiences import Audience
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.table import Table

LARGEST_FILE = 1 << 20
MOST_NPCS = 100
_HEALTH_STATS = frozenset(("health", "hp"))
_COPY_NUMBER = re.compile(r"[ _-]*\(?[0-9]{1,2}\)$")


class PrepImported(Quotable, tag="prepared"):
    """A prep file was imported. The counts say how many things were new, changed or the same."""

    title: str
    new: int
    changed: int
    same: int
    texts: tuple[Excerpt, ...]  # those that are new or changed

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return self.texts


class PreparationRead(Notice):
    """This notice tells the GM how a file was read, with remarks on any doubtful lines."""

    found: Preparation
    without_figures: frozenset[str]  # the names of the NPCs that have no stats


ImportOutcome = tuple[Change, tuple[Excerpt, ...]]


def reader(table: Table) -> Callable[[str, bytes], Preparation]:
    """Return a function that parses a prep file for this campaign's mode.

    The function needs no table, so a long file can be read while other commands run.
    """
    table.require_gm()
    clues = table.mode.find(Clues)
    return partial(
        read, table.mode.reader, sheet_files(table).split, clues.reader(table) if clues else None
    )


def read(
    sheets: Reader, split: StatBlockSplitter, clues: ClueReader | None, filename: str, data: bytes
) -> Preparation:
    """Parse a prep file into a `Preparation`, without storing anything."""
    text, remarks = cleaning.cleaned(filename, data)
    lines, unclosed = cleaning.as_callouts(text)
    root = outline.read(lines)
    if not (root.children or root.blocks or root.maps):
        raise Refusal("prep-empty")

    @cache
    def has_figures(text: str) -> bool:
        """Return whether a text has a creature's stats: at least two, including Health or hp."""
        stats = sheets.read("", text).sheet.stats if re.search("[0-9]", text) else {}
        return len(stats) > 1 and not _HEALTH_STATS.isdisjoint(stats)

    name = _COPY_NUMBER.sub("", one_line(PurePosixPath(filename).stem))
    found = Preparation(shorten(name or "?", limits.NAME_LENGTH), [*remarks, *unclosed])
    headings.read_file(root, BlockReader(found, clues, has_figures, split))
    if len(found.npcs) > MOST_NPCS:
        raise Refusal("prep-too-many-npcs", limit=MOST_NPCS)
    return found


def apply(table: Table, found: Preparation) -> None:
    """Store everything that was read from a file, and report the result to the GM."""
    table.require_gm()
    _leave_out_the_players(table, found)
    without_figures: set[str] = set()
    outcomes = [
        *_store_places(table, found),
        *_store_maps(table, found),
        *_store_clues(table, found),
        *_store_handouts(table, found),
        *_store_notes(table, found),
        *(_store_npc(table, found, each, without_figures) for each in found.npcs.values()),
    ]
    counts = Counter(change for change, _ in outcomes)
    texts = (text for change, texts in outcomes if change is not Change.SAME for text in texts)
    new, changed, same = (counts[each] for each in Change)
    table.emit(PrepImported(found.title, new, changed, same, tuple(texts)), Audience.GM)
    _store_powers(table, found)
    table.emit(PreparationRead(found, frozenset(without_figures)), Audience.CALLER)


def _leave_out_the_players(table: Table, found: Preparation) -> None:
    """Drop any NPC whose name a player's character has, as after taking a ready-made one."""
    for each in directory.players(table):
        if npc := found.npcs.pop(each.folded, None):
            found.remark(npc.line, npc.name, "prep-npc-is-played")


def _store_powers(table: Table, found: Preparation) -> None:
    """Teach the file's powers, if the mode has powers. A refusal leaves them as a note."""
    text, roll_back = "\n".join(found.powers), table.savepoint()
    try:
        POWERS_PREPARED.run(table, text) if text.strip() else None
    except Refusal as refusal:
        roll_back()
        found.remarks.append(Remark(0, found.powers[0], refusal))


def _store_places(table: Table, found: Preparation) -> list[ImportOutcome]:
    new = [Place(each.name, each.text, source=found.title) for each in found.places.values()]
    texts = [(Excerpt(Genre.POST, each.text, each.name, is_markdown=True),) for each in new]
    return list(zip(places.put_all(table, new), texts, strict=True))


def _store_maps(table: Table, found: Preparation) -> list[ImportOutcome]:
    """Store the file's maps, put away. One that has been used since is kept as it is."""
    outcomes: list[ImportOutcome] = []
    for each in found.maps.values():
        known = keeping.names(table).exactly(each.name)
        if known is None:
            making.add(table, each.name, each.terrain)
            change = Change.NEW
        elif state.terrain_of(table, known.thing) == each.terrain:
            change = Change.SAME
        elif keeping.is_untouched(known.thing):
            table.documents.put(state.with_terrain(table, known.thing, each.terrain))
            change = Change.CHANGED
        else:
            found.remark(each.line, each.name, "prep-map-in-use")
            change = Change.SAME
        outcomes.append((change, ()))
    if found.maps:
        making.require_room_for_walls(table)
    return outcomes


def _store_clues(table: Table, found: Preparation) -> list[ImportOutcome]:
    part = table.mode.find(Clues)
    if part is None:
        return []
    planting = part.plant(table, found.title, found.clues)
    for clue in planting.unfindable:
        key = "prep-unfindable-speciality" if "(" in clue.abilities else "prep-unfindable"
        found.remark(clue.line, clue.text, key, ability=clue.abilities)
    for text in planting.unmentioned:
        found.remark(0, text, "prep-clue-stays")
    texts = [
        tuple(
            Excerpt(Genre.CLUE, text, each.place)
            for text in (each.text, each.benefit, *(b.text for b in each.more_benefits))
            if text
        )
        for each in found.clues
    ]
    return list(zip(planting.changes, texts, strict=True))


def _store_handouts(table: Table, found: Preparation) -> list[ImportOutcome]:
    new = [
        Handout(0, each.name, each.text, place=each.place, source=found.title)
        for each in found.handouts.values()
    ]
    outcomes = handouts.put_all(table, new)
    for written, (kept, _) in zip(found.handouts.values(), outcomes, strict=True):
        if fold(kept.name) != fold(written.name):
            found.remark(written.line, written.name, "prep-handout-renamed", name=kept.name)
    return [(change, (each.excerpt,)) for each, change in outcomes]


def _store_notes(table: Table, found: Preparation) -> list[ImportOutcome]:
    new = [Note(0, each.text, each.place, each.name, found.title) for each in found.notes.values()]
    return list(zip(notes.put_all(table, new), ((each.excerpt,) for each in new), strict=True))


def _store_npc(
    table: Table, found: Preparation, npc: PreparedText, without_figures: set[str]
) -> ImportOutcome:
    written, before = npcs.create_or_update(table, npc.name, npc.text), table.as_loaded()
    for unread in written.reading.unread:
        found.remark(npc.line, unread, "prep-figures-unread", who=npc.name)
    if not written.reading.sheet.stats:
        without_figures.add(npc.name)
    was = None if written.is_new else before.character(written.npc.id)
    is_same = was == written.npc and written.description in (
        "",
        npcs.description_of(before, written.npc),
    )
    change = Change.NEW if was is None else Change.SAME if is_same else Change.CHANGED
    return change, (Excerpt(Genre.NOTE, written.description, npc.name, is_markdown=True),)


PAGE = 5


class PrepPreview(Value):
    """This is one page of the read-aloud texts, unfound clues and handouts from one file."""

    campaign_id: int
    source: int
    texts: tuple[tuple[Excerpt, tuple[str, ...]], ...]  # each with any benefits
    next_page: int | None  # how many texts the next page skips, or None on the last
    left: int


def preview_page(table: Table, source: int, skipped: int) -> PrepPreview:
    """Return a page of a file's preview. `source` is the `number_of` of the file's title."""
    table.require_gm()
    clues = table.mode.find(Clues)
    texts = [
        *(
            (each.source, Excerpt(Genre.POST, each.text, each.name, is_markdown=True), ())
            for each in places.in_order(table)
            if each.text
        ),
        *(
            (each.source, Excerpt(Genre.CLUE, each.text, each.place), each.benefits)
            for each in (clues.unfound(table) if clues else ())
        ),
        *((each.source, each.excerpt, ()) for each in table.documents.all(Handout)),
    ]
    own = [(text, benefit) for title, text, benefit in texts if subject_id(title) == source]
    end = skipped + PAGE
    left = len(own[end:])
    return PrepPreview(
        table.campaign.id, source, tuple(own[skipped:end]), end if left else None, left
    )
