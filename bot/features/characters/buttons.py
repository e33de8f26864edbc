"""What this feature's buttons live on."""

from bot.features.characters import actions
from bot.features.characters.joining import Application
from bot.table.lifelines import Lifeline, declare

LIFELINES = declare(
    Lifeline(
        "application",
        (actions.APPROVE, actions.DECLINE, actions.REVIEW),
        Application,
        lambda _, application: (application.id,),
    )
)
