from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.rules.turns import clock
from bot.rules.turns.clock import Alarm, Calendar, Clock, Pace

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)
PACE = Pace(Calendar(UTC), 48 * HOUR)


def january(day, hour=0):
    """In 2027 the 4th is a Monday."""
    return datetime(2027, 1, day, hour, tzinfo=UTC)


def counted_slowly(start, minutes, zone):
    moment = start
    while minutes:
        minutes -= moment.astimezone(zone).weekday() < 5
        moment += MINUTE
    return moment


# The days of 2027 on which each zone changes its clocks. Cairo and Jerusalem change on weekdays,
# Santiago and Havana at midnight, and Lord Howe by half an hour; the last two zones never do.
CHANGES = {
    "Europe/Madrid": [(3, 28), (10, 31)],
    "America/New_York": [(3, 14), (11, 7)],
    "America/Santiago": [(4, 4), (9, 5)],
    "America/Havana": [(3, 14), (11, 7)],
    "Africa/Cairo": [(4, 30), (10, 28)],
    "Asia/Jerusalem": [(3, 26), (10, 31)],
    "Australia/Lord_Howe": [(4, 4), (10, 3)],
    "Asia/Kathmandu": [(6, 6)],
    "Pacific/Kiritimati": [(6, 6)],
}


@pytest.mark.parametrize("name", CHANGES)
def test_the_calendar_agrees_with_a_count_minute_by_minute(name):
    zone = ZoneInfo(name)
    calendar = Calendar(zone)
    for month, day in CHANGES[name]:
        first = datetime(2027, month, day, tzinfo=UTC) - timedelta(days=5)
        starts = [first + n * 317 * MINUTE for n in range(30)]
        offsets = {start.astimezone(zone).utcoffset() for start in starts}
        assert len(offsets) == len(CHANGES[name])
        for start in starts:
            due = counted_slowly(start, 48 * 60, zone)
            assert calendar.after(start, 48 * HOUR) == due
            assert calendar.between(start, due) == 48 * HOUR


@pytest.mark.parametrize(
    ("opened", "due"),
    [
        (january(4, 9), january(6, 9)),
        (january(7, 0), january(9, 0)),
        (january(8, 10), january(12, 10)),
        (january(9, 15), january(13, 0)),
        (january(10, 23), january(13, 0)),
    ],
)
def test_only_hours_from_monday_to_friday_count(opened, due):
    assert clock.deadline(Clock(opened), PACE) == due


def test_weekends_can_count():
    pace = Pace(Calendar(UTC, count_weekends=True), 48 * HOUR)
    assert clock.deadline(Clock(january(8, 10)), pace) == january(10, 10)


def test_a_nudge_three_reminders_and_a_stall_and_then_quiet():
    pace, running, rung = Pace(PACE.calendar, 48 * HOUR, 24 * HOUR), Clock(january(4, 9)), []
    while due := clock.next_alarm(running, pace):
        assert clock.fire_due_alarm(running, pace, due - MINUTE) == (running, None)
        running, alarm = clock.fire_due_alarm(running, pace, due)
        rung.append((due.day, alarm))
    reminders = [(day, Alarm.REMINDER) for day in (6, 8, 12)]
    assert rung == [(5, Alarm.NUDGE), *reminders, (14, Alarm.STALLED)]


def test_downtime_gives_one_reminder_and_the_next_is_counted_from_then():
    running, alarm = clock.fire_due_alarm(Clock(january(4, 9)), PACE, january(25, 12))
    assert (alarm, running.reminders) == (Alarm.REMINDER, 1)
    assert clock.deadline(running, PACE) == january(27, 12)


def test_a_paused_clock_goes_on_from_where_it_stood():
    paused = clock.pause(Clock(january(4, 9)), PACE, january(5, 15))
    assert clock.next_alarm(paused, PACE) is None
    assert clock.deadline(clock.resume(paused, january(18, 0)), PACE) == january(18, 18)
