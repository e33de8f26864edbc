"""Prepared places, and their text to read out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.features.casefile.parts import Change
from bot.features.casefile.subjects import number_of
from bot.features.story import posting
from bot.features.story.speakers import Speaker
from bot.features.waiting import waits
from bot.table import scenes
from bot.table.documents import Document
from bot.table.table import Table

MOST = 300


@dataclass(frozen=True)
class Place(Document, tag="place"):
    name: str
    text: str = ""
    order: int = 0  # in which they were prepared

    on_demand = True

    @property
    def key(self) -> int:
        return number_of(self.name)


def in_order(table: Table) -> list[Place]:
    return sorted(table.documents.all(Place), key=lambda each: each.order)


def put_all(table: Table, places: Iterable[Place]) -> list[Change]:
    """One with no text keeps any that it had."""
    earlier, changes = {each.key: each for each in table.documents.all(Place)}, []
    for place in places:
        old = earlier.get(place.key)
        kept = old or Place(place.name, order=table.new_id())
        new = table.documents.put(replace(kept, name=place.name, text=place.text or kept.text))
        changes.append(Change.between(old, new))
    if len(table.documents.all(Place)) > MOST:
        raise Refusal("too-many-places", limit=MOST)
    return changes


def read_out(table: Table, subject: int, scene_id: int, avatar: str | None) -> None:
    """In that scene or, with none, where the button is."""
    table.require_gm()
    place = table.documents.get(Place, subject)
    scene = next((each for each in scenes.all_open(table) if each.id == scene_id), None)
    if place is None or (scene_id and scene is None):
        raise Refusal("stale-button")
    there = table.in_channel(scene.channel_id) if scene else table
    narrator = Speaker(table.caller_name, portrait=avatar)
    posting.tell(there, posting.by_reader(there, narrator, place.text))
    waits.hear(there)
