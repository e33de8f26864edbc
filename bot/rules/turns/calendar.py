"""Counting real hours that fall from Monday to Friday in a time zone."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo

_SATURDAY = 5


@dataclass(frozen=True)
class Calendar:
    zone: tzinfo
    count_weekends: bool = False

    def after(self, start: datetime, counted: timedelta) -> datetime:
        """The first moment by which that much time has been counted."""
        if counted <= timedelta():
            return start
        stretches = self._stretches(start)
        while True:
            begins, ends = next(stretches)
            if counted <= ends - begins:
                return begins + counted
            counted -= ends - begins

    def between(self, start: datetime, end: datetime) -> timedelta:
        counted = timedelta()
        for begins, ends in self._stretches(start):
            if begins >= end:
                break
            counted += min(ends, end) - begins
        return counted

    def _stretches(self, start: datetime) -> Iterator[tuple[datetime, datetime]]:
        # In UTC, because arithmetic within a zone follows the wall clock across daylight saving.
        begins = start.astimezone(UTC)
        day = start.astimezone(self.zone).date()
        while True:
            tomorrow = day + timedelta(days=1)
            ends = datetime.combine(tomorrow, time(), self.zone).astimezone(UTC)
            if self.count_weekends or day.weekday() < _SATURDAY:
                yield begins, ends
            begins, day = ends, tomorrow
