"""The ids of this mode's buttons, menus and forms, and the lifetime of the disorder menu."""

from bot.modes.pathfinder.common import sheet_of
from bot.table.button_lifetimes import ButtonLifetime, LifetimeKeys, declare
from bot.table.custom_ids import Action
from bot.table.state import Character
from bot.table.table import Table

CHANGE_DISORDER = Action("change-disorder")
DISORDER_FORM = Action("disorder-form")
CHOOSE = Action("choose-for-power")
USE_ANYWAY = Action("use-anyway")
NEW_CREATURE = Action("new-creature")
CREATURE_FORM = Action("creature-form")
POWER_FORM = Action("power-form")
TELL_LORE = Action("tell-lore")
RULE_ON_DAMAGE = Action("rule-on-blow")


def _disorder_gain_ids(table: Table, character: Character) -> LifetimeKeys:
    return (gain for each in sheet_of(character).disorders for gain in each.gains)


LIFETIMES = declare(
    ButtonLifetime(
        "disorder",
        (CHANGE_DISORDER,),
        Character,
        _disorder_gain_ids,
        tied_to=lambda _, character, gain: (gain,),
    ),
)
