"""Channels that are no more. What was in one stays as it was, parked, until it is given another."""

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


def gone(table: Table) -> tuple[int, ...]:
    found = table.documents.get(Gone, ONLY)
    return found.channels if found else ()


def is_out_of_reach(table: Table, channel_id: int) -> bool:
    return is_parked(channel_id) or channel_id in gone(table)


def linked(table: Table) -> tuple[int, ...]:
    """Those of the campaign's own that still stand."""
    return tuple(each for each in table.settings.channels if each not in gone(table))
