"""The numbered record of every roll and change, and its index."""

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
from bot.store.filters import ANY, Filter, QueryShape, Sight, reader_ids, values_of
from bot.store.models import EntryRow, EventRow, MessageRow, WordsRow

_DELETED_AT_A_TIME = 500


class Words(NamedTuple):
    """Some of the story, as the indexes need it."""

    place: int  # of its event in the entry
    kind: str
    text: str


class StoredEntry(NamedTuple):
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
    words: Sequence[Words] = ()  # only on its way in


STORED = StoredEntry._fields[:-1]


_COLUMNS = [EntryRow.__table__.c[name] for name in STORED]
_OWN = EntryRow.campaign_id == bindparam("campaign")
# What undoes an entry is most of its size.
_ENTRIES = select(*(null() if each.name == "undo" else each for each in _COLUMNS)).where(_OWN)
_NEXT = (
    _ENTRIES.where(EntryRow.number > bindparam("after"))
    .order_by(EntryRow.number)
    .limit(bindparam("most"))
)
_UNDOABLE = (
    select(*_COLUMNS)
    .where(_OWN, EntryRow.undo.is_not(None), EntryRow.undone_by.is_(None))
    .where(EntryRow.number >= bindparam("since"), EntryRow.number < bindparam("before"))
    .order_by(EntryRow.number.desc())
    .limit(bindparam("most"))
)
_MARK_UNDONE = update(EntryRow).where(_OWN, EntryRow.number == bindparam("undone"))
_REWRITE = update(EntryRow).where(_OWN, EntryRow.number == bindparam("entry"))
_MADE_AT = select(EntryRow.made_at).where(_OWN, EntryRow.number == bindparam("entry"))
_APPEND, _INDEX = insert(EntryRow), insert(EventRow)
_ROOM = (
    select(EntryRow.room_id)
    .where(_OWN, EntryRow.channel_id == bindparam("channel"), EntryRow.user_id.is_not(None))
    .limit(1)
)


def _rooms_played_in() -> Select[Any]:
    """It hops from room to room along the index, where DISTINCT would walk every entry."""
    lowest = select(func.min(EntryRow.room_id).label("id")).where(
        _OWN, EntryRow.user_id == bindparam("user")
    )
    rooms = lowest.cte("rooms", recursive=True)
    following = lowest.where(EntryRow.room_id > rooms.c.id).scalar_subquery()
    rooms = rooms.union_all(select(following).where(rooms.c.id.is_not(None)))
    return select(rooms.c.id).where(rooms.c.id.is_not(None))


_ROOMS = _rooms_played_in()


class Entries:
    """The record of one campaign."""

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
        return next(iter(self._read(_ENTRIES.where(EntryRow.number == number))), None)

    def latest(
        self, wanted: Filter, sight: Sight | None, skipped: int, most: int
    ) -> list[StoredEntry]:
        """Oldest first. With no sight given, nothing is hidden."""
        query = _latest(QueryShape.of(wanted, sight))
        return self._read(query, **values_of(wanted, sight), skipped=skipped, most=most)

    def holding(
        self, typed: str, wanted: Filter, sight: Sight | None, before: int, most: int
    ) -> list[StoredEntry]:
        """The latest that have every word, oldest first. The words may be in another event."""
        dialect = self._connection.dialect.name
        words = search.bound(dialect, self._campaign["campaign"], typed, before)
        query = _holding(QueryShape.of(wanted, sight), dialect)
        return self._read(query, **values_of(wanted, sight), **words, most=most)

    def batches(self, wanted: Filter, size: int) -> Iterator[list[StoredEntry]]:
        """Oldest first, giving way to commands in between."""
        query = _NEXT if wanted == Filter() else _next(QueryShape.of(wanted, None))
        while batch := self._read(query, **values_of(wanted, None), most=size):
            yield batch
            wanted = replace(wanted, after=batch[-1].number)
            self.give_way()

    def undoable(self, since: int, before: int, most: int) -> list[StoredEntry]:
        """Newest first."""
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
        """None if nobody has acted there."""
        return self._connection.scalar(_ROOM, {**self._campaign, "channel": channel_id})

    def rooms_of(self, user_id: int) -> list[int]:
        return list(self._connection.scalars(_ROOMS, {**self._campaign, "user": user_id}))

    def delete_some(self) -> bool:
        """False once there is nothing left."""
        for table in (EntryRow, EventRow, MessageRow, WordsRow):
            key = tuple_(*table.__table__.primary_key)
            some = select(*table.__table__.primary_key).where(
                table.campaign_id == bindparam("campaign")
            )
            doomed = delete(table).where(key.in_(some.limit(_DELETED_AT_A_TIME).correlate(None)))
            if self._connection.execute(doomed, self._campaign).rowcount:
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
    about = {ANY, *(each for event in entry.events for each in event["about"])}
    rows = delete(EventRow).filter_by(campaign_id=campaign_id, number=entry.number)
    connection.execute(rows.where(EventRow.character_id.in_(about)))
    search.forget(connection, campaign_id, entry.number)


def latest_moment(connection: Connection) -> datetime | None:
    return connection.scalar(select(func.max(EntryRow.made_at)))


@cache
def _latest(shape: QueryShape) -> Select[Any]:
    return _first(shape.numbers.order_by(EventRow.number.desc()).offset(bindparam("skipped")))


@cache
def _next(shape: QueryShape) -> Select[Any]:
    return _first(shape.numbers.order_by(EventRow.number))


@cache
def _holding(shape: QueryShape, dialect: str) -> Select[Any]:
    numbers = search.numbers_holding(dialect)
    same_entry = EventRow.number == numbers.selected_columns.number
    return _first(numbers.where(exists().where(*shape.conditions, same_entry)))


def _first(numbers: Select[Any]) -> Select[Any]:
    few = numbers.limit(bindparam("most"))
    return _ENTRIES.where(EntryRow.number.in_(few)).order_by(EntryRow.number)


def _index(entry: StoredEntry) -> list[Json]:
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
