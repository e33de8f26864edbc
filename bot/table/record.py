"""Reads and amends a campaign's record, and converts its entries to and from their stored form."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from bot.core.stored import Json, dump, load
from bot.rules.events import Event
from bot.store.filters import Filter as Filter
from bot.store.filters import Visibility
from bot.store.record import Entries, StoredEntry, Words
from bot.table.audiences import AddressedEvent, Audience, Viewer
from bot.table.caller import Caller
from bot.table.excerpts import Genre, excerpts_of

_ENTRIES_AT_A_TIME = 100
_UNDOABLE_AT_A_TIME = 3
_AUDIENCES = {each.value: each for each in Audience}  # quicker than calling the enum


class LogEntry(NamedTuple):
    """One numbered entry in the record: who acted, when and where, and the resulting events."""

    number: int
    made_at: datetime
    user_id: int | None  # None for the clock
    user_name: str
    channel_id: int
    room_id: int
    events: tuple[AddressedEvent, ...]
    undo: list[Json] | None = None  # only `Record.undoable` loads it
    undone_by: int | None = None

    def as_seen_by(self, viewer: Viewer) -> "LogEntry":
        """Return the entry with only the events that the viewer may read.

        Once an entry is undone, its story text is shown only to the GM.
        """
        if viewer.sees_everything:
            return self
        seen = filter(viewer.may_see, self.events)
        return self._replace(events=tuple(t for t in seen if not self._is_taken_back(t.event)))

    @property
    def has_undoable_text(self) -> bool:
        """Return whether undoing the entry would withdraw story text or files from the players."""
        return any(each.event.undoable and excerpts_of(each.event) for each in self.events)

    def _is_taken_back(self, event: Event) -> bool:
        return bool(self.undone_by and event.undoable and excerpts_of(event))


class Record:
    """A campaign's numbered log of rolls, changes and posts, as use cases query it."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        # The entries whose posts this commit must mark as undone, or must strip of their words.
        self.newly_undone: list[int] = []
        self.newly_withdrawn: list[int] = []

    def get(self, number: int) -> LogEntry | None:
        """Return the entry with that number, secrets included, or None."""
        entry = self._entries.get(number)
        return _from_stored(entry) if entry else None

    def latest(self, viewer: Viewer, wanted: Filter, skipped: int, most: int) -> list[LogEntry]:
        """Return up to `most` of the latest matching entries, leaving out the newest `skipped`.

        They come oldest first, each with only the events that the viewer may see.
        """
        found = self._entries.latest(wanted, visibility_filter(viewer), skipped, most)
        return [_from_stored(each).as_seen_by(viewer) for each in found]

    def last_of_each_scene(
        self, viewer: Viewer, wanted: Filter, kinds: Collection[str]
    ) -> list[LogEntry]:
        """Return the latest matching entry of those kinds in each scene, and outside the scenes.

        They are ordered and filtered for the viewer as in `latest`.
        """
        found = self._entries.last_of_each_scene(wanted, kinds, visibility_filter(viewer))
        return [_from_stored(each).as_seen_by(viewer) for each in found]

    def quoted(
        self, viewer: Viewer, genres: Iterable[Genre], after: int = 0, *, most: int
    ) -> list[LogEntry]:
        """Return the latest entries that hold excerpts of those genres, undone or not.

        They are ordered and filtered for the viewer as in `latest`.
        """
        filters = (Filter(kind=genre, after=after) for genre in genres)
        found = {p.number: p for each in filters for p in self.latest(viewer, each, 0, most)}
        return [found[number] for number in sorted(found)[-most:]]

    def holding(
        self, viewer: Viewer, typed: str, wanted: Filter, before: int, at_a_time: int
    ) -> Iterator[LogEntry]:
        """Yield the entries that contain all of the typed words, newest first.

        The index covers whole entries, so the words may be in an event that the viewer is not
        shown.
        """
        while found := self._entries.holding(
            typed, wanted, visibility_filter(viewer), before, at_a_time
        ):
            yield from (_from_stored(each).as_seen_by(viewer) for each in reversed(found))
            before = found[0].number

    def last_before(self, moment: datetime, last_number: int) -> int:
        """Return the number of the last entry made before that moment, or 0 if there is none."""
        numbers = range(1, last_number + 1)
        return bisect_left(numbers, moment, key=lambda n: self._entries.made_at(n) or moment)

    def stream(self, wanted: Filter) -> Iterator[LogEntry]:
        """Yield every matching entry, oldest first and with its secrets.

        This may take long, so use it under `Referee.read_long`.
        """
        return chain.from_iterable(self.batches(wanted, _ENTRIES_AT_A_TIME))

    def batches(self, wanted: Filter, size: int) -> Iterator[list[LogEntry]]:
        """Yield the same entries as `stream`, in lists of up to `size`."""
        return (list(map(_from_stored, batch)) for batch in self._entries.batches(wanted, size))

    def give_way(self) -> None:
        """Let any waiting command run, as `stream` does between its batches."""
        self._entries.give_way()

    def undoable(self, since: int, before: int) -> Iterator[LogEntry]:
        """Yield the entries that can still be undone, newest first."""
        while found := self._entries.undoable(since, before, _UNDOABLE_AT_A_TIME):
            yield from map(_from_stored, found)
            before = found[-1].number

    def mark_undone(self, numbers: Collection[int], by: int) -> None:
        """Mark entries as undone by the entry numbered `by`, and have their posts updated."""
        self._entries.mark_undone(numbers, by)
        self.newly_undone += numbers

    def reword(self, entry: LogEntry) -> None:
        """Overwrite a stored entry's events, to change their words or who may read them.

        Nothing else about the entry is changed.
        """
        self._entries.rewrite(to_stored_entry(entry))

    def room_of(self, channel_id: int) -> int:
        """Return a channel's room: the channel whose readers can read it, as a thread's parent.

        The answer comes from an entry that someone made there. With no such entry, it is the
        channel itself.
        """
        return self._entries.room_of(channel_id) or channel_id

    def rooms_known_to(self, caller: Caller) -> frozenset[int]:
        """Return the room that the caller is in, and those in which they have made an entry."""
        return frozenset((caller.room_id, *self._entries.rooms_of(caller.user_id or 0)))

    def name_of(self, user_id: int) -> str | None:
        """Return the name under which the user last made an entry, or None if they made none."""
        found = self._entries.latest(Filter(user=user_id), None, skipped=0, most=1)
        return found[0].user_name if found else None


def visibility_filter(viewer: Viewer) -> Visibility | None:
    """Convert a viewer into the store's visibility filter, or None if they see everything."""
    if viewer.sees_everything:
        return None
    return Visibility(viewer.rooms, viewer.user_id, viewer.characters)


def to_stored_entry(entry: LogEntry, interaction_id: int | None = None) -> StoredEntry:
    """Convert an entry into its stored form, with the words for the search index."""
    events = [
        {
            "event": dump(each.event),
            "audience": each.audience,
            "channel": each.channel_id,
            "readers": each.readers,
            "kind": each.event.logged_as or "",
            "about": each.about or (),
            "room": each.room_id,
            **({"witnesses": each.witnesses} if each.witnesses else {}),
            **({"scene": each.scene} if each.scene else {}),
        }
        for each in entry.events
    ]
    return StoredEntry(
        entry.number,
        interaction_id,
        entry.user_id,
        entry.user_name,
        entry.channel_id,
        entry.room_id,
        entry.made_at,
        events,
        entry.undo,
        entry.undone_by,
        _words(each.event for each in entry.events),
    )


def with_search_words(entry: StoredEntry) -> StoredEntry:
    """Return a stored entry with its search words rebuilt, so that it can be written back."""
    return entry._replace(words=_words(load(each["event"], Event) for each in entry.events))


def _words(events: Iterable[Event]) -> list[Words]:
    return [
        Words(place, excerpt.genre.value, excerpt.searched)
        for place, event in enumerate(events)
        for excerpt in excerpts_of(event)
    ]


def _from_stored(entry: StoredEntry) -> LogEntry:
    number, _, user_id, user_name, channel_id, room_id, made_at, events, undo, undone_by, _ = entry
    parsed = tuple(map(_addressed, events))
    return LogEntry(
        number, made_at, user_id, user_name, channel_id, room_id, parsed, undo, undone_by
    )


def _addressed(stored: Json) -> AddressedEvent:
    return AddressedEvent(
        load(stored["event"], Event),
        _AUDIENCES[stored["audience"]],
        stored["channel"],
        tuple(stored["readers"]),
        tuple(stored["about"]),
        stored["room"],
        tuple(stored.get("witnesses", ())),
        stored.get("scene", 0),
    )
