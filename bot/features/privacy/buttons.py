"""Defines the ids of the privacy buttons, and ties the take-over button to having no GM."""

from bot.table.button_lifetimes import ButtonLifetime, declare
from bot.table.custom_ids import Action
from bot.table.state import ONLY, Settings

ERASE_ME = Action("erase-me")
TAKE_OVER = Action("take-over-campaign")


LIFETIMES = declare(
    ButtonLifetime(
        "no-gm",
        (TAKE_OVER,),
        Settings,
        lambda _, settings: () if settings.gms else (ONLY,),
        tied_to=lambda _: (ONLY,),
    )
)
