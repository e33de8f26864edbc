"""What the Pathfinder use cases share."""

from bot.rules.pathfinder.creature import Creature
from bot.rules.switches import Toggle
from bot.table.state import Character

FAMILY = "pathfinder"


INITIATIVE_FUMBLE = Toggle("initiative-fumble", True)


def sheet_of(character: Character) -> Creature:
    return character.sheet.of(Creature)
