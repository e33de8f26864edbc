"""What the Pathfinder use cases share."""

from bot.rules.pathfinder.creature import Creature
from bot.rules.switches import Toggle
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

FAMILY = "pathfinder"


INITIATIVE_FUMBLE = Toggle("initiative-fumble", True)


def sheet_of(character: Character) -> Creature:
    return character.sheet.of(Creature)


def is_flat_footed(table: Table, character: Character) -> bool:
    seats = (fight.order.seat(character.id) for fight in roster.fights_of(table, character.id))
    return character.sheet.can_fight and any(not seat.has_acted for seat in seats)
