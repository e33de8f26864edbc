"""Stores the powers that a campaign has taught, and finds a sheet's powers among all there are."""

from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.sheets.repertoire import Library, Repertoire, library, repertoire
from bot.rules.sheet import Sheet
from bot.table.documents import Document
from bot.table.state import ONLY
from bot.table.table import Table


class TaughtPowers(Document, tag="taught-powers"):
    """Holds the lines of the powers that the GM has added for the whole campaign."""

    taught: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return ONLY


def campaign_lines(table: Table) -> tuple[str, ...]:
    found = table.documents.get(TaughtPowers, ONLY)
    return found.taught if found else ()


def repertoire_of(table: Table, sheet: Sheet) -> Repertoire:
    return repertoire(sheet.of(Creature), campaign_lines(table))


def library_of(table: Table, sheet: Sheet | None = None) -> Library:
    """Return the powers that the campaign knows, and those added for this sheet if one is given."""
    return library((*campaign_lines(table), *(sheet.of(Creature).taught if sheet else ())))
