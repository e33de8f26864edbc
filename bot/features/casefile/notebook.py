"""A notebook lists what a character knows, by scene; the GM's also lists who knows each thing.

This module builds notebooks from the record, and lets a character share the clues in theirs.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import fold, shorten
from bot.core.value import Value
from bot.features.casefile import dossier, knowledge, notes
from bot.features.casefile.dossier import Dossier
from bot.features.casefile.knowledge import NOTEBOOK, NotebookIndexed
from bot.table import directory, roster, scenes, sight
from bot.table.audiences import Audience, Viewer
from bot.table.excerpts import Excerpt, Genre, Quotable, excerpts_of
from bot.table.record import Filter, LogEntry
from bot.table.state import Character
from bot.table.table import Table

PAGE = 8
ENTRIES_LOOKED_BACK = 300
EVERYBODY = 0
_SEES_EVERYTHING = Viewer(
    None, sees_everything=True
)  # `NotebookIndexed` events are hidden from players


class NotebookItem(Value):
    """This is one item in a notebook, with its entry's number and the characters who know it."""

    number: int
    scene: NotebookIndexed
    excerpt: Excerpt
    is_secret: bool
    knowers: tuple[int, ...]


class Notebook(Value):
    """This is one page of a character's notebook, or of the GM's view of all notebooks."""

    campaign_id: int
    character: int
    who: str | None  # the character's name, or None in the GM's view
    known: tuple[NotebookItem, ...]  # oldest first
    next_page: int | None  # how many entries the next page skips, or None on the last
    names: dict[int, str]  # character names by id, in the GM's view only


def opened(
    table: Table, name: str | None, about: str | None
) -> tuple[Dossier | None, Notebook | None]:
    """Return what `/notebook` shows: a page of the dossier, of a notebook, or for a GM of both."""
    if about:
        return dossier.about(table, about), None
    if table.is_gm and name is None:
        return dossier.page(table), page(table, EVERYBODY)
    return None, page(table, roster.viewable_character(table, name).id)


def page(table: Table, character_id: int, skipped: int = 0) -> Notebook:
    """Return a page of a character's notebook, skipping that many of the newest entries."""
    who = _owner(table, character_id)
    skipped, found = min(skipped, table.campaign.last_number), list[list[NotebookItem]]()
    # The GM's view of an older page also counts those who have been told its clues since.
    later = [] if who else latest(table, character_id, min(skipped, ENTRIES_LOOKED_BACK))
    # Fetch one more than a page, to know whether there is another. Undone entries do not count.
    while len(found) <= PAGE and (
        entries := _filed_entries(table, character_id, skipped, PAGE + 1)
    ):
        for entry in reversed(entries):
            if len(found) <= PAGE and (known := list(_known(table, entry, character_id))):
                found.append(known)
            skipped += len(found) <= PAGE
        if len(entries) <= PAGE:
            break
    shown = _each_once(each for known in reversed(found[:PAGE]) for each in known)
    return Notebook(
        table.campaign.id,
        character_id,
        who,
        tuple(_each_once((*shown, *later))[: len(shown)]),
        skipped if found[PAGE:] else None,
        {} if who else {each.id: each.name for each in directory.players(table)},
    )


def latest(table: Table, character_id: int, most: int) -> list[NotebookItem]:
    """Return what a character learnt in their latest `most` notebook entries, oldest first."""
    entries = _filed_entries(table, character_id, 0, most)
    return _each_once(each for entry in entries for each in _known(table, entry, character_id))


def in_full(table: Table, number: int) -> tuple[int, list[Excerpt]]:
    """Return the campaign's id and an entry's whole notebook texts, as the caller may see them."""
    entry = table.record.get(number)
    seen = entry.as_seen_by(sight.of_caller(table)).events if entry else ()
    excerpts = [
        e
        for addressed in seen
        if knowledge.is_knowledge(addressed)
        for e in excerpts_of(addressed.event)
    ]
    if entry is None or entry.undone_by or not excerpts:
        raise Refusal("stale-button")
    return table.campaign.id, excerpts


def _owner(table: Table, character_id: int) -> str | None:
    """Return the notebook owner's name, or None for the GM's view. Refuse if it is off limits."""
    if character_id == EVERYBODY:
        table.require_gm()
        return None
    character = roster.by_id(table, character_id)
    if not roster.may_view_sheet(table, character):
        raise Refusal("not-yours", who=character.name)
    return character.name


def _filed_entries(table: Table, character_id: int, skipped: int, most: int) -> list[LogEntry]:
    """Return a page of the entries that are filed for a character, oldest first."""
    return table.record.latest(_SEES_EVERYTHING, Filter(character_id, NOTEBOOK), skipped, most)


def _known(table: Table, entry: LogEntry, character_id: int) -> Iterator[NotebookItem]:
    def is_theirs(ids: tuple[int, ...] | None) -> bool:
        return character_id in (EVERYBODY, *(ids or ()))

    filings = (
        t.event for t in entry.events if isinstance(t.event, NotebookIndexed) and is_theirs(t.about)
    )
    scene = next(filings, knowledge.SCENE_UNKNOWN)
    for addressed in () if entry.undone_by else entry.events:
        if is_theirs(addressed.witnesses) and knowledge.is_knowledge(addressed):
            is_secret = addressed.audience is not Audience.PUBLIC or scenes.is_private_room(
                addressed.room_id
            )
            for excerpt in (
                e for e in excerpts_of(addressed.event) if notes.is_current(table, addressed, e)
            ):
                yield NotebookItem(entry.number, scene, excerpt, is_secret, addressed.witnesses)


def _each_once(known: Iterable[NotebookItem]) -> list[NotebookItem]:
    """Merge repeats of a clue or a handout into its first item, combining who knows it."""
    distinct: dict[object, NotebookItem] = {}
    for each in known:
        excerpt = each.excerpt
        thing = {Genre.CLUE: excerpt.text, Genre.HANDOUT: excerpt}.get(excerpt.genre, each)
        first = distinct.get(thing, each)
        knowers = tuple(dict.fromkeys((*first.knowers, *each.knowers)))
        distinct[thing] = replace(first, knowers=knowers)
    return list(distinct.values())


MAX_CLUES_SHARED = 10


class ClueShared(Quotable, tag="clue-shared"):
    who: CharacterName
    clue: Excerpt
    names: tuple[CharacterName, ...] = ()  # the recipients, if it was shared in private

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return (replace(self.clue, title=self.who),)


def clue_names(table: Table, name: str | None) -> Names[NotebookItem]:
    """Return the clues that a character knows, to pick one by its text."""
    return _names(_clues(table, roster.acting(table, name)))


def share_clues(table: Table, typed: str | None, to: str | None, name: str | None) -> None:
    """Share one clue or, with none named, recent clues that some listener does not know.

    A secret clue is shared only when it is named, so that none is revealed by accident.
    """
    sharer = roster.acting(table, name)
    listeners = knowledge.recipients(table, to) if to else knowledge.witnesses_here(table)
    others = [each for each in listeners if each.id != sharer.id]
    if not others:
        raise Refusal("nobody-to-tell")
    clues = _clues(table, sharer)
    chosen = [_names(clues).pick(typed)] if typed else _unshared_clues(clues, others)
    if not chosen:
        raise Refusal("nothing-to-share", who=sharer.name)
    for clue in chosen:
        shared = ClueShared(sharer.name, replace(clue.excerpt, title=""))
        if to:
            table.emit_private(replace(shared, names=knowledge.names_of(others)), (*others, sharer))
        else:
            table.emit(shared)


def _unshared_clues(
    clues: Sequence[NotebookItem], listeners: Sequence[Character]
) -> list[NotebookItem]:
    """Return the public clues that some listener lacks, from the latest scene that has any.

    `clues` comes newest first, and the result is in the order in which they were found.
    """
    news = [c for c in clues if not c.is_secret and any(h.id not in c.knowers for h in listeners)]
    return [each for each in news if each.scene == news[0].scene][:MAX_CLUES_SHARED][::-1]


def _clues(table: Table, character: Character) -> list[NotebookItem]:
    """Return a character's clues, newest first, each with everyone they have seen learn it."""
    known = latest(table, character.id, ENTRIES_LOOKED_BACK)
    return [each for each in reversed(known) if each.excerpt.genre is Genre.CLUE]


def _names(clues: Sequence[NotebookItem]) -> Names[NotebookItem]:
    labelled = ((each, shorten(each.excerpt.text, limits.NAME_LENGTH)) for each in clues)
    return Names(
        "clue", (Named(c, label, (fold(label), fold(c.excerpt.text))) for c, label in labelled)
    )
