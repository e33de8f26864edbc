"""This module parses text into a tree, following Discord's dialect of Markdown.

Discord's blocks are a line each, unlike CommonMark's, and a spoiler may span many of them. Both are
found here, and markdown-it-py reads what is inside each block.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bot.markdown.inline import runs_in
from bot.markdown.tree import Block, Run, Shape, Style, Tree

SPOILER = "||"
LINE_START = re.compile(
    r"(?P<quote>>>> |>(?: |$))?"
    r"(?:(?:(?P<heading>#{1,3})|(?P<small>-#)|(?P<bullet> *[-*])|(?P<numbered> *[0-9]{1,9}\.)) +)?"
)
_FENCE = re.compile(r"(?<!\\)```(?:(?P<language>[\w+-]{0,20})\n)?(?P<code>.+?)\n?```", re.DOTALL)


class _Line(NamedTuple):
    shape: Shape
    is_quoted: bool
    mark: str
    start: int  # of its words
    end: int


def parse(text: str) -> Tree:
    tree: Tree = []
    at = 0
    for fence in _FENCE.finditer(text):
        tree += _blocks(text, at, fence.start())
        code = Run(fence["code"], (Style.CODE,), start=fence.start("code"), marks=("",))
        is_apart = _follows_blank_line(text, fence.start())
        tree.append(Block([code], Shape.CODE, False, fence["language"] or "", is_apart))
        at = fence.end()
    tree += _blocks(text, at, len(text))
    return _with_spoilers(tree) if SPOILER in text else tree


def _blocks(text: str, start: int, end: int) -> Iterator[Block]:
    for (shape, is_quoted, mark), group in groupby(_lines(text, start, end), lambda each: each[:3]):
        lines = [each for each in group if text[each.start : each.end].strip()]
        pairs = (
            [(lines[0], lines[-1])]
            if lines and shape is Shape.PARAGRAPH
            else zip(lines, lines, strict=True)
        )
        for first, last in pairs:
            runs = runs_in(text[first.start : last.end], first.start)
            yield Block(runs, shape, is_quoted, mark, _follows_blank_line(text, first.start))


def _lines(text: str, start: int, end: int) -> Iterator[_Line]:
    quotes_the_rest = False
    for line in text[start:end].split("\n"):
        opening = next(LINE_START.finditer(line))  # every line matches, if only with nothing
        quotes_the_rest |= opening["quote"] == ">>> "
        shape = opening.lastgroup if opening.lastgroup != "quote" else None
        is_quoted, mark = quotes_the_rest or bool(opening["quote"]), opening[shape] if shape else ""
        words = (start + opening.end(), start + len(line))
        yield _Line(Shape(shape or Shape.PARAGRAPH), is_quoted, mark, *words)
        start += len(line) + 1


def _follows_blank_line(text: str, offset: int) -> bool:
    return text.endswith("\n\n", 0, text.rfind("\n", 0, offset) + 1)


def _with_spoilers(tree: Tree) -> Tree:
    """Mark the runs between each pair of `||` as spoilers. An unpaired last `||` stays as text."""
    split = [[piece for run in block.runs for piece in _split_at_bars(run)] for block in tree]
    bars = sum(_is_bars(run) for runs in split for run in runs)
    left, marked = bars - bars % 2, []
    for block, runs in zip(tree, split, strict=True):
        kept = []
        for run in runs:
            if left and _is_bars(run):
                left -= 1
            else:
                is_inside = left % 2 or (run.link and SPOILER in run.text)
                kept.append(_as_spoiler(run) if is_inside else run)
        marked += [block._replace(runs=kept)] if kept else []
    return marked


def _split_at_bars(run: Run) -> Iterator[Run]:
    if run.source or Style.CODE in run.styles:
        yield run
        return
    start = run.start
    for text in filter(None, re.split(r"(\|\|)", run.text)):
        yield run._replace(text=text, start=start)
        start += len(text)


def _is_bars(run: Run) -> bool:
    return run.text == SPOILER and not run.source and Style.CODE not in run.styles


def _as_spoiler(run: Run) -> Run:
    return run._replace(styles=(Style.SPOILER, *run.styles), marks=(SPOILER, *run.marks))
