"""This module finds the parts of a post that are marked as private to some readers."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.locales.vocabulary import written_forms
from bot.markdown import bbcode
from bot.markdown.bbcode import Tag
from bot.markdown.parser import parse
from bot.markdown.tree import Range, Style, Tree, cut, styles_at
from bot.markdown.writer import as_markdown


class PrivatePart(NamedTuple):
    to: str  # the readers' names as typed. Empty means the GM
    text: str


class _Marked(NamedTuple):
    to: str
    whole: Range
    kept: list[Range]  # what its readers get


def separate(text: str) -> tuple[str, list[PrivatePart]]:
    """Return a text's public part and its private parts. Refuse a mark that is not paired."""
    if "[" not in text:
        return text, []
    tree = parse(text)
    if not (marked := list(_marked(text, tree))):
        return text, []
    pairs = list(bbcode.pairs_in(tree))
    marked = [_with_its_tags(text, each, pairs) for each in marked]
    gaps = [_with_its_space(text, *each.whole) for each in marked]
    starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(text)]
    rest = as_markdown(cut(tree, *zip(starts, ends, strict=True)))
    return rest, [PrivatePart(each.to, as_markdown(cut(tree, *each.kept))) for each in marked]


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
        yield _Marked(to.strip(" \"'“”«»"), (opening.start(), end), [inside])


def _with_its_tags(text: str, part: _Marked, pairs: list[tuple[Tag, Tag]]) -> _Marked:
    """Widen a part by the BBCode around it alone, and refuse a pair that crosses its edge.

    A tag that was left in public would show that something had been taken out.
    """
    (start, end), (inside,), tags = part.whole, part.kept, list[Tag]()
    for opening, closing in pairs:  # an inner pair comes before the one around it
        if (start <= opening.start < end) != (start <= closing.start < end):
            raise Refusal("private-part-unpaired", text=shorten(text[start:end], 40))
        is_around = opening.end <= start and end <= closing.start
        if is_around and not (text[opening.end : start] + text[end : closing.start]).strip():
            start, end = opening.start, closing.end
        tags += (opening, closing) if start <= opening.start < end else ()
    outer = ((tag.start, tag.end) for tag in tags if not inside[0] <= tag.start < inside[1])
    return _Marked(part.to, (start, end), sorted((inside, *outer)))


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
        rf"\[ *(?:(?P<closing>/ *(?:{tag}) *\])"
        rf"|(?:[*_]|\[[biu]\])*(?P<phrase>{phrase}) +(?P<reader>[^:\[\]\n]+): *"
        rf"|(?:{phrase}|{tag})\b *[=:]? *(?P<to>[^\[\]\n]*)\]?)(?!\(https?:)",
        re.IGNORECASE,
    )
