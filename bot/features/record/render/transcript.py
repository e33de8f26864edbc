"""The whole record as a file: Markdown, BBCode, or one HTML page."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import lru_cache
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

_LINES_REMEMBERED = 2_000
_PUNCTUATION = re.compile(r"[\\`*_\[\]<>&~|#!=@$]|^[-+]|(?<=\d)[.)](?= |$)|:(?=//)")


class Format(StrEnum):
    HTML = "html"
    MARKDOWN = "markdown"
    BBCODE = "bbcode"

    @property
    def extension(self) -> str:
        return {Format.HTML: "html", Format.MARKDOWN: "md", Format.BBCODE: "txt"}[self]


class _Layout(Protocol):
    def opening(self, chronicle: Chronicle, note: str) -> str: ...
    def heading(self, day: str) -> str: ...
    def line(self, styled: list[Span], is_secret: bool) -> str: ...
    def entry(self, stamp: str, lines: list[str], is_story: bool, is_undone: bool) -> str: ...
    def closing(self) -> str: ...


def note_on(chronicle: Chronicle, formatter: Formatter) -> Markup:
    return formatter.say("transcript-secret" if chronicle.has_secrets else "transcript-public")


def write_transcript(chronicle: Chronicle, chosen: Format, volumes: Volumes) -> None:
    """Each volume is a whole document, and is cut between entries."""
    formatter, layout = Formatter(chronicle.language, chronicle.family), _layout(chosen)
    opening = layout.opening(chronicle, str(note_on(chronicle, formatter))).encode()
    closing = layout.closing().encode()
    file, day, heading = volumes.begin_another(), None, b""
    size = file.write(opening)
    for made_on, entry in _entries(chronicle, formatter, layout):
        if is_new_day := made_on != day:
            day, locale = made_on, chronicle.language.value
            heading = layout.heading(format_date(day, "full", locale=locale)).encode()
        if is_full := size + len(heading) + len(entry) + len(closing) > volumes.limit:
            file.write(closing)
            file = volumes.begin_another()
            size = file.write(opening)
        size += file.write(heading + entry if is_new_day or is_full else entry)
    file.write(closing)


def _entries(
    chronicle: Chronicle, formatter: Formatter, layout: _Layout
) -> Iterator[tuple[date, bytes]]:
    @lru_cache(maxsize=_LINES_REMEMBERED)  # most lines of rules come again and again
    def line(text: str, audience: Audience) -> str:
        styled = spans(text, chronicle.zone, chronicle.name_of)
        return layout.line(styled, audience is not Audience.PUBLIC)

    def entry(passage: Passage) -> tuple[date, bytes]:
        local, is_undone = passage.made_at.astimezone(chronicle.zone), passage.undone_by is not None
        undone = f" · {formatter.say('log-undone')}" if is_undone else ""
        stamp = f"#{passage.number} · {local.hour:02}:{local.minute:02}{undone}"
        lines = [
            line(text, told.audience)
            for told in passage.told
            for text in Draft.lines_of(told.event, formatter)
        ]
        is_story = isinstance(passage.told[0].event, Posted)
        return local.date(), layout.entry(stamp, lines, is_story, is_undone).encode()

    return map(entry, chronicle.passages)


def _layout(chosen: Format) -> _Layout:
    if chosen is not Format.HTML:
        return _MARKDOWN if chosen is Format.MARKDOWN else _BBCODE
    from jinja2 import Environment, PackageLoader  # 2 MB that most processes never need

    pages = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    return cast(_Layout, pages.get_template("transcript.html").module)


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

    def line(self, styled: list[Span], is_secret: bool) -> str:
        return ("🔒 " if is_secret else "") + "".join(map(self._span, styled))

    def entry(self, stamp: str, lines: list[str], is_story: bool, is_undone: bool) -> str:
        return "\n\n" + self.line_break.join((self.stamp.format(self.escape(stamp)), *lines))

    def closing(self) -> str:
        return "\n"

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
