"""Slowing one user who floods the bot, and nobody else."""

from collections import OrderedDict, deque
from collections.abc import Callable
from datetime import datetime, timedelta

from bot.core.refusal import Refusal

_WINDOW = timedelta(minutes=1)


class FloodGate:
    def __init__(self, per_minute: int, now: Callable[[], datetime]) -> None:
        self._limit = per_minute
        self._now = now
        self._recent: OrderedDict[int, deque[datetime]] = OrderedDict()

    def admit(self, user_id: int) -> None:
        if not self._limit:
            return
        now = self._now()
        while self._recent and next(iter(self._recent.values()))[-1] <= now - _WINDOW:
            self._recent.popitem(last=False)
        times = self._recent.setdefault(user_id, deque(maxlen=self._limit))
        if len(times) == self._limit and times[0] > now - _WINDOW:
            raise Refusal("too-fast", limit=self._limit)
        times.append(now)
        self._recent.move_to_end(user_id)
