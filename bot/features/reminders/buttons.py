"""What this feature's buttons live on."""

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
