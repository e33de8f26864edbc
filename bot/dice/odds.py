"""This module computes the exact distribution of an expression, within a budget of work."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil, gcd, log

from icepool import Die

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.dice.syntax import (
    OPERATIONS,
    Brackets,
    Clamp,
    Explode,
    Negative,
    Node,
    Number,
    Operation,
    Pool,
    Reroll,
    Select,
    Worded,
)

# Work is counted before it is done, since a thread cannot be stopped. A step pairs two outcomes.
BUDGET = 500_000
_NEGLIGIBLE = 1e-9
_Ways = dict[int, int]  # the number of ways in which each face of one die comes up


class Odds(Value):
    """The probability of each total that an expression can roll."""

    chances: dict[int, Fraction]  # of each total, lowest first
    explodes: bool  # then there is no highest total, and the rarest chains are cut short

    @property
    def mean(self) -> Fraction:
        return sum((total * chance for total, chance in self.chances.items()), Fraction())

    def at_least(self, target: int) -> Fraction:
        return sum((c for total, c in self.chances.items() if total >= target), Fraction())


class Calculator:
    """A calculator of odds, whose one budget of work covers all the expressions of a command."""

    def __init__(self) -> None:
        self._left = BUDGET
        self._explodes = False

    def odds(self, node: Node) -> Odds:
        self._explodes = False
        die = self._die(node)
        self._spend(len(die) * 20)
        whole = die.denominator()
        return Odds({total: Fraction(ways, whole) for total, ways in die.items()}, self._explodes)

    def _die(self, node: Node) -> Die:
        match node:
            case Pool():
                return self._pool(node)
            case Number(value):
                return Die([value])
            case Negative(operand):
                return self._combine(Die([0]), "-", self._die(operand))
            case Brackets(inner) | Worded(inner):
                return self._die(inner)
            case Operation(left, sign, right):
                return self._combine(self._die(left), sign, self._die(right))

    def _combine(self, left: Die, sign: str, right: Die) -> Die:
        if sign == "÷" and 0 in right:
            raise Refusal("division-by-zero")
        self._spend(len(left) * len(right))
        combined: Die = OPERATIONS[sign](left, right)
        return combined

    def _pool(self, pool: Pool) -> Die:
        self._spend(10 * (pool.faces.highest - pool.faces.lowest))
        faces = every = dict.fromkeys(range(pool.faces.lowest, pool.faces.highest + 1), 1)
        steps = list(pool.steps)
        while steps and isinstance(step := steps[0], Reroll | Clamp):
            self._spend(len(every) * (len(step.faces) if isinstance(step, Reroll) else 1))
            faces = (
                _rerolled(faces, step, every) if isinstance(step, Reroll) else _clamped(faces, step)
            )
            del steps[0]
        selections = [step for step in steps if isinstance(step, Select)]
        if steps == [Explode()]:
            return self._sum(self._exploding(pool, faces, every), pool.count)
        if not steps:
            return self._sum(_weighted([pool.worth(face) for face in faces], faces), pool.count)
        if selections != steps:
            raise Refusal("odds-unsupported", text=pool.notation)
        return self._selected(pool, faces, selections)

    def _sum(self, die: Die, count: int) -> Die:
        total = die
        for _ in range(count - 1):
            total = self._combine(total, "+", die)
        return total

    def _exploding(self, pool: Pool, first: _Ways, later: _Ways) -> Die:
        self._explodes = True
        top = pool.faces.highest
        chain: Die = Die([0])
        depth = ceil(log(_NEGLIGIBLE) / -log(len(later)))
        for faces in (*[later] * depth, first):
            self._spend(10 * (len(faces) + len(chain)))
            chain = _weighted([pool.worth(f) + (chain if f == top else 0) for f in faces], faces)
        return chain

    def _selected(self, pool: Pool, faces: _Ways, selections: list[Select]) -> Die:
        kept = range(pool.count)  # places, from the lowest die to the highest
        for each in selections:
            count = min(each.count, len(kept))
            size = count if each.keep else len(kept) - count
            kept = kept[len(kept) - size :] if each.keep == each.highest else kept[:size]
        if not kept:
            return Die([0])
        self._spend(len(faces) ** 2 * pool.count**2 * len(kept) // 2)
        dice = Die(faces).pool(pool.count)[kept.start : kept.stop]
        worth: Die = dice.sum(pool.worth)
        return worth

    def _spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise Refusal("odds-too-large", limit=BUDGET)


def _rerolled(faces: _Ways, step: Reroll, every: _Ways) -> _Ways:
    staying = {face for face in every if not any(face in each for each in step.faces)}
    fresh = set(every) if step.once else staying
    again = sum(ways for face, ways in faces.items() if face not in staying)
    after = {f: faces.get(f, 0) * len(fresh) * (f in staying) + again for f in sorted(fresh)}
    common = gcd(*after.values())
    return {face: ways // common for face, ways in after.items() if ways}


def _clamped(faces: _Ways, step: Clamp) -> _Ways:
    after: Counter[int] = Counter()
    for face, ways in faces.items():
        after[step.of(face)] += ways
    return dict(after)


def _weighted(outcomes: Sequence[int | Die], faces: _Ways) -> Die:
    return Die(outcomes, times=list(faces.values()))
