"""Defines the ids of the buttons on questions and turns, and how long those buttons last."""

from bot.features.waiting import waits
from bot.features.waiting.state import Question, Wait
from bot.table.button_lifetimes import ButtonLifetime, LifetimeKeys, declare
from bot.table.custom_ids import Action
from bot.table.table import Table

SPEND = Action("spend")
SPEND_MORE = Action("spend-more")
SPEND_FORM = Action("spend-form")
ROLL_THE_REST = Action("roll-the-rest")
END_TURN = Action("end-turn")
ACT = Action("act")  # opens the panel


def _posts_owed(table: Table, wait: Wait | None) -> LifetimeKeys:
    return (wait.id,) if wait and wait.owing else ()


QUESTION = ButtonLifetime("question", (SPEND, SPEND_MORE, ROLL_THE_REST), Question)
WAIT = ButtonLifetime(
    "wait",
    (END_TURN,),
    Wait,
    _posts_owed,
    tied_to=lambda table, *_: _posts_owed(table, waits.here(table)),
)
LIFETIMES = declare(QUESTION, WAIT)
