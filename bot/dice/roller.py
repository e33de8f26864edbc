"""This module rolls a parsed dice expression."""

from dataclasses import replace
from functools import lru_cache

from bot.core import limits
from bot.core.refusal import Refusal
from bot.dice.results import Die, Result, RolledPool, Series
from bot.dice.source import Dice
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
    Request,
    Reroll,
    Select,
    Worded,
)

_die = lru_cache(maxsize=512)(Die)  # a cached frozen `Die` is quicker than a new one


def roll_request(request: Request, dice: Dice) -> Series:
    results = tuple([roll(request.expression, dice) for _ in range(request.times)])
    return Series(results, request.target, request.label)


def roll(node: Node, dice: Dice) -> Result:
    match node:
        case Pool():
            return _roll_pool(node, dice)
        case Number(value, name):
            return Result((f"{value} {name}".rstrip(),), value)
        case Negative(operand):
            inner = roll(operand, dice)
            return Result(("-", *inner.pieces), -inner.total)
        case Brackets(operand):
            inner = roll(operand, dice)
            return replace(inner, pieces=("(", *inner.pieces, ")"))
        case Operation(first, operator, second):
            left, right = roll(first, dice), roll(second, dice)
            return Result(
                (*left.pieces, f" {operator} ", *right.pieces),
                _calculate(left.total, operator, right.total),
                left.counts_successes or right.counts_successes,
            )
        case Worded(operand, words):
            inner = roll(operand, dice)
            return replace(inner, pieces=(*inner.pieces, f" {words}"))


def _calculate(left: int, operator: str, right: int) -> int:
    if operator == "÷" and right == 0:
        raise Refusal("division-by-zero")
    total: int = OPERATIONS[operator](left, right)
    if operator != "÷" and abs(total) > limits.NUMBER:
        raise Refusal("number-too-large", limit=limits.NUMBER)
    return total


def _roll_pool(pool: Pool, dice: Dice) -> Result:
    rolled = _draw(pool, dice, pool.count)
    for step in pool.steps:
        match step:
            case Select():
                rolled = _select(rolled, step)
            case Reroll():
                rolled = [new for die in rolled for new in _reroll(die, step, pool, dice)]
            case Clamp():
                rolled = [new for die in rolled for new in _clamp(die, step)]
            case Explode():
                rolled = [new for die in rolled for new in _explode(die, pool, dice)]
    total = sum([pool.worth(die.face) for die in rolled if die.kept])
    return Result((RolledPool(pool.notation, tuple(rolled)),), total, pool.successes is not None)


def _draw(pool: Pool, dice: Dice, count: int = 1) -> list[Die]:
    below_lowest = pool.faces.lowest - 1
    sides = pool.faces.highest - below_lowest
    return [_die(dice.roll(sides) + below_lowest) for _ in range(count)]


def _select(rolled: list[Die], step: Select) -> list[Die]:
    kept = (place for place, die in enumerate(rolled) if die.kept)
    ranked = sorted(kept, key=lambda place: rolled[place].face, reverse=step.highest)
    dropped = set(ranked[step.count :] if step.keep else ranked[: step.count])
    return [_dropped(die) if place in dropped else die for place, die in enumerate(rolled)]


def _dropped(die: Die) -> Die:
    return _die(die.face, False, die.exploded)


def _reroll(die: Die, step: Reroll, pool: Pool, dice: Dice) -> list[Die]:
    discarded = []
    while die.kept and any(die.face in faces for faces in step.faces):
        discarded.append(_dropped(die))
        (die,) = _draw(pool, dice)
        if step.once:
            break
    return [*discarded, die]


def _clamp(die: Die, step: Clamp) -> list[Die]:
    if not die.kept or die.face in step.faces:
        return [die]
    return [_dropped(die), _die(step.of(die.face))]


def _explode(die: Die, pool: Pool, dice: Dice) -> list[Die]:
    exploded = []
    while die.kept and die.face == pool.faces.highest:
        exploded.append(replace(die, exploded=True))
        (die,) = _draw(pool, dice)
    return [*exploded, die]
