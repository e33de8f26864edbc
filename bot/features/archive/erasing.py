"""Erasing a campaign."""

from dataclasses import dataclass

from bot.rules.events import Notice
from bot.table.table import Table


@dataclass(frozen=True)
class Erased(Notice):
    name: str


def take_leave(table: Table) -> None:
    table.require_gm()
    table.emit(Erased(table.settings.name))


def doomed(table: Table) -> tuple[int, str]:
    """The id and name of the campaign that the caller could delete."""
    table.require_gm()
    return table.campaign.id, table.settings.name
