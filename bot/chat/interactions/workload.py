"""The interactions in hand, so that a stop can let them finish."""

import asyncio
from typing import Any

from bot.core.refusal import Refusal


class Workload:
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
