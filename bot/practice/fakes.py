"""A clock and dice that do as they are told."""

import random
from collections import deque
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from bot.dice.source import Dice, SystemDice

FIRST_MONDAY = datetime(2027, 1, 4, 9, tzinfo=UTC)


class ManualClock:
    def __init__(self) -> None:
        self._now = FIRST_MONDAY

    def now(self) -> datetime:
        return self._now

    def advance_to(self, moment: datetime) -> None:
        self._now = max(self._now, moment)


class SeededDice:
    """Falls the same way on every run with the same seed."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(f"dice {seed}")  # noqa: S311 - never for real games

    def roll(self, sides: int) -> int:
        return self._random.randint(1, sides)


class ScriptedDice:
    """Gives the faces that it was loaded with, and random ones past those."""

    def __init__(self, faces: Mapping[int, Iterable[int]] | None = None) -> None:
        self.fallback: Dice = SystemDice()
        self.load(faces or {})

    def load(self, faces: Mapping[int, Iterable[int]]) -> None:
        self._faces = {sides: deque(queue) for sides, queue in faces.items()}

    def roll(self, sides: int) -> int:
        queue = self._faces.get(sides)
        return queue.popleft() if queue else self.fallback.roll(sides)
