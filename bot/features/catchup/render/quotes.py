"""A few words of the story, as plain text that keeps its spoilers hidden."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC
from itertools import accumulate, groupby
from typing import NamedTuple, TypeVar

from bot.core.search import finds, search_words
from bot.core.text import shorten
from bot.features.catchup.quotes import Links, Quote
from bot.features.record.render import prose
from bot.render.draft import MESSAGE_LENGTH, Draft, width
from bot.render.formatter import Markup, escape_lines
from bot.table.excerpts import Excerpt, Genre

T = TypeVar("T")

_SIGNS = {Genre.POST: "💬", Genre.CLUE: "🔍", Genre.HANDOUT: "📜", Genre.NOTE: "📝"}
_WORD = re.compile(r"\S+ ?| ")


class _Word(NamedTuple):
    text: str  # with any space after it
    is_spoiler: bool


def write_in_one_message(
    draft: Draft, write: Callable[[Draft, T], None], sizes: Iterable[T]
) -> None:
    """At the first size that fits, or else the last."""
    for size in sizes:
        draft.lines.clear()
        write(draft, size)
        if width("\n".join(draft.lines)) <= MESSAGE_LENGTH:
            return


def write_quote(
    draft: Draft, quote: Quote, links: Links, length: int, wanted: Sequence[str] = ()
) -> None:
    excerpt, source, formatter = quote.excerpt, quote.source, draft.formatter
    sign = Markup(("🔒" if source.is_secret else "") + _SIGNS[excerpt.genre])
    title = formatter.bold(shorten(excerpt.title, length)) if excerpt.title else None
    when = Markup(f"<t:{int(source.made_at.timestamp())}:R>")
    link = Markup(links.to(source) or f"#{source.number}")
    draft.add(formatter.join(" ", sign, formatter.join(" · ", title, when, link)))
    files = [shorten(f"📎 {excerpt.files[0].name}", length)] if excerpt.files else []
    draft.add(formatter.join(" ", Markup(">"), _cut(_words(excerpt), length, wanted), *files))


def _words(excerpt: Excerpt) -> list[_Word]:
    runs = [prose.Run(excerpt.text)]
    if excerpt.is_markdown:
        blocks = prose.read(prose.with_names(excerpt.text, UTC, lambda _: None))
        runs = [run for block in blocks for run in (*block.runs, prose.Run(" "))]
    return [
        _Word(word, prose.Style.SPOILER in run.styles)
        for run in runs
        for word in _WORD.findall(re.sub(r"\s+", " ", run.text))
    ]


def _cut(words: list[_Word], length: int, wanted: Sequence[str]) -> Markup:
    """From the start, or around the first word that was searched for."""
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
