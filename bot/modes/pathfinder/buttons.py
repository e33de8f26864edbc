"""What this mode's buttons live on."""

from bot.modes.pathfinder import actions
from bot.modes.pathfinder.common import sheet_of
from bot.table.lifelines import Lifeline, Things, declare
from bot.table.state import Character
from bot.table.table import Table


def _gains(table: Table, character: Character) -> Things:
    return (gain for each in sheet_of(character).disorders for gain in each.gains)


LIFELINES = declare(
    Lifeline(
        "disorder",
        (actions.CHANGE_DISORDER,),
        Character,
        _gains,
        tied_to=lambda _, character, gain: (gain,),
    ),
)
