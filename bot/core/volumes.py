"""This module holds a long output in temporary files that each fit one upload."""

from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO

_KEPT_IN_MEMORY = 1 << 20


def scratch_file() -> IO[bytes]:
    """Return a temporary file that stays in memory until it grows large."""
    return SpooledTemporaryFile(_KEPT_IN_MEMORY)


class Volumes(ExitStack):
    """The temporary files of one long output. Leaving the `with` block deletes them."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit  # of each, in bytes
        self.files: list[IO[bytes]] = []

    def add_file(self) -> IO[bytes]:
        self.files.append(self.enter_context(scratch_file()))
        return self.files[-1]
