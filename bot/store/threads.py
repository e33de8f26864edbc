"""Heavy work in the middle of a transaction, whose code cannot `await`."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy.util import await_

T = TypeVar("T")


def in_a_thread(work: Callable[[], T]) -> T:
    """Other commands go on meanwhile."""
    return await_(asyncio.to_thread(work))
