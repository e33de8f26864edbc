"""Stores a digest of the commands last synced to Discord, and the ids that Discord gave them.

One process syncs, and only when the commands change. Other processes, and later starts, read the
result here.
"""

import json
from collections.abc import Mapping

from bot.store.database import Database, UnitOfWork

_DIGEST, _IDS = "synced-commands", "command-ids"


class SyncedCommands:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def digest(self) -> str | None:
        """Return the digest of the commands as last synced, or None if they never were."""
        return await self._database.read(lambda unit: unit.fact(_DIGEST))

    async def ids(self) -> dict[str, int]:
        """Return Discord's ids for the commands, by the first word of each English name."""
        kept = await self._database.read(lambda unit: unit.fact(_IDS))
        return dict(json.loads(kept or "{}"))

    async def note(self, digest: str, ids: Mapping[str, int]) -> None:
        """Store the digest and the ids of a finished sync."""

        def work(unit: UnitOfWork) -> None:
            unit.remember(_DIGEST, digest)
            unit.remember(_IDS, json.dumps(ids))

        await self._database.write(work)
