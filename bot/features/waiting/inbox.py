"""What waits on whom, and by when."""

from dataclasses import dataclass
from datetime import datetime

from bot.features.waiting import timers
from bot.features.waiting.awaited import Awaited, all_awaited
from bot.table import scenes, sight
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
    """A player is told only of the rooms that they know, and of what waits on them."""
    known = sight.known_rooms(table)

    def may_know(awaited: Awaited) -> bool:
        is_theirs = table.is_gm or table.caller.user_id in awaited.users
        scene = scenes.of_channel(table, awaited.channel_id)
        room = scene.room_id if scene else table.record.room_of(awaited.channel_id)
        return is_theirs or room in known

    return [_item(table, each) for each in all_awaited(table) if may_know(each)]


def owed_by_caller(table: Table) -> list[Item]:
    return [_item(table, each) for each in all_awaited(table) if table.caller.user_id in each.users]


def _item(table: Table, awaited: Awaited) -> Item:
    return Item(
        table.settings.name,
        table.caller.user_id,
        awaited,
        timers.deadline(table, awaited),
        table.settings.paused,
        timers.is_overdue(table, awaited),
    )
