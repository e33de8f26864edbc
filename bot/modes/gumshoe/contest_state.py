"""A contest as it stands: its two sides, and who has yet to roll this turn."""

from dataclasses import dataclass, replace
from typing import Self

from bot.modes.gumshoe.attempts import Trial
from bot.table.documents import Document


@dataclass(frozen=True)
class Contender:
    character: int
    trial: Trial
    ahead: tuple[int, ...] = ()
    has_rolled: bool = False  # in this turn of their side


Side = tuple[Contender, ...]


@dataclass(frozen=True)
class Contest(Document, tag="contest"):
    id: int
    channel_id: int
    next: Contender
    other: Contender
    rolls: int = 0  # the turns that the sides have had
    beside_next: Side = ()
    beside_other: Side = ()

    @property
    def key(self) -> int:
        return self.id

    @property
    def up(self) -> Side:
        return (self.next, *self.beside_next)

    @property
    def waiting(self) -> Side:
        return (self.other, *self.beside_other)

    def has(self, character_id: int) -> bool:
        return any(each.character == character_id for each in (*self.up, *self.waiting))

    def need(self, character_id: int) -> Contender:
        return next(c for c in (*self.up, *self.waiting) if c.character == character_id)

    def sides_of(self, contender: Contender) -> tuple[Side, Side]:
        """Their own, and the other."""
        return (self.up, self.waiting) if contender in self.up else (self.waiting, self.up)

    def with_side(self, old: Side, new: Side) -> Self:
        return self._with_sides(*(new if each == old else each for each in (self.up, self.waiting)))

    def with_contender(self, old: Contender, new: Contender) -> Self:
        side, _ = self.sides_of(old)
        return self.with_side(side, tuple(new if each == old else each for each in side))

    def turned(self) -> Self:
        rested = tuple(replace(each, has_rolled=False) for each in self.up)
        return replace(self._with_sides(self.waiting, rested), rolls=self.rolls + 1)

    def _with_sides(self, up: Side, waiting: Side) -> Self:
        return replace(
            self, next=up[0], beside_next=up[1:], other=waiting[0], beside_other=waiting[1:]
        )
