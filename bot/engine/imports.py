"""Campaigns on their way in.

A long record is stored over many transactions, in a campaign that no channel leads to yet. So an
import is whole or unseen, and one that is never finished is swept away when its time is up.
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
from bot.table.record import LogEntry, entry_of
from bot.table.table import Table

T = TypeVar("T")

PATIENCE = timedelta(days=1)


class CampaignImports:
    def __init__(self, database: Database, tables: TableFactory) -> None:
        self._database = database
        self._tables = tables

    def table(self, unit: UnitOfWork, caller: Caller, arrival: int | None) -> Table:
        campaign = unit.campaigns.get(arrival) if arrival else unit.campaigns.create(_guild(caller))
        return self._tables.of_campaign(unit, campaign, caller)

    async def rehearse(self, caller: Caller, use_case: Callable[[Table], T]) -> T:
        """Run it on an empty campaign that is not kept, so that a refusal changes nothing."""

        def work(unit: UnitOfWork) -> T:
            _guild(caller)
            if unit.campaigns.in_channel(caller.channel_id):
                raise Refusal("channel-taken")
            return use_case(self._tables.of_campaign(unit, Campaign(id=0), caller))

        return await self._database.read(work)

    async def holding(self, kind: type[Document], key: str) -> int | None:
        found = await self._database.read(lambda unit: unit.find_document(kind.tag, key))
        return found[0] if found else None

    async def prepare(
        self, caller: Caller, arrival: int | None, use_case: Callable[[Table], T]
    ) -> tuple[int, T]:
        """Run it on an arrival, or on a new one, and start its time afresh. Gives its id too."""

        def work(unit: UnitOfWork) -> tuple[int, T]:
            table = self.table(unit, caller, arrival)
            result = use_case(table)
            unit.documents(table.campaign.id).apply(changes(table.documents.differences()))
            unit.campaigns.save(table.campaign, due_at=table.now + PATIENCE)
            return table.campaign.id, result

        return await self._database.write(work)

    async def add(self, arrival: int, log_entries: Sequence[LogEntry]) -> None:
        """A batch that is there already is passed over, so a file may be sent twice."""
        batch = [entry_of(each) for each in log_entries]

        def work(unit: UnitOfWork) -> None:
            entries = unit.entries(arrival)
            if entries.get(batch[0].number) is None:
                entries.append(*batch)

        await self._database.write(work)


def _guild(caller: Caller) -> int:
    if caller.guild_id is None:
        raise Refusal("servers-only")
    return caller.guild_id
