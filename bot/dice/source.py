"""These classes supply the faces that dice roll."""

import secrets
from array import array
from collections.abc import Iterable
from typing import Protocol

from bot.core import limits
from bot.core.refusal import Refusal

_WORD = 1 << 64


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """Return a face from 1 to `sides`."""


class SystemDice:
    """Dice from the operating system's random source."""

    def __init__(self) -> None:
        self._words = array("Q")

    def roll(self, sides: int) -> int:
        while True:
            if not self._words:  # fetched in bulk, since the system call is slow
                self._words.frombytes(secrets.token_bytes(512))
            word = self._words.pop()
            if word >= _WORD % sides:  # the remainder would favour the low faces
                return word % sides + 1


class BudgetedDice:
    """A wrapper that counts one command's dice, and refuses the command if it rolls too many."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self._left = limits.DICE_PER_COMMAND

    def roll(self, sides: int) -> int:
        if not self._left:
            raise Refusal("too-many-dice", limit=limits.DICE_PER_COMMAND)
        self._left -= 1
        return self._source.roll(sides)


class KnownDice:
    """Dice that return the given faces in order, for working out what a roll would do."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def roll(self, sides: int) -> int:
        return next(self._faces)
