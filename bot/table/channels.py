"""Channels that are deleted or locked. What was in one stays as it was until it can go on."""

from dataclasses import dataclass

from bot.table.documents import Document
from bot.table.hooks import Hook
from bot.table.state import ONLY, is_parked
from bot.table.table import Table

CHANNEL_GONE = Hook[[], None]()  # the table's


@dataclass(frozen=True)
class Gone(Document, tag="gone"):
    channels: tuple[int, ...]

    undoable = False
    travels = False

    @property
    def key(self) -> str:
        return ONLY


@dataclass(frozen=True)
class Locked(Document, tag="locked-threads"):
    """Threads in which players cannot write, so that nobody is waited for there."""

    channels: tuple[int, ...] = ()

    undoable = False
    travels = False

    @property
    def key(self) -> str:
        return ONLY


def locked(table: Table) -> tuple[int, ...]:
    return (table.documents.get(Locked, ONLY) or Locked()).channels


def set_locked(table: Table, channel_id: int, is_locked: bool) -> None:
    if is_locked != (channel_id in locked(table)):
        others = tuple(each for each in locked(table) if each != channel_id)
        table.documents.put(Locked((*others, channel_id) if is_locked else others))


def gone(table: Table) -> tuple[int, ...]:
    found = table.documents.get(Gone, ONLY)
    return found.channels if found else ()


def is_out_of_reach(table: Table, channel_id: int) -> bool:
    return is_parked(channel_id) or channel_id in gone(table)


def linked(table: Table) -> tuple[int, ...]:
    """Those of the campaign's own that still stand."""
    return tuple(each for each in table.settings.channels if each not in gone(table))
