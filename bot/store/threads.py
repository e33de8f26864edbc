"""Lets the code of a transaction, which cannot `await`, wait without holding up other commands.

On SQLite that code runs in a worker thread, where it can simply block. On PostgreSQL it runs on the
event loop, in SQLAlchemy's greenlet.
"""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy.util import await_

T = TypeVar("T")


def in_a_thread(work: Callable[[], T]) -> T:
    """Run heavy work off the event loop, and return its result."""
    return await_(asyncio.to_thread(work)) if _is_on_the_event_loop() else work()


def sleep(seconds: float) -> None:
    """Pause the transaction without blocking the event loop."""
    if _is_on_the_event_loop():
        await_(asyncio.sleep(seconds))
    else:
        time.sleep(seconds)


def _is_on_the_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
