"""Ids that a kept database can rely on. simcord's own begin at the same point in every run."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from unittest.mock import patch

from simcord.backend import Backend

_LASTING_BIT = 58


def never_repeated(backend: Backend) -> AbstractContextManager[object]:
    """Or the bot would take a command or a message with a used id for a repeat."""
    counter = count((1 << 62) + time.time_ns() // 1000)
    return patch.object(backend, "snowflake", lambda: next(counter))


def lasting(name: str) -> int:
    return (1 << _LASTING_BIT) + int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])


def is_lasting(number: int) -> bool:
    return number >> _LASTING_BIT == 1


@contextmanager
def next_is(backend: Backend, number: int) -> Iterator[None]:
    first, later = [number], backend.snowflake
    with patch.object(backend, "snowflake", lambda: first.pop() if first else later()):
        yield
