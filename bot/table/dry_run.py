"""Trying a thing out, to learn what it would do or whether it would be refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.dice.source import BudgetedDice
from bot.table.table import Table


class _MiddlingDice:
    def roll(self, sides: int) -> int:
        return (sides + 1) // 2


@contextmanager
def rehearsal(table: Table) -> Iterator[Table]:
    """No real die is drawn, and all that is changed or told is taken back."""
    roll_back = table.savepoint()
    try:
        yield replace(table, dice=BudgetedDice(_MiddlingDice()))
    finally:
        roll_back()
