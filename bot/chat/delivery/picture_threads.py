"""Runs the decoding and drawing of pictures off the event loop, a few at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

_AT_ONCE = 2  # each job holds its pixels in memory


class PictureThreads:
    """Lends out the thread that was used last, unless it is busy.

    The C allocator keeps what a thread has freed for that thread, so a pool that took its threads
    in turn would hold one picture's memory for each.
    """

    def __init__(self) -> None:
        self._idle = asyncio.LifoQueue[ThreadPoolExecutor]()
        for _ in range(_AT_ONCE):
            self._idle.put_nowait(ThreadPoolExecutor(1, thread_name_prefix="pictures"))

    @asynccontextmanager
    async def borrowed(self) -> AsyncIterator[Callable[..., Awaitable[Any]]]:
        """Wait for an idle thread, and yield a function that runs a call in it."""
        thread = await self._idle.get()
        try:
            yield partial(asyncio.get_running_loop().run_in_executor, thread)
        finally:
            self._idle.put_nowait(thread)
