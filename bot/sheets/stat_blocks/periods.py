"""Lengths of game time in a stat block: `1d4+1 rounds`, `1/day`."""

from bot.rules.durations import DAY, HOUR
from bot.rules.pathfinder.hit_points import SECONDS_IN_A_ROUND
from bot.rules.pathfinder.riders import Span
from bot.sheets.stat_blocks.words import AMOUNT, any_of, compiled, keys_in

PERIODS = {
    "round": SECONDS_IN_A_ROUND,
    "minute": 60,
    "hour": HOUR,
    "day": DAY,
    "week": 7 * DAY,
    "month": 30 * DAY,
    "year": 365 * DAY,
}
PERIOD = any_of("period", PERIODS)
SPAN = rf"(?<![\w/])({AMOUNT}) ({PERIOD})"


def seconds_in(period: str) -> int:
    return PERIODS[keys_in(period, "period", PERIODS)[0]]


def span_in(text: str) -> Span | None:
    found = compiled(SPAN).search(text)
    return Span(found[1].replace(" ", ""), seconds_in(found[2])) if found else None
