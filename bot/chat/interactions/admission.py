"""Refuses interactions that come too fast, repeat a button press, or arrive during shutdown."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

import discord

from bot.core.refusal import Refusal

_WINDOW = timedelta(minutes=1)


class FloodLimiter:
    """Limits each user's interactions per minute. A limit of 0 turns it off."""

    def __init__(self, per_minute: int, now: Callable[[], datetime]) -> None:
        self._limit = per_minute
        self._now = now
        self._recent: OrderedDict[int, deque[datetime]] = OrderedDict()

    def admit(self, user_id: int) -> None:
        """Count an interaction, or refuse it if the user has reached the limit."""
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


class DoubleTapGuard:
    """Detects a button or menu that is used twice in quick succession by the same user."""

    def __init__(self, seconds: float, now: Callable[[], datetime]) -> None:
        self._window = timedelta(seconds=seconds)
        self._now = now
        self._latest: dict[int, tuple[Hashable, datetime]] = {}  # by channel, oldest first

    def admit(self, channel_id: int, tap: Hashable | None) -> None:
        """Refuse a tap that repeats the channel's latest interaction within the time window.

        `tap` is who pressed what, or None for any other kind of interaction.
        """
        now = self._now()
        while self._latest and next(iter(self._latest.values()))[1] <= now - self._window:
            del self._latest[next(iter(self._latest))]
        if tap is not None and self._latest.get(channel_id, (None,))[0] == tap:
            raise Refusal("double-tap")
        self._latest.pop(channel_id, None)
        self._latest[channel_id] = (tap, now)


class PendingInteractions:
    """Tracks the tasks that are handling interactions, so that a shutdown can wait for them."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._is_closed = False

    def track_current_task(self) -> None:
        """Track the current task until it ends, or refuse it if the bot is stopping."""
        if self._is_closed:
            raise Refusal("stopping")
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def close(self) -> set[asyncio.Task[Any]]:
        """Refuse all further interactions, and return the tasks that are still running."""
        self._is_closed = True
        return set(self._tasks)


@dataclass
class Admission:
    """The checks that every interaction except autocomplete must pass before it is run."""

    flood_gate: FloodLimiter
    double_taps: DoubleTapGuard
    workload: PendingInteractions = field(default_factory=PendingInteractions)

    def admit(self, interaction: discord.Interaction[Any]) -> None:
        """Refuse the interaction if a check fails, and otherwise track the task that handles it."""
        self.flood_gate.admit(interaction.user.id)
        self.double_taps.admit(interaction.channel_id or 0, _tap(interaction))
        self.workload.track_current_task()


def _tap(interaction: discord.Interaction[Any]) -> tuple[int, int, str] | None:
    """Return who pressed what on which message, or None if it is not a button or menu."""
    if interaction.type is not discord.InteractionType.component or interaction.message is None:
        return None
    return interaction.user.id, interaction.message.id, str(interaction.data)
