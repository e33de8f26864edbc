"""This module turns a file saved by an editor or a note-taking app into plain Markdown.

HTML and Homebrewery boxes become callouts. Line numbers are kept, so that remarks can cite them.
"""

import html
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.text import decode, fold, visible
from bot.core.value import Value
from bot.features.casefile.prep import labels
from bot.features.casefile.prep.labels import LabelKind

MOST_LINES = 20_000

_SUFFIXES = ("", ".md", ".markdown", ".mdown", ".txt", ".text")
_SPACES = str.maketrans(dict.fromkeys("\xa0\u2007\u2009\u202f\u3000", " "))
_FRONT_MATTER = re.compile(r"\A\s*---\n(?:[\w-]+:.*\n|[ -] .*\n)+---$", re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|%%.*?(?:%%|\Z)|\^\[[^\[\]\n]*\]", re.DOTALL)
_CODE = re.compile(r"<(style|script)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
# Obsidian's block ids and footnote marks, and Homebrewery's breaks, spacers and styles.
_EDITOR_MARK = re.compile(
    r"(?:^| )\^[A-Za-z0-9-]+(?=$|</|\}\})|^\\(?:page|column)\w*.*|^:+$"
    r"|(?<!\{)\{[\w-]+:[^{}\n]*\}(?!\})|\[\^[\w-]+\](?!:)",
    re.MULTILINE,
)
_HIGHLIGHT = re.compile(r"==(?=[^\s=])((?:[^=\n]|=(?!=)|\n(?!\n))+)==")
_PICTURE = re.compile(r"!\[\[([^\[\]\n]+)\]\]|!\[[^\[\]\n]*\]\(<?([^()<>\n]+)>?\)")
_WIKI_LINK = re.compile(r"\[\[(?![^\[\]\n]{0,80}[0-9]?d[0-9])([^\[\]|\n]*\|)?([^\[\]\n]+)\]\]")
# Obsidian's tags, where they end a line or a cell. Within a sentence, a tag is one of its words.
_TAGS = re.compile(r"(?:(?:^| +)#[a-zà-ÿ][\w/-]*){1,20}(?= *(?:$|\|))", re.MULTILINE)
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^#\s])", re.MULTILINE)
MAP_FENCES = ("map", "mapa")
_MAP_BLOCK = re.compile(
    rf"(^ *```+ *(?:{'|'.join(MAP_FENCES)})\n(?:(?!```).*\n)*)", re.MULTILINE | re.IGNORECASE
)
_ODD_BULLET = re.compile(r"^( *)[•◦▪‣●○·] *", re.MULTILINE)


class Remark(Value):
    """This warns the GM of a line that may not have been read as they meant it."""

    line: int
    text: str
    why: Refusal


def cleaned(filename: str, data: bytes) -> tuple[str, list[Remark]]:
    """Decode a file and strip its front matter, comments and editor markup.

    Return the text, with every line at its original number, and remarks on what was dropped.
    """
    if PurePosixPath(filename).suffix.lower() not in _SUFFIXES:
        raise Refusal("prep-not-markdown", name=filename)
    lines = (
        visible(line).translate(_SPACES).expandtabs(4).rstrip()
        for line in decode(data).splitlines()
    )
    text = textwrap.dedent(unicodedata.normalize("NFC", "\n".join(lines)))
    if text.count("\n") >= MOST_LINES:
        raise Refusal("prep-too-long", limit=MOST_LINES)
    text = _FRONT_MATTER.sub(_line_breaks, text)
    remarks, line, seen = [], 1, 0
    for comment in _COMMENT.finditer(text):
        line, seen = line + text.count("\n", seen, comment.start()), comment.start()
        remarks.append(Remark(line, comment[0], Refusal("prep-comment")))
    text = _CODE.sub(_line_breaks, _COMMENT.sub(_line_breaks, text))
    for line, written in enumerate(text.split("\n"), 1):
        missing = (each for each in _PICTURE.finditer(written) if not _link_to(each))
        remarks += (Remark(line, each[1] or each[2], Refusal("prep-picture")) for each in missing)
    text = _WIKI_LINK.sub(_link_words, _PICTURE.sub(_link_to, text))
    text = _HIGHLIGHT.sub(r"\1", _EDITOR_MARK.sub("", text))
    pieces = _MAP_BLOCK.split(text)  # a row of a map, such as `##..#`, is no heading
    pieces[::2] = map(_tidied, pieces[::2])
    return "".join(pieces), remarks


def _tidied(text: str) -> str:
    return _ODD_BULLET.sub(r"\1- ", _TIGHT_HEADING.sub(r"\1 ", _TAGS.sub(_private_mark, text)))


def _private_mark(tags: re.Match[str]) -> str:
    """Return the mark `(private)` if one of the tags says so, or else nothing."""
    words = re.findall(r"\w+", tags[0])
    return next((f" ({each})" for each in words if labels.is_keyword(each, "private")), "")


def _link_words(link: re.Match[str]) -> str:
    """Return a wiki link's alias, or else the last part of `Folder/Note#Heading` but a block id."""
    parts = [link[2]] if link[1] else re.split(r"#|(?<=\D)/", link[2])
    return next((each for each in reversed(parts) if each and not each.startswith("^")), "")


def _line_breaks(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _link_to(picture: re.Match[str]) -> str:
    """Return a picture's web address, which Discord can show, or "" for a local file."""
    address = picture[2] or ""
    return address.split()[0] if address.startswith(("https://", "http://")) else ""


_BOX_TAGS = "div|span|p|blockquote|aside|details|section"
_OTHER_TAGS = (
    "a|b|i|u|s|em|strong|br|hr|img|h[1-6]|ul|ol|li|dl|dt|dd|table|thead|tbody|tr|td|th|font|center"
    "|small|big|sub|sup|mark|del|ins|code|pre|cite|q|summary|figure|figcaption|html|body"
)
_BOX_EDGE = re.compile(
    rf"<(?P<end>/)?(?P<tag>{_BOX_TAGS})(?P<attributes>\s[^<>]*)?>"
    r"|\{\{(?P<classes>(?:[^\s{}\"]|\"[^\"\n]*\")*) ?|\}\}",
    re.IGNORECASE,
)
_TAG = re.compile(
    rf"</?({_OTHER_TAGS})(?:\s[^<>]*)?/?>|<[\w-]+\s+[\w-]+=[^<>]*>|</[\w-]+>", re.IGNORECASE
)
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_CLASSES = re.compile(r"(?:class|id) *= *(\"[^\"]*\"|'[^']*'|\S+)", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w+;")
_HEADING = re.compile(r"^#", re.MULTILINE)


class NumberedLine(NamedTuple):
    number: int  # in the file
    text: str


@dataclass
class _Box:
    """This is an HTML element or a Homebrewery `{{…}}` block that encloses some text."""

    tag: str
    role: LabelKind | None  # None for a box that is only page layout
    is_closed: bool = False

    @property
    def is_inline(self) -> bool:
        return self.tag in ("span", "")


def as_callouts(text: str) -> tuple[list[NumberedLine], list[Remark]]:
    """Return a text's numbered lines with its boxes rewritten as callouts, and any remarks.

    A note or read-aloud box that is never closed counts as a GM's note up to the next heading.
    """
    lines: list[NumberedLine] = []
    remarks: list[Remark] = []
    for role, group in groupby(_runs(text, remarks), lambda run: run[0]):
        runs = list(group)
        first, written = runs[0][1], "".join(run[2] for run in runs)
        inner = [
            NumberedLine(number, part)
            for number, line in enumerate(written.split("\n"), first)
            for part in _without_tags(line).split("\r")
        ]
        if role is None:
            lines += inner
        elif filled := [at for at, line in enumerate(inner) if line.text.strip()]:
            inner = inner[filled[0] : filled[-1] + 1]
            lines += [NumberedLine(first, ""), NumberedLine(first, f"> [!{role}]")]
            lines += (NumberedLine(number, f"> {line.strip()}".rstrip()) for number, line in inner)
            lines.append(NumberedLine(inner[-1].number, ""))
    return lines, remarks


def _runs(text: str, remarks: list[Remark]) -> Iterator[tuple[LabelKind | None, int, str]]:
    """Yield each stretch of text between box edges, as its kind, its first line and its text."""
    depth = {LabelKind.NOTE: 0, LabelKind.READ_OUT: 0}
    line, at, unclosed_until = 1, 0, 0

    def until(end: int) -> Iterator[tuple[LabelKind | None, int, str]]:
        nonlocal line, at
        role = next((role for role, count in depth.items() if count), None)
        for stop, whose in ((min(end, unclosed_until), LabelKind.NOTE), (end, role)):
            if stop > at:
                yield whose, line, text[at:stop]
                line, at = line + text.count("\n", at, stop), stop

    for edge, box, opens in _edges(text):
        yield from until(edge.start())
        if box.role and box.is_closed:
            depth[box.role] += 1 if opens else -1
        elif box.role and edge.end() > unclosed_until:
            heading = _HEADING.search(text, edge.end())
            unclosed_until = heading.start() if heading else len(text)
            remarks.append(Remark(line, edge[0], Refusal("prep-unclosed-box")))
        if not (box.role or box.is_inline):
            role = next((role for role, count in depth.items() if count), None)
            yield LabelKind.NOTE if at < unclosed_until else role, line, "\r"
        at = edge.end()
        line += edge[0].count("\n")
    yield from until(len(text))


def _edges(text: str) -> list[tuple[re.Match[str], _Box, bool]]:
    """Return each opening or closing mark of a box, with the box and whether the mark opens it."""
    edges = []
    open_boxes: dict[str, list[_Box]] = {}
    for edge in _BOX_EDGE.finditer(text):
        tag = (edge["tag"] or "").lower()
        stack = open_boxes.setdefault(tag, [])
        opens = not (edge["end"] or edge[0] == "}}")
        if opens:
            box = _Box(tag, _role_of_box(tag, edge["attributes"] or edge["classes"] or ""))
            stack.append(box)
        else:
            box = stack.pop() if stack else _Box(tag, None)
            box.is_closed = True
        edges.append((edge, box, opens))
    return edges


def _role_of_box(tag: str, attributes: str) -> LabelKind | None:
    classes = " ".join(_CLASSES.findall(attributes)) if tag else attributes
    words = fold(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", classes))
    is_hidden = re.search(r"display *: *none|\shidden\b", attributes)
    if tag in ("aside", "details") or is_hidden or labels.has_keyword(words, "gm", "note-box"):
        return LabelKind.NOTE
    is_framed = tag == "div" and re.search("border|background", attributes)
    is_boxed = tag == "blockquote" or is_framed or labels.has_keyword(words, "read-out-box")
    return LabelKind.READ_OUT if is_boxed else None


def _without_tags(line: str) -> str:
    """Convert a line's HTML to Markdown, dropping the tags that have no equivalent.

    A carriage return in the result marks a line break that does not count as a line of the file.
    """

    def markdown(tag: re.Match[str]) -> str:
        name, opens = (tag[1] or "").lower(), not tag[0].startswith("</")
        if re.fullmatch("h[1-6]", name):
            return f"\r{'#' * int(name[1])} " if opens else "\r"
        if name == "li" and opens:
            return "\r- "
        return {**_EMPHASIS, "br": "\r", "td": " ", "th": " "}.get(name, "")

    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub(markdown, line))
    if text.lstrip().startswith("|"):  # a row of a table is one line
        return text.replace("\r", " ")
    text = text.strip("\r")
    return text.replace("\r", "\r> ") if text.startswith(">") else text
