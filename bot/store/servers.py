"""Lists the Discord servers that have campaigns, and those that the bot has left."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from bot.store.facts import StoredIdSet
from bot.store.models import CAMPAIGNS


class Servers:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.departed = StoredIdSet(connection, "departed")  # each with when that was noticed

    def all(self) -> set[int]:
        return set(self._connection.scalars(select(CAMPAIGNS.c.guild_id).distinct()))

    def campaigns_of(self, guild_id: int) -> Sequence[int]:
        query = select(CAMPAIGNS.c.id).filter_by(guild_id=guild_id).order_by(CAMPAIGNS.c.id)
        return self._connection.scalars(query).all()
