"""What this feature's buttons live on."""

from bot.features.casefile import actions
from bot.features.fights.buttons import FIGHT
from bot.table.lifelines import declare

LIFELINES = declare(FIGHT.for_actions(actions.PIN_MAP))
