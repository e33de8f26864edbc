"""What Act lives on. On any ping of a fight it serves to queue a turn, until the fight is over."""

from bot.features.fights.buttons import FIGHT
from bot.features.waiting import waits
from bot.features.waiting.actions import ACT
from bot.features.waiting.state import Wait
from bot.table.lifelines import Lifeline, Things, declare
from bot.table.table import Table


def _side_awaited(table: Table, wait: Wait | None) -> Things:
    return (f"{wait.id}:{'players' if wait.owing else 'gm'}",) if wait else ()


LIFELINES = declare(
    FIGHT.for_actions(ACT),
    Lifeline(
        "wait-side",
        (ACT,),
        Wait,
        _side_awaited,
        tied_to=lambda table: _side_awaited(table, waits.here(table)),
    ),
)
