"""This module rewrites the BBCode that forum players type as Discord's Markdown.

The text is parsed as Markdown first, so a tag in code or after a backslash is only text.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.markdown.inline import URL
from bot.markdown.parser import SPOILER, parse
from bot.markdown.tree import Block, Run, Shape, Style, Tree, runs_of
from bot.markdown.writer import as_markdown

_QUOTE, _LINK, _PICTURE = "quote", "url", "img"
_STYLES = {
    "spoiler": (Style.SPOILER, SPOILER),
    "s": (Style.STRUCK, "~~"),
    "u": (Style.UNDERLINED, "__"),
    "b": (Style.BOLD, "**"),
    "i": (Style.ITALIC, "*"),
}
_LOOKS = "colou?r|size|font|center|justify"  # Discord has none, so only their words are kept
_TAG = re.compile(
    rf"\[(?:(?P<closing>/)?(?P<bare>[bius]|quote|spoiler|url|img|{_LOOKS})"
    rf"|(?P<named>quote|spoiler|url|img|{_LOOKS})(?: author| name| width| height)?"
    r" ?=(?P<label>[^\[\]\n]*))\]",
    re.IGNORECASE,
)
# Forums put a post's number and date after its author: `"Ana, post: 12"`, `Ana;12`, `Ana time=12`.
_AFTER_LABEL = re.compile(r", post:|;[0-9]| \w+=")
_INNER_QUOTE = "│ "  # Discord has one level of quotes, so a deeper one is marked in its text
_DEEPEST_QUOTE = 3


class Tag(NamedTuple):
    name: str
    start: int  # in the source
    end: int
    is_closing: bool
    label: str  # a quote's author, a spoiler's title or a link's address


def pairs_in(tree: Tree) -> Iterator[tuple[Tag, Tag]]:
    """Yield each opening tag with the tag that closes it. Pairs may nest or overlap."""
    unclosed = defaultdict[str, list[Tag]](list)
    for run in runs_of(tree):
        for found in _tags_in(run):
            name = (found["bare"] or found["named"]).casefold()
            typed = found["label"] or ""
            label = (typed if name == _LINK else _AFTER_LABEL.split(typed)[0]).strip(" \"'“”«»")
            start, end = (run.start + each for each in found.span())
            tag = Tag(name, start, end, bool(found["closing"]), label)
            if not tag.is_closing:
                unclosed[name].append(tag)
            elif unclosed[name]:
                yield unclosed[name].pop(), tag


def to_markdown(text: str) -> str:
    """Return the text with Markdown in place of each pair of tags. Any other tag stays as text."""
    if "[/" not in text:
        return text
    tree = parse(text)
    tags = {tag.start: tag for pair in pairs_in(tree) for tag in pair}
    if not tags:
        return text
    lines = _Lines()
    for block in tree:
        lines.begin(block)
        for run in block.runs:
            for piece in _split_at_tags(run, tags):
                if isinstance(piece, Tag):
                    lines.apply(piece)
                else:
                    lines.add(piece)
    return as_markdown(lines.tree)


def _tags_in(run: Run) -> Iterator[re.Match[str]]:
    return _TAG.finditer("" if run.link or Style.CODE in run.styles else run.text)


def _split_at_tags(run: Run, tags: Mapping[int, Tag]) -> Iterator[Run | Tag]:
    at = 0
    for found in _tags_in(run):
        if tag := tags.get(run.start + found.start()):
            yield run._replace(text=run.text[at : found.start()])
            yield tag
            at = found.end()
    yield run._replace(text=run.text[at:])


def _delimited(address: str) -> str:
    """Return a web address in angle brackets, so that the text after it cannot join it."""
    return f"<{address}>" if URL.fullmatch(address) else address


class _Lines:
    """Builds a tree that has a block for each line, styled and quoted by the tags that are open."""

    def __init__(self) -> None:
        self.tree: Tree = []
        self._open = Counter[str]()
        self._addresses: list[str] = []  # of the links that are open
        self._block = Block([])
        self._breaks = 0  # the line breaks that are owed before the next words
        self._is_line_blank = False  # so far, in the source

    def begin(self, block: Block) -> None:
        """Go on with the next block of the source."""
        self._block = block
        self._break(1 + block.follows_blank_line)

    def apply(self, tag: Tag) -> None:
        """Open or close a style, a quote or a link, and write its label."""
        self._is_line_blank = False
        if tag.name == _LINK and tag.is_closing:
            self._write_address(self._addresses.pop())
        elif tag.name == _LINK:
            self._addresses.append(tag.label)
        elif tag.name == _PICTURE:  # Discord shows the picture if nothing joins its address
            self._break(1)
        label = Run(f"{tag.label}:", (Style.BOLD,), marks=("**",))
        if tag.label and tag.name in _STYLES:
            self.add(label)
            self.add(Run(" "))
        if tag.name == _QUOTE:
            is_outermost = self._open[_QUOTE] == tag.is_closing
            self._break(1 + is_outermost)
        self._open[tag.name] += -1 if tag.is_closing else 1
        if tag.label and tag.name == _QUOTE:
            self.add(label)
            self._break(1)

    def add(self, run: Run) -> None:
        """Add a run of the source, starting a block at each of its lines."""
        if self._addresses and run.link:
            run = run._replace(source=_delimited(run.source))
        is_whole = run.text != "\n" and (run.source or Style.CODE in run.styles)
        for index, text in enumerate([run.text] if is_whole else run.text.split("\n")):
            if index:
                self._break(1 + self._is_line_blank)
                self._is_line_blank = True
            if text.strip():
                self._is_line_blank = False
                if self._breaks:
                    self._start_line()
            if text and not self._breaks:
                self.tree[-1].runs.append(self._styled(run._replace(text=text)))

    def _write_address(self, address: str) -> None:
        """Write a link's address after its words, so that they cannot disguise where it goes."""
        if address and not (self.tree and self.tree[-1].runs[-1].text == address):
            self.add(Run(f" ({_delimited(address)})"))

    def _break(self, breaks: int) -> None:
        self._breaks = max(self._breaks, breaks)

    def _start_line(self) -> None:
        block, depth = self._block, self._open[_QUOTE] + self._block.is_quoted
        is_prose = block.shape is not Shape.CODE
        bars = _INNER_QUOTE * (min(depth, _DEEPEST_QUOTE) - 1) if is_prose else ""
        runs = [Run(bars)] if bars else []
        self.tree.append(Block(runs, block.shape, depth > 0, block.mark, self._breaks > 1))
        self._breaks = 0

    def _styled(self, run: Run) -> Run:
        """Return the run with the open styles around its own, and any spoiler outermost."""
        own = dict(zip(run.styles, run.marks, strict=True))
        opened = (look for name, look in _STYLES.items() if self._open[name] or look[0] in own)
        marks = dict(opened) | own
        return run._replace(styles=tuple(marks), marks=tuple(marks.values()))
