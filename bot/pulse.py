"""A file beside the database that a healthy bot keeps touching."""

import time
from pathlib import Path

SECONDS_BETWEEN_BEATS = 10
_STALE_AFTER = 4 * SECONDS_BETWEEN_BEATS


class Pulse:
    def __init__(self, database: Path) -> None:
        self._file = database.with_name(f"{database.name}.alive")

    def beat(self) -> None:
        self._file.touch()

    def stop(self) -> None:
        self._file.unlink(missing_ok=True)

    @property
    def is_beating(self) -> bool:
        return self._file.exists() and time.time() - self._file.stat().st_mtime < _STALE_AFTER
