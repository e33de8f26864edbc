"""Stores the numbered record of every roll and change, and keeps its indexes."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    null,
    select,
    tuple_,
    update,
)

from bot.core.stored import Json
from bot.store import search
from bot.store.filters import ANY, Filter, QueryShape, Visibility, reader_ids, values_of
from bot.store.models import ENTRIES, EVENTS, MESSAGES, WORDS

_DELETED_AT_A_TIME = 500


class Words(NamedTuple):
    """Holds a searchable text from one of an entry's events."""

    place: int  # of its event in the entry
    kind: str
    text: str


class StoredEntry(NamedTuple):
    """Holds an entry as the database stores it, with its events as JSON."""

    number: int
    interaction_id: int | None
    user_id: int | None
    user_name: str
    channel_id: int
    room_id: int
    made_at: datetime
    events: list[Json]
    undo: list[Json] | None
    undone_by: int | None
    words: Sequence[Words] = ()  # set only when writing


STORED = StoredEntry._fields[:-1]


_COLUMNS = [ENTRIES.c[name] for name in STORED]
_OWN = ENTRIES.c.campaign_id == bindparam("campaign")
# The undo data is left out, since it is most of an entry's size.
_WITHOUT_UNDO = select(*(null() if each.name == "undo" else each for each in _COLUMNS)).where(_OWN)
_NEXT = (
    _WITHOUT_UNDO.where(ENTRIES.c.number > bindparam("after"))
    .order_by(ENTRIES.c.number)
    .limit(bindparam("most"))
)
_UNDOABLE = (
    select(*_COLUMNS)
    .where(_OWN, ENTRIES.c.undo.is_not(None), ENTRIES.c.undone_by.is_(None))
    .where(ENTRIES.c.number >= bindparam("since"), ENTRIES.c.number < bindparam("before"))
    .order_by(ENTRIES.c.number.desc())
    .limit(bindparam("most"))
)
_MARK_UNDONE = update(ENTRIES).where(_OWN, ENTRIES.c.number == bindparam("undone"))
_REWRITE = update(ENTRIES).where(_OWN, ENTRIES.c.number == bindparam("entry"))
_MADE_AT = select(ENTRIES.c.made_at).where(_OWN, ENTRIES.c.number == bindparam("entry"))
_APPEND, _INDEX = insert(ENTRIES), insert(EVENTS)
_ROOM = (
    select(ENTRIES.c.room_id)
    .where(_OWN, ENTRIES.c.channel_id == bindparam("channel"), ENTRIES.c.user_id.is_not(None))
    .limit(1)
)


def _rooms_played_in() -> Select[Any]:
    """Build the query for the rooms in which a user has made entries.

    It skips from room to room along the index, where DISTINCT would scan every entry.
    """
    lowest = select(func.min(ENTRIES.c.room_id).label("id")).where(
        _OWN, ENTRIES.c.user_id == bindparam("user")
    )
    rooms = lowest.cte("rooms", recursive=True)
    following = lowest.where(ENTRIES.c.room_id > rooms.c.id).scalar_subquery()
    rooms = rooms.union_all(select(following).where(rooms.c.id.is_not(None)))
    return select(rooms.c.id).where(rooms.c.id.is_not(None))


_ROOMS = _rooms_played_in()


class Entries:
    """Reads and writes the record of one campaign. Only `undoable` loads the undo data."""

    def __init__(
        self, connection: Connection, campaign_id: int, give_way: Callable[[], None]
    ) -> None:
        self._connection = connection
        self._campaign = {"campaign": campaign_id}
        self.give_way = give_way

    def append(self, *entries: StoredEntry) -> None:
        own = {"campaign_id": self._campaign["campaign"]}
        rows = [own | dict(zip(STORED, each, strict=False)) for each in entries]
        self._connection.execute(_APPEND, rows)
        self._connection.execute(_INDEX, [own | row for each in entries for row in _index(each)])
        self._add_words(*entries)

    def get(self, number: int) -> StoredEntry | None:
        return next(iter(self._read(_WITHOUT_UNDO.where(ENTRIES.c.number == number))), None)

    def latest(
        self, wanted: Filter, sight: Visibility | None, skipped: int, most: int
    ) -> list[StoredEntry]:
        """Return the latest matching entries, oldest first, after skipping the `skipped` newest.

        If `sight` is None, nothing is hidden.
        """
        query = _latest(QueryShape.of(wanted, sight))
        return self._read(query, **values_of(wanted, sight), skipped=skipped, most=most)

    def last_of_each_scene(
        self, wanted: Filter, kinds: Collection[str], sight: Visibility | None
    ) -> list[StoredEntry]:
        """Return each scene's latest matching entry that is of one of those kinds, oldest first.

        Every matching row of the index is read, so the filter should cover few entries.
        """
        query = _last_of_each_scene(QueryShape.of(wanted, sight))
        return self._read(query, **values_of(wanted, sight), kinds=list(kinds))

    def holding(
        self, typed: str, wanted: Filter, sight: Visibility | None, before: int, most: int
    ) -> list[StoredEntry]:
        """Return the latest matching entries that contain every typed word, oldest first.

        The words may be in another event than the one that matches the filter and the sight.
        """
        dialect = self._connection.dialect.name
        words = search.bind_values(dialect, self._campaign["campaign"], typed, before)
        query = _containing_words(QueryShape.of(wanted, sight), dialect)
        return self._read(query, **values_of(wanted, sight), **words, most=most)

    def batches(self, wanted: Filter, size: int) -> Iterator[list[StoredEntry]]:
        """Yield the matching entries in batches, oldest first, letting commands run in between."""
        query = _NEXT if wanted == Filter() else _next(QueryShape.of(wanted, None))
        while batch := self._read(query, **values_of(wanted, None), most=size):
            yield batch
            wanted = replace(wanted, after=batch[-1].number)
            self.give_way()

    def undoable(self, since: int, before: int, most: int) -> list[StoredEntry]:
        """Return the entries in a range of numbers that can still be undone, newest first."""
        return self._read(_UNDOABLE, since=since, before=before, most=most)

    def mark_undone(self, numbers: Collection[int], by: int) -> None:
        rows = [{**self._campaign, "undone": number, "undone_by": by} for number in numbers]
        self._connection.execute(_MARK_UNDONE, rows)

    def rewrite(self, entry: StoredEntry) -> None:
        """Replace the words or the readers of an entry's events, and index it again."""
        campaign_id = self._campaign["campaign"]
        changed = {"entry": entry.number, "events": entry.events}
        self._connection.execute(_REWRITE, self._campaign | changed)
        unindex(self._connection, campaign_id, entry)
        self._connection.execute(_INDEX, [{"campaign_id": campaign_id} | r for r in _index(entry)])
        self._add_words(entry)

    def made_at(self, number: int) -> datetime | None:
        return self._connection.scalar(_MADE_AT, {**self._campaign, "entry": number})

    def room_of(self, channel_id: int) -> int | None:
        """Return the room of a channel's entries, or None if no user has acted there."""
        return self._connection.scalar(_ROOM, {**self._campaign, "channel": channel_id})

    def rooms_of(self, user_id: int) -> list[int]:
        """Return the rooms in which the user has made entries."""
        return list(self._connection.scalars(_ROOMS, {**self._campaign, "user": user_id}))

    def delete_some(self) -> bool:
        """Delete a batch of the record's rows, and return False once none is left."""
        for table in (ENTRIES, EVENTS, MESSAGES, WORDS):
            key = tuple_(*table.primary_key)
            some = select(*table.primary_key).where(table.c.campaign_id == bindparam("campaign"))
            deletion = delete(table).where(key.in_(some.limit(_DELETED_AT_A_TIME).correlate(None)))
            if self._connection.execute(deletion, self._campaign).rowcount:
                return True
        return False

    def _read(self, query: Select[Any], **values: object) -> list[StoredEntry]:
        rows: Sequence[Sequence[Any]] = self._connection.execute(
            query, self._campaign | values
        ).all()
        return [StoredEntry(*row) for row in rows]

    def _add_words(self, *entries: StoredEntry) -> None:
        campaign_id = self._campaign["campaign"]
        rows = (search.row_of(campaign_id, e.number, (w.text for w in e.words)) for e in entries)
        search.add(self._connection, rows)


def unindex(connection: Connection, campaign_id: int, entry: StoredEntry) -> None:
    """Remove an entry from the index of events and from the search index."""
    about = {ANY, *(each for event in entry.events for each in event["about"])}
    rows = delete(EVENTS).filter_by(campaign_id=campaign_id, number=entry.number)
    connection.execute(rows.where(EVENTS.c.character_id.in_(about)))
    search.forget(connection, campaign_id, entry.number)


def latest_entry_time(connection: Connection) -> datetime | None:
    """Return when the newest entry of any campaign was made."""
    return connection.scalar(select(func.max(ENTRIES.c.made_at)))


@cache
def _latest(shape: QueryShape) -> Select[Any]:
    return _first(shape.numbers.order_by(EVENTS.c.number.desc()).offset(bindparam("skipped")))


@cache
def _next(shape: QueryShape) -> Select[Any]:
    return _first(shape.numbers.order_by(EVENTS.c.number))


@cache
def _last_of_each_scene(shape: QueryShape) -> Select[Any]:
    is_of_kind = EVENTS.c.kind.in_(bindparam("kinds", expanding=True))
    later = EVENTS.c.number > bindparam("after")
    last = select(func.max(EVENTS.c.number)).where(*shape.conditions, is_of_kind, later)
    numbers = last.group_by(EVENTS.c.scene_id)
    return _WITHOUT_UNDO.where(ENTRIES.c.number.in_(numbers)).order_by(ENTRIES.c.number)


@cache
def _containing_words(shape: QueryShape, dialect: str) -> Select[Any]:
    numbers = search.matching_numbers(dialect)
    same_entry = EVENTS.c.number == numbers.selected_columns.number
    return _first(numbers.where(exists().where(*shape.conditions, same_entry)))


def _first(numbers: Select[Any]) -> Select[Any]:
    """Build the query for the entries with the first `most` of those numbers, oldest first."""
    few = numbers.limit(bindparam("most"))
    return _WITHOUT_UNDO.where(ENTRIES.c.number.in_(few)).order_by(ENTRIES.c.number)


def _index(entry: StoredEntry) -> list[Json]:
    """Return the entry's rows for the `events` table."""
    rows = {
        (
            character,
            kind,
            event["audience"] == "public",
            event["room"],
            reader,
            event.get("scene", 0),
        )
        for place, event in enumerate(entry.events)
        for kind in {event["kind"], *(each.kind for each in entry.words if each.place == place)}
        for character in (ANY, *event["about"])
        for reader in reader_ids(event["readers"], event.get("witnesses", ())) or (ANY,)
    }
    names = ("character_id", "kind", "is_public", "room_id", "reader_id", "scene_id")
    of_entry = {"number": entry.number, "user_id": entry.user_id or 0}
    return [of_entry | dict(zip(names, row, strict=True)) for row in rows]
