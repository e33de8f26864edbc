"""Telling a thumb that bounced from someone who means to press a button again.

Most buttons refuse a second press by their own rules. End turn cannot: if another turn of the
presser's is open by then, the second press is a fair request to end that one.
"""

from collections.abc import Callable, Hashable
from datetime import datetime, timedelta

from bot.core.refusal import Refusal


class DoubleTaps:
    def __init__(self, seconds: float, now: Callable[[], datetime]) -> None:
        self._window = timedelta(seconds=seconds)
        self._now = now
        self._latest: dict[int, tuple[Hashable, datetime]] = {}  # by channel, oldest first

    def admit(self, channel_id: int, tap: Hashable | None) -> None:
        """`tap` is who pressed what, or None for anything else that happens in the channel."""
        now = self._now()
        while self._latest and next(iter(self._latest.values()))[1] <= now - self._window:
            del self._latest[next(iter(self._latest))]
        if tap is not None and self._latest.get(channel_id, (None,))[0] == tap:
            raise Refusal("double-tap")
        self._latest.pop(channel_id, None)
        self._latest[channel_id] = (tap, now)
