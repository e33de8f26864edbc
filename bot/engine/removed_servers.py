"""Finds the servers that have removed the bot, and erases their campaigns on request."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial

from bot.core.value import Value
from bot.engine.long_work import LongWork
from bot.store.database import Database, UnitOfWork
from bot.table.documents import DocumentCache, Documents
from bot.table.state import ONLY, Settings

_ERASE_RETRY_DELAY = timedelta(minutes=10)


class RemovedServer(Value):
    """Describes a server that has removed the bot: when that was noticed, and its campaigns."""

    guild_id: int
    noticed_at: datetime
    campaigns: tuple[str, ...]


class RemovedServers:
    def __init__(
        self, database: Database, long_work: LongWork, now: Callable[[], datetime]
    ) -> None:
        self._database = database
        self._long_work = long_work
        self._now = now

    async def review(self, ask_discord: Callable[[], Awaitable[set[int]]]) -> list[RemovedServer]:
        """Record which servers with campaigns the bot is no longer in, and return them.

        `ask_discord` returns the ids of all the bot's servers. If it raises, nothing is recorded.
        """
        # Read first, or a server that joined meanwhile would be taken for one that had left.
        known = await self._database.read(lambda unit: unit.servers.all())
        missing = known - await ask_discord() if known else set()

        def note(unit: UnitOfWork) -> dict[int, datetime]:
            departed = unit.servers.departed
            noted = departed.entered().keys()
            for guild_id in noted - missing:
                departed.strike(guild_id)
            for guild_id in missing - noted:
                departed.enter(guild_id, self._now())
            return departed.entered()

        since = await self._database.write(note)
        return [
            RemovedServer(guild_id, at, await self._database.read(partial(_names, guild_id)))
            for guild_id, at in sorted(since.items(), key=lambda each: each[::-1])
        ]

    async def erase(self, server: RemovedServer) -> None:
        """Delete all of the server's campaigns permanently."""

        def close(unit: UnitOfWork) -> list[int]:
            campaign_ids = list(unit.servers.campaigns_of(server.guild_id))
            for campaign in filter(None, map(unit.campaigns.get, campaign_ids)):
                unit.campaigns.close(campaign.id)
                # If this is interrupted, the scheduler deletes what is left.
                unit.campaigns.save(campaign, due_at=self._now() + _ERASE_RETRY_DELAY)
            unit.servers.departed.strike(server.guild_id)
            return campaign_ids

        for campaign_id in await self._database.write(close):
            async with self._long_work.turn(None):
                await self._long_work.discard(campaign_id)


def _names(guild_id: int, unit: UnitOfWork) -> tuple[str, ...]:
    repositories = map(unit.documents, unit.servers.campaigns_of(guild_id))
    found = (
        Documents(DocumentCache(repository)).get(Settings, ONLY) for repository in repositories
    )
    return tuple(settings.name for settings in found if settings)
