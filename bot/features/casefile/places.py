"""This module stores the places that a GM has prepared, and posts their read-aloud text."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.features.casefile import notes
from bot.features.casefile.notes import Note
from bot.features.casefile.parts import Change, is_revision
from bot.features.casefile.subjects import subject_id
from bot.features.story import posting
from bot.features.story.speakers import Speaker
from bot.features.waiting import waits
from bot.table import scenes
from bot.table.documents import Document
from bot.table.table import Table

MAX_PLACES = 300


class Place(Document, tag="place"):
    name: str
    text: str = ""
    order: int = 0  # sorts the places in the order in which they were prepared
    source: str = ""  # the title of the file that gave its text

    on_demand = True

    @property
    def key(self) -> int:
        return subject_id(self.name)


def in_order(table: Table) -> list[Place]:
    return sorted(table.documents.all(Place), key=lambda each: each.order)


def put_all(table: Table, places: Iterable[Place]) -> list[Change]:
    """Store a file's places, and return what changed for each.

    A place's text from another file is never lost: if it is replaced, it becomes a note.
    """
    earlier, changes = {each.key: each for each in table.documents.all(Place)}, []
    for place in places:
        old = earlier.get(place.key)
        kept = old or Place(place.name, order=table.new_id())
        is_own = is_revision(kept.source, kept.text, place.source, place.text)
        if not is_own and place.text and kept.text not in ("", place.text):
            notes.put_all(table, [Note(0, kept.text, kept.name, kept.source or "…", kept.source)])
        if is_own or place.text:
            kept = replace(kept, text=place.text, source=place.source)
        new = table.documents.put(replace(kept, name=place.name))
        changes.append(Change.between(old and replace(old, source=new.source), new))
    if len(table.documents.all(Place)) > MAX_PLACES:
        raise Refusal("too-many-places", limit=MAX_PLACES)
    return changes


def read_out(table: Table, subject: int, scene_id: int, avatar: str | None) -> None:
    """Post a place's read-aloud text in a scene or, with no scene, in the caller's channel."""
    table.require_gm()
    place = table.documents.get(Place, subject)
    scene = next((each for each in scenes.all_open(table) if each.id == scene_id), None)
    if place is None or (scene_id and scene is None):
        raise Refusal("stale-button")
    there = table.in_channel(scene.channel_id) if scene else table
    narrator = Speaker(table.caller_name, portrait=avatar)
    posting.post_parts(there, posting.split_by_reader(there, narrator, place.text))
    waits.count_callers_post(there)
