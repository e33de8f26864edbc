"""Which chapter of the book each entry belongs to."""

from dataclasses import dataclass, replace

from bot.features.timeline.game_time import SceneBegan
from bot.rules.events import Kind
from bot.table import scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.record import Passage
from bot.table.scenes import NO_SCENE
from bot.table.table import Table


@dataclass(frozen=True)
class Chapter:
    order: int  # in which they began, from 1
    place: str = ""  # the name of a scene with a thread
    number: int = 1  # among those of its place
    title: str = ""
    is_private: bool = False
    is_interlude: bool = False  # the story outside scenes, taken up again after one has opened


class Chapters:
    """It must be shown the entries in order, and only as the reader may see them."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._current = {NO_SCENE: Chapter(1)}  # of each scene
        self._count = 1

    def of(self, passage: Passage) -> Chapter:
        told = self._leading(passage.told) if passage.told[1:] else passage.told[0]
        if told.scene not in self._current and told.audience is Audience.PUBLIC:
            self._open(told.scene)
        scene_id = told.scene if told.scene in self._current else NO_SCENE
        chapter = self._current[scene_id]
        if isinstance(began := passage.told[0].event, SceneBegan) and not passage.undone_by:
            following = replace(chapter, number=began.number, title=began.title, is_interlude=False)
            return self._begin(scene_id, following)
        if scene_id == NO_SCENE and chapter.order < self._count and _is_story(told):
            return self._begin(scene_id, replace(chapter, is_interlude=True))
        return chapter

    def _leading(self, told: tuple[AddressedEvent, ...]) -> AddressedEvent:
        """A secret is stamped with the scene that it was sent from, which may be one too."""
        known = [t for t in told if t.scene in self._current or t.audience is Audience.PUBLIC]
        return next((each for each in known if each.scene), (known or told)[0])

    def _open(self, scene_id: int) -> None:
        if scene := scenes.by_ids(self._table, [scene_id]).get(scene_id):
            self._begin(scene_id, Chapter(0, scene.name, is_private=scene.private))

    def _begin(self, scene_id: int, chapter: Chapter) -> Chapter:
        self._count += 1
        self._current[scene_id] = replace(chapter, order=self._count)
        return self._current[scene_id]


def _is_story(told: AddressedEvent) -> bool:
    return told.audience is Audience.PUBLIC and told.event.logged_as is Kind.POSTS
