"""Finds characters through the name index, without loading their sheets."""

from collections.abc import Iterable

from bot.core import limits
from bot.core.names import Named, Names
from bot.core.text import fold
from bot.store.documents import CharacterListing as CharacterListing
from bot.store.documents import ListingFilter
from bot.table.state import Character
from bot.table.table import Table


def players(table: Table) -> list[CharacterListing]:
    """List the player characters, including retired ones."""
    return search(table, players=True, npcs=False)


def npcs(table: Table) -> list[CharacterListing]:
    """List the NPCs, without the copies of them that are in fights."""
    return search(table, players=False, npcs=True)


def copies(table: Table) -> list[CharacterListing]:
    """List the copies of NPCs that are in fights."""
    return [each.listing for each in table.documents.at_hand(Character) if each.copy_of]


def search(
    table: Table,
    typed: str = "",
    *,
    players: bool = True,
    npcs: bool = True,
    most: int = limits.NUMBER,
) -> list[CharacterListing]:
    """List the player characters and then the NPCs whose names contain what was typed.

    Each group is in order of creation. If there are more than `most`, those whose names do not
    begin with it are the first left out.
    """
    piece, touched = fold(typed), table.documents.touched(Character)
    stored = table.documents.loaded.listings(ListingFilter(players, npcs, piece, most))
    wanted = (
        c for c in touched.values() if c and (npcs and not c.copy_of if c.is_npc else players)
    )
    found = [
        *(each for each in stored if str(each.id) not in touched),
        *(listing for each in wanted if piece in (listing := each.listing).folded),
    ]
    return sorted(found, key=lambda each: (each.owner is None, each.id))


def names(listings: Iterable[CharacterListing]) -> Names[CharacterListing]:
    """Return a lookup that matches typed names against the listings."""
    return Names("character", (Named(each, each.name, (each.folded,)) for each in listings))


def characters(table: Table, ids: Iterable[int]) -> list[Character]:
    """Load the whole characters with those ids, in that order, with one query at most."""
    wanted = list(ids)
    table.documents.fetch(Character, wanted)
    return [table.character(each) for each in wanted]
