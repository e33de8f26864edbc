"""Defines the button that resumes standing orders, which lasts while its fight is stopped."""

from bot.features.orders.state import AutoplayState
from bot.table.button_lifetimes import ButtonLifetime, declare
from bot.table.custom_ids import Action

RESUME_ORDERS = Action("resume-orders")


LIFETIMES = declare(
    ButtonLifetime(
        "orders-stopped", (RESUME_ORDERS,), AutoplayState, lambda _, watch: watch.stopped
    )
)
