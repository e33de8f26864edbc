"""Provides a clock and dice that the practice table and the tests can control."""

import random
from collections import deque
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from bot.dice.source import Dice, SystemDice

FIRST_MONDAY = datetime(2027, 1, 4, 9, tzinfo=UTC)


class ManualClock:
    """A clock that moves only when it is advanced, and never backwards."""

    def __init__(self) -> None:
        self._now = FIRST_MONDAY

    def now(self) -> datetime:
        return self._now

    def advance_to(self, moment: datetime) -> None:
        self._now = max(self._now, moment)


class SeededDice:
    """Dice that roll the same faces on every run with the same seed."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(f"dice {seed}")  # noqa: S311 - never for real games

    def roll(self, sides: int) -> int:
        return self._random.randint(1, sides)


class ScriptedDice:
    """Dice that roll the faces they were loaded with, and random ones when those run out."""

    def __init__(self, faces: Mapping[int, Iterable[int]] | None = None) -> None:
        self.fallback: Dice = SystemDice()
        self.load(faces or {})

    def load(self, faces: Mapping[int, Iterable[int]]) -> None:
        """Replace all the queued faces with these, which are keyed by number of sides."""
        self._faces = {sides: deque(queue) for sides, queue in faces.items()}

    def roll(self, sides: int) -> int:
        queue = self._faces.get(sides)
        return queue.popleft() if queue else self.fallback.roll(sides)
