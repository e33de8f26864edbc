"""Defines the ids of a reminder's buttons, and ties Skip and Extend to the reminder's timer."""

from bot.features.waiting.state import Timer
from bot.table.button_lifetimes import ButtonLifetime, declare
from bot.table.custom_ids import Action

SKIP = Action("skip")
EXTEND = Action("extend")
CATCH_UP = Action("catch-up")


LIFETIMES = declare(
    ButtonLifetime(
        "timer",
        (SKIP, EXTEND),
        Timer,
        lambda _, timer: (f"{timer.subject.rpartition('-')[2]}:{timer.id}",),
        tied_to=lambda _, awaited, timer: (f"{awaited}:{timer}",),
    )
)
