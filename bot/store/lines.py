"""Which thread is each person's private line, and who has been let into it."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from bot.store.models import LineRow


class Line(NamedTuple):
    channel_id: int
    members: tuple[int, ...] = ()


class Lines:
    def __init__(self, connection: Connection, campaign_id: int) -> None:
        self._connection = connection
        self._own = {"campaign_id": campaign_id}

    def of(self, user_id: int) -> Line | None:
        query = select(LineRow.channel_id, LineRow.members).filter_by(**self._own, user_id=user_id)
        row = self._connection.execute(query).first()
        return Line(row.channel_id, tuple(row.members)) if row else None

    def set(self, user_id: int, line: Line | None) -> None:
        self._connection.execute(delete(LineRow).filter_by(**self._own, user_id=user_id))
        if line:
            row = {**self._own, "user_id": user_id, **line._asdict()}
            self._connection.execute(insert(LineRow), row)
