"""The posting clock times a turn, and says when a reminder is due.

It gives an optional nudge, three reminders and a notice that play has stalled, and then stops.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta, tzinfo
from enum import StrEnum

from bot.core.value import Value
from bot.rules.switches import NumberSwitch, Toggle

_SATURDAY = 5


class Calendar(Value):
    """A way of counting time in one time zone, which may skip weekends."""

    zone: tzinfo
    count_weekends: bool = False

    def after(self, start: datetime, counted: timedelta) -> datetime:
        """Return the first moment by which that much time has been counted since `start`."""
        if counted <= timedelta():
            return start
        intervals = self._counted_intervals(start)
        while True:
            begins, ends = next(intervals)
            if counted <= ends - begins:
                return begins + counted
            counted -= ends - begins

    def between(self, start: datetime, end: datetime) -> timedelta:
        """Return how much time is counted from `start` to `end`."""
        counted = timedelta()
        for begins, ends in self._counted_intervals(start):
            if begins >= end:
                break
            counted += min(ends, end) - begins
        return counted

    def _counted_intervals(self, start: datetime) -> Iterator[tuple[datetime, datetime]]:
        # In UTC, because arithmetic within a zone follows the wall clock across daylight saving.
        begins = start.astimezone(UTC)
        day = start.astimezone(self.zone).date()
        while True:
            tomorrow = day + timedelta(days=1)
            ends = datetime.combine(tomorrow, time(), self.zone).astimezone(UTC)
            if self.count_weekends or day.weekday() < _SATURDAY:
                yield begins, ends
            begins, day = ends, tomorrow


REMINDERS = 3
SKIPS_AT_REMINDER = 2
_LONGEST_HOURS = 720

TURN_HOURS = NumberSwitch("turn-hours", 48, 1, _LONGEST_HOURS)
NUDGE_HOURS = NumberSwitch("nudge-hours", 0, 0, _LONGEST_HOURS)
COUNT_WEEKENDS = Toggle("count-weekends", False)
AUTO_SKIP = Toggle("auto-skip", False)
GM_REMINDER = NumberSwitch("gm-reminder", REMINDERS + 1, 1, REMINDERS + 1)
SWITCHES = (TURN_HOURS, COUNT_WEEKENDS, NUDGE_HOURS, AUTO_SKIP)


class Alarm(StrEnum):
    NUDGE = "nudge"
    REMINDER = "reminder"
    STALLED = "stalled"


class Pace(Value):
    """How long a turn may take and when its nudge comes, in a calendar's counted time."""

    calendar: Calendar
    turn: timedelta
    nudge: timedelta = timedelta()


class Clock(Value):
    """The time counted towards a turn's next deadline, and the alarms that have rung."""

    since: datetime | None  # None while paused
    counted: timedelta = timedelta()  # before `since`
    reminders: int = 0
    nudged: bool = False


def deadline(clock: Clock, pace: Pace) -> datetime | None:
    """Return when the next reminder is due, or None if the clock is paused or has stalled."""
    if clock.since is None or clock.reminders > REMINDERS:
        return None
    return pace.calendar.after(clock.since, pace.turn - clock.counted)


def when_counted(clock: Clock, pace: Pace, span: timedelta) -> datetime | None:
    """Return when the clock will have run for `span` in all, or None if it is paused.

    Each reminder so far counts as one whole turn of time.
    """
    if clock.since is None:
        return None
    return pace.calendar.after(clock.since, span - clock.reminders * pace.turn - clock.counted)


def next_alarm(clock: Clock, pace: Pace) -> datetime | None:
    nudges = timedelta() < pace.nudge < pace.turn and not (clock.nudged or clock.reminders)
    if clock.since is not None and nudges:
        return pace.calendar.after(clock.since, pace.nudge - clock.counted)
    return deadline(clock, pace)


def fire_due_alarm(clock: Clock, pace: Pace, now: datetime) -> tuple[Clock, Alarm | None]:
    """Return the updated clock, and the alarm that is due now, if any.

    Only one alarm rings, however overdue it is. After a reminder, time is counted afresh from now.
    """
    alarm, due = next_alarm(clock, pace), deadline(clock, pace)
    if alarm is None or due is None or now < alarm:
        return clock, None
    if now < due:
        return replace(clock, nudged=True), Alarm.NUDGE
    rung = Clock(now, reminders=clock.reminders + 1)
    return rung, Alarm.STALLED if rung.reminders > REMINDERS else Alarm.REMINDER


def pause(clock: Clock, pace: Pace, now: datetime) -> Clock:
    if clock.since is None:
        return clock
    counted = clock.counted + pace.calendar.between(clock.since, now)
    return replace(clock, since=None, counted=counted)


def resume(clock: Clock, now: datetime) -> Clock:
    return replace(clock, since=clock.since or now)
