"""Dates as people type them."""

import re
from datetime import UTC, date, datetime, time, timedelta

from babel import Locale

from bot.core.refusal import Refusal
from bot.core.text import fold, shorten
from bot.locales.catalogue import Language
from bot.locales.spans import read_span
from bot.locales.vocabulary import is_word
from bot.rules.durations import DAY, HOUR, WEEK

_UNITS = {"hours": HOUR, "days": DAY, "weeks": WEEK}
_FURTHEST = timedelta(days=366)


def read_moment(typed: str, local_now: datetime, language: Language) -> datetime:
    """The end of a span such as `3d`, or the start of a day such as `10 Jan` or `friday`."""
    pieces = re.findall(r"[0-9]+|[^\W\d]+", fold(typed[:64]))
    words = [each for each in pieces if not is_word(each, "date-filler")]
    try:
        moment = _span_end(words, local_now) or datetime.combine(
            _day(words, local_now.date(), language), time(), local_now.tzinfo
        ).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Refusal("not-a-date", text=shorten(typed, 40)) from None
    if not local_now < moment <= local_now + _FURTHEST:
        raise Refusal("date-out-of-range", text=shorten(typed, 40))
    return moment


def _span_end(words: list[str], now: datetime) -> datetime | None:
    seconds = read_span(" ".join(words), _UNITS)
    return None if seconds is None else now.astimezone(UTC) + timedelta(seconds=seconds)


def _day(words: list[str], today: date, language: Language) -> date:
    numbers = [int(word) for word in words if word.isdecimal()]
    names = [word for word in words if not word.isdecimal()]
    if len(names) == 1 and not numbers:
        if is_word(names[0], "tomorrow"):
            return today + timedelta(days=1)
        ahead = (_calendar_name(names[0], "days") - today.weekday() - 1) % 7 + 1
        return today + timedelta(days=ahead)
    if len(names) == 1:
        day, *year = numbers
        return _next(today, _calendar_name(names[0], "months"), day, year)
    if names:
        raise ValueError(words)
    first, second, *rest = numbers
    if first > 31 and len(rest) == 1:
        return date(first, second, rest[0])
    # English speakers write 3/4 both ways round; Spanish speakers, day first.
    if language is Language.ENGLISH and first != second and max(first, second) <= 12:
        raise Refusal("date-ambiguous", text=f"{first}/{second}")
    return _next(today, second, first, rest) if second <= 12 else _next(today, first, second, rest)


def _next(today: date, month: int, day: int, year: list[int]) -> date:
    if len(year) > 1:
        raise ValueError(year)
    if year:
        return date(year[0] + (2000 if year[0] < 100 else 0), month, day)
    return date(today.year + ((month, day) < (today.month, today.day)), month, day)


def _calendar_name(word: str, kind: str) -> int:
    for language in Language:
        for number, name in getattr(Locale(language), kind)["format"]["wide"].items():
            if len(word) >= 3 and fold(name).startswith(word):
                return int(number)
    raise ValueError(word)
