"""Lists that the installation keeps among its facts, each under a prefix of its own."""

from datetime import datetime

from sqlalchemy import Connection, delete, insert, select

from bot.store.models import FactRow


class Register:
    """Discord ids, each with the moment at which it was entered."""

    def __init__(self, connection: Connection, name: str) -> None:
        self._connection = connection
        self._prefix = f"{name}:"

    def entered(self) -> dict[int, datetime]:
        query = select(FactRow.key, FactRow.value).where(FactRow.key.startswith(self._prefix))
        return {
            int(key.removeprefix(self._prefix)): datetime.fromisoformat(value)
            for key, value in self._connection.execute(query)
        }

    def holds(self, number: int) -> bool:
        query = select(FactRow.key).filter_by(key=f"{self._prefix}{number}")
        return self._connection.scalar(query) is not None

    def enter(self, number: int, now: datetime) -> None:
        self.strike(number)
        row = {"key": f"{self._prefix}{number}", "value": now.isoformat()}
        self._connection.execute(insert(FactRow), row)

    def strike(self, number: int) -> None:
        self._connection.execute(delete(FactRow).filter_by(key=f"{self._prefix}{number}"))
