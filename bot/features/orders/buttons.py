"""What this feature's buttons live on."""

from bot.features.orders import actions
from bot.features.orders.watch import Watch
from bot.table.lifelines import Lifeline, declare

LIFELINES = declare(
    Lifeline("orders-stopped", (actions.RESUME_ORDERS,), Watch, lambda _, watch: watch.stopped)
)
