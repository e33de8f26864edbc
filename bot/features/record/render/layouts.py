"""Defines the transcript's formats and the markup of each. HTML's is in `transcript.html`."""

import re
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from typing import Protocol, cast

from bot.core.value import Value
from bot.markdown.tree import Block, Run, Shape, Style
from bot.table.uploads import KeptFile

_PUNCTUATION = re.compile(r"[\\`*_\[\]<>&~|#!=@$]|^[-+]|(?<=\d)[.)](?= |$)|:(?=//)")
_LISTED = (Shape.BULLET, Shape.NUMBERED)


class Format(StrEnum):
    HTML = "html"
    MARKDOWN = "markdown"
    BBCODE = "bbcode"

    @property
    def extension(self) -> str:
        return {Format.HTML: "html", Format.MARKDOWN: "md", Format.BBCODE: "txt"}[self]


class Layout(Protocol):
    """The markup that one format gives to each piece of a transcript.

    A `genre` is empty for whatever is not story text. A `frame` is the template of a whole entry,
    with one `{}` for its number and time and one for its pieces. A `bare_frame` has only the
    pieces.
    """

    def opening(self, name: str, language: str, note: str) -> str: ...
    def contents(self, heading: str, items: list[str]) -> str: ...
    def item(self, order: int, title: str, first_number: int | None) -> str: ...
    def chapter(self, order: int, title: str, is_resumed: bool) -> str: ...
    def end_of_chapter(self) -> str: ...
    def heading(self, day: str) -> str: ...
    def line(self, runs: list[Run], is_secret: bool, genre: str) -> str: ...
    def speech(self, name: str, blocks: list[Block], is_secret: bool, genre: str) -> str: ...
    def file(self, file: KeptFile, picture: str | None) -> str: ...
    def frame(self, is_prose: bool, is_undone: bool) -> str: ...
    def bare_frame(self, is_prose: bool) -> str: ...
    def between_pieces(self) -> str: ...
    def closing(self) -> str: ...


@cache
def layout_of(chosen: Format) -> Layout:
    if chosen is not Format.HTML:
        return _MARKDOWN if chosen is Format.MARKDOWN else _BBCODE
    from jinja2 import Environment, PackageLoader  # 2 MB that most processes never need

    pages = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    return cast(Layout, pages.get_template("transcript.html").module)


class _Writer(Value, kw_only=True):
    """A `Layout` for a text format, set up with the marks of Markdown or BBCode."""

    escape: Callable[[str], str]
    quoted: Callable[[str], str]
    headings: tuple[str, str, str]  # of the transcript, a chapter and a day
    styles: Mapping[Style, str]
    link: str
    stamp: str
    line_break: str

    def opening(self, name: str, language: str, note: str) -> str:
        return f"{self.headings[0].format(self.escape(name))}\n\n{note}"

    def contents(self, heading: str, items: list[str]) -> str:
        return f"\n\n{self.headings[1].format(heading)}\n" + "".join(items)

    def item(self, order: int, title: str, first_number: int | None) -> str:
        return f"\n- {self.escape(f'{title} · #{first_number}' if first_number else title)}"

    def chapter(self, order: int, title: str, is_resumed: bool) -> str:
        return f"\n\n{self.headings[1].format(self.escape(title))}"

    def end_of_chapter(self) -> str:
        return ""

    def heading(self, day: str) -> str:
        return f"\n\n{self.headings[2].format(day)}"

    def line(self, runs: list[Run], is_secret: bool, genre: str) -> str:
        return ("🔒 " if is_secret else "") + "".join(map(self._run, runs))

    def speech(self, name: str, blocks: list[Block], is_secret: bool, genre: str) -> str:
        """Write a speaker's name, then their prose quoted so that it cannot pass for an entry."""
        speaker = self.line([Run(name, (Style.BOLD,))], is_secret, genre)
        prose = "".join(self._blocks(blocks)).strip("\n")
        return f"{speaker}\n{self.quoted(prose)}" if blocks else speaker

    def file(self, file: KeptFile, picture: str | None) -> str:
        return f"📎 {self.escape(file.name)}"

    def frame(self, is_prose: bool, is_undone: bool) -> str:
        return "\n\n" + self.stamp.format(self.escape("#") + "{}") + "{}"

    def bare_frame(self, is_prose: bool) -> str:
        return "\n\n{}"

    def between_pieces(self) -> str:
        return self.line_break

    def closing(self) -> str:
        return "\n"

    def _blocks(self, blocks: list[Block]) -> Iterator[str]:
        last = None
        for block in blocks:
            bold = (Style.BOLD,) * (block.shape is Shape.HEADING)
            runs = (run._replace(styles=(*bold, *run.styles)) for run in block.runs)
            text = "".join(map(self._run, runs)).replace("[i]#", "[i]\u200b#")  # no fake stamps
            text = self.line_break.join(line.strip() for line in text.split("\n"))
            text = f"{block.mark.replace('*', '-')} {text}" if block.shape in _LISTED else text
            yield "\n" if block.shape in _LISTED and last in _LISTED else "\n\n"
            yield self.quoted(text).rstrip() if block.is_quoted else text
            last = block.shape

    def _run(self, run: Run) -> str:
        """Write a run of text with its styles and link.

        The marks go on each line separately and inside any outer spaces, as every format requires.
        """

        def styled(found: re.Match[str]) -> str:
            text = self.escape(found[0])
            text = self.link.format(text=text, address=run.link) if run.link else text
            for style in dict.fromkeys(reversed(run.styles)):
                text = self.styles[style].format(text)
            return text

        return re.sub(r"\S(?:.*\S)?", styled, run.text)


_MARKDOWN = _Writer(
    escape=lambda text: _PUNCTUATION.sub(lambda found: "\\" + found[0], text),
    quoted=lambda text: "".join(f"> {line}\n" for line in text.split("\n")),
    headings=("# {}", "## {}", "### {}"),
    styles={
        Style.CODE: "{}",
        Style.ITALIC: "*{}*",
        Style.BOLD: "**{}**",
        Style.UNDERLINED: "<u>{}</u>",  # outside Discord, `__` is bold
        Style.STRUCK: "~~{}~~",
        Style.SPOILER: "||{}||",
    },
    link="[{text}]({address})",
    stamp="*{}*",
    line_break="  \n",
)
_BBCODE = _Writer(
    # No way of escaping works on every forum, but none reads a tag with this space inside it.
    escape=lambda text: (
        text.replace("[", "[\u200b").replace("<", "<\u200b").replace("@", "@\u200b")
    ),
    quoted="[quote]{}[/quote]".format,
    headings=("[b][u]{}[/u][/b]", "[b][u]{}[/u][/b]", "[b]{}[/b]"),
    styles={
        Style.CODE: "{}",
        Style.ITALIC: "[i]{}[/i]",
        Style.BOLD: "[b]{}[/b]",
        Style.UNDERLINED: "[u]{}[/u]",
        Style.STRUCK: "[s]{}[/s]",
        Style.SPOILER: "[spoiler]{}[/spoiler]",
    },
    link="[url={address}]{text}[/url]",
    stamp="[i]{}[/i]",
    line_break="\n",
)
