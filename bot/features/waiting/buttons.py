"""What this feature's buttons live on."""

from bot.features.waiting import actions, waits
from bot.features.waiting.state import Question, Wait
from bot.table.lifelines import Lifeline, Things, declare
from bot.table.table import Table


def _posts_owed(table: Table, wait: Wait | None) -> Things:
    return (wait.id,) if wait and wait.owing else ()


QUESTION = Lifeline(
    "question", (actions.SPEND, actions.SPEND_MORE, actions.ROLL_THE_REST), Question
)
WAIT = Lifeline(
    "wait",
    (actions.END_TURN,),
    Wait,
    _posts_owed,
    tied_to=lambda table, *_: _posts_owed(table, waits.here(table)),
)
LIFELINES = declare(QUESTION, WAIT)
