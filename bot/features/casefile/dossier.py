"""What the GM has prepared and the players have yet to see, by place or other subject."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.core.names import Names, as_typed
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.casefile import notes, places
from bot.features.casefile.handouts import Handout
from bot.features.casefile.notes import Note
from bot.features.casefile.parts import Clues
from bot.features.casefile.places import Place
from bot.features.casefile.subjects import number_of, places_here
from bot.features.characters import npcs
from bot.features.timeline.game_time import SceneBegan
from bot.rules.events import Event, Notice
from bot.table import directory, scenes
from bot.table.audiences import Audience
from bot.table.excerpts import Excerpt, Genre
from bot.table.table import Table

PAGE = 12
EVERY_SUBJECT = 0


@dataclass(frozen=True)
class DossierItem:
    subject: str
    excerpt: Excerpt  # a post is a place's text to read out
    abilities: tuple[Wording, ...] = ()  # these three are a clue's
    benefits: tuple[str, ...] = ()
    private: bool = False


@dataclass(frozen=True)
class Dossier:
    campaign_id: int
    subject: int
    items: tuple[DossierItem, ...]
    next_page: int | None  # the number of items before it
    subjects: tuple[str, ...]  # of this page and those after it


@dataclass(frozen=True)
class PlaceReached(Notice):
    name: str
    scene: int
    text: str
    counts: tuple[tuple[Genre, int], ...]


def page(table: Table, subject: int = EVERY_SUBJECT, skipped: int = 0) -> Dossier:
    """The places in play come first. For a player, it holds only their own notes."""
    items = [each for each in _items(table) if subject in (EVERY_SUBJECT, number_of(each.subject))]
    items = [*_described(table, subject), *items]
    in_play = {*places_here(table), *(number_of(each.name) for each in scenes.all_open(table))}
    groups: dict[int, list[DossierItem]] = {each: [] for each in (*sorted(in_play), number_of(""))}
    for item in items:
        groups.setdefault(number_of(item.subject), []).append(item)
    in_order, end = [item for group in groups.values() for item in group], skipped + PAGE
    shown, next_page = tuple(in_order[skipped:end]), end if in_order[end:] else None
    coming = tuple(dict.fromkeys(each.subject for each in in_order[skipped:]))
    return Dossier(table.campaign.id, subject, shown, next_page, coming)


def about(table: Table, typed: str) -> Dossier:
    known = subjects(table)
    if not known.entries:
        raise Refusal("nothing-filed")
    return page(table, number_of(pick(known, typed)))


def pick(known: Names[str], typed: str) -> str:
    same = (each.thing for each in known.entries if number_of(each.thing) == number_of(typed))
    return next(same, None) or known.pick(typed)


def prepared_for(table: Table, subject: int) -> list[Excerpt]:
    return [each.excerpt for each in _items(table) if number_of(each.subject) == subject]


def subjects(table: Table) -> Names[str]:
    """Those that anything of the caller's is filed under and, for the GM, the NPCs."""
    npc_names = (each.name for each in directory.npcs(table)) if table.is_gm else ()
    return _named((*(each.subject for each in _items(table)), *npc_names))


def possible_subjects(table: Table) -> Names[str]:
    """For a new note."""
    names = [each.thing for each in subjects(table).entries]
    if table.is_gm:
        names += (each.name for each in scenes.all_open(table))
    return _named(names)


def prepared_places(table: Table) -> Names[str]:
    table.require_gm()
    planted = (each.subject for each in _clues(table))
    return _named((*(each.name for each in places.in_order(table)), *planted), "place")


def place_names(table: Table) -> list[str]:
    return [each.thing for each in prepared_places(table).entries]


def offer_opened_scene(table: Table) -> None:
    if scene := scenes.here(table):
        _offer(table, scene.name)


def offer_titled_scene(table: Table) -> None:
    for told in list(table.events):
        if isinstance(told.event, SceneBegan) and told.event.title:
            _offer(table, told.event.title)


def _offer(table: Table, name: str) -> None:
    """The GM reads the text before the table does."""
    prepared = prepared_for(table, number_of(name))
    if prepared and table.is_gm:
        text = next((each.text for each in prepared if each.genre is Genre.POST), "")
        counts = Counter(each.genre for each in prepared if each.genre is not Genre.POST)
        reached = PlaceReached(name, scenes.id_here(table), text, tuple(counts.items()))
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


def _described(table: Table, subject: int) -> Iterator[DossierItem]:
    """What the GM wrote of the NPC of that name."""
    for npc in directory.npcs(table) if table.is_gm and subject != EVERY_SUBJECT else ():
        if number_of(npc.name) == subject and (
            text := npcs.description_of(table, table.character(npc.id))
        ):
            yield DossierItem(npc.name, Excerpt(Genre.NOTE, text, is_markdown=True))


def _clues(table: Table) -> Iterator[DossierItem]:
    part = table.mode.find(Clues)
    for clue in part.unfound(table) if part else ():
        excerpt = Excerpt(Genre.CLUE, clue.text, files=(clue.file,) if clue.file else ())
        yield DossierItem(clue.place, excerpt, clue.abilities, clue.benefits, clue.private)


def _named(names: Iterable[str], kind: str = "subject") -> Names[str]:
    distinct: dict[int, str] = {}
    for name in filter(None, names):
        distinct.setdefault(number_of(name), name)
    return Names(kind, (as_typed(each, each) for each in distinct.values()))


@dataclass(frozen=True)
class PlaceRemoved(Event, tag="place-removed"):
    name: str
    clues: int
    handouts: int
    notes: int


def remove_place(table: Table, typed: str) -> None:
    """What the players have found or been given stays theirs."""
    name = pick(prepared_places(table), typed)
    subject, documents = number_of(name), table.documents
    counts = Counter(each.genre for each in prepared_for(table, subject))
    for each in (
        *filter(None, [documents.get(Place, subject)]),
        *(h for h in documents.all(Handout) if number_of(h.place) == subject and not h.holders),
        *(note for note in documents.all(Note) if number_of(note.about) == subject),
    ):
        documents.remove(each)
    if clues := table.mode.find(Clues):
        clues.discard(table, subject)
    removed = PlaceRemoved(name, counts[Genre.CLUE], counts[Genre.HANDOUT], counts[Genre.NOTE])
    table.emit(removed, Audience.GM)
