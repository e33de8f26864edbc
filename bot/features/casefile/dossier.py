"""The dossier lists what the GM has prepared and players have not seen, by place or subject.

This module builds its pages, shows the GM what is prepared when a scene begins, and removes
prepared places.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.casefile import notes, places
from bot.features.casefile.handouts import Handout
from bot.features.casefile.notes import Note
from bot.features.casefile.parts import Clues
from bot.features.casefile.places import Place
from bot.features.casefile.subjects import places_here, subject_id
from bot.features.characters import npcs
from bot.features.maps import keeping
from bot.features.timeline.game_time import SceneBegan
from bot.rules.events import Event, Notice
from bot.table import directory, scenes
from bot.table.audiences import Audience
from bot.table.excerpts import Excerpt, Genre
from bot.table.table import Table

PAGE = 12
EVERY_SUBJECT = 0


class DossierItem(Value):
    """This is one prepared thing: a read-aloud text, an unfound clue, a handout or a note."""

    subject: str
    excerpt: Excerpt  # `Genre.POST` marks a place's read-aloud text
    abilities: tuple[Wording, ...] = ()  # only a clue has this field and the next two
    benefits: tuple[str, ...] = ()
    private: bool = False


class Dossier(Value):
    """This is one page of prepared things, for one subject or for all of them."""

    campaign_id: int
    subject: int
    items: tuple[DossierItem, ...]
    next_page: int | None  # how many items the next page skips, or None on the last
    subjects: tuple[str, ...]  # of this page and those after it


class PrepOffered(Notice):
    """This notice shows the GM what is prepared for the scene that has just begun."""

    name: str
    scene: int
    text: str
    counts: tuple[tuple[Genre, int], ...]


def page(table: Table, subject: int = EVERY_SUBJECT, skipped: int = 0) -> Dossier:
    """Return a page of the dossier, with the places in play first.

    A player's dossier holds only their own notes.
    """
    items = [each for each in _items(table) if subject in (EVERY_SUBJECT, subject_id(each.subject))]
    items = [*_npc_descriptions(table, subject), *items]
    in_play = {*places_here(table), *(subject_id(each.name) for each in scenes.all_open(table))}
    groups: dict[int, list[DossierItem]] = {each: [] for each in (*sorted(in_play), subject_id(""))}
    for item in items:
        groups.setdefault(subject_id(item.subject), []).append(item)
    in_order, end = [item for group in groups.values() for item in group], skipped + PAGE
    shown, next_page = tuple(in_order[skipped:end]), end if in_order[end:] else None
    coming = tuple(dict.fromkeys(each.subject for each in in_order[skipped:]))
    return Dossier(table.campaign.id, subject, shown, next_page, coming)


def about(table: Table, typed: str) -> Dossier:
    """Return the dossier's first page for the subject that was typed."""
    known = subjects(table)
    if not known.entries:
        raise Refusal("nothing-filed")
    return page(table, subject_id(pick(known, typed)))


def pick(known: Names[str], typed: str) -> str:
    """Return the subject that was typed, preferring one that matches but for case or an article."""
    same = (each.thing for each in known.entries if subject_id(each.thing) == subject_id(typed))
    return next(same, None) or known.pick(typed)


def prepared_for(table: Table, subject: int) -> list[Excerpt]:
    return [each.excerpt for each in _items(table) if subject_id(each.subject) == subject]


def subjects(table: Table) -> Names[str]:
    """Return the subjects in the caller's dossier and, for a GM, the names of the NPCs."""
    npc_names = (each.name for each in directory.npcs(table)) if table.is_gm else ()
    return _distinct_names((*(each.subject for each in _items(table)), *npc_names))


def possible_subjects(table: Table) -> Names[str]:
    """Return the subjects to suggest for a new note. For a GM they include the open scenes."""
    names = [each.thing for each in subjects(table).entries]
    if table.is_gm:
        names += (each.name for each in scenes.all_open(table))
    return _distinct_names(names)


def prepared_places(table: Table) -> Names[str]:
    """Return the prepared places and the places of unfound clues, for a GM to pick by name."""
    table.require_gm()
    planted = (each.subject for each in _clues(table))
    return _distinct_names((*(each.name for each in places.in_order(table)), *planted), "place")


def place_names(table: Table) -> list[str]:
    return [each.thing for each in prepared_places(table).entries]


def offer_opened_scene(table: Table) -> None:
    """Show the GM what is prepared under the name of the scene that has just opened."""
    if scene := scenes.here(table):
        _offer(table, scene.name)


def offer_titled_scene(table: Table) -> None:
    """Show the GM what is prepared under the title of any scene that this command began."""
    for addressed in list(table.events):
        if isinstance(addressed.event, SceneBegan) and addressed.event.title:
            _offer(table, addressed.event.title)


def _offer(table: Table, name: str) -> None:
    """Show the GM, in private, what is prepared for a place, so that they read its text first."""
    prepared = prepared_for(table, subject_id(name))
    if prepared and table.is_gm:
        text = next((each.text for each in prepared if each.genre is Genre.POST), "")
        counts = Counter(each.genre for each in prepared if each.genre is not Genre.POST)
        reached = PrepOffered(name, scenes.id_here(table), text, tuple(counts.items()))
        table.emit(reached, Audience.CALLER)


def _items(table: Table) -> Iterator[DossierItem]:
    if table.is_gm:
        for place in (each for each in places.in_order(table) if each.text):
            yield DossierItem(place.name, Excerpt(Genre.POST, place.text, is_markdown=True))
        yield from _clues(table)
        unseen = (each for each in table.documents.all(Handout) if not each.holders)
        yield from (DossierItem(each.place, each.excerpt) for each in unseen)
    for note in notes.own(table):
        yield DossierItem(
            note.about, Excerpt(Genre.NOTE, note.text, note.name or "", is_markdown=True)
        )


def _npc_descriptions(table: Table, subject: int) -> Iterator[DossierItem]:
    """Yield the GM's description of the NPC that the subject names, if the caller is a GM."""
    for npc in directory.npcs(table) if table.is_gm and subject != EVERY_SUBJECT else ():
        if subject_id(npc.name) == subject and (
            text := npcs.description_of(table, table.character(npc.id))
        ):
            yield DossierItem(npc.name, Excerpt(Genre.NOTE, text, is_markdown=True))


def _clues(table: Table) -> Iterator[DossierItem]:
    part = table.mode.find(Clues)
    for clue in part.unfound(table) if part else ():
        excerpt = Excerpt(Genre.CLUE, clue.text, files=(clue.file,) if clue.file else ())
        yield DossierItem(clue.place, excerpt, clue.abilities, clue.benefits, clue.private)


def _distinct_names(names: Iterable[str], kind: str = "subject") -> Names[str]:
    """Return the names as choices, with one spelling of each subject."""
    distinct: dict[int, str] = {}
    for name in filter(None, names):
        distinct.setdefault(subject_id(name), name)
    return Names(kind, (named_literally(each, each) for each in distinct.values()))


class PlaceRemoved(Event, tag="place-removed"):
    name: str
    clues: int
    handouts: int
    notes: int


def remove_place(table: Table, typed: str) -> None:
    """Remove a prepared place with its unfound clues, ungiven handouts, notes and unused map.

    Whatever the players have already found or been given stays theirs.
    """
    name = pick(prepared_places(table), typed)
    subject, documents = subject_id(name), table.documents
    counts = Counter(each.genre for each in prepared_for(table, subject))
    for each in (
        *filter(None, [documents.get(Place, subject)]),
        *(h for h in documents.all(Handout) if subject_id(h.place) == subject and not h.holders),
        *(note for note in documents.all(Note) if subject_id(note.about) == subject),
    ):
        documents.remove(each)
    if (drawn := keeping.names(table).exactly(name)) and keeping.is_untouched(drawn.thing):
        keeping.delete(table, drawn.thing)
    if clues := table.mode.find(Clues):
        clues.discard(table, subject)
    removed = PlaceRemoved(name, counts[Genre.CLUE], counts[Genre.HANDOUT], counts[Genre.NOTE])
    table.emit(removed, Audience.GM)
