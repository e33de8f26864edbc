"""This module defines parsed Markdown, and functions that read and cut it.

A tree is a list of blocks of styled runs, and each run knows its place in the source.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple


class Style(StrEnum):
    CODE = "code"
    ITALIC = "em"
    BOLD = "strong"
    UNDERLINED = "u"
    STRUCK = "s"
    SPOILER = "spoiler"


class Shape(StrEnum):
    PARAGRAPH = "paragraph"
    HEADING = "heading"
    SMALL = "small"
    BULLET = "bullet"
    NUMBERED = "numbered"
    CODE = "code"


class Run(NamedTuple):
    """A stretch of text in one style."""

    text: str
    styles: tuple[Style, ...] = ()  # outermost first
    link: str = ""
    start: int = 0  # in the source
    marks: tuple[str, ...] = ()  # as typed, one for each style
    source: str = ""  # as typed, for what cannot be cut: an escape, a link or a tag
    is_tag: bool = False  # a mention, a time or a server's emoji

    @property
    def end(self) -> int:
        return self.start + len(self.source or self.text)

    @property
    def is_spoiler(self) -> bool:
        return Style.SPOILER in self.styles


class Block(NamedTuple):
    """One paragraph, heading, list item, line of small text or block of code."""

    runs: list[Run]
    shape: Shape = Shape.PARAGRAPH
    is_quoted: bool = False
    mark: str = ""  # as typed before it: `##`, `  -`, `3.`, or the language of code
    follows_blank_line: bool = False


Tree = list[Block]
Range = tuple[int, int]  # a start and an end in the source


def runs_of(tree: Tree) -> Iterator[Run]:
    return (run for block in tree for run in block.runs)


def plain_text(tree: Tree) -> str:
    """Return the text without formatting. The contents of spoilers are included."""
    return "\n".join("".join(run.text for run in block.runs) for block in tree)


def styles_at(tree: Tree, offset: int) -> tuple[Style, ...]:
    """Return the styles of the text at that place in the source, or of the next text after it."""
    return next((run.styles for run in runs_of(tree) if run.end > offset), ())


def cut(tree: Tree, *ranges: Range) -> Tree:
    """Return the parts of a tree that lie within those ranges, each with the styles that it had."""
    kept = (block._replace(runs=list(_within(block.runs, ranges))) for block in tree)
    return [block for block in kept if any(run.text.strip() for run in block.runs)]


def merged(runs: Sequence[Run]) -> list[Run]:
    """Join adjacent runs that have the same styles and link. The result can no longer be cut."""
    alike = groupby(runs, key=lambda run: (run.styles, run.link))
    return [Run("".join(run.text for run in group), *look) for look, group in alike]


def _within(runs: Sequence[Run], ranges: Sequence[Range]) -> Iterator[Run]:
    for run in runs:
        for start, end in ranges:
            if run.source:
                yield from [run] if start <= run.start < end else []
            elif text := run.text[max(start - run.start, 0) : max(end - run.start, 0)]:
                yield run._replace(text=text, start=max(start, run.start))
