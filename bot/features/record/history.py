"""Builds the views of the record: log pages, transcripts, charts and an entry's secrets.

Each holds only what its reader may see.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import cache
from zoneinfo import ZoneInfo

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.characters.parts import Sheets
from bot.features.characters.reporting import SheetChanged
from bot.features.record.story import is_transition, told
from bot.features.record.undoing import Undone
from bot.features.timeline.game_time import SceneBegan
from bot.locales.catalogue import Language
from bot.rules.events import Kind
from bot.table import roster, scenes, sight
from bot.table.audiences import AddressedEvent, Audience
from bot.table.record import Filter, LogEntry
from bot.table.scenes import NO_SCENE
from bot.table.secrecy import without_veiled_copies
from bot.table.state import Character
from bot.table.table import Table


class Chapter(Value):
    """A section of a transcript, which covers one scene or one numbered part of it."""

    order: int  # its position among all the chapters, from 1
    place: str = ""  # the name of a scene with a thread
    number: int = 1  # among those of its place
    title: str = ""
    is_private: bool = False
    is_interlude: bool = False  # the story outside scenes, taken up again after one has opened


class Chapters:
    """Assigns the entries of a transcript to chapters.

    It must be given the entries in order, and only as the reader may see them.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._current = {NO_SCENE: Chapter(1)}  # of each scene
        self._count = 1

    def of(self, entry: LogEntry, is_story: bool = False) -> Chapter:
        """Return the entry's chapter, beginning a new one if the entry calls for it.

        Outside the scenes, a public post begins an interlude, and so does whatever `is_story`.
        """
        leading = self._leading(entry.events) if entry.events[1:] else entry.events[0]
        if leading.scene not in self._current and leading.audience is Audience.PUBLIC:
            self._open(leading.scene)
        scene_id = leading.scene if leading.scene in self._current else NO_SCENE
        chapter = self._current[scene_id]
        if isinstance(began := entry.events[0].event, SceneBegan) and not entry.undone_by:
            following = replace(chapter, number=began.number, title=began.title, is_interlude=False)
            return self._begin(scene_id, following)
        is_left_behind = scene_id == NO_SCENE and chapter.order < self._count
        if is_left_behind and (is_story or _is_public_post(leading)):
            return self._begin(scene_id, replace(chapter, is_interlude=True))
        return chapter

    def _leading(self, events: tuple[AddressedEvent, ...]) -> AddressedEvent:
        """Return the event whose scene decides the entry's chapter.

        A secret carries the scene that it was sent from, which may itself be secret. So public
        events, and those of scenes already met, are preferred.
        """
        known = [t for t in events if t.scene in self._current or t.audience is Audience.PUBLIC]
        return next((each for each in known if each.scene), (known or events)[0])

    def _open(self, scene_id: int) -> None:
        if scene := scenes.by_ids(self._table, [scene_id]).get(scene_id):
            self._begin(scene_id, Chapter(0, scene.name, is_private=scene.private))

    def _begin(self, scene_id: int, chapter: Chapter) -> Chapter:
        self._count += 1
        self._current[scene_id] = replace(chapter, order=self._count)
        return self._current[scene_id]


def _is_public_post(addressed: AddressedEvent) -> bool:
    return addressed.audience is Audience.PUBLIC and addressed.event.logged_as is Kind.POSTS


PAGE = 10
_WRITTEN_AT_A_TIME = 250  # entries of a transcript; more would keep commands waiting


class LogQuery(Value):
    """The filters and the page number of a `/log` request. A 0 or None filters nothing."""

    character: int = 0
    user: int = 0
    kind: Kind | None = None
    page: int = 1


class LogPage(Value):
    campaign_id: int
    search: LogQuery
    entries: tuple[LogEntry, ...]
    has_older: bool


class Edition(StrEnum):
    """Whose secrets a transcript includes."""

    PUBLIC = "public"
    OWN = "own"  # with one player's secrets
    WHOLE = "whole"  # with everyone's


class TranscriptSource(Value):
    """The source of a transcript: the campaign's details, and its entries with their chapters.

    The entries are read lazily, so it is valid only during its table's transaction.
    """

    name: str
    language: Language
    family: str
    zone: ZoneInfo
    edition: Edition
    is_story: bool  # the story alone, as a book to read
    name_of: Callable[[int], str | None]
    content_of: Callable[[str], bytes | None]  # a file, by its digest
    batches: Iterator[list[tuple[Chapter, LogEntry]]]


class Chart(Value):
    """The history of one character's charted figures, such as sanity and stability."""

    who: str
    lines: dict[Wording, list[tuple[int, int]]]  # for each figure, its value from each entry on
    last_number: int


def log_page(table: Table, search: LogQuery, name: str | None = None) -> LogPage:
    """Return one page of the entries that match the search and that the caller may see."""
    if name is not None:
        search = replace(search, character=id_to_filter_by(table, roster.named(table, name, True)))
    elif search.character:
        roster.by_id(table, search.character)
    wanted = Filter(search.character, search.kind, search.user or None)
    viewer = sight.of_caller(table)
    skipped = min((search.page - 1) * PAGE, table.campaign.last_number)
    found = table.record.latest(viewer, wanted, skipped, PAGE + 1)
    return LogPage(table.campaign.id, search, tuple(found[-PAGE:]), len(found) > PAGE)


def transcript_source(table: Table, secrets: bool | None, is_story: bool) -> TranscriptSource:
    """Return the source of the caller's transcript.

    A transcript is made to be passed on, so by default only a GM's includes secrets.
    """
    has_secrets, settings = table.is_gm if secrets is None else secrets, table.settings
    edition = (Edition.WHOLE if table.is_gm else Edition.OWN) if has_secrets else Edition.PUBLIC
    viewer = sight.of_caller(table) if has_secrets else sight.public_viewer(table)
    chapters, numbered = Chapters(table), dict[int, Chapter]()

    def in_chapters(batch: list[LogEntry]) -> list[tuple[Chapter, LogEntry]]:
        seen = (entry.as_seen_by(viewer) for entry in batch)
        if is_story:
            return list(in_story(entry for entry in seen if entry.events))
        return [(chapters.of(entry), entry) for entry in seen if entry.events]

    def in_story(seen: Iterator[LogEntry]) -> Iterator[tuple[Chapter, LogEntry]]:
        """Yield what the story tells, counting only the chapters in which it tells something."""
        for entry in seen:
            events = told(entry)
            if numbered and is_transition(events):  # it ends the last chapter, and begins none
                yield next(reversed(numbered.values())), entry._replace(events=events)
                continue
            chapter = chapters.of(entry, bool(events))
            if events:
                if chapter.order not in numbered:
                    numbered[chapter.order] = replace(chapter, order=len(numbered) + 1)
                yield numbered[chapter.order], entry._replace(events=events)

    return TranscriptSource(
        settings.name,
        settings.language,
        table.mode.family,
        ZoneInfo(settings.timezone),
        edition,
        is_story,
        cache(table.record.name_of),
        table.files.content,
        map(in_chapters, table.record.batches(Filter(), _WRITTEN_AT_A_TIME)),
    )


def chart(table: Table, name: str | None) -> Chart:
    """Collect how a character's charted figures have changed, leaving out what was undone."""
    character = roster.viewable_character(table, name)
    keys = tuple(map(character.sheet.key_of, table.mode.part(Sheets).charted))
    charted = {character.sheet.label(key): key for key in keys}
    lines: dict[str, list[tuple[int, int]]] = {key: [] for key in keys}
    for entry in table.record.stream(Filter(character.id, Kind.CHANGES)):
        events = [each.event for each in entry.events]
        if entry.undone_by or isinstance(events[0], Undone):
            continue
        changes = (e for e in events if isinstance(e, SheetChanged) and e.character == character.id)
        for shift in (
            shift for change in changes if not change.is_veiled for shift in change.shifts
        ):
            if shift.stat in charted:
                line = lines[charted[shift.stat]]
                line += [] if line else [(0, (shift.before or shift.after).value)]
                line.append((entry.number, shift.after.value))
    figures = character.sheet.figures()
    drawn = {
        label: lines[key] or [(0, figures[key].value)]
        for label, key in charted.items()
        if key in figures
    }
    if not drawn:
        character.sheet.need(keys[0])
    return Chart(character.name, drawn, table.campaign.last_number)


def secrets_of(table: Table, number: int) -> list[AddressedEvent]:
    """Return an entry's secret events that the caller may see, or refuse if there are none."""
    entry = table.record.get(number)
    if entry is None:
        raise Refusal("stale-button")
    viewer = sight.of_caller(table)
    if shown := viewer.secrets_among(without_veiled_copies([*entry.as_seen_by(viewer).events])):
        return shown
    is_private = any(each.audience is Audience.PRIVATE for each in entry.events)
    raise Refusal("not-for-you" if is_private else "gm-only")


def id_to_filter_by(table: Table, character: Character) -> int:
    """Return the character id by which to filter the record for this character.

    For a GM, a copy with its original's name stands for the NPC itself. A player gets only the
    copy, as they may not know where else they met the NPC.
    """
    original = table.documents.get(Character, character.original_id) if table.is_gm else None
    return original.id if original and original.name == character.name else character.id
