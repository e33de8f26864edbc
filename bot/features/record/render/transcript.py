"""The whole record as a file: Markdown, BBCode, or one HTML page."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Protocol, cast

from babel.dates import format_date

from bot.core.volumes import Volumes
from bot.features.record.history import Chronicle
from bot.features.story.posting import Posted
from bot.render.draft import Draft
from bot.render.formatter import Formatter, Markup
from bot.render.spans import Span, spans
from bot.table.audiences import Audience
from bot.table.record import Passage

_PUNCTUATION = re.compile(r"[\\`*_\[\]<>&~|#!=@$]|^[-+]|(?<=\d)[.)](?= |$)|:(?=//)")


class Format(StrEnum):
    HTML = "html"
    MARKDOWN = "markdown"
    BBCODE = "bbcode"

    @property
    def extension(self) -> str:
        return {Format.HTML: "html", Format.MARKDOWN: "md", Format.BBCODE: "txt"}[self]


@dataclass(frozen=True)
class Line:
    spans: list[Span]
    is_secret: bool = False


@dataclass(frozen=True)
class Block:
    stamp: str
    lines: list[Line]
    is_story: bool
    is_undone: bool


class _Layout(Protocol):
    def opening(self, chronicle: Chronicle, note: str) -> str: ...
    def heading(self, day: str) -> str: ...
    def entry(self, block: Block) -> str: ...
    def closing(self) -> str: ...


def note_on(chronicle: Chronicle, formatter: Formatter) -> Markup:
    return formatter.say("transcript-secret" if chronicle.has_secrets else "transcript-public")


def write_transcript(chronicle: Chronicle, chosen: Format, volumes: Volumes) -> None:
    """Each volume is a whole document, and is cut between entries."""
    formatter, layout = Formatter(chronicle.language, chronicle.family), _layout(chosen)
    opening = layout.opening(chronicle, str(note_on(chronicle, formatter))).encode()
    closing = layout.closing().encode()
    file, day, heading = volumes.begin_another(), None, b""
    file.write(opening)
    for passage in chronicle.passages:
        local = passage.made_at.astimezone(chronicle.zone)
        entry = layout.entry(_block(chronicle, formatter, passage, local)).encode()
        if is_new_day := local.date() != day:
            day = local.date()
            heading = layout.heading(
                format_date(day, "full", locale=chronicle.language.value)
            ).encode()
        if is_full := file.tell() + len(heading) + len(entry) + len(closing) > volumes.limit:
            file.write(closing)
            file = volumes.begin_another()
            file.write(opening)
        file.write(heading + entry if is_new_day or is_full else entry)
    file.write(closing)


def _layout(chosen: Format) -> _Layout:
    if chosen is not Format.HTML:
        return _MARKDOWN if chosen is Format.MARKDOWN else _BBCODE
    from jinja2 import Environment, PackageLoader  # 2 MB that most processes never need

    pages = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    return cast(_Layout, pages.get_template("transcript.html").module)


def _block(chronicle: Chronicle, formatter: Formatter, passage: Passage, local: datetime) -> Block:
    undone = f" · {formatter.say('log-undone')}" if passage.undone_by else ""
    lines = [
        Line(
            list(spans(text, chronicle.zone, chronicle.name_of)),
            told.audience is not Audience.PUBLIC,
        )
        for told in passage.told
        for text in Draft.lines_of(told.event, formatter)
    ]
    return Block(
        f"#{passage.number} · {local:%H:%M}{undone}",
        lines,
        isinstance(passage.told[0].event, Posted),
        passage.undone_by is not None,
    )


@dataclass(frozen=True)
class _Writer:
    escape: Callable[[str], str]
    title: str
    day: str
    stamp: str
    bold: str
    struck: str
    line_break: str

    def opening(self, chronicle: Chronicle, note: str) -> str:
        return f"{self.title.format(self.escape(chronicle.name))}\n\n{note}"

    def heading(self, day: str) -> str:
        return f"\n\n{self.day.format(day)}"

    def entry(self, block: Block) -> str:
        stamp = self.stamp.format(self.escape(block.stamp))
        return "\n\n" + self.line_break.join((stamp, *map(self._line, block.lines)))

    def closing(self) -> str:
        return "\n"

    def _line(self, line: Line) -> str:
        return ("🔒 " if line.is_secret else "") + "".join(map(self._span, line.spans))

    def _span(self, span: Span) -> str:
        core = span.text.strip()
        text = self.escape(core)
        text = self.bold.format(text) if span.bold and core else text
        text = self.struck.format(text) if span.struck and core else text
        return span.text.replace(core, text, 1) if core else span.text


_MARKDOWN = _Writer(
    lambda text: _PUNCTUATION.sub(lambda found: "\\" + found[0], text),
    *("# {}", "## {}", "*{}*", "**{}**", "~~{}~~", "  \n"),
)
# No way of escaping works on every forum, but none reads a tag with this space inside it.
_BBCODE = _Writer(
    lambda text: text.replace("[", "[\u200b").replace("<", "<\u200b").replace("@", "@\u200b"),
    *("[b][u]{}[/u][/b]", "[b]{}[/b]", "[i]{}[/i]", "[b]{}[/b]", "[s]{}[/s]", "\n"),
)
