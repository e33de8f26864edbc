"""Cutting text to the length of Discord's messages."""

import re
from collections.abc import Iterable, Iterator

MESSAGE_LENGTH = 2_000


def width(text: str) -> int:
    """Length in UTF-16 units, the stricter of the two ways that Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def pages(lines: Iterable[str], length: int) -> Iterator[str]:
    page = ""
    for piece in (piece for line in lines for piece in _wrapped(line, length)):
        if page and width(page) + 1 + width(piece) > length:
            yield page
            page = ""
        page = f"{page}\n{piece}" if page else piece
    if page.strip():
        yield page


def prose_pages(text: str) -> Iterator[str]:
    """Cut between paragraphs, and within one only if it is longer than a message."""
    page = ""
    for paragraph in text.split("\n\n"):
        if page and width(page) + 2 + width(paragraph) > MESSAGE_LENGTH:
            yield page
            page = ""
        if width(paragraph) > MESSAGE_LENGTH:
            *whole, paragraph = list(pages(paragraph.split("\n"), MESSAGE_LENGTH)) or [""]
            yield from whole
        page = f"{page}\n\n{paragraph}" if page else paragraph
    if page.strip():
        yield page


def _wrapped(line: str, length: int) -> Iterator[str]:
    while width(line) > length:
        room = line[: length // 2]
        breaks = (room.rfind(mark, len(room) // 2) + 1 for mark in (". ", ", ", " "))
        cut = next(filter(None, breaks), _clear_of_escapes(room))
        yield line[:cut].rstrip()
        # What now begins a line must not turn into a heading or a list.
        line = re.sub(r"^[-#+]", r"\\\g<0>", line[cut:].lstrip())
    yield line


def _clear_of_escapes(text: str) -> int:
    """The longest cut that parts no backslash from what it escapes."""
    return len(text) - (len(text) - len(text.rstrip("\\"))) % 2
