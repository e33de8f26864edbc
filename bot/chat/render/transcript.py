"""The whole record as a file: Markdown, BBCode, or one HTML page."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from babel.dates import format_date

from bot.chat.render.draft import Draft
from bot.chat.render.spans import Span, spans
from bot.chat.voice import Voice
from bot.table.history import Chronicle, Passage
from bot.table.story import Posted
from bot.table.table import Audience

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
    day: str
    stamp: str
    lines: list[Line]
    is_story: bool
    is_undone: bool


def transcript(chronicle: Chronicle, chosen: Format) -> str:
    voice = Voice(chronicle.language, chronicle.family)
    blocks = (_block(chronicle, voice, passage) for passage in chronicle.passages)
    days = [(day, list(same)) for day, same in groupby(blocks, key=lambda block: block.day)]
    note = str(voice.say("transcript-secret" if chronicle.has_secrets else "transcript-public"))
    if chosen is Format.HTML:
        from jinja2 import Environment, PackageLoader  # 2 MB that most processes never need

        pages = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
        return pages.get_template("transcript.html").render(
            chronicle=chronicle, days=days, note=note
        )
    writer = _MARKDOWN if chosen is Format.MARKDOWN else _BBCODE
    return "\n\n".join(_paragraphs(writer, chronicle.name, note, days)) + "\n"


def _block(chronicle: Chronicle, voice: Voice, passage: Passage) -> Block:
    local = passage.made_at.astimezone(chronicle.zone)
    undone = f" · {voice.say('log-undone')}" if passage.is_undone else ""
    lines = [
        Line(
            list(spans(text, chronicle.zone, chronicle.people)),
            told.audience is not Audience.PUBLIC,
        )
        for told in passage.told
        for text in Draft.lines_of(told.event, voice)
    ]
    return Block(
        format_date(local, "full", locale=chronicle.language.value),
        f"#{passage.number} · {local:%H:%M}{undone}",
        lines,
        isinstance(passage.told[0].event, Posted),
        passage.is_undone,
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

    def line(self, line: Line) -> str:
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


def _paragraphs(
    writer: _Writer, name: str, note: str, days: list[tuple[str, list[Block]]]
) -> Iterator[str]:
    yield writer.title.format(writer.escape(name))
    yield note
    for day, blocks in days:
        yield writer.day.format(day)
        for block in blocks:
            stamp = writer.stamp.format(writer.escape(block.stamp))
            yield writer.line_break.join((stamp, *map(writer.line, block.lines)))
