"""What waits on whom, and by when."""

from dataclasses import dataclass
from datetime import datetime

from bot.table import timers
from bot.table.duties import Duty, duties
from bot.table.table import Table


@dataclass(frozen=True)
class Item:
    campaign: str
    user_id: int | None  # who asked
    duty: Duty
    due: datetime | None
    paused: bool
    overdue: bool


def everything_owed(table: Table) -> list[Item]:
    return [_item(table, duty) for duty in duties(table)]


def owed_by_caller(table: Table) -> list[Item]:
    return [item for item in everything_owed(table) if table.caller.user_id in item.duty.users]


def _item(table: Table, duty: Duty) -> Item:
    return Item(
        table.settings.name,
        table.caller.user_id,
        duty,
        timers.deadline(table, duty),
        table.settings.paused,
        timers.is_overdue(table, duty),
    )
