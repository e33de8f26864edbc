"""One die against a number: the shape that every mode's tests, saves and attacks share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from bot.core.wording import Wording
from bot.dice.source import Dice, KnownDice


@dataclass(frozen=True)
class Modifier:
    amount: int
    source: Wording | None = None


Modifiers = tuple[Modifier, ...]


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.amount for modifier in modifiers)


def counting(*modifiers: Modifier) -> Modifiers:
    """Those that change something."""
    return tuple(modifier for modifier in modifiers if modifier.amount)


@dataclass(frozen=True)
class Check:
    sides: int
    faces: tuple[int, ...]  # the first counts; another was lost to advantage or disadvantage
    modifiers: Modifiers
    total: int | None
    target: int | None = None
    target_modifiers: Modifiers = ()
    success: bool | None = None
    natural: bool = False  # the face settled it, whatever the total
    under: bool = False

    def because(self, reasons: Iterable[Wording]) -> "Check":
        """Name what chose the target, without saying by how much."""
        named = (Modifier(0, reason) for reason in reasons)
        return replace(self, target_modifiers=(*named, *self.target_modifiers))

    def without_target(self) -> "Check":
        return replace(self, target=None)

    def without_dice(self) -> "Check":
        return replace(self, faces=(), modifiers=())

    def verdict_only(self) -> "Check":
        return Check(self.sides, (), (), None, success=self.success)


def reach(
    sides: int, face: int, modifiers: Modifiers, base: int | None, harder: Modifiers = ()
) -> Check:
    """Equalling the target succeeds. With no target there is a total and no verdict."""
    modifiers, harder = counting(*modifiers), counting(*harder)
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
    """Exactly, by making the roll with every way that its dice can fall."""
    falls = list(product(range(1, sides + 1), repeat=count))
    return Fraction(sum(bool(roll(KnownDice(fall)).success) for fall in falls), len(falls))
