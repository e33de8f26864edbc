"""Packs lines of text into pages that fit Discord's messages."""

from collections.abc import Iterable, Iterator

from bot.markdown.splitting import split, width

MESSAGE_LENGTH = 2_000


def pages(lines: Iterable[str], length: int) -> Iterator[str]:
    """Join lines into pages of at most `length`, splitting any line that is longer than that."""
    page = ""
    for piece in (piece for line in lines for piece in split(line, length) or [line]):
        if page and width(page) + 1 + width(piece) > length:
            yield page
            page = ""
        page = f"{page}\n{piece}" if page else piece
    if page.strip():
        yield page
