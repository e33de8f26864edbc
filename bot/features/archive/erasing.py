"""Checks and announces the deletion of a campaign, which `Referee.erase` carries out."""

from bot.rules.events import Notice
from bot.table.table import Table


class Erased(Notice):
    name: str


def announce_deletion(table: Table) -> None:
    """Announce that the campaign is deleted, or refuse if the caller is not a GM."""
    table.require_gm()
    table.emit(Erased(table.settings.name))


def campaign_to_delete(table: Table) -> tuple[int, str]:
    """Return the campaign's id and name for the deletion warning. Only a GM may ask."""
    table.require_gm()
    return table.campaign.id, table.settings.name
