"""One entry of a transcript: the story as prose, and everything else as lines."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache, partial

from bot.features.record.history import Chronicle
from bot.features.record.render import pictures
from bot.features.record.render.layouts import Format, Layout
from bot.render import prose
from bot.render.draft import Draft, Section
from bot.render.formatter import Formatter, mention
from bot.render.spans import spans
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import excerpts_of
from bot.table.record import Passage
from bot.table.uploads import KeptFile, in_a_thread

_LINES_REMEMBERED = 2_000


class EntryWriter:
    def __init__(
        self, chronicle: Chronicle, formatter: Formatter, layout: Layout, chosen: Format
    ) -> None:
        self._chronicle = chronicle
        self._formatter = formatter
        self._layout = layout
        self._has_pictures = chosen is Format.HTML
        self._line = lru_cache(_LINES_REMEMBERED)(self._any_line)  # most come again and again

    def write(self, passage: Passage, local: datetime) -> str:
        is_undone = passage.undone_by is not None
        undone = f" · {self._formatter.say('log-undone')}" if is_undone else ""
        stamp = f"#{passage.number} · {local.hour:02}:{local.minute:02}{undone}"
        genres = [_genre(told) for told in passage.told]
        pieces = [
            piece
            for told, genre in zip(passage.told, genres, strict=True)
            for section in Draft.sections_of(told.event, self._formatter)
            for piece in self._pieces(section, told.audience is not Audience.PUBLIC, genre)
        ]
        return self._layout.entry(stamp, pieces, any(genres), is_undone)

    def _pieces(self, section: Section, is_secret: bool, genre: str) -> Iterator[str]:
        speech, chronicle = section.speech, self._chronicle
        if speech and (speech.prose or section.files):
            blocks = prose.read(prose.with_names(speech.prose, chronicle.zone, chronicle.name_of))
            yield self._layout.speech(speech.name, blocks, is_secret, genre)
            yield from (self._file(each, genre) for each in section.files)
            yield from (self._line(each, is_secret, "") for each in speech.rolls)
        elif speech:  # only rolls, or what is left of a deleted post
            yield self._layout.speech(speech.name, [], is_secret, genre)
            yield from (self._line(each, is_secret, "") for each in section.lines)
        else:
            yield from (self._line(each, is_secret, genre) for each in _with_calls(section))
            shown = (f for f in section.files if genre and self._has_pictures and f.is_picture)
            yield from (self._file(each, genre) for each in shown)

    def _any_line(self, text: str, is_secret: bool, genre: str) -> str:
        styled = spans(text, self._chronicle.zone, self._chronicle.name_of)
        return self._layout.line(styled, is_secret, genre)

    def _file(self, file: KeptFile, genre: str) -> str:
        is_shown = genre and self._has_pictures and file.is_picture
        content = self._chronicle.content_of(file.digest) if is_shown else None
        picture = in_a_thread(partial(pictures.as_address, content)) if content else None
        return self._layout.file(file.name, picture, file.name.startswith("SPOILER_"))


def _with_calls(section: Section) -> list[str]:
    """Without its sign, the name of someone who was pinged would read as part of the line."""
    lines = section.lines
    for call in map(mention, set(section.pings)):
        lines = [each.replace(call, f"@{call}") for each in lines]
    return lines


def _genre(told: AddressedEvent) -> str:
    """What the GM has only prepared is not yet of the story."""
    excerpts = () if told.audience is Audience.GM else excerpts_of(told.event)
    return excerpts[0].genre if excerpts else ""
