"""Shortens story text to a one-line preview in plain text, with its spoilers still hidden."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC

from bot.core.search import search_words, word_matches
from bot.markdown.parser import parse
from bot.markdown.tags import tags_as_text
from bot.markdown.tree import Shape
from bot.render.formatter import Markup, escape_lines
from bot.table.excerpts import Excerpt

_SPOILER = "\0"  # marks a spoiler's start and end. No stored text contains it
_WORD = re.compile(r"[^ \0]+")
_AFTER = dict.fromkeys(Shape, " · ") | {Shape.PARAGRAPH: " "}


def preview(excerpt: Excerpt, length: int, wanted: Sequence[str] = ()) -> Markup:
    """Return about `length` characters of an excerpt, with the `wanted` words in bold.

    It begins shortly before the first of those words or, with none, at the start.
    """
    text = " ".join(_plain(excerpt).split())
    first = next(_matches(text, wanted), None)
    start = 0
    if first and first.start() > length // 3:
        start = text.find(" ", first.start() - length // 3 - 1, first.start()) + 1 or first.start()
    end = start + length
    if end < len(text) and " " in text[start:end]:
        end = text.rindex(" ", start, end + 1)
    pieces = enumerate(text[start:end].split(_SPOILER), text.count(_SPOILER, 0, start))
    shown = "".join(
        f"||{_marked(piece, wanted)}||" if place % 2 and piece else _marked(piece, wanted)
        for place, piece in pieces
    )
    return Markup(("…" if start else "") + shown + ("…" if text[end:].strip(_SPOILER) else ""))


def _plain(excerpt: Excerpt) -> str:
    """Return an excerpt's text without Markdown, with `_SPOILER` around each spoiler."""
    if not excerpt.is_markdown:
        return excerpt.text
    pieces: list[str] = []
    for block in tags_as_text(parse(excerpt.text), UTC, lambda _: None):
        for run in block.runs:
            mark = _SPOILER if run.is_spoiler else ""
            pieces += (mark, run.text, mark)
        pieces.append(_AFTER[block.shape])
    return "".join(pieces[:-1]).replace(_SPOILER * 2, "")


def _matches(text: str, wanted: Sequence[str]) -> Iterator[re.Match[str]]:
    for found in _WORD.finditer(text) if wanted else ():
        if any(word_matches(typed, word) for word in search_words(found[0]) for typed in wanted):
            yield found


def _marked(text: str, wanted: Sequence[str]) -> str:
    """Escape the text, and put the words that were searched for in bold."""
    marked, at = "", 0
    for found in _matches(text, wanted):
        if "://" in found[0]:  # bold would become part of the address
            continue
        marked += f"{escape_lines(text[at : found.start()])}**{escape_lines(found[0])}**"
        at = found.end()
    return marked + escape_lines(text[at:])
