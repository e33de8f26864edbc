"""A Markdown text as nested sections of blocks, each of which knows its line."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise
from typing import TYPE_CHECKING

from bot.core import limits
from bot.core.refusal import Refusal
from bot.features.casefile.prep import labels
from bot.features.casefile.prep.labels import Role

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

MOST_LINES = 20_000
_BELOW_ANY_HEADING = 7
_QUOTE_MARK = re.compile(r"^ *> ?", re.MULTILINE)
_CALLOUT = re.compile(r"\[!([\w -]+)\][+-]?.*\n?")
_WRAPPED = re.compile(r"(?<=[^\n]{59}[^\s\\])\n(?![\s>#|*+—–-]|[0-9]+[.)] )")


class Shape(Enum):
    PARAGRAPH = auto()
    QUOTE = auto()
    ITEM = auto()
    FENCE = auto()
    TABLE = auto()


@dataclass(frozen=True)
class Block:
    shape: Shape
    line: int
    source: str
    rows: tuple[tuple[str, ...], ...] = ()  # of a table, with its header

    @property
    def text(self) -> str:
        """Without the marks of a quotation. Most kinds of callout are the GM's asides."""
        if self.shape is not Shape.QUOTE:
            return self.source
        text = _QUOTE_MARK.sub("", self.source)
        if callout := _CALLOUT.match(text):
            is_aloud = callout[1] == "quote" or labels.role_of(callout[1]) is Role.READ_OUT
            return ("" if is_aloud else "Note: ") + text[callout.end() :]
        return text

    def apart_from_notes(self) -> Iterator["Block"]:
        lines = (_QUOTE_MARK.sub("", each) for each in self.source.split("\n"))
        roles = enumerate(map(labels.role_of_line, lines))
        return self.split(at for at, role in roles if role is Role.NOTE)

    def split(self, starts: Iterable[int]) -> Iterator["Block"]:
        """At those of its lines, counted from 0."""
        lines = self.source.split("\n")
        for first, end in pairwise(sorted({0, *starts, len(lines)})):
            yield replace(self, line=self.line + first, source="\n".join(lines[first:end]))


@dataclass
class Section:
    heading: str
    level: int
    line: int
    blocks: list[Block] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)


def read(text: str) -> Section:
    from markdown_it import MarkdownIt  # most processes never need it
    from markdown_it.tree import SyntaxTreeNode

    lines = text.split("\n")
    if len(lines) > MOST_LINES:
        raise Refusal("prep-too-long", limit=MOST_LINES)
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    path = [Section("", 0, 1)]
    for node in SyntaxTreeNode(
        parser.disable(["code", "reference", "inline"]).parse(text)
    ).children:
        for part in _parts(node, lines):
            if isinstance(part, Block):
                path[-1].blocks.append(part)
                continue
            path = [each for each in path if each.level < part.level]
            path[-1].children.append(part)
            path.append(part)
    return path[0]


def joined(blocks: Iterable[Block], unquoted: bool = False) -> str:
    """With a blank line wherever the file had one."""
    pieces, end = [], 0
    for block in blocks:
        pieces += ["\n" if block.line == end else "\n\n", block.text if unquoted else block.source]
        end = block.line + block.source.count("\n") + 1
    return "".join(pieces).strip()


def unwrapped(text: str) -> str:
    """An editor's wrapping would show on a phone. The short lines of a verse or letter stay."""
    return re.sub(r"\\\n", "\n", _WRAPPED.sub(" ", text))


def _parts(node: "SyntaxTreeNode", lines: list[str]) -> Iterator[Block | Section]:
    first, end = node.map or (0, 0)
    source = textwrap.dedent("\n".join(lines[first:end])).rstrip()
    match node.type:
        case "heading" if _is_title(title := node.children[0].content, node.markup):
            yield Section(title, int(node.tag[1]), first + 1)
        case "heading":  # a paragraph with a rule under it
            yield from _paragraphs(Block(Shape.PARAGRAPH, first + 1, node.children[0].content))
        case "bullet_list" | "ordered_list":
            yield from (part for item in node.children for part in _parts(item, lines))
        case "list_item":
            yield Block(Shape.ITEM, first + 1, source)
        case "blockquote":
            yield from Block(Shape.QUOTE, first + 1, source).apart_from_notes()
        case "fence":
            yield Block(Shape.FENCE, first + 2, node.content.rstrip())
        case "table":
            rows = (row for half in node.children for row in half.children)
            cells = tuple(tuple(cell.children[0].content for cell in row.children) for row in rows)
            yield Block(Shape.TABLE, first + 1, source, cells)
        case "paragraph":
            yield from _paragraphs(Block(Shape.PARAGRAPH, first + 1, source))


def _is_title(text: str, markup: str) -> bool:
    is_short = "\n" not in text and len(text) <= limits.NAME_LENGTH and not text.endswith(".")
    return bool(labels.title_of(text)) and (markup.startswith("#") or is_short)


def _paragraphs(paragraph: Block) -> Iterator[Block | Section]:
    """A line such as `**Clues**` does a heading's job, and one such as `Note: …` stands apart."""
    lines = paragraph.source.split("\n")
    headings = {at for at, line in enumerate(lines) if _acts_as_heading(line)}
    labelled = (at for at, line in enumerate(lines) if labels.role_of_line(line))
    for piece in paragraph.split((*headings, *(at + 1 for at in headings), *labelled)):
        is_heading = piece.line - paragraph.line in headings
        yield Section(piece.source, _BELOW_ANY_HEADING, piece.line) if is_heading else piece


def _acts_as_heading(line: str) -> bool:
    if len(line) > 2 * limits.NAME_LENGTH or labels.plain(line).endswith("."):
        return False
    role, name = labels.of_heading(line)
    if name:
        return role in (Role.HANDOUT, Role.NPC) and "," not in name
    is_marked = line.startswith(("**", "__")) or labels.plain(line).endswith(":")
    return is_marked and role not in (None, Role.CHAPTER, Role.PLACE)
