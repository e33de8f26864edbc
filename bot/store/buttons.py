"""Stores the buttons that will be removed later: what they are tied to, and their messages."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, insert, select, update

from bot.core.stored import Json
from bot.store.models import CONTROLS, TIES

_PERMANENTLY = 0  # as if before the first entry, so that no undo reaches it


class TiedPost(NamedTuple):
    """Identifies a post whose buttons are tied to something that can end."""

    post_id: int
    channel_id: int | None  # None on a private line


class MessageControls(NamedTuple):
    """Holds a message's ids, and all the controls that it was sent with."""

    message_id: int
    channel_id: int
    controls: list[Json]


class Buttons:
    """Reads and writes the button ties of one campaign."""

    def __init__(self, connection: Connection, campaign_id: int) -> None:
        self._connection = connection
        self._own = {"campaign_id": campaign_id}

    def tie(self, post: TiedPost, number: int | None, keys: Collection[str]) -> None:
        """Record that a post's buttons are tied to those keys. `number` is the post's entry."""
        row = {**self._own, **post._asdict(), "number": number}
        self._connection.execute(insert(TIES), [row | {"thing": each} for each in keys])

    def end(self, keys: Collection[str], number: int) -> set[TiedPost]:
        """End the open ties to those keys at entry `number`, and return their posts."""
        return self._set_ended_at(number, TIES.c.thing.in_(keys), TIES.c.ended_at.is_(None))

    def end_entries(self, numbers: Collection[int]) -> set[TiedPost]:
        """End the ties of those entries' posts permanently, and return the posts."""
        return self._set_ended_at(_PERMANENTLY, TIES.c.number.in_(numbers))

    def revive(self, keys: Collection[str], since: int) -> set[TiedPost]:
        """Reopen the ties to those keys that ended at or after entry `since`; return their posts.

        A tie that ended earlier stays ended.
        """
        return self._set_ended_at(None, TIES.c.thing.in_(keys), TIES.c.ended_at >= since)

    def still_open(self, post_id: int) -> set[str]:
        """Return the keys of the post's ties that have not ended."""
        query = select(TIES.c.thing).filter_by(**self._own, post_id=post_id, ended_at=None)
        return set(self._connection.scalars(query))

    def add_message(self, post_id: int, carrier: MessageControls) -> None:
        """Record a message that was sent for the post, with its controls."""
        row = {**self._own, **carrier._asdict(), "post_id": post_id}
        self._connection.execute(insert(CONTROLS), row)

    def carriers(self, post_id: int) -> Sequence[MessageControls]:
        """Return the messages that were sent for the post, with their controls."""
        query = select(CONTROLS.c.message_id, CONTROLS.c.channel_id, CONTROLS.c.controls)
        found = self._connection.execute(query.filter_by(**self._own, post_id=post_id))
        return list(map(MessageControls._make, found))

    def _set_ended_at(self, ended_at: int | None, *wanted: ColumnElement[bool]) -> set[TiedPost]:
        """Set when the matching ties ended, and return their posts."""
        change = update(TIES).filter_by(**self._own).where(*wanted).values(ended_at=ended_at)
        changed = self._connection.execute(change.returning(TIES.c.post_id, TIES.c.channel_id))
        return set(map(TiedPost._make, changed))
