"""This module parses Markdown into nested sections of blocks, each with its line number."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from bot.core import limits
from bot.core.text import fold
from bot.core.value import Value
from bot.features.casefile.prep import labels
from bot.features.casefile.prep.cleaning import MAP_FENCES, NumberedLine
from bot.features.casefile.prep.labels import LabelKind

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

BELOW_ANY_HEADING = 7
_CALLOUT = re.compile(r"\[!([\w -]+)(?:\|[^\]\n]*)?\][+-]? *(.*)\n?")
_INNER_CALLOUT = re.compile(r"[ >]*\[!")
_QUOTE_MARKS = re.compile(r"^(?: *> ?)+", re.MULTILINE)
_QUOTED_TABLE = re.compile(r"^\|.*\n\| *:?-[ |:-]*$(?:\n\|.*)*", re.MULTILINE)
_WRAPPED = re.compile(r"(?<=[^\n]{59}[^\s\\])\n(?![\s>#|*+—–-]|[0-9]+[.)] )")


class BlockKind(Enum):
    PARAGRAPH = auto()
    QUOTE = auto()
    ITEM = auto()
    FENCE = auto()
    TABLE = auto()
    MAP = auto()


class Callout(NamedTuple):
    """These are the parts of a quotation that begins `[!kind] Title`."""

    kind: str
    title: str
    body: str

    @property
    def words(self) -> str:
        return "\n".join(filter(None, (self.title, self.body)))

    @property
    def role(self) -> LabelKind | None:
        """Return what its kind says that it is, unless its title addresses the GM."""
        is_note = labels.kind_of(self.title) is LabelKind.NOTE
        return LabelKind.NOTE if is_note else labels.kind_of(self.kind)

    @property
    def is_for_players(self) -> bool:
        """Return whether it is one such as `[!quote]`, `[!info] Read aloud` or `[!handout]`."""
        if labels.kind_of(self.title) in (LabelKind.NOTE, LabelKind.READ_OUT):
            return labels.kind_of(self.title) is LabelKind.READ_OUT
        is_box = labels.has_keyword(fold(self.kind), "read-out-box")
        return is_box or self.role in (LabelKind.READ_OUT, LabelKind.HANDOUT)


class OutlineBlock(Value):
    shape: BlockKind
    line: int
    source: str
    rows: tuple[tuple[str, ...], ...] = ()  # of a table, with its header

    @property
    def callout(self) -> Callout | None:
        """Return the block's parts, if it is a callout."""
        is_quote = self.shape is BlockKind.QUOTE
        found = _CALLOUT.match(_QUOTE_MARKS.sub("", self.source)) if is_quote else None
        return Callout(found[1], found[2], found.string[found.end() :]) if found else None

    @property
    def text(self) -> str:
        """Return the block's text without its `>` markers or a callout's header.

        A callout that is neither a clue nor for the players is the GM's, so it gains `Notes:`,
        which a sheet also knows as a label.
        """
        if self.shape is not BlockKind.QUOTE:
            return self.source
        callout = self.callout
        if callout is None:
            return _QUOTE_MARKS.sub("", self.source)
        if callout.is_for_players:
            return callout.body or ("" if labels.kind_of(callout.title) else callout.title)
        is_clue = callout.role is LabelKind.CLUE and callout.words
        return f"{callout.kind if is_clue else 'Notes'}: {callout.words}"

    def as_written(self) -> "OutlineBlock":
        """Return a callout as a paragraph with no added label, or any other block as it is."""
        callout = self.callout
        return replace(self, shape=BlockKind.PARAGRAPH, source=callout.words) if callout else self

    def without_grid(self) -> "OutlineBlock":
        """Return the block with a line for each row of any table, since Discord draws none."""
        text = _as_lines(self.rows) if self.rows else _QUOTED_TABLE.sub(_quoted_lines, self.text)
        return self if text == self.text else OutlineBlock(BlockKind.PARAGRAPH, self.line, text)

    def split_before_notes(self) -> Iterator["OutlineBlock"]:
        """Split the block before each callout, and before each line labelled as a note."""
        lines = _QUOTE_MARKS.sub("", self.source).split("\n")
        return self.split(
            at
            for at, line in enumerate(lines)
            if _INNER_CALLOUT.match(line) or labels.kind_of_line(line) is LabelKind.NOTE
        )

    def split(self, starts: Iterable[int]) -> Iterator["OutlineBlock"]:
        """Split the block before each of the given lines, counted from 0."""
        lines = self.source.split("\n")
        for first, end in pairwise(sorted({0, *starts, len(lines)})):
            yield replace(self, line=self.line + first, source="\n".join(lines[first:end]))


def _as_lines(rows: Iterable[Iterable[str]]) -> str:
    lines = (" · ".join(filter(None, row)) for row in rows)
    return "\n".join(f"- {line}" if at else line for at, line in enumerate(lines) if line)


def _quoted_lines(table: re.Match[str]) -> str:
    header, _, *rows = table[0].split("\n")
    return _as_lines(map(str.strip, row.split("|")) for row in (header, *rows))


@dataclass
class OutlineSection:
    heading: str
    level: int
    line: int
    blocks: list[OutlineBlock] = field(default_factory=list)
    children: list["OutlineSection"] = field(default_factory=list)
    maps: list[OutlineBlock] = field(default_factory=list)  # apart, so that no text includes one


def read(lines: Sequence[NumberedLine]) -> OutlineSection:
    """Parse the lines into an outline, and return its root section, which has no heading."""
    from markdown_it import MarkdownIt  # imported late, as most processes never need it
    from markdown_it.tree import SyntaxTreeNode

    text = "\n".join(line.text for line in lines)
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    path = [OutlineSection("", 0, 1)]
    for node in SyntaxTreeNode(
        parser.disable(["code", "reference", "inline"]).parse(text)
    ).children:
        for part in _parts(node, lines):
            if isinstance(part, OutlineBlock):
                (path[-1].maps if part.shape is BlockKind.MAP else path[-1].blocks).append(part)
                continue
            path = [each for each in path if each.level < part.level]
            path[-1].children.append(part)
            path.append(part)
    return path[0]


def joined(blocks: Iterable[OutlineBlock], unquoted: bool = False) -> str:
    """Join blocks into one text, with a blank line wherever the file had one."""
    pieces, end = [], 0
    for block in blocks:
        pieces += ["\n" if block.line == end else "\n\n", block.text if unquoted else block.source]
        end = block.line + block.source.count("\n") + 1
    return "".join(pieces).strip()


def unwrapped(text: str) -> str:
    """Join the lines that an editor hard-wrapped, which would look ragged on a phone.

    Short lines, such as those of a verse or a letter, keep their breaks.
    """
    return re.sub(r"\\\n", "\n", _WRAPPED.sub(" ", text))


def _parts(
    node: "SyntaxTreeNode", lines: Sequence[NumberedLine]
) -> Iterator[OutlineBlock | OutlineSection]:
    first, end = node.map or (0, 0)
    source = textwrap.dedent("\n".join(each.text for each in lines[first:end])).rstrip()
    line = lines[first].number
    match node.type:
        case "heading" if _is_title(title := node.children[0].content, node.markup):
            yield OutlineSection(title, int(node.tag[1]), line)
        case "heading":  # a paragraph with a rule under it
            yield from _paragraphs(
                OutlineBlock(BlockKind.PARAGRAPH, line, node.children[0].content)
            )
        case "bullet_list" | "ordered_list":
            yield from (part for item in node.children for part in _parts(item, lines))
        case "list_item":
            yield OutlineBlock(BlockKind.ITEM, line, source)
        case "blockquote":
            yield from _quotations(OutlineBlock(BlockKind.QUOTE, line, source))
        case "fence" if node.info.startswith("ad-"):  # Obsidian's older way to write a callout
            body = re.sub(r"\A(?:(?:title|collapse|icon|color):.*\n)+", "", node.content)
            title = "".join(re.findall(r"(?m)^title:(.*)", node.content)[:1])
            callout = f"[!{node.info[3:].strip()}]{title}\n{body.rstrip()}"
            yield from OutlineBlock(BlockKind.QUOTE, line, callout).split_before_notes()
        case "fence":
            shape = BlockKind.MAP if node.info.strip().lower() in MAP_FENCES else BlockKind.FENCE
            yield OutlineBlock(shape, line + 1, node.content.rstrip())
        case "table":
            rows = (row for half in node.children for row in half.children)
            cells = tuple(tuple(cell.children[0].content for cell in row.children) for row in rows)
            yield OutlineBlock(BlockKind.TABLE, line, source, cells)
        case "paragraph":
            yield from _paragraphs(OutlineBlock(BlockKind.PARAGRAPH, line, source))


def _quotations(quote: OutlineBlock) -> Iterator[OutlineBlock | OutlineSection]:
    """Split a blockquote into its quotations, its notes and any paragraphs run into it.

    A line with no `>` continues a quotation only in the middle of a sentence.
    """
    lines = quote.source.split("\n")
    edges = (
        at
        for at, (before, line) in enumerate(pairwise(lines), 1)
        if before.startswith(">") != line.startswith(">")
        and before.rstrip('*_"”»)').endswith((".", "!", "?", "…"))
    )
    for piece in quote.split(edges):
        if piece.source.startswith(">"):
            yield from piece.split_before_notes()
        else:
            yield from _paragraphs(replace(piece, shape=BlockKind.PARAGRAPH))


def _is_title(text: str, markup: str) -> bool:
    is_short = "\n" not in text and len(text) <= limits.NAME_LENGTH and not text.endswith(".")
    return bool(labels.title_of(text)) and (markup.startswith("#") or is_short)


def _paragraphs(paragraph: OutlineBlock) -> Iterator[OutlineBlock | OutlineSection]:
    """Split a paragraph at each line that acts as a heading or has a label.

    A line such as `**Clues**` becomes a section, and one such as `Note: …` starts a new block.
    """
    lines = paragraph.source.split("\n")
    headings = {at for at, line in enumerate(lines) if _acts_as_heading(line)}
    labelled = (at for at, line in enumerate(lines) if labels.kind_of_line(line))
    for piece in paragraph.split((*headings, *(at + 1 for at in headings), *labelled)):
        is_heading = piece.line - paragraph.line in headings
        yield OutlineSection(piece.source, BELOW_ANY_HEADING, piece.line) if is_heading else piece


def _acts_as_heading(line: str) -> bool:
    if len(line) > 2 * limits.NAME_LENGTH or labels.plain(line).endswith("."):
        return False
    role, name = labels.parse_heading(line)
    if name:
        return role in (LabelKind.HANDOUT, LabelKind.NPC) and "," not in name
    is_marked = line.startswith(("**", "__")) or labels.plain(line).endswith(":")
    return is_marked and role not in (None, LabelKind.CHAPTER, LabelKind.PLACE)
