"""Stores a campaign that is being imported.

A long record is stored over many transactions, in a campaign that no channel leads to yet. So an
import is either complete or invisible, and one that is never finished is deleted after
`IMPORT_TIME_LIMIT`.
"""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import TypeVar

from bot.core.refusal import Refusal
from bot.engine.tables import TableFactory
from bot.store.campaigns import Campaign
from bot.store.database import Database, UnitOfWork
from bot.table.caller import Caller
from bot.table.documents import Document, changes
from bot.table.record import LogEntry, to_stored_entry
from bot.table.table import Table

T = TypeVar("T")

IMPORT_TIME_LIMIT = timedelta(days=1)


class CampaignImports:
    """Runs the transactions of an import, up to the one that opens the campaign."""

    def __init__(self, database: Database, tables: TableFactory) -> None:
        self._database = database
        self._tables = tables

    def table(self, unit: UnitOfWork, caller: Caller, campaign_id: int | None) -> Table:
        """Return the table of the campaign being imported, or of a new one if no id is given."""
        campaign = (
            unit.campaigns.get(campaign_id)
            if campaign_id
            else unit.campaigns.create(_require_guild(caller))
        )
        return self._tables.of_campaign(unit, campaign, caller)

    async def dry_run(self, caller: Caller, use_case: Callable[[Table], T]) -> T:
        """Run a use case on an empty campaign that is not saved, so a refusal changes nothing.

        It is refused outside a server, and in a channel that has a campaign.
        """

        def work(unit: UnitOfWork) -> T:
            _require_guild(caller)
            if unit.campaigns.in_channel(caller.channel_id):
                raise Refusal("channel-taken")
            return use_case(self._tables.of_campaign(unit, Campaign(id=0), caller))

        return await self._database.read(work)

    async def holding(self, kind: type[Document], key: str) -> int | None:
        """Return the id of the campaign that has that document, if any does."""
        found = await self._database.read(lambda unit: unit.find_document(kind.tag, key))
        return found[0] if found else None

    async def prepare(
        self, caller: Caller, campaign_id: int | None, use_case: Callable[[Table], T]
    ) -> tuple[int, T]:
        """Run a use case on the campaign being imported, or a new one, and save its documents.

        Return the campaign's id and the use case's result. The import's time limit starts again.
        """

        def work(unit: UnitOfWork) -> tuple[int, T]:
            table = self.table(unit, caller, campaign_id)
            result = use_case(table)
            unit.documents(table.campaign.id).apply(changes(table.documents.differences()))
            unit.campaigns.save(table.campaign, due_at=table.now + IMPORT_TIME_LIMIT)
            return table.campaign.id, result

        return await self._database.write(work)

    async def add(self, campaign_id: int, log_entries: Sequence[LogEntry]) -> None:
        """Append a batch of entries to the campaign being imported.

        A batch that is there already is skipped, so a file may be sent twice.
        """
        batch = [to_stored_entry(each) for each in log_entries]

        def work(unit: UnitOfWork) -> None:
            entries = unit.entries(campaign_id)
            if entries.get(batch[0].number) is None:
                entries.append(*batch)

        await self._database.write(work)


def _require_guild(caller: Caller) -> int:
    if caller.guild_id is None:
        raise Refusal("servers-only")
    return caller.guild_id
