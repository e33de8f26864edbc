"""Taking out a place that the story will not reach, with all that was prepared for it."""

from collections import Counter
from dataclasses import dataclass

from bot.features.casefile import dossier
from bot.features.casefile.handouts import Handout
from bot.features.casefile.notes import Note
from bot.features.casefile.parts import Clues
from bot.features.casefile.places import Place
from bot.features.casefile.subjects import number_of
from bot.rules.events import Event
from bot.table.audiences import Audience
from bot.table.excerpts import Genre
from bot.table.table import Table


@dataclass(frozen=True)
class PlaceRemoved(Event, tag="place-removed"):
    name: str
    clues: int
    handouts: int
    notes: int


def remove_place(table: Table, typed: str) -> None:
    """What the players have found or been given stays theirs."""
    name = dossier.pick(dossier.prepared_places(table), typed)
    subject, documents = number_of(name), table.documents
    counts = Counter(each.genre for each in dossier.prepared_for(table, subject))
    for each in (
        *filter(None, [documents.get(Place, subject)]),
        *(h for h in documents.all(Handout) if number_of(h.place) == subject and not h.holders),
        *(note for note in documents.all(Note) if number_of(note.about) == subject),
    ):
        documents.remove(each)
    if clues := table.mode.find(Clues):
        clues.discard(table, subject)
    removed = PlaceRemoved(name, counts[Genre.CLUE], counts[Genre.HANDOUT], counts[Genre.NOTE])
    table.tell(removed, Audience.GM)
