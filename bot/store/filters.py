"""Builds the SQL conditions that choose events from the record's index, and hide secret ones."""

from collections.abc import Collection, Iterable
from itertools import compress
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, select

from bot.core.value import Value
from bot.store.models import EVENTS

ANY = 0  # in the index, in place of a character or a reader


class Filter(Value):
    """Says which entries are wanted. A single event of the entry must match every field."""

    character: int = ANY
    kind: str | None = None
    user: int | None = None
    after: int = 0  # an entry's number
    scenes: Collection[int] | None = None  # it happened in one, or is addressed to the reader
    is_public: bool | None = None
    until: int | None = None  # the number of the first entry that is too late


class Visibility(Value):
    """Limits a reader to the public events of some rooms, and the secrets that they may read.

    Those are the secrets that name the user as a reader, or one of the characters as a witness.
    """

    rooms: Collection[int]
    reader: int | None
    witnesses: Collection[int] = ()

    @property
    def bound(self) -> dict[str, list[int]]:
        """Return the values for the bind parameters of `IS_VISIBLE`."""
        readers = reader_ids(filter(None, [self.reader]), self.witnesses)
        return {"rooms": list(self.rooms), "readers": readers}


_ADDRESSED_TO_READER = EVENTS.c.reader_id.in_(bindparam("readers", expanding=True))
# `Viewer.may_see`, in SQL.
IS_VISIBLE = (
    EVENTS.c.is_public & EVENTS.c.room_id.in_(bindparam("rooms", expanding=True))
) | _ADDRESSED_TO_READER


class QueryShape(NamedTuple):
    """Says which filters a query uses, so that the query for each combination is built once."""

    kind: bool
    user: bool
    scenes: bool
    is_public: bool
    until: bool
    sight: bool

    @classmethod
    def of(cls, wanted: Filter, sight: Visibility | None) -> "QueryShape":
        given = (wanted.kind, wanted.user, wanted.scenes, wanted.is_public, wanted.until, sight)
        return cls(*(each is not None for each in given))

    @property
    def conditions(self) -> list[ColumnElement[bool]]:
        in_scenes = EVENTS.c.scene_id.in_(bindparam("scenes", expanding=True))
        optional = (
            EVENTS.c.kind == bindparam("kind"),
            EVENTS.c.user_id == bindparam("user"),
            in_scenes | _ADDRESSED_TO_READER if self.sight else in_scenes,
            EVENTS.c.is_public == bindparam("is_public"),
            EVENTS.c.number < bindparam("until"),
            IS_VISIBLE,
        )
        return [
            EVENTS.c.campaign_id == bindparam("campaign"),
            EVENTS.c.character_id == bindparam("character"),
            *compress(optional, self),
        ]

    @property
    def numbers(self) -> Select[Any]:
        """Return a query for the numbers of the entries that have a matching event."""
        later = EVENTS.c.number > bindparam("after")
        return select(EVENTS.c.number).distinct().where(*self.conditions, later)


def values_of(wanted: Filter, sight: Visibility | None) -> dict[str, Any]:
    """Return the values for the bind parameters of a `QueryShape`'s queries."""
    return vars(wanted) | {"scenes": list(wanted.scenes or ())} | (sight.bound if sight else {})


def reader_ids(users: Iterable[int], witnesses: Iterable[int]) -> list[int]:
    """Return the index's `reader_id` values for those users and witnessing characters.

    One column holds both, so a character's id is negative there.
    """
    return [*users, *(-each for each in witnesses)]
