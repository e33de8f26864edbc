"""Writes the whole record as a transcript, with contents and chapters, in one or more files."""

import shutil
from datetime import date
from typing import IO

from babel import Locale

from bot.core.volumes import Volumes, scratch_file
from bot.features.record.history import Chapter, TranscriptSource
from bot.features.record.render.entries import EntryWriter, Pictures
from bot.features.record.render.layouts import Format, Layout, layout_of
from bot.render.formatter import Formatter, Markup

_ROOM_FOR_HEADINGS = 2_500  # bytes: a chapter's, its line of the contents, a day's, and the end


def edition_note(chronicle: TranscriptSource, formatter: Formatter) -> Markup:
    """Return the line that says whose secrets the transcript includes."""
    return formatter.say(f"transcript-{chronicle.edition}")


def write_transcript(chronicle: TranscriptSource, chosen: Format, volumes: Volumes) -> None:
    """Write the transcript into `volumes`. Each is a whole document, and ends between entries."""
    formatter, layout = Formatter(chronicle.language, chronicle.family), layout_of(chosen)
    with scratch_file() as body, scratch_file() as made:
        pictures = Pictures(chronicle.content_of, made) if chosen is Format.HTML else None
        writer = EntryWriter(chronicle, formatter, layout, pictures)
        kind = _StoryVolume if chronicle.is_story else _Volume
        volume = kind(chronicle, formatter, layout, body)
        for batch in chronicle.batches:
            entries = writer.write([log_entry for _, log_entry in batch])
            for (chapter, log_entry), (day, entry) in zip(batch, entries, strict=True):
                if volume.chapter and volume.size + len(entry) + _ROOM_FOR_HEADINGS > volumes.limit:
                    volume.write_to(volumes.add_file())
                    volume = kind(chronicle, formatter, layout, body)
                volume.add(chapter, day, log_entry.number, entry)
        volume.write_to(volumes.add_file())


class _Volume:
    """One file of a transcript, as it is being written.

    Its body waits in a scratch file, since the contents that go before it are known last.
    """

    def __init__(
        self, chronicle: TranscriptSource, formatter: Formatter, layout: Layout, body: IO[bytes]
    ) -> None:
        self._formatter, self._layout, self._body = formatter, layout, body
        note = str(edition_note(chronicle, formatter))
        self._opening = layout.opening(chronicle.name, chronicle.language, note).encode()
        self._locale = Locale(chronicle.language.value)
        self._items: dict[int, str] = {}  # these two by the chapter's order
        self._days: dict[int, date] = {}
        self.chapter: Chapter | None = None
        self.size = len(self._opening)

    def add(self, chapter: Chapter, day: date, number: int, entry: bytes) -> None:
        if chapter is not self.chapter:
            self._switch_chapter(chapter, number)
        if self._days.get(chapter.order) != day:
            self._days[chapter.order] = day
            written = self._locale.date_formats["full"].apply(day, self._locale)
            self._write(self._layout.heading(written).encode())
        self._write(entry)

    def write_to(self, file: IO[bytes]) -> None:
        """Write the finished volume to the file, and empty the scratch file for the next."""
        layout, items = self._layout, [item for _, item in sorted(self._items.items())]
        file.write(self._opening)
        if items[1:]:
            file.write(layout.contents(str(self._formatter.say("contents")), items).encode())
        self._copy_body(file)
        file.write((layout.end_of_chapter() if items else "").encode() + layout.closing().encode())
        self._body.seek(0)
        self._body.truncate()

    def _copy_body(self, file: IO[bytes]) -> None:
        self._body.seek(0)
        shutil.copyfileobj(self._body, file)

    def _switch_chapter(self, chapter: Chapter, number: int) -> None:
        title, is_resumed = _title(chapter, self._formatter), chapter.order in self._items
        if self.chapter:
            self._write(self._layout.end_of_chapter().encode())
        if is_resumed:
            title = f"{title} {self._formatter.say('chapter-resumed')}"
        else:
            self._items[chapter.order] = self._layout.item(chapter.order, title, number)
            self.size += len(self._items[chapter.order].encode())
        self._write(self._layout.chapter(chapter.order, title, is_resumed).encode())
        self.chapter = chapter

    def _write(self, content: bytes) -> None:
        self.size += self._body.write(content)


class _StoryVolume(_Volume):
    """One file of the story alone. It has no dates, and each of its chapters is in one piece."""

    def __init__(
        self, chronicle: TranscriptSource, formatter: Formatter, layout: Layout, body: IO[bytes]
    ) -> None:
        super().__init__(chronicle, formatter, layout, body)
        self._pieces: dict[int, list[tuple[int, int]]] = {}  # each one's offset and size

    def add(self, chapter: Chapter, day: date, number: int, entry: bytes) -> None:
        if chapter.order not in self._pieces:
            title = _story_title(chapter, self._formatter)
            self._items[chapter.order] = item = self._layout.item(chapter.order, title, None)
            self.size += len(item.encode()) + len(self._layout.end_of_chapter())
            entry = self._layout.chapter(chapter.order, title, False).encode() + entry
        self._pieces.setdefault(chapter.order, []).append((self._body.tell(), len(entry)))
        self._write(entry)
        self.chapter = chapter

    def _copy_body(self, file: IO[bytes]) -> None:
        for place, order in enumerate(sorted(self._pieces)):
            file.write(self._layout.end_of_chapter().encode() if place else b"")
            for offset, size in self._pieces[order]:
                self._body.seek(offset)
                file.write(self._body.read(size))


def _story_title(chapter: Chapter, formatter: Formatter) -> str:
    names = () if chapter.is_interlude else (chapter.place, chapter.title)
    number = formatter.say("chapter-number", n=chapter.order)
    return ("🔒 " if chapter.is_private else "") + " · ".join(filter(None, (number, *names)))


def _title(chapter: Chapter, formatter: Formatter) -> str:
    if chapter.is_interlude:
        return str(formatter.say("chapter-interlude"))
    is_counted = chapter.number > 1 or not chapter.place
    name = chapter.title or (formatter.say("scene-number", n=chapter.number) if is_counted else "")
    return ("🔒 " if chapter.is_private else "") + " · ".join(filter(None, (chapter.place, name)))
