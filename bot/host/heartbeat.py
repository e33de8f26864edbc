"""This module shows that a process is healthy by touching a file at intervals."""

import hashlib
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from bot.store.location import Location

SECONDS_BETWEEN_BEATS = 10
_STALE_AFTER = 4 * SECONDS_BETWEEN_BEATS


class Heartbeat:
    """The heartbeat file of one process, which is named for its database and first shard."""

    def __init__(self, location: Location, shard_ids: Sequence[int]) -> None:
        if not isinstance(location, Path):
            digest = hashlib.sha256(str(location).encode()).hexdigest()[:16]
            location = Path(tempfile.gettempdir(), f"cronista-{digest}")
        self._stem = location.name
        self._file = location.with_name(f"{self._stem}.{shard_ids[0]}.alive")

    def beat(self) -> None:
        self._file.touch()

    def stop(self) -> None:
        self._file.unlink(missing_ok=True)

    @property
    def is_beating(self) -> bool:
        return _is_fresh(self._file)

    @property
    def any_is_beating(self) -> bool:
        """Return whether any process on this machine that shares the database is healthy."""
        files = self._file.parent.glob("*.alive")
        return any(_is_fresh(file) for file in files if file.name.startswith(f"{self._stem}."))


def _is_fresh(file: Path) -> bool:
    try:
        return time.time() - file.stat().st_mtime < _STALE_AFTER
    except FileNotFoundError:
        return False
