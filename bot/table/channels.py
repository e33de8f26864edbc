"""Tracks deleted channels and locked threads. What was in one is kept until play can go on."""

from bot.table.documents import Document
from bot.table.hooks import Hook
from bot.table.state import ONLY, is_parked
from bot.table.table import Table

CHANNEL_GONE = Hook[[], None]()  # the table's channel has been deleted


class Gone(Document, tag="gone"):
    """The campaign's channels and threads that are known to have been deleted."""

    channels: tuple[int, ...]

    undoable = False
    travels = False

    @property
    def key(self) -> str:
        return ONLY


class Locked(Document, tag="locked-threads"):
    """The threads in which players cannot write, so that nobody is waited for there."""

    channels: tuple[int, ...] = ()

    undoable = False
    travels = False

    @property
    def key(self) -> str:
        return ONLY


def locked(table: Table) -> tuple[int, ...]:
    """Return the ids of the threads that are known to be locked."""
    return (table.documents.get(Locked, ONLY) or Locked()).channels


def set_locked(table: Table, channel_id: int, is_locked: bool) -> None:
    if is_locked != (channel_id in locked(table)):
        others = tuple(each for each in locked(table) if each != channel_id)
        table.documents.put(Locked((*others, channel_id) if is_locked else others))


def gone(table: Table) -> tuple[int, ...]:
    """Return the ids of the channels that are known to have been deleted."""
    found = table.documents.get(Gone, ONLY)
    return found.channels if found else ()


def is_unavailable(table: Table, channel_id: int) -> bool:
    """Return whether the channel has been deleted, or is only an import's placeholder."""
    return is_parked(channel_id) or channel_id in gone(table)


def linked(table: Table) -> tuple[int, ...]:
    """Return the campaign's linked channels that have not been deleted."""
    return tuple(each for each in table.settings.channels if each not in gone(table))
