"""Defines a power's amounts, which are numbers and dice that may scale with its user's figures."""

from collections.abc import Mapping
from dataclasses import field

from bot.core.value import Value

HIT_DICE = "hit-dice"
CASTING = "casting"  # the best mental modifier

# By key: the level that the power goes by, Hit Dice, Base Atk, sneak attack dice and each score's
# modifier. Under `change_of(score)` is how much of that modifier is due to effects.
Figures = Mapping[str, int]


def change_of(score: str) -> str:
    """Return the key in `Figures` for the change that effects make to a score's modifier."""
    return f"{score}-change"


class Addend(Value):
    """One term of an amount: `count` points or dice, for each `per` of a figure above `above`."""

    count: int
    sides: int = 0
    figure: str = ""
    per: int = 1
    above: int = 0

    def times(self, figures: Figures) -> int:
        if not self.figure:
            return self.count
        value = figures.get(self.figure, 0)
        steps = max(0, value - self.above) // self.per if self.above or self.per > 1 else value
        return self.count * steps


class Sum(Value):
    """An amount for one user: how many dice of each size, and a flat number."""

    dice: tuple[tuple[int, int], ...] = ()
    flat: int = 0

    @property
    def notation(self) -> str:
        dice = "".join(f"{count:+}d{sides}" for count, sides in self.dice)
        return (dice + (f"{self.flat:+}" if self.flat or not dice else "")).removeprefix("+")

    @property
    def lowest(self) -> int:
        return self.flat + sum(count if count > 0 else count * sides for count, sides in self.dice)

    @property
    def highest(self) -> int:
        return self.flat + sum(count * sides if count > 0 else count for count, sides in self.dice)


class Amount(Value):
    """A sum of addends, with limits on its dice and on its flat part."""

    addends: tuple[Addend, ...]
    most: int | None = None
    most_dice: int | None = None
    least: int | None = None
    # The scores that a printed amount includes. It moves when their modifiers do.
    follows: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, number: int) -> "Amount":
        return cls((Addend(number),))

    @property
    def figures(self) -> tuple[str, ...]:
        return tuple(each.figure for each in self.addends if each.figure)

    def at(self, figures: Figures) -> Sum:
        """Work the amount out for a user. Dice that scale are never fewer than one."""
        dice: dict[int, int] = {}
        for each in (addend for addend in self.addends if addend.sides):
            dice[each.sides] = dice.get(each.sides, 0) + each.times(figures)
        flat = sum(each.times(figures) for each in self.addends if not each.sides)
        flat = _capped(flat, self.most) + sum(figures.get(change_of(s), 0) for s in self.follows)
        return Sum(
            tuple((_capped(count, self.most_dice) or 1, sides) for sides, count in dice.items()),
            flat if self.least is None else max(self.least, flat),
        )


def _capped(number: int, most: int | None) -> int:
    return number if most is None else max(-most, min(most, number))


class Time(Value):
    """A length of game time, such as a round for each level."""

    amount: Amount
    unit_seconds: int
