"""What follows every use case."""

from bot.table import questions, timers
from bot.table.fights import flow
from bot.table.table import Table


def conclude(table: Table) -> None:
    """Whatever was done, the fights move on and whoever must act next is told."""
    flow.advance_all(table)
    questions.drop_moot(table)
    table.mode.follow_up(table)
    timers.synchronise(table)
