"""Stores named sets of Discord ids in the `facts` table, each under its own key prefix."""

from datetime import datetime

from sqlalchemy import Connection, delete, insert, select

from bot.store.models import FACTS


class StoredIdSet:
    """Keeps a set of Discord ids, each with the time at which it was added."""

    def __init__(self, connection: Connection, name: str) -> None:
        self._connection = connection
        self._prefix = f"{name}:"

    def entered(self) -> dict[int, datetime]:
        """Return each id in the set, with the time at which it was added."""
        query = select(FACTS.c.key, FACTS.c.value).where(FACTS.c.key.startswith(self._prefix))
        return {
            int(key.removeprefix(self._prefix)): datetime.fromisoformat(value)
            for key, value in self._connection.execute(query)
        }

    def holds(self, discord_id: int) -> bool:
        query = select(FACTS.c.key).filter_by(key=f"{self._prefix}{discord_id}")
        return self._connection.scalar(query) is not None

    def enter(self, discord_id: int, now: datetime) -> None:
        """Add an id to the set, or update its time."""
        self.strike(discord_id)
        row = {"key": f"{self._prefix}{discord_id}", "value": now.isoformat()}
        self._connection.execute(insert(FACTS), row)

    def strike(self, discord_id: int) -> None:
        """Remove an id from the set, if it is there."""
        self._connection.execute(delete(FACTS).filter_by(key=f"{self._prefix}{discord_id}"))
