"""A few words of the story on one line, as plain text that keeps its spoilers hidden."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from datetime import UTC
from itertools import accumulate, groupby
from typing import NamedTuple

from bot.core.search import finds, search_words
from bot.core.text import shorten
from bot.render import prose
from bot.render.formatter import Markup, escape_lines
from bot.table.excerpts import Excerpt

_WORD = re.compile(r"\S+ ?| ")
_AFTER = dict.fromkeys(prose.Shape, prose.Run(" · ")) | {prose.Shape.PARAGRAPH: prose.Run(" ")}


class _Word(NamedTuple):
    text: str  # with any space after it
    is_spoiler: bool


def preview(excerpt: Excerpt, length: int, wanted: Sequence[str] = ()) -> Markup:
    """From the start, or around the first word that was searched for."""
    words = _words(excerpt)
    first = next((at for at, word in enumerate(words) if _is_wanted(word, wanted)), 0)
    start = first - _fitting(words[:first][::-1], length // 3)
    end = max(first + 1, start + _fitting(words[start:], length))
    text = ""
    for is_spoiler, group in groupby(words[start:end], key=lambda word: word.is_spoiler):
        shown = "".join(_shown(word, length, wanted) for word in group)
        text += f"||{shown}||" if is_spoiler else shown
    is_cut = any(word.text.strip() for word in words[end:])
    return Markup(("…" if start else "") + text.strip() + ("…" if is_cut else ""))


def _fitting(words: list[_Word], length: int) -> int:
    return bisect_right(list(accumulate(len(word.text) for word in words)), length)


def _is_wanted(word: _Word, wanted: Sequence[str]) -> bool:
    return any(finds(typed, each) for typed in wanted for each in search_words(word.text))


def _shown(word: _Word, length: int, wanted: Sequence[str]) -> str:
    text = escape_lines(shorten(word.text, length))
    return re.sub(r"\S+", r"**\g<0>**", text) if _is_wanted(word, wanted) else text


def _words(excerpt: Excerpt) -> list[_Word]:
    runs = [prose.Run(excerpt.text)]
    if excerpt.is_markdown:
        blocks = prose.read(prose.with_names(excerpt.text, UTC, lambda _: None))
        runs = [run for block in blocks for run in (*block.runs, _AFTER[block.shape])][:-1]
    return [
        _Word(word, prose.Style.SPOILER in run.styles)
        for run in runs
        for word in _WORD.findall(re.sub(r"\s+", " ", run.text))
    ]
