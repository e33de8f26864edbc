"""These use cases add and remove notes: the GM's, and those a player keeps for a character."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from bot.core import limits
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold, one_line, shorten
from bot.features.casefile.parts import Change, is_revision
from bot.features.casefile.subjects import subject_id
from bot.features.story import prose
from bot.rules.events import Event
from bot.table import directory, roster
from bot.table.audiences import AddressedEvent, Audience, addressed
from bot.table.documents import Document
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.state import Character
from bot.table.table import Table

MAX_GM_NOTES = 1_000
MAX_CHARACTER_NOTES = 300


class Note(Document, tag="note"):
    """This is a note. A GM's is stored as a document of its own, and a player's in a `Diary`."""

    id: int
    text: str
    about: str = ""
    name: str | None = None  # its heading, which may be empty, if it came from a file
    source: str = ""  # that file's title

    on_demand = True

    @property
    def key(self) -> int:
        return self.id

    @property
    def heading(self) -> tuple[int, int]:
        """Return the key by which an imported note is matched: its subject and its heading."""
        return subject_id(self.about), subject_id(self.name or "")

    @property
    def excerpt(self) -> Excerpt:
        title = " · ".join(filter(None, (self.about, self.name)))
        return Excerpt(Genre.NOTE, self.text, title, is_markdown=True)


class Diary(Document, tag="diary"):
    """This holds the notes that a player keeps for one character."""

    character: int
    notes: tuple[Note, ...] = ()

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


class NoteAdded(Quotable, tag="note-added"):
    note: Note

    is_personal = True

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return (self.note.excerpt,)


class NoteRemoved(Event, tag="note-removed"):
    note: Note

    is_personal = True


def add(table: Table, text: str, about: str | None) -> None:
    if not (words := prose.from_bbcode(prose.tidy(text))):
        raise Refusal("empty-text")
    note = Note(table.new_id(), words, clean_name(about) if about else "")
    subject = directory.names(roster.visible(table, True, note.about) if about else ())
    ids = tuple(each.thing.id for each in filter(None, [subject.exactly(note.about)]))
    if table.is_gm:
        table.emit(NoteAdded(table.documents.put(note)), Audience.GM, about=ids)
        _require_within_limit(table)
        return
    diary = diary_of(table, roster.viewable_character(table, None))
    if len(diary.notes) >= MAX_CHARACTER_NOTES:
        raise Refusal("too-many-notes", limit=MAX_CHARACTER_NOTES)
    table.documents.put(replace(diary, notes=(*diary.notes, note)))
    event = addressed(NoteAdded(note), Audience.CALLER, table.caller, about=ids)
    table.events.append(event._replace(witnesses=(diary.character,)))


def put_all(table: Table, notes: Iterable[Note]) -> list[Change]:
    """Store the GM's notes from a file, replacing those it gave before under the same headings."""
    earlier, changes = defaultdict(list), []
    for each in table.documents.all(Note):
        if each.name is not None:
            earlier[each.heading].append(each)
    for note in notes:
        alike = sorted(earlier[note.heading], key=lambda each: not each.source)
        old = next(
            (n for n in alike if is_revision(n.source, n.text, note.source, note.text)), None
        )
        new = table.documents.put(replace(note, id=old.id if old else table.new_id()))
        changes.append(Change.between(old and replace(old, source=new.source), new))
    _require_within_limit(table)
    return changes


def diary_of(table: Table, character: Character) -> Diary:
    return table.documents.get(Diary, character.id) or Diary(character.id)


def is_current(table: Table, addressed_event: AddressedEvent, excerpt: Excerpt) -> bool:
    """Return whether an excerpt is still current: not erased, and not a note since removed.

    The record still holds the entry of a removed or erased note, but only `/log` shows it.
    """
    if excerpt.is_erased or excerpt.genre is not Genre.NOTE:
        return not excerpt.is_erased
    if not isinstance(addressed_event.event, NoteAdded):  # an imported note or NPC description
        is_npcs = any(each.name == excerpt.title for each in directory.npcs(table))
        return is_npcs or any(each.excerpt == excerpt for each in table.documents.all(Note))
    if not addressed_event.witnesses:
        return table.documents.get(Note, addressed_event.event.note.id) is not None
    diary = table.documents.get(Diary, addressed_event.witnesses[0])
    return diary is not None and any(
        each.id == addressed_event.event.note.id for each in diary.notes
    )


def own(table: Table) -> list[Note]:
    """Return the GM's notes for a GM, and otherwise those of the caller's character."""
    if table.is_gm:
        every: Iterable[Note] = table.documents.all(Note)
    else:
        every = diary_of(table, roster.viewable_character(table, None)).notes
    return [each for each in every if not each.excerpt.is_erased]


def names(table: Table) -> Names[Note]:
    """Return the caller's notes, newest first, to pick one by how its text begins."""
    labelled = ((n, shorten(one_line(n.text), limits.NAME_LENGTH)) for n in reversed(own(table)))
    return Names("note", (Named(n, label, (fold(label), fold(n.text))) for n, label in labelled))


def remove(table: Table, typed: str) -> None:
    note = names(table).pick(typed)
    if table.is_gm:
        table.documents.remove(note)
    else:
        diary = diary_of(table, roster.viewable_character(table, None))
        table.documents.put(replace(diary, notes=tuple(n for n in diary.notes if n != note)))
    table.emit(NoteRemoved(note), Audience.CALLER)


def _require_within_limit(table: Table) -> None:
    if len(table.documents.all(Note)) > MAX_GM_NOTES:
        raise Refusal("too-many-notes", limit=MAX_GM_NOTES)
