"""What an interaction must get past before it is run."""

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


class PendingInteractions:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._is_closed = False

    def take_on(self) -> None:
        """Count the current task as in hand, or refuse it if the bot is stopping."""
        if self._is_closed:
            raise Refusal("stopping")
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def close(self) -> set[asyncio.Task[Any]]:
        self._is_closed = True
        return set(self._tasks)


@dataclass
class Admission:
    flood_gate: FloodLimiter
    double_taps: DoubleTaps
    workload: PendingInteractions = field(default_factory=PendingInteractions)

    def admit(self, interaction: discord.Interaction[Any]) -> None:
        """Take on the interaction as the current task's, or refuse it."""
        self.flood_gate.admit(interaction.user.id)
        self.double_taps.admit(interaction.channel_id or 0, _tap(interaction))
        self.workload.take_on()


def _tap(interaction: discord.Interaction[Any]) -> tuple[int, int, str] | None:
    if interaction.type is not discord.InteractionType.component or interaction.message is None:
        return None
    return interaction.user.id, interaction.message.id, str(interaction.data)
