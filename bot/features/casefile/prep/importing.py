"""Importing a file of preparation: all of it or, on any refusal, none."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import PurePosixPath

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, one_line, shorten
from bot.features.casefile import handouts, notes, places
from bot.features.casefile.handouts import Handout
from bot.features.casefile.notes import Note
from bot.features.casefile.parts import Change, ClueReader, Clues
from bot.features.casefile.places import Place
from bot.features.casefile.prep import cleaning, headings, outline
from bot.features.casefile.prep.contents import Contents, Preparation, PreparedText, Split
from bot.features.casefile.subjects import number_of
from bot.features.characters import npcs
from bot.features.characters.parts import sheet_files
from bot.rules.events import Notice
from bot.sheets.reader import Reader
from bot.table.audiences import Audience
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.table import Table

LARGEST_FILE = 1 << 20
MOST_NPCS = 100
_LIFE = frozenset(("health", "hp"))
_COPY_NUMBER = re.compile(r"[ _-]*\(?[0-9]{1,2}\)$")


@dataclass(frozen=True)
class Prepared(Quotable, tag="prepared"):
    title: str
    new: int
    changed: int
    same: int
    texts: tuple[Excerpt, ...]  # those that are new or changed

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return self.texts


@dataclass(frozen=True)
class PreparationRead(Notice):
    found: Preparation
    without_figures: frozenset[str]  # of its NPCs


Outcome = tuple[Change, tuple[Excerpt, ...]]


def reader(table: Table) -> Callable[[str, bytes], Preparation]:
    """What it gives needs no table, so a long file can be read while other commands run."""
    table.require_gm()
    clues = table.mode.find(Clues)
    return partial(
        read, table.mode.reader, sheet_files(table).split, clues.reader(table) if clues else None
    )


def read(
    sheets: Reader, split: Split, clues: ClueReader | None, filename: str, data: bytes
) -> Preparation:
    text, remarks = cleaning.cleaned(filename, data)
    lines, unclosed = cleaning.as_callouts(text)
    root = outline.read(lines)
    if not (root.children or root.blocks):
        raise Refusal("prep-empty")

    @cache
    def has_figures(text: str) -> bool:
        """As a creature has: more than one, and its life among them."""
        stats = sheets.read("", text).sheet.stats if re.search("[0-9]", text) else {}
        return len(stats) > 1 and not _LIFE.isdisjoint(stats)

    name = _COPY_NUMBER.sub("", one_line(PurePosixPath(filename).stem))
    found = Preparation(shorten(name or "?", limits.NAME_LENGTH), [*remarks, *unclosed])
    headings.read_file(root, Contents(found, clues, has_figures, split))
    if len(found.npcs) > MOST_NPCS:
        raise Refusal("prep-too-many-npcs", limit=MOST_NPCS)
    return found


def apply(table: Table, found: Preparation) -> None:
    table.require_gm()
    without_figures: set[str] = set()
    outcomes = [
        *_places(table, found),
        *_clues(table, found),
        *_handouts(table, found),
        *_notes(table, found),
        *(_npc(table, found, each, without_figures) for each in found.npcs.values()),
    ]
    counts = Counter(change for change, _ in outcomes)
    texts = (text for change, texts in outcomes if change is not Change.SAME for text in texts)
    new, changed, same = (counts[each] for each in Change)
    table.emit(Prepared(found.title, new, changed, same, tuple(texts)), Audience.GM)
    table.emit(PreparationRead(found, frozenset(without_figures)), Audience.CALLER)


def _places(table: Table, found: Preparation) -> list[Outcome]:
    new = [Place(each.name, each.text, source=found.title) for each in found.places.values()]
    texts = [(Excerpt(Genre.POST, each.text, each.name, is_markdown=True),) for each in new]
    return list(zip(places.put_all(table, new), texts, strict=True))


def _clues(table: Table, found: Preparation) -> list[Outcome]:
    part = table.mode.find(Clues)
    if part is None:
        return []
    planting = part.plant(table, found.title, found.clues)
    for clue in planting.unfindable:
        found.remark(clue.line, clue.text, "prep-unfindable", ability=clue.abilities)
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


def _handouts(table: Table, found: Preparation) -> list[Outcome]:
    new = [
        Handout(0, each.name, each.text, place=each.place, source=found.title)
        for each in found.handouts.values()
    ]
    outcomes = handouts.put_all(table, new)
    for written, (kept, _) in zip(found.handouts.values(), outcomes, strict=True):
        if fold(kept.name) != fold(written.name):
            found.remark(written.line, written.name, "prep-handout-renamed", name=kept.name)
    return [(change, (each.excerpt,)) for each, change in outcomes]


def _notes(table: Table, found: Preparation) -> list[Outcome]:
    new = [Note(0, each.text, each.place, each.name, found.title) for each in found.notes.values()]
    return list(zip(notes.put_all(table, new), ((each.excerpt,) for each in new), strict=True))


def _npc(table: Table, found: Preparation, npc: PreparedText, without_figures: set[str]) -> Outcome:
    written, before = npcs.write(table, npc.name, npc.text), table.as_loaded()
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


@dataclass(frozen=True)
class PrepPreview:
    campaign_id: int
    source: int
    texts: tuple[tuple[Excerpt, tuple[str, ...]], ...]  # each with any benefits
    next_page: int | None  # the number of texts before it
    left: int


def page(table: Table, source: int, skipped: int) -> PrepPreview:
    """`source` is the number of the file's title."""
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
    own = [(text, benefit) for title, text, benefit in texts if number_of(title) == source]
    end = skipped + PAGE
    left = len(own[end:])
    return PrepPreview(
        table.campaign.id, source, tuple(own[skipped:end]), end if left else None, left
    )
