"""Spacing out posts, so that a backlog stays under Discord's overall rate limit."""

import asyncio
import time


class Pacer:
    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second if per_second else 0
        self._next = 0.0

    async def wait_turn(self) -> None:
        if not self._gap:
            return
        now = time.monotonic()
        turn = max(now, self._next)
        self._next = turn + self._gap
        if turn > now:
            await asyncio.sleep(turn - now)
