"""Lists who the table is waiting for and by when, for `/inbox` and `/turn status`."""

from collections.abc import Iterable
from datetime import datetime
from itertools import chain

from bot.core.character_name import CharacterName
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.waiting import timers
from bot.features.waiting.awaited import Awaited, AwaitedKind, OwedAction, all_awaited
from bot.table import scenes, sight
from bot.table.hooks import Hook
from bot.table.table import Table


class InboxItem(Value):
    campaign: str
    user_id: int | None  # who asked
    awaited: Awaited
    due: datetime | None
    paused: bool
    overdue: bool


# What the GM has yet to decide for a character. It has no deadline, and no player hears of it.
GM_TASKS = Hook[[], Iterable[tuple[CharacterName, Wording]]]()


def everything_owed(table: Table) -> list[InboxItem]:
    """Return all that the table is waiting for, as far as the caller may know of it.

    A player sees only what is in the rooms that they know, and what waits on them.
    """
    known = sight.known_rooms(table)

    def may_know(awaited: Awaited) -> bool:
        is_theirs = table.is_gm or table.caller.user_id in awaited.users
        scene = scenes.of_channel(table, awaited.channel_id)
        room = scene.room_id if scene else table.record.room_of(awaited.channel_id)
        return is_theirs or room in known

    return [_item(table, each) for each in all_awaited(table) if may_know(each)]


def owed_by_caller(table: Table) -> list[InboxItem]:
    """Return what is waiting on the caller, including a GM's pending decisions."""
    owed = [each for each in all_awaited(table) if table.caller.user_id in each.users]
    for name, title in chain(*GM_TASKS.run(table)) if table.is_gm else ():
        debts = (OwedAction("", name, table.settings.gms),)
        owed.append(
            Awaited(AwaitedKind.QUESTION, 0, table.settings.channels[0], debts, title=title)
        )
    return [_item(table, each) for each in owed]


def _item(table: Table, awaited: Awaited) -> InboxItem:
    return InboxItem(
        table.settings.name,
        table.caller.user_id,
        awaited,
        timers.deadline(table, awaited),
        table.settings.paused,
        timers.is_overdue(table, awaited),
    )
