"""What the caller may read of the record."""

from bot.table import roster
from bot.table.audiences import Viewer
from bot.table.table import Table


def of_caller(table: Table) -> Viewer:
    if table.is_gm:
        return Viewer(table.caller.user_id, sees_everything=True)
    characters = frozenset(each.id for each in roster.owned(table))
    return Viewer(table.caller.user_id, False, known_rooms(table), characters)


def in_public(table: Table) -> Viewer:
    """With none of their secrets, for what is made to be passed on."""
    return Viewer(None, False, known_rooms(table))


def known_rooms(table: Table) -> frozenset[int]:
    return table.record.rooms_known_to(table.caller)
