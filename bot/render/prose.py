"""Users' prose, read as Discord reads it: blocks of styled text, with no markup left in them.

Discord's blocks are a line each, unlike CommonMark's, so the parser gets only what is inside one.
"""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, tzinfo
from enum import StrEnum
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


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
    text: str
    styles: tuple[Style, ...] = ()
    link: str = ""


class Block(NamedTuple):
    runs: list[Run]
    shape: Shape = Shape.PARAGRAPH
    is_quoted: bool = False
    mark: str = ""  # as typed before it: `##`, `  -`, `3.`


_FENCE = re.compile(r"```(?:[\w+-]*\n)?(.+?)\n?```", re.DOTALL)
_LINE = re.compile(
    r"(?P<quote>>>> |>(?: |$))?"
    r"(?:(?:(?P<heading>#{1,3})|(?P<small>-#)|(?P<bullet> *[-*])|(?P<numbered> *[0-9]{1,9}\.)) +)?"
)
_INLINE_MARKUP = re.compile(r"[\\*_~`\[<|]")
_ADDRESS = re.compile(r"(https?://[^\s<]*[^\s<.,:;!?\"')\]])")
_DISCORDS_OWN = re.compile(
    r"<(?:@!?(?P<user>[0-9]{1,18}|[1-8][0-9]{18})|t:(?P<moment>[0-9]{1,10})(?::[a-zA-Z])?"
    r"|a?(?P<emoji>:\w+:)[0-9]+|(?P<sign>[#@])&?[0-9]+)>"
)
_SPOILER_MARK = Run("||")  # known by its identity, for the same text can be typed with escapes


def read(text: str) -> list[Block]:
    blocks: list[Block] = []
    for place, piece in enumerate(_FENCE.split(text.replace("@\u200b", "@"))):
        blocks += [Block([Run(piece)], Shape.CODE)] if place % 2 else _blocks(piece)
    blocks = _with_spoilers(blocks) if "||" in text else blocks
    return [each._replace(runs=_joined(each.runs)) if each.runs[1:] else each for each in blocks]


def with_names(text: str, zone: tzinfo, name_of: Callable[[int], str | None]) -> str:
    """Mentions, times and a server's emoji, which only Discord could show."""

    def plain(found: re.Match[str]) -> str:
        if found["user"]:
            return re.sub(_INLINE_MARKUP, r"\\\g<0>", f"@{name_of(int(found['user'])) or '…'}")
        if found["moment"]:
            moment = datetime.fromtimestamp(int(found["moment"]), UTC).astimezone(zone)
            return f"{moment:%Y-%m-%d %H:%M %Z}"
        return found["emoji"] or f"{found['sign']}…"

    return _DISCORDS_OWN.sub(plain, text)


def _blocks(text: str) -> Iterator[Block]:
    for (shape, is_quoted, mark), lines in groupby(_lines(text), key=lambda line: line[:3]):
        texts = [line[3] for line in lines]
        for each in ["\n".join(texts).strip("\n")] if shape is Shape.PARAGRAPH else texts:
            if each.strip():
                yield Block(_runs(each), shape, is_quoted, mark)


def _lines(text: str) -> Iterator[tuple[Shape, bool, str, str]]:
    quotes_the_rest = False
    for line in text.split("\n"):
        start = next(_LINE.finditer(line))  # every line matches, if only with nothing
        quotes_the_rest |= start["quote"] == ">>> "
        shape = start.lastgroup if start.lastgroup != "quote" else None
        is_quoted, mark = quotes_the_rest or bool(start["quote"]), start[shape] if shape else ""
        yield Shape(shape or Shape.PARAGRAPH), is_quoted, mark, line[start.end() :]


def _runs(text: str) -> list[Run]:
    if not _INLINE_MARKUP.search(text):  # most of any story
        return list(_linked(text, (), ""))
    runs: list[Run] = []
    styles, link = list[Style](), ""
    for token in _parser().parseInline(text)[0].children or ():
        if token.tag == "a":
            link = _safe(str(token.attrs["href"])) if token.nesting > 0 else ""
        elif token.nesting > 0:
            styles.append(Style.UNDERLINED if token.markup == "__" else Style(token.tag))
        elif token.nesting < 0:
            styles.pop()
        elif token.type == "code_inline":
            runs.append(Run(token.content, (Style.CODE, *dict.fromkeys(styles)), link))
        else:
            content = "\n" if token.tag == "br" else token.content
            for place, piece in enumerate(content.split("||")):
                runs += [_SPOILER_MARK] if place else []
                runs += _linked(piece, tuple(dict.fromkeys(styles)), link)
    return runs


def _linked(text: str, styles: tuple[Style, ...], link: str) -> Iterator[Run]:
    pieces = _ADDRESS.split(text) if "://" in text and not link else [text]
    for place, piece in enumerate(pieces):
        if piece:
            yield Run(piece, styles, _safe(piece) if place % 2 else link)


def _safe(address: str) -> str:
    """With nothing left that could end it in any format."""
    return quote(address, safe="%/:?#&=@+,;!$")


def _with_spoilers(blocks: list[Block]) -> list[Block]:
    """One may span many blocks. A mark with no partner is just text."""
    marks = sum(run is _SPOILER_MARK for block in blocks for run in block.runs)
    left, veiled = marks - marks % 2, []
    for block in blocks:
        runs = []
        for run in block.runs:
            if run is _SPOILER_MARK and left:
                left -= 1
            else:
                runs.append(run._replace(styles=(*run.styles, Style.SPOILER)) if left % 2 else run)
        veiled.append(block._replace(runs=runs))
    return veiled


def _joined(runs: list[Run]) -> list[Run]:
    alike = groupby(runs, key=lambda run: run[1:])
    return [Run("".join(run.text for run in group), *look) for look, group in alike]


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # memory that many processes never need

    inline = ("autolink", "backticks", "emphasis", "escape", "link", "newline", "strikethrough")
    parser = MarkdownIt("zero").enable(inline).disable("text_join")
    parser.validateLink = lambda url: url.startswith(("https://", "http://"))  # type: ignore[method-assign]
    return parser
