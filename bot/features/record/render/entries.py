"""Writes the entries of a transcript: the story as prose, and everything else as lines."""

import base64
import os
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache, lru_cache, partial
from typing import IO

from bot.core import images
from bot.features.record.history import TranscriptSource
from bot.features.record.render.layouts import Layout
from bot.markdown.parser import parse
from bot.markdown.tags import runs_of_post, tags_as_text
from bot.render.draft import Draft, Section
from bot.render.formatter import Formatter, mention
from bot.render.speech import Speech
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import excerpts_of, is_erased
from bot.table.record import LogEntry
from bot.table.uploads import KeptFile, in_a_thread

_SIDE, _MOST_BYTES = 1_600, 500 << 10


class Pictures:
    """The pictures to embed in one transcript. Each is encoded once, and kept in a scratch file."""

    def __init__(self, content_of: Callable[[str], bytes | None], scratch: IO[bytes]) -> None:
        self._content_of = content_of
        self._scratch = scratch
        self._made: dict[str, tuple[int, int]] = {}  # by digest, each one's offset and size

    def address(self, digest: str) -> str | None:
        """Return a `data:` URL, or None if the file is gone or is no picture after all."""
        if digest not in self._made:
            made = in_a_thread(partial(_as_data_url, self._content_of(digest) or b""))
            self._made[digest] = (self._scratch.seek(0, os.SEEK_END), self._scratch.write(made))
        offset, size = self._made[digest]
        self._scratch.seek(offset)
        return self._scratch.read(size).decode() or None


def _as_data_url(content: bytes) -> bytes:
    picture = images.shrink_to_fit(content, _SIDE, _MOST_BYTES)
    if picture is None:
        return b""
    return f"data:image/{picture.extension};base64,".encode() + base64.b64encode(picture.content)


_LINES_REMEMBERED = 2_000

_Piece = str | partial[str]  # a file is rendered lazily, or a batch's pictures would fill memory


class EntryWriter:
    """Writes the record's entries in one transcript layout."""

    def __init__(
        self,
        chronicle: TranscriptSource,
        formatter: Formatter,
        layout: Layout,
        pictures: Pictures | None,
    ) -> None:
        self._chronicle = chronicle
        self._formatter = formatter
        self._layout = layout
        self._pictures = pictures
        self._line = lru_cache(_LINES_REMEMBERED)(self._any_line)  # most lines recur
        self._frame = cache(lambda *look: str(layout.frame(*look)))
        self._bare_frame = cache(lambda is_prose: str(layout.bare_frame(is_prose)))
        self._between = str(layout.between_pieces())
        self._undone = f" · {formatter.say('log-undone')}"

    def write(self, entries: list[LogEntry]) -> Iterator[tuple[date, bytes]]:
        """Yield each entry's local date and its encoded text.

        Each step is done for the whole batch, with events of one type together, which is quicker
        than going entry by entry.
        """
        events = sorted((t for each in entries for t in each.events), key=lambda t: t.event.tag)
        drafted = [Draft.sections_of(each.event, self._formatter) for each in events]
        parts = {
            id(event): self._part(event, own) for event, own in zip(events, drafted, strict=True)
        }
        for entry in entries:
            pieces, is_prose = list[str](), False
            for event in entry.events:
                own, genre = parts[id(event)]
                for each in own:
                    pieces.append(each if isinstance(each, str) else each())
                is_prose |= bool(genre)
            yield self._entry(entry, pieces, is_prose)

    def _entry(self, entry: LogEntry, pieces: list[str], is_prose: bool) -> tuple[date, bytes]:
        local, is_undone = entry.made_at.astimezone(self._chronicle.zone), bool(entry.undone_by)
        if self._chronicle.is_story:
            bare = self._bare_frame(is_prose).format(self._between.join(pieces))
            return local.date(), bare.rstrip().encode()
        stamp = f"{entry.number} · {local.hour:02}:{local.minute:02}{self._undone * is_undone}"
        whole = self._frame(is_prose, is_undone).format(stamp, self._between.join(["", *pieces]))
        return local.date(), whole.rstrip().encode()

    def _part(self, event: AddressedEvent, sections: list[Section]) -> tuple[list[_Piece], str]:
        """Return the pieces of one event, and its genre."""
        pieces, is_secret = list[_Piece](), event.audience is not Audience.PUBLIC
        genre = _genre(event)
        for section in sections:
            if speech := section.speech:
                if self._chronicle.is_story and is_erased(event.event):
                    pieces.append(self._layout.speech(speech.name, [], is_secret, genre))
                    pieces += (self._line(each, is_secret, "") for each in speech.rolls)
                else:
                    pieces += self._spoken(speech, section, is_secret, genre)
                continue
            for line in _with_pings(section, self._chronicle.is_story):
                pieces.append(self._line(line, is_secret, genre))
            if section.files and genre and self._pictures:
                pieces += (partial(self._file, f, genre) for f in section.files if f.is_picture)
        return pieces, genre

    def _spoken(
        self, speech: Speech, section: Section, is_secret: bool, genre: str
    ) -> list[_Piece]:
        if speech.prose or section.files:
            blocks = tags_as_text(
                parse(speech.prose), self._chronicle.zone, self._chronicle.name_of
            )
            lines = list[str](speech.rolls)
        else:  # only rolls, or what is left of a deleted post
            blocks, lines = [], section.for_the_record().split("\n")
        return [
            self._layout.speech(speech.name, blocks, is_secret, genre),
            *[partial(self._file, each, genre) for each in section.files],
            *[self._line(each, is_secret, "") for each in lines],
        ]

    def _any_line(self, text: str, is_secret: bool, genre: str) -> str:
        styled = runs_of_post(text, self._chronicle.zone, self._chronicle.name_of)
        return self._layout.line(styled, is_secret, genre)

    def _file(self, file: KeptFile, genre: str) -> str:
        is_shown = genre and file.is_picture
        picture = self._pictures.address(file.digest) if self._pictures and is_shown else None
        return self._layout.file(file, picture)


def _with_pings(section: Section, is_story: bool) -> list[str]:
    """Return the section's lines with an `@` before each mention that pings, or in a story none.

    Without the `@`, the user's name would read as part of the line.
    """
    lines = section.lines
    for ping in map(mention, set(section.pings)):
        lines = [each.replace(ping, "" if is_story else f"@{ping}").rstrip() for each in lines]
    return lines


def _genre(addressed: AddressedEvent) -> str:
    """Return the genre of an event's story text, or "" if it has none.

    What the GM has only prepared is not yet part of the story.
    """
    excerpts = () if addressed.audience is Audience.GM else excerpts_of(addressed.event)
    return excerpts[0].genre if excerpts else ""
