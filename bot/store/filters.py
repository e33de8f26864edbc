"""Which events are wanted, and which a reader may see, as conditions on the record's index."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import compress
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, select

from bot.store.models import EventRow

ANY = 0  # in the index, in place of a character or a reader


@dataclass(frozen=True)
class Filter:
    """One and the same event must match all of it."""

    character: int = ANY
    kind: str | None = None
    user: int | None = None
    after: int = 0  # an entry's number
    scenes: Collection[int] | None = None  # it happened in one, or else was told to the reader
    is_public: bool | None = None


@dataclass(frozen=True)
class Sight:
    """Short of everything: what is public in some rooms, and a reader's or witness's secrets."""

    rooms: Collection[int]
    reader: int | None
    witnesses: Collection[int] = ()

    @property
    def bound(self) -> dict[str, list[int]]:
        """The values of `IN_SIGHT`."""
        readers = reader_ids(filter(None, [self.reader]), self.witnesses)
        return {"rooms": list(self.rooms), "readers": readers}


_TOLD_TO_READER = EventRow.reader_id.in_(bindparam("readers", expanding=True))
# `Viewer.may_see`, in SQL.
IN_SIGHT = (
    EventRow.is_public & EventRow.room_id.in_(bindparam("rooms", expanding=True))
) | _TOLD_TO_READER


class QueryShape(NamedTuple):
    """What a query filters by. Each is built once."""

    kind: bool
    user: bool
    scenes: bool
    is_public: bool
    sight: bool

    @classmethod
    def of(cls, wanted: Filter, sight: Sight | None) -> "QueryShape":
        given = (wanted.kind, wanted.user, wanted.scenes, wanted.is_public, sight)
        return cls(*(each is not None for each in given))

    @property
    def conditions(self) -> list[ColumnElement[bool]]:
        in_scenes = EventRow.scene_id.in_(bindparam("scenes", expanding=True))
        optional = (
            EventRow.kind == bindparam("kind"),
            EventRow.user_id == bindparam("user"),
            in_scenes | _TOLD_TO_READER if self.sight else in_scenes,
            EventRow.is_public == bindparam("is_public"),
            IN_SIGHT,
        )
        return [
            EventRow.campaign_id == bindparam("campaign"),
            EventRow.character_id == bindparam("character"),
            *compress(optional, self),
        ]

    @property
    def numbers(self) -> Select[Any]:
        later = EventRow.number > bindparam("after")
        return select(EventRow.number).distinct().where(*self.conditions, later)


def values_of(wanted: Filter, sight: Sight | None) -> dict[str, Any]:
    return vars(wanted) | {"scenes": list(wanted.scenes or ())} | (sight.bound if sight else {})


def reader_ids(users: Iterable[int], witnesses: Iterable[int]) -> list[int]:
    """One column holds both, so a character's id is negative there."""
    return [*users, *(-each for each in witnesses)]
