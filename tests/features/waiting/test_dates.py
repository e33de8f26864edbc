"""Dates as people type them."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.refusal import Refusal
from bot.features.waiting.dates import read_future, read_past
from bot.locales.catalogue import Language

MADRID = datetime(2027, 1, 4, 10, tzinfo=ZoneInfo("Europe/Madrid"))


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        *(
            (each, 15)
            for each in ("2027-01-15", "15 Jan", "January 15th", "15 de enero", "15/1", "1/15/27")
        ),
        *(("friday", 8), ("el miércoles", 6), ("monday", 11), ("mañana", 5)),
    ],
)
def test_a_date_is_the_start_of_that_day_in_the_campaigns_zone(typed, day):
    assert read_future(typed, MADRID, Language.ENGLISH) == MADRID.replace(day=day, hour=0)


def test_spanish_speakers_write_the_day_first():
    assert read_future("3/2", MADRID, Language.SPANISH) == MADRID.replace(month=2, day=3, hour=0)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/2", "date-ambiguous"),
        ("2026-12-01", "date-out-of-range"),
        ("400d", "date-out-of-range"),
        *(
            (each, "not-a-date")
            for each in ("soon", "31 Feb", "", "7", "9" * 30 + "d", "1/2/3/4 x y")
        ),
    ],
)
def test_an_unclear_date_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_future(typed, MADRID, Language.ENGLISH)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("ayer", date(2027, 1, 3)),
        ("last monday", date(2026, 12, 28)),
        ("el viernes pasado", date(2027, 1, 1)),
        ("4 Jan", date(2027, 1, 4)),
        ("20 dic", date(2026, 12, 20)),
        ("2 weeks ago", date(2026, 12, 21)),
    ],
)
def test_looking_back_a_day_is_the_latest_of_that_name(typed, day):
    monday = datetime(2027, 1, 4, 9, tzinfo=UTC)
    assert read_past(typed, monday, Language.ENGLISH).date() == day
