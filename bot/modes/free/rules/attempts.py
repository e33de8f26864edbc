"""Reads the house rule that says how a test is rolled, and rolls a test or works out its odds."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import normalise, shorten
from bot.core.value import Value
from bot.core.wording import Term
from bot.dice.parser import parse_amount
from bot.dice.results import Result, RolledPool
from bot.dice.roller import roll
from bot.dice.source import Dice, KnownDice
from bot.dice.syntax import Faces, Node, Pool
from bot.rules.checks import Check, Modifier, Modifiers, nonzero, total_of
from bot.rules.options import Edge

_NOTATION = re.compile(r"(?=.*d)(?=.*N)(?!.*(?:[0-9N]N|N[0-9]))[0-9Ndfkhlr%!<>=+*/()o-]+")
_AGAINST_FIGURE = re.compile(r"([^N<>]+)([<>]=?)([^<>df]*N[^<>df]*)")
_POOL_OF_N = re.compile(r"Nd[^-+*/)]*")
_D100 = Faces(1, 100)
_DEGREES = ((5, Term("extreme-success")), (2, Term("hard-success")))  # by the target's divisor


class Attempt(Value):
    """One test that is ready to be rolled."""

    dice: Node
    target: int | None  # equalling it succeeds
    modifiers: Modifiers = ()
    target_modifiers: Modifiers = ()
    rolls_low: bool = False

    def roll(self, dice: Dice, edge: Edge | None = None) -> Check:
        """Roll the test. With an edge it is rolled twice, and the better or worse result counts."""
        kept, *lost = sorted(
            (roll(self.dice, dice) for _ in range(2 if edge else 1)),
            key=lambda result: result.total,
            reverse=(edge is Edge.ADVANTAGE) != self.rolls_low,
        )
        total = kept.total + total_of(self.modifiers)
        return Check(
            sides=0,
            faces=(),
            roll=_beside(kept, *lost) if lost else kept,
            modifiers=self.modifiers,
            total=total,
            target=self.target,
            target_modifiers=self.target_modifiers,
            success=self._succeeds(total),
            degree=self._degree(total),
        )

    def chance(self, edge: Edge | None = None) -> Fraction:
        from bot.dice.odds import Calculator  # icepool is large, and only the odds need it

        odds, bonus = Calculator().odds(self.dice).chances, total_of(self.modifiers)
        once = sum((p for total, p in odds.items() if self._succeeds(total + bonus)), Fraction())
        return 1 - (1 - once) ** 2 if edge is Edge.ADVANTAGE else once**2 if edge else once

    def _succeeds(self, total: int) -> bool | None:
        if self.target is None:
            return None
        return total <= self.target if self.rolls_low else total >= self.target

    def _degree(self, total: int) -> Term | None:
        pool = self.dice
        if not (self.rolls_low and isinstance(pool, Pool) and pool.faces == _D100):
            return None
        return next((name for by, name in _DEGREES if total <= (self.target or 0) // by), None)


class Formula(Value):
    """The way in which a table rolls its tests. `N` stands for the figure that is tested."""

    dice: str
    comparison: str = ""  # such as `<=`, if the dice are held against the figure
    limit: str = ""  # what they are then compared with, such as `N` or `N*5`

    @property
    def is_pool(self) -> bool:
        """Return whether the dice count successes."""
        return "<" in self.dice or ">" in self.dice

    @property
    def needs_difficulty(self) -> bool:
        """Return whether a test has no verdict unless it is given a number to reach."""
        return not (self.comparison or self.is_pool)

    @property
    def rolls_figure(self) -> bool:
        """Return whether the figure is the size of the die, as in `1dN`."""
        return "dN" in self.dice and self.needs_difficulty

    def attempt(
        self, figure: int, modifiers: Modifiers, difficulty: int | None, sizes: Sequence[int] = ()
    ) -> Attempt:
        """Return a test of a figure. A bonus helps the total, the figure or the size of a pool.

        `sizes` are those of the figures that are dice, and `figure` is the sum of the rest.
        """
        if sizes and self.rolls_figure:
            dice = parse_amount("+".join(self.dice.replace("N", str(each)) for each in sizes))
            return Attempt(dice, difficulty, nonzero(Modifier(figure), *modifiers))
        figure, modifiers = figure + sum(sizes), nonzero(*modifiers)
        if self.comparison:
            return self._against_figure(figure, modifiers)
        if self.is_pool:
            needed = max(1, difficulty or 1)
            return Attempt(_parsed(self.dice, figure + total_of(modifiers)), needed)
        return Attempt(_parsed(self.dice, figure), difficulty, modifiers)

    def _against_figure(self, figure: int, modifiers: Modifiers) -> Attempt:
        easier = 1 if "<" in self.comparison else -1
        shifts = tuple(replace(each, amount=each.amount * easier) for each in modifiers)
        target = roll(_parsed(self.limit, figure), KnownDice(())).total + total_of(shifts)
        target -= 0 if "=" in self.comparison else easier
        return Attempt(_parsed(self.dice, figure), target, (), shifts, rolls_low=easier > 0)


@lru_cache(maxsize=64)
def formula_of(text: str) -> Formula:
    """Return the formula of a house rule that `tidy_formula` accepted."""
    found = _AGAINST_FIGURE.fullmatch(text)
    return Formula(*found.groups()) if found else Formula(text)


def tidy_formula(typed: str) -> str:
    """Return a typed formula as it is stored, or refuse one that cannot be rolled."""
    text = "".join(normalise(typed).lower().split()).strip("`")
    text = text.translate(str.maketrans({"n": "N", "≤": "<=", "≥": ">=", "×": "*", "x": "*"}))
    unreadable = Refusal("test-unreadable", text=shorten(typed, 40))
    if len(text) > limits.NAME_LENGTH or not _NOTATION.fullmatch(text):
        raise unreadable
    try:
        formula_of(text).attempt(3, (), None)
    except Refusal:
        raise unreadable from None
    return text


def _parsed(notation: str, figure: int) -> Node:
    if figure <= 0:
        notation = _POOL_OF_N.sub("0", notation)
    return parse_amount(notation.replace("N", str(figure)).replace("+-", "-"))


def _beside(kept: Result, lost: Result) -> Result:
    """Return the result that counts, with the dice of the other shown as dropped."""
    pieces = (
        replace(own, dice=(*own.dice, *(replace(die, kept=False) for die in other.dice)))
        if isinstance(own, RolledPool) and isinstance(other, RolledPool)
        else own
        for own, other in zip(kept.pieces, lost.pieces, strict=True)
    )
    return replace(kept, pieces=tuple(pieces))
