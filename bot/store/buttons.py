"""The buttons that will be taken off their posts: what they live on, and where they stand."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, insert, select, update

from bot.core.stored import Json
from bot.store.models import ControlsRow, TieRow

_FOR_GOOD = 0  # as if before the first entry, so that no undo reaches it


class TiedPost(NamedTuple):
    post_id: int
    channel_id: int | None  # None on a private line


class Carrier(NamedTuple):
    """A message, with all the controls that it was sent with."""

    message_id: int
    channel_id: int
    controls: list[Json]


class Buttons:
    """Of one campaign."""

    def __init__(self, connection: Connection, campaign_id: int) -> None:
        self._connection = connection
        self._own = {"campaign_id": campaign_id}

    def tie(self, post: TiedPost, number: int | None, things: Collection[str]) -> None:
        row = {**self._own, **post._asdict(), "number": number}
        self._connection.execute(insert(TieRow), [row | {"thing": each} for each in things])

    def end(self, things: Collection[str], number: int) -> set[TiedPost]:
        return self._set(number, TieRow.thing.in_(things), TieRow.ended_at.is_(None))

    def end_entries(self, numbers: Collection[int]) -> set[TiedPost]:
        return self._set(_FOR_GOOD, TieRow.number.in_(numbers))

    def revive(self, things: Collection[str], since: int) -> set[TiedPost]:
        """Only what ended from that entry on: an older post stays as it is."""
        return self._set(None, TieRow.thing.in_(things), TieRow.ended_at >= since)

    def still_open(self, post_id: int) -> set[str]:
        query = select(TieRow.thing).filter_by(**self._own, post_id=post_id, ended_at=None)
        return set(self._connection.scalars(query))

    def add_carrier(self, post_id: int, carrier: Carrier) -> None:
        row = {**self._own, **carrier._asdict(), "post_id": post_id}
        self._connection.execute(insert(ControlsRow), row)

    def carriers(self, post_id: int) -> Sequence[Carrier]:
        query = select(ControlsRow.message_id, ControlsRow.channel_id, ControlsRow.controls)
        found = self._connection.execute(query.filter_by(**self._own, post_id=post_id))
        return list(map(Carrier._make, found))

    def _set(self, ended_at: int | None, *wanted: ColumnElement[bool]) -> set[TiedPost]:
        change = update(TieRow).filter_by(**self._own).where(*wanted).values(ended_at=ended_at)
        changed = self._connection.execute(change.returning(TieRow.post_id, TieRow.channel_id))
        return set(map(TiedPost._make, changed))
