"""A campaign's record, as use cases read it."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from bot.core.stored import Json, dump, load
from bot.rules.events import Event
from bot.store.filters import Filter as Filter
from bot.store.filters import Sight
from bot.store.record import Entries, StoredEntry, Words
from bot.table.audiences import AddressedEvent, Audience, Viewer
from bot.table.caller import Caller
from bot.table.excerpts import Genre, excerpts_of

_ENTRIES_AT_A_TIME = 100
_UNDOABLE_AT_A_TIME = 3
_AUDIENCES = {each.value: each for each in Audience}  # quicker than calling the enum


class LogEntry(NamedTuple):
    """One numbered entry."""

    number: int
    made_at: datetime
    user_id: int | None  # None for the clock
    user_name: str
    channel_id: int
    room_id: int
    events: tuple[AddressedEvent, ...]
    undo: list[Json] | None = None  # read only by `Record.undoable`
    undone_by: int | None = None

    def as_seen_by(self, viewer: Viewer) -> "LogEntry":
        """Return it with only what the viewer may read. Words that were undone are the GM's."""
        if viewer.sees_everything:
            return self
        seen = filter(viewer.may_see, self.events)
        return self._replace(events=tuple(t for t in seen if not self._is_taken_back(t.event)))

    @property
    def has_words_to_take_back(self) -> bool:
        return any(each.event.undoable and excerpts_of(each.event) for each in self.events)

    def _is_taken_back(self, event: Event) -> bool:
        return bool(self.undone_by and event.undoable and excerpts_of(event))


class Record:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        # The entries of this transaction whose posts must be marked, or must lose their words.
        self.newly_undone: list[int] = []
        self.newly_withdrawn: list[int] = []

    def get(self, number: int) -> LogEntry | None:
        entry = self._entries.get(number)
        return _passage(entry) if entry else None

    def latest(self, viewer: Viewer, wanted: Filter, skipped: int, most: int) -> list[LogEntry]:
        """Oldest first, and of each only what the viewer may see."""
        found = self._entries.latest(wanted, sight_of(viewer), skipped, most)
        return [_passage(each).as_seen_by(viewer) for each in found]

    def quoted(
        self, viewer: Viewer, genres: Iterable[Genre], after: int = 0, *, most: int
    ) -> list[LogEntry]:
        """The latest that hold excerpts of those genres, as `latest` gives them, undone or not."""
        filters = (Filter(kind=genre, after=after) for genre in genres)
        found = {p.number: p for each in filters for p in self.latest(viewer, each, 0, most)}
        return [found[number] for number in sorted(found)[-most:]]

    def holding(
        self, viewer: Viewer, typed: str, wanted: Filter, before: int, at_a_time: int
    ) -> Iterator[LogEntry]:
        """Newest first, those with all of the words. They may be in a part that is left out."""
        while found := self._entries.holding(typed, wanted, sight_of(viewer), before, at_a_time):
            yield from (_passage(each).as_seen_by(viewer) for each in reversed(found))
            before = found[0].number

    def last_before(self, moment: datetime, last_number: int) -> int:
        """The number of the last entry made by then; 0 if there is none."""
        numbers = range(1, last_number + 1)
        return bisect_left(numbers, moment, key=lambda n: self._entries.made_at(n) or moment)

    def stream(self, wanted: Filter) -> Iterator[LogEntry]:
        """Oldest first, secrets and all. It may be long, so it is for `Referee.read_long`."""
        return chain.from_iterable(self.batches(wanted, _ENTRIES_AT_A_TIME))

    def batches(self, wanted: Filter, size: int) -> Iterator[list[LogEntry]]:
        """The same stream, as it is read."""
        return (list(map(_passage, batch)) for batch in self._entries.batches(wanted, size))

    def give_way(self) -> None:
        """To any command that waits, as a stream does between its batches."""
        self._entries.give_way()

    def undoable(self, since: int, before: int) -> Iterator[LogEntry]:
        """Yield the entries that can still be undone, newest first."""
        while found := self._entries.undoable(since, before, _UNDOABLE_AT_A_TIME):
            yield from map(_passage, found)
            before = found[-1].number

    def mark_undone(self, numbers: Collection[int], by: int) -> None:
        self._entries.mark_undone(numbers, by)
        self.newly_undone += numbers

    def reword(self, entry: LogEntry) -> None:
        """Store the one change that an entry allows: its words, or who may read them."""
        self._entries.rewrite(entry_of(entry))

    def room_of(self, channel_id: int) -> int:
        """The channel whose readers can read that one, as it was when someone acted there."""
        return self._entries.room_of(channel_id) or channel_id

    def rooms_known_to(self, caller: Caller) -> frozenset[int]:
        """The one that they ask in, and those that they have played in."""
        return frozenset((caller.room_id, *self._entries.rooms_of(caller.user_id or 0)))

    def name_of(self, user_id: int) -> str | None:
        """The latest by which they acted."""
        found = self._entries.latest(Filter(user=user_id), None, skipped=0, most=1)
        return found[0].user_name if found else None


def sight_of(viewer: Viewer) -> Sight | None:
    if viewer.sees_everything:
        return None
    return Sight(viewer.rooms, viewer.user_id, viewer.characters)


def entry_of(entry: LogEntry, interaction_id: int | None = None) -> StoredEntry:
    events = [
        {
            "event": dump(told.event),
            "audience": told.audience,
            "channel": told.channel_id,
            "readers": told.readers,
            "kind": told.event.logged_as or "",
            "about": told.about or (),
            "room": told.room_id,
            **({"witnesses": told.witnesses} if told.witnesses else {}),
            **({"scene": told.scene} if told.scene else {}),
        }
        for told in entry.events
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
        _words(told.event for told in entry.events),
    )


def with_words(entry: StoredEntry) -> StoredEntry:
    """For one that is read from the store and put back."""
    return entry._replace(words=_words(load(each["event"], Event) for each in entry.events))


def _words(events: Iterable[Event]) -> list[Words]:
    return [
        Words(place, excerpt.genre.value, excerpt.searched)
        for place, event in enumerate(events)
        for excerpt in excerpts_of(event)
    ]


def _passage(entry: StoredEntry) -> LogEntry:
    number, _, user_id, user_name, channel_id, room_id, made_at, events, undo, undone_by, _ = entry
    told = tuple(map(_addressed, events))
    return LogEntry(number, made_at, user_id, user_name, channel_id, room_id, told, undo, undone_by)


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
