"""What this feature's buttons live on."""

from bot.features.privacy import actions
from bot.table.lifelines import Lifeline, declare
from bot.table.state import ONLY, Settings

LIFELINES = declare(
    Lifeline(
        "no-gm",
        (actions.TAKE_OVER,),
        Settings,
        lambda _, settings: () if settings.gms else (ONLY,),
        tied_to=lambda _: (ONLY,),
    )
)
