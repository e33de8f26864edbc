"""A long output, written as files that each fit an upload, and kept on disk if they are large."""

from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO

_KEPT_IN_MEMORY = 1 << 20


def scratch_file() -> IO[bytes]:
    return SpooledTemporaryFile(_KEPT_IN_MEMORY)


class Volumes(ExitStack):
    """Leaving it deletes the files."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit  # of each, in bytes
        self.files: list[IO[bytes]] = []

    def begin_another(self) -> IO[bytes]:
        self.files.append(self.enter_context(scratch_file()))
        return self.files[-1]
