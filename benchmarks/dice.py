"""Times parsing, rolling and formatting dice, against the d20 library with its cache warm."""

from functools import partial
from statistics import geometric_mean
from timeit import timeit

import d20

from benchmarks.figures import Figure
from bot.dice.parser import parse
from bot.dice.roller import roll_request
from bot.dice.source import BudgetedDice, SystemDice
from bot.render.dice import roll_with_total

EXPRESSIONS = ("1d20+5", "4d6kh3", "2d6+1d8+3", "100d6")
ROUNDS, ROLLS = 15, 500
_DICE = SystemDice()


def ours(text):
    (request,) = parse(text)
    return roll_with_total(roll_request(request, BudgetedDice(_DICE)).results[0])


def theirs(text):
    return str(d20.roll(text))


def measure():
    gains = []
    for text in EXPRESSIONS:
        rounds = [
            [timeit(partial(roller, text), number=ROLLS) for roller in (ours, theirs)]
            for _ in range(ROUNDS)
        ]
        us, them = (min(times) / ROLLS * 1e6 for times in zip(*rounds, strict=True))
        gains.append(them / us)
        found = f"{them / us:.2f}× as fast ({us:.1f} against {them:.1f} µs)"
        yield Figure(f"`{text}`, against `d20`", found, "not slower", us <= them)
    mean = geometric_mean(gains)
    yield Figure("Their geometric mean", f"{mean:.2f}× as fast", "2×", mean >= 2)
