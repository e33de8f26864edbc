"""Constants and small helpers that the Pathfinder use cases share."""

import re

from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.defences import has_uncanny_dodge
from bot.modes.pathfinder.rules.riders import Affliction
from bot.rules.switches import Toggle
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

FAMILY = "pathfinder"


INITIATIVE_FUMBLE = Toggle("initiative-fumble", True)


def sheet_of(character: Character) -> Creature:
    return character.sheet.of(Creature)


def known_afflictions(table: Table, character: Character) -> tuple[Affliction, ...]:
    """Return the character's afflictions that the caller may know of.

    Only the GM knows of a disease that is still incubating.
    """
    return tuple(a for a in sheet_of(character).afflictions if table.is_gm or not a.is_incubating)


def is_flat_footed(table: Table, character: Character) -> bool:
    """Return whether the character has yet to act in a fight, and lacks uncanny dodge.

    A character who cannot fight does not count as flat-footed.
    """
    seats = (fight.order.seat(character.id) for fight in roster.fights_of(table, character.id))
    is_unready = any(not seat.has_acted for seat in seats)
    return is_unready and character.sheet.can_fight and not has_uncanny_dodge(sheet_of(character))


def without_figures(text: str) -> str:
    """Remove the numbers from a text such as `paralysis (1d4 rounds, DC 13)` or `1d6 cold`."""
    return re.sub(r"\s*\([^()]*\)?|\b[0-9]+d[0-9]+(?:[+-][0-9]+)? (?=[^\W\d])", "", text)
