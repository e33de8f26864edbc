"""This module rolls dice against a target, as every mode's tests, saves and attacks do."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Annotated

from pydantic import Field

from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.dice.results import Result
from bot.dice.source import Dice, KnownDice

_STORED_IF_SET = Field(exclude_if=lambda value: value is None)


class Modifier(Value):
    amount: int
    source: Wording | None = None


Modifiers = tuple[Modifier, ...]


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.amount for modifier in modifiers)


def nonzero(*modifiers: Modifier) -> Modifiers:
    """Return the modifiers that are not zero."""
    return tuple(modifier for modifier in modifiers if modifier.amount)


class Check(Value):
    """The outcome of rolling one die or an expression, with its modifiers, target and success."""

    sides: int
    faces: tuple[int, ...]  # the first counts; another was lost to advantage or disadvantage
    modifiers: Modifiers
    total: int | None
    target: int | None = None
    target_modifiers: Modifiers = ()
    success: bool | None = None
    natural: bool = False  # the face alone decided it, whatever the total
    under: bool = False  # it succeeds by rolling low
    roll: Annotated[Result | None, _STORED_IF_SET] = None  # an expression, in place of `faces`
    degree: Annotated[Term | None, _STORED_IF_SET] = None  # a finer verdict, such as a hard success
    was_pool: Annotated[bool | None, _STORED_IF_SET] = None  # its hidden dice counted successes

    @property
    def has_dice(self) -> bool:
        return bool(self.faces or self.roll)

    @property
    def counts_successes(self) -> bool:
        return self.roll.counts_successes if self.roll else bool(self.was_pool)

    def because(self, reasons: Iterable[Wording]) -> "Check":
        """Return the check with reasons for its target listed, as modifiers of zero."""
        named = (Modifier(0, reason) for reason in reasons)
        return replace(self, target_modifiers=(*named, *self.target_modifiers))

    def without_target(self) -> "Check":
        return replace(self, target=None)

    def without_dice(self) -> "Check":
        was_pool = self.counts_successes or None
        degree = None if self.has_dice else self.degree  # it would hint at the roll
        return replace(self, faces=(), modifiers=(), roll=None, degree=degree, was_pool=was_pool)

    def verdict_only(self) -> "Check":
        """Return a check that shows only success or failure."""
        return Check(self.sides, (), (), None, success=self.success)


def check_against(
    sides: int, face: int, modifiers: Modifiers, base: int | None, harder: Modifiers = ()
) -> Check:
    """Return the check of a rolled face against the target `base` plus `harder`.

    Equalling the target succeeds. With no `base`, the check has a total but no success or failure.
    """
    modifiers, harder = nonzero(*modifiers), nonzero(*harder)
    total = face + total_of(modifiers)
    if base is None:
        return Check(sides, (face,), modifiers, total)
    target = base + total_of(harder)
    return Check(sides, (face,), modifiers, total, target, harder, success=total >= target)


def damage_after_save(damage: int, saved: bool, half: bool) -> int:
    if not saved:
        return damage
    return damage // 2 if half else 0


def chance_of(roll: Callable[[Dice], Check], sides: int, count: int = 1) -> Fraction:
    """Return the exact chance of success, by making the roll with every combination of faces."""
    combinations = list(product(range(1, sides + 1), repeat=count))
    return Fraction(
        sum(bool(roll(KnownDice(faces)).success) for faces in combinations), len(combinations)
    )
