"""The numbered record of every roll and change, and its index."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Select,
    bindparam,
    delete,
    func,
    insert,
    null,
    select,
    tuple_,
    update,
)

from bot.core.stored import Json
from bot.store.models import EntryRow, EventRow, MessageRow

ANY = 0  # in the index, in place of a character or a reader
_ENTRIES_AT_A_TIME = 100
_DELETED_AT_A_TIME = 500


class Entry(NamedTuple):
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


@dataclass(frozen=True)
class Filter:
    """One and the same event must match all of it."""

    character: int = ANY
    kind: str | None = None
    user: int | None = None


@dataclass(frozen=True)
class Sight:
    """Short of everything: what is public in some rooms, and a reader's or witness's secrets."""

    rooms: Collection[int]
    reader: int | None
    witnesses: Collection[int] = ()

    @property
    def bound(self) -> dict[str, list[int]]:
        """The values of `IN_SIGHT`."""
        readers = _reader_ids(filter(None, [self.reader]), self.witnesses)
        return {"rooms": list(self.rooms), "readers": readers}


# `Viewer.may_see`, in SQL.
IN_SIGHT = (
    EventRow.is_public & EventRow.room_id.in_(bindparam("rooms", expanding=True))
) | EventRow.reader_id.in_(bindparam("readers", expanding=True))


_COLUMNS = [EntryRow.__table__.c[name] for name in Entry._fields]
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
    .where(EntryRow.number >= bindparam("since"))
    .order_by(EntryRow.number.desc())
    .limit(bindparam("most"))
)
_MARK_UNDONE = update(EntryRow).where(_OWN, EntryRow.number == bindparam("undone"))
_REWRITE = update(EntryRow).where(_OWN, EntryRow.number == bindparam("entry"))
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
        self._give_way = give_way

    def append(self, *entries: Entry) -> None:
        own = {"campaign_id": self._campaign["campaign"]}
        self._connection.execute(_APPEND, [own | each._asdict() for each in entries])
        self._connection.execute(_INDEX, [own | row for each in entries for row in _index(each)])

    def get(self, number: int) -> Entry | None:
        return next(iter(self._read(_ENTRIES.where(EntryRow.number == number))), None)

    def latest(self, wanted: Filter, sight: Sight | None, skipped: int, most: int) -> list[Entry]:
        """Oldest first. With no sight given, nothing is hidden."""
        query = _matching(
            wanted.kind is not None, wanted.user is not None, sight is not None, latest=True
        )
        limited = sight.bound if sight else {}
        return self._read(query, **vars(wanted), **limited, skipped=skipped, most=most)

    def batches(self, wanted: Filter) -> Iterator[list[Entry]]:
        """Oldest first, giving way to commands in between."""
        query = _matching(wanted.kind is not None, wanted.user is not None, False, latest=False)
        query, after = _NEXT if wanted == Filter() else query, 0
        while batch := self._read(query, **vars(wanted), after=after, most=_ENTRIES_AT_A_TIME):
            yield batch
            after = batch[-1].number
            self._give_way()

    def undoable(self, since: int, most: int) -> list[Entry]:
        """Newest first."""
        return self._read(_UNDOABLE, since=since, most=most)

    def mark_undone(self, numbers: Collection[int], by: int) -> None:
        rows = [{**self._campaign, "undone": number, "undone_by": by} for number in numbers]
        self._connection.execute(_MARK_UNDONE, rows)

    def rewrite(self, number: int, events: list[Json]) -> None:
        """For other words in the same events, so that the index still holds."""
        self._connection.execute(_REWRITE, {**self._campaign, "entry": number, "events": events})

    def room_of(self, channel_id: int) -> int | None:
        """None if nobody has acted there."""
        return self._connection.scalar(_ROOM, {**self._campaign, "channel": channel_id})

    def rooms_of(self, user_id: int) -> list[int]:
        return list(self._connection.scalars(_ROOMS, {**self._campaign, "user": user_id}))

    def delete_some(self) -> bool:
        """False once there is nothing left."""
        for table in (EntryRow, EventRow, MessageRow):
            key = tuple_(*table.__table__.primary_key)
            some = select(*table.__table__.primary_key).where(
                table.campaign_id == bindparam("campaign")
            )
            doomed = delete(table).where(key.in_(some.limit(_DELETED_AT_A_TIME).correlate(None)))
            if self._connection.execute(doomed, self._campaign).rowcount:
                return True
        return False

    def _read(self, query: Select[Any], **values: object) -> list[Entry]:
        return list(
            map(Entry._make, self._connection.execute(query, self._campaign | values).all())
        )


def latest_moment(connection: Connection) -> datetime | None:
    return connection.scalar(select(func.max(EntryRow.made_at)))


@cache
def _matching(by_kind: bool, by_user: bool, by_sight: bool, latest: bool) -> Select[Any]:
    numbers = (
        select(EventRow.number)
        .distinct()
        .where(
            EventRow.campaign_id == bindparam("campaign"),
            EventRow.character_id == bindparam("character"),
        )
    )
    if by_kind:
        numbers = numbers.where(EventRow.kind == bindparam("kind"))
    if by_user:
        numbers = numbers.where(EventRow.user_id == bindparam("user"))
    if by_sight:
        numbers = numbers.where(IN_SIGHT)
    if latest:
        numbers = numbers.order_by(EventRow.number.desc()).offset(bindparam("skipped"))
    else:
        numbers = numbers.where(EventRow.number > bindparam("after")).order_by(EventRow.number)
    return _ENTRIES.where(EntryRow.number.in_(numbers.limit(bindparam("most")))).order_by(
        EntryRow.number
    )


def _reader_ids(users: Iterable[int], witnesses: Iterable[int]) -> list[int]:
    """One column holds both, so a character's id is negative there."""
    return [*users, *(-each for each in witnesses)]


def _index(entry: Entry) -> list[Json]:
    rows = {
        (character, event["kind"], event["audience"] == "public", event["room"], reader)
        for event in entry.events
        for character in (ANY, *event["about"])
        for reader in _reader_ids(event["readers"], event.get("witnesses", ())) or (ANY,)
    }
    names = ("character_id", "kind", "is_public", "room_id", "reader_id")
    of_entry = {"number": entry.number, "user_id": entry.user_id or 0}
    return [of_entry | dict(zip(names, row, strict=True)) for row in rows]
