"""Uploaded pictures, small enough to travel inside a web page."""

import base64
import os
from collections.abc import Callable
from functools import partial
from typing import IO

from bot.core import images
from bot.table.uploads import in_a_thread

_SIDE, _MOST_BYTES = 1_600, 500 << 10


class Pictures:
    """The pictures of one book. Each is made once, and then waits in a scratch file."""

    def __init__(self, content_of: Callable[[str], bytes | None], scratch: IO[bytes]) -> None:
        self._content_of = content_of
        self._scratch = scratch
        self._made: dict[str, tuple[int, int]] = {}  # by digest, each one's offset and size

    def address(self, digest: str) -> str | None:
        """Return a `data:` address, or None if the file is gone or is no picture after all."""
        if digest not in self._made:
            made = in_a_thread(partial(_as_address, self._content_of(digest) or b""))
            self._made[digest] = (self._scratch.seek(0, os.SEEK_END), self._scratch.write(made))
        offset, size = self._made[digest]
        self._scratch.seek(offset)
        return self._scratch.read(size).decode() or None


def _as_address(content: bytes) -> bytes:
    picture = images.fitted(content, _SIDE, _MOST_BYTES)
    if picture is None:
        return b""
    return f"data:image/{picture.extension};base64,".encode() + base64.b64encode(picture.content)
