"""This module finds the parts of a post that are marked as private to some readers."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.locales.vocabulary import written_forms
from bot.markdown.parser import parse
from bot.markdown.tree import Range, Style, Tree, cut, styles_at
from bot.markdown.writer import as_markdown


class PrivatePart(NamedTuple):
    to: str  # the readers' names as typed. Empty means the GM
    text: str


class _Marked(NamedTuple):
    to: str
    whole: Range
    inside: Range


def separate(text: str) -> tuple[str, list[PrivatePart]]:
    """Return a text's public part and its private parts. Refuse a mark that is not paired."""
    if "[" not in text:
        return text, []
    tree = parse(text)
    if not (marked := list(_marked(text, tree))):
        return text, []
    starts, ends = [0, *(m.whole[1] for m in marked)], [*(m.whole[0] for m in marked), len(text)]
    rest = as_markdown(cut(tree, *zip(starts, ends, strict=True)))
    return rest, [PrivatePart(each.to, as_markdown(cut(tree, each.inside))) for each in marked]


def _marked(text: str, tree: Tree) -> Iterator[_Marked]:
    """Yield the readers and the position of each private part, ignoring marks inside code."""
    marks = (m for m in _marks().finditer(text) if Style.CODE not in styles_at(tree, m.start()))
    for opening in marks:
        if opening["closing"]:
            raise _unpaired(opening)
        if opening["phrase"]:
            end = _closing_bracket(text, opening)
            inside, to = (opening.end(), end - 1), opening["reader"]
            if any(
                Style.CODE not in styles_at(tree, m.start())
                for m in _marks().finditer(text, *inside)
            ):
                raise _unpaired(opening)
        else:
            closing = next(marks, None)
            if closing is None or not closing["closing"]:
                raise _unpaired(opening)
            end, inside, to = closing.end(), (opening.end(), closing.start()), opening["to"] or ""
        yield _Marked(to.strip(" \"'“”«»"), _with_its_space(text, opening.start(), end), inside)


def _closing_bracket(text: str, opening: re.Match[str]) -> int:
    """Return the end of `[Private to Irene: …]`, which may hold dice in brackets of their own."""
    depth = 1
    for at in range(opening.end(), len(text)):
        depth += {"[": 1, "]": -1}.get(text[at], 0)
        if not depth:
            return at + 1
    raise _unpaired(opening)


def _with_its_space(text: str, start: int, end: int) -> Range:
    """Widen a part's range by the whitespace on one side of it.

    Otherwise, removing the part would leave a double gap that shows where it was.
    """
    before = text[len(text[:start].rstrip()) : start]
    after = text[end : len(text) - len(text[end:].lstrip())]
    if before.count("\n") < after.count("\n"):
        return start - len(before), end
    return (start, end + len(after)) if before or not start else (start, end)


def _unpaired(mark: re.Match[str]) -> Refusal:
    return Refusal("private-part-unpaired", text=shorten(mark[0], 40))


@cache
def _marks() -> re.Pattern[str]:
    """Return the pattern of the marks that open and close a private part, in any language."""
    tag, phrase = (
        "|".join(map(re.escape, written_forms(key)))
        for key in ("word-private-tag", "word-private-to")
    )
    return re.compile(
        rf"\[ *(?:(?P<closing>/ *(?:{tag}) *\])|(?P<phrase>{phrase}) +(?P<reader>[^:\[\]\n]+): *"
        rf"|(?:{phrase}|{tag})\b *[=:]? *(?P<to>[^\[\]\n]*)\]?)(?!\(https?:)",
        re.IGNORECASE,
    )
