"""Keeping the bot's own requests under Discord's rate limit, and well clear of its ban."""

import asyncio
import logging
import time
from collections import deque

import aiohttp

log = logging.getLogger(__name__)
# Discord bans an address for 10,000 of these in ten minutes, and several processes may share one.
_REBUKES = (401, 403, 429)
MOST_REBUKES = 1_000
SECONDS_REMEMBERED = 600.0


class RateLimiter:
    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second if per_second else 0
        self._next = 0.0
        self._rebuked_at: deque[float] = deque(maxlen=MOST_REBUKES)
        self.tracing = aiohttp.TraceConfig()  # it sees the tries that discord.py makes by itself
        self.tracing.on_request_end.append(self._note_answer)

    async def wait_turn(self) -> None:
        if self._gap:
            now = time.monotonic()
            turn = max(now, self._next)
            self._next = turn + self._gap
            if turn > now:
                await asyncio.sleep(turn - now)
        while (pause := self._seconds_to_back_off()) > 0:  # noqa: ASYNC110 - only time ends it
            await asyncio.sleep(pause)

    async def wait_for_lull(self) -> None:
        """A turn that nothing else is waiting for."""
        while (pause := self._next - time.monotonic()) > 0:  # noqa: ASYNC110 - only time ends it
            await asyncio.sleep(pause)
        await self.wait_turn()

    def _seconds_to_back_off(self) -> float:
        if len(self._rebuked_at) < MOST_REBUKES:
            return 0
        return self._rebuked_at[0] + SECONDS_REMEMBERED - time.monotonic()

    async def _note_answer(
        self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        if ended.response.status in _REBUKES:
            was_clear = self._seconds_to_back_off() <= 0
            self._rebuked_at.append(time.monotonic())
            if was_clear and self._seconds_to_back_off() > 1:
                log.warning("Discord has refused %d requests: posts will wait", MOST_REBUKES)
