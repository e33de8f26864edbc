"""Parses dates and spans of time as people type them."""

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
_NEAR_DAYS = {"yesterday": -1, "now": 0, "tomorrow": 1}
_AHEAD, _BACK = 1, -1


def read_future(typed: str, local_now: datetime, language: Language) -> datetime:
    """Parse a future time: the end of a span (`3d`) or the start of a day (`10 Jan`, `friday`).

    A time that has passed, or is more than a year ahead, is refused.
    """
    moment = _read(typed, local_now, language, _AHEAD)
    if not local_now < moment <= local_now + _FURTHEST:
        raise Refusal("date-out-of-range", text=shorten(typed, 40))
    return moment


def read_past(typed: str, local_now: datetime, language: Language) -> datetime:
    """Parse a time looking backwards, so that `3d` is three days ago and `friday` the last one."""
    return _read(typed, local_now, language, _BACK)


def _read(typed: str, local_now: datetime, language: Language, direction: int) -> datetime:
    pieces = re.findall(r"[0-9]+|[^\W\d]+", fold(typed[:64]))
    fillers = ("date-filler", "ago") if direction == _BACK else ("date-filler",)
    words = [each for each in pieces if not any(is_word(each, filler) for filler in fillers)]
    try:
        if (seconds := read_span(" ".join(words), _UNITS)) is not None:
            return local_now.astimezone(UTC) + timedelta(seconds=direction * seconds)
        day = _day(words, local_now.date(), language, direction)
        return datetime.combine(day, time(), local_now.tzinfo).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Refusal("not-a-date", text=shorten(typed, 40)) from None


def _day(words: list[str], today: date, language: Language, direction: int) -> date:
    numbers = [int(word) for word in words if word.isdecimal()]
    names = [word for word in words if not word.isdecimal()]
    if len(names) == 1 and not numbers:
        for word, days in _NEAR_DAYS.items():
            if is_word(names[0], word):
                return today + timedelta(days=days)
        days_away = (direction * (_calendar_name(names[0], "days") - today.weekday()) - 1) % 7 + 1
        return today + timedelta(days=direction * days_away)
    if len(names) == 1:
        day, *year = numbers
        return _nearest(today, direction, _calendar_name(names[0], "months"), day, year)
    if names:
        raise ValueError(words)
    first, second, *rest = numbers
    if first > 31 and len(rest) == 1:
        return date(first, second, rest[0])
    # English speakers write 3/4 both ways round; Spanish speakers, day first.
    if language is Language.ENGLISH and first != second and max(first, second) <= 12:
        raise Refusal("date-ambiguous", text=f"{first}/{second}")
    month, day = (second, first) if second <= 12 else (first, second)
    return _nearest(today, direction, month, day, rest)


def _nearest(today: date, direction: int, month: int, day: int, year: list[int]) -> date:
    """Return that day and month in the year given, or else its nearest date in that direction."""
    if len(year) > 1:
        raise ValueError(year)
    if year:
        return date(year[0] + (2000 if year[0] < 100 else 0), month, day)
    given, now = (month, day), (today.month, today.day)
    is_other_year = given < now if direction == _AHEAD else given > now
    return date(today.year + direction * is_other_year, month, day)


def _calendar_name(word: str, kind: str) -> int:
    """Return the number of the weekday or month that the word begins, in any of our languages."""
    for language in Language:
        for number, name in getattr(Locale(language), kind)["format"]["wide"].items():
            if len(word) >= 3 and fold(name).startswith(word):
                return int(number)
    raise ValueError(word)
