"""Where the faces come from."""

import secrets
from array import array
from collections.abc import Iterable
from typing import Protocol

from bot.core import limits
from bot.core.refusal import Refusal

_WORD = 1 << 64


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A face from 1 to `sides`."""


class SystemDice:
    """Dice from the operating system's random source."""

    def __init__(self) -> None:
        self._words = array("Q")

    def roll(self, sides: int) -> int:
        while True:
            if not self._words:  # asking for many at once is most of a roll's speed
                self._words.frombytes(secrets.token_bytes(512))
            word = self._words.pop()
            if word >= _WORD % sides:  # the remainder would favour the low faces
                return word % sides + 1


class BudgetedDice:
    """The dice of one command, which is refused once it has rolled too many."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self._left = limits.DICE_PER_COMMAND

    def roll(self, sides: int) -> int:
        if not self._left:
            raise Refusal("too-many-dice", limit=limits.DICE_PER_COMMAND)
        self._left -= 1
        return self._source.roll(sides)


class KnownDice:
    """Gives these faces in order, for working out what a roll would do."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def roll(self, sides: int) -> int:
        return next(self._faces)
