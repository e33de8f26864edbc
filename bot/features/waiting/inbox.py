"""What waits on whom, and by when."""

from dataclasses import dataclass
from datetime import datetime

from bot.features.waiting import timers
from bot.features.waiting.awaited import Awaited, all_awaited
from bot.table.table import Table


@dataclass(frozen=True)
class Item:
    campaign: str
    user_id: int | None  # who asked
    awaited: Awaited
    due: datetime | None
    paused: bool
    overdue: bool


def everything_owed(table: Table) -> list[Item]:
    return [_item(table, awaited) for awaited in all_awaited(table)]


def owed_by_caller(table: Table) -> list[Item]:
    return [item for item in everything_owed(table) if table.caller.user_id in item.awaited.users]


def _item(table: Table, awaited: Awaited) -> Item:
    return Item(
        table.settings.name,
        table.caller.user_id,
        awaited,
        timers.deadline(table, awaited),
        table.settings.paused,
        timers.is_overdue(table, awaited),
    )
