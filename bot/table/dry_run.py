"""Runs an action without keeping it, to learn what it would do or whether it would be refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.dice.source import BudgetedDice
from bot.table.table import Table


class _AverageDice:
    def roll(self, sides: int) -> int:
        return (sides + 1) // 2


@contextmanager
def trial_table(table: Table) -> Iterator[Table]:
    """Yield a table whose dice roll their average, then take back its changes and events."""
    roll_back = table.savepoint()
    try:
        yield replace(table, dice=BudgetedDice(_AverageDice()))
    finally:
        roll_back()
