"""What this feature's buttons live on."""

from bot.features.reminders import actions
from bot.features.waiting.state import Timer
from bot.table.lifelines import Lifeline, declare

LIFELINES = declare(
    Lifeline(
        "timer",
        (actions.SKIP, actions.EXTEND),
        Timer,
        lambda _, timer: (f"{timer.subject.rpartition('-')[2]}:{timer.id}",),
        tied_to=lambda _, awaited, timer: (f"{awaited}:{timer}",),
    )
)
