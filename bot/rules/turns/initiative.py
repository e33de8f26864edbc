"""What a mode's initiative rule hands to the turn order."""

from dataclasses import dataclass

from bot.rules.checks import Check


@dataclass(frozen=True)
class Placing:
    rank: tuple[int, ...]  # higher goes first
    check: Check | None = None
    score: int | None = None  # what decided it, where no die did
    unaware: bool = False
