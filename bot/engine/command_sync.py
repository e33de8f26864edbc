"""What Discord was last told of the commands, and the ids that it gave them.

One process syncs, and only when they change. The others, and later starts, read it here.
"""

import json
from collections.abc import Mapping

from bot.store.database import Database, UnitOfWork

_DIGEST, _IDS = "synced-commands", "command-ids"


class SyncedCommands:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def digest(self) -> str | None:
        return await self._database.read(lambda unit: unit.fact(_DIGEST))

    async def ids(self) -> dict[str, int]:
        """By the first word of each command's English name."""
        kept = await self._database.read(lambda unit: unit.fact(_IDS))
        return dict(json.loads(kept or "{}"))

    async def note(self, digest: str, ids: Mapping[str, int]) -> None:
        def work(unit: UnitOfWork) -> None:
            unit.remember(_DIGEST, digest)
            unit.remember(_IDS, json.dumps(ids))

        await self._database.write(work)
