"""Keeps the bot's own requests under Discord's rate limit and its limit on invalid requests."""

import asyncio
import logging
import time
from collections import deque

import aiohttp

log = logging.getLogger(__name__)
# Discord bans an address for 10,000 of these in ten minutes, and several processes may share one.
_INVALID_STATUSES = (401, 403, 429)
MOST_INVALID_REQUESTS = 1_000
SECONDS_REMEMBERED = 600.0


class RateLimiter:
    """Spaces requests out, and holds them back while Discord has refused too many."""

    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second if per_second else 0
        self._next = 0.0
        self._invalid_at: deque[float] = deque(maxlen=MOST_INVALID_REQUESTS)
        self.tracing = aiohttp.TraceConfig()  # it also sees discord.py's own retries
        self.tracing.on_request_end.append(self._count_if_invalid)

    async def wait_turn(self) -> None:
        """Wait until the next request may be sent."""
        if self._gap:
            now = time.monotonic()
            turn = max(now, self._next)
            self._next = turn + self._gap
            if turn > now:
                await asyncio.sleep(turn - now)
        while (pause := self._seconds_to_back_off()) > 0:  # noqa: ASYNC110 - only time ends it
            await asyncio.sleep(pause)

    async def wait_until_idle(self) -> None:
        """Wait for a turn that no other request is waiting for."""
        while (pause := self._next - time.monotonic()) > 0:  # noqa: ASYNC110 - only time ends it
            await asyncio.sleep(pause)
        await self.wait_turn()

    def _seconds_to_back_off(self) -> float:
        if len(self._invalid_at) < MOST_INVALID_REQUESTS:
            return 0
        return self._invalid_at[0] + SECONDS_REMEMBERED - time.monotonic()

    async def _count_if_invalid(
        self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        if ended.response.status in _INVALID_STATUSES:
            was_clear = self._seconds_to_back_off() <= 0
            self._invalid_at.append(time.monotonic())
            if was_clear and self._seconds_to_back_off() > 1:
                log.warning(
                    "Discord has refused %d requests: posts will wait", MOST_INVALID_REQUESTS
                )
