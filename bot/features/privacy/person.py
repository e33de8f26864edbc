"""Finds what is one person's in one campaign: their id, names, characters, words and files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, is_dataclass
from functools import cached_property

from bot.core.text import fold
from bot.features.characters.creating import CharacterCreated
from bot.features.characters.editing import SheetEdited
from bot.features.characters.updating import SheetUpdated
from bot.features.privacy.authors import Authors, digest_of, texts_in
from bot.features.privacy.holdings import Holds, fields_of
from bot.rules.events import Event
from bot.table import directory
from bot.table.record import Filter
from bot.table.table import Table
from bot.table.uploads import KeptFile

_SMALLEST_ID = 1 << 32  # Discord's are all far above it, and the game's numbers all far below
_WORDS_IN_A_RUN, _WORDS_BETWEEN_RUNS = 8, 50
_BOLD = re.compile(r"\*\*(.+?)\*\*(?!\*)")  # as a post shows who acts


@dataclass
class Person:
    id: int
    names: set[str] = field(default_factory=set)
    characters: set[int] = field(default_factory=set)  # that they made, and nobody else wrote on
    files: dict[str, str] = field(default_factory=dict)  # that they brought: digests and names
    written: set[str] = field(default_factory=set)  # the digests of what they stored
    by_others: dict[str, int] = field(default_factory=dict)  # digests, each with another author
    typed_into: dict[tuple[str, str], int] = field(default_factory=dict)  # by digest and document
    _runs: set[int] = field(default_factory=set)

    @property
    def is_unmistakable(self) -> bool:
        """Whether any number or digits that equal the id must be it."""
        return self.id >= _SMALLEST_ID

    @cached_property
    def in_text(self) -> re.Pattern[str]:
        bare = f"|(?<![0-9]){self.id}(?![0-9])" if self.is_unmistakable else ""
        return re.compile(f"<@!?{self.id}>{bare}")

    def wrote(self, text: str, place: str = "", on_their_sheet: bool = False) -> bool:
        """Whether they typed it into that document or, for a copy, are its only author.

        Before authors were recorded, a text on a sheet that only they wrote on was theirs.
        """
        digest = digest_of(text)
        if author := self.typed_into.get((digest, place)):
            return author == self.id
        return digest not in self.by_others and (on_their_sheet or digest in self.written)

    def brought(self, digest: str) -> bool:
        return digest in self.files and digest not in self.by_others

    def learn(self, text: str) -> None:
        """Remembers short runs of a text's words, since a post may wrap it or cut it short."""
        for words in filter(None, map(_words, (text, *text.splitlines()))):
            last = max(0, len(words) - _WORDS_IN_A_RUN)
            starts = (*range(0, last, _WORDS_BETWEEN_RUNS), last)
            self._runs.update(hash(words[at : at + _WORDS_IN_A_RUN]) for at in starts)

    def shows_in(self, line: str) -> bool:
        """Whether a line of a post that they caused has their name or their words."""
        words = _words(line)
        return not set(map(fold, self.names)).isdisjoint(map(fold, _BOLD.findall(line))) or any(
            hash(words[start : start + length]) in self._runs
            for start in range(len(words))
            for length in range(1, _WORDS_IN_A_RUN + 1)
        )


def find(table: Table, user_id: int, files: Iterable[str]) -> Person:
    """Streams the whole record, whose entries say who wrote each of their own words."""
    person, listed = Person(user_id, files=dict.fromkeys(files, "")), directory.search(table)
    person.characters.update(each.id for each in listed if each.owner == user_id)
    shared: set[int] = set()
    for passage in table.record.stream(Filter()):
        is_theirs = passage.user_id == user_id
        person.names.update([passage.user_name] if is_theirs else [])
        for told in passage.told:
            _note_words(person, told.event, passage.user_id)
            if isinstance(told.event, CharacterCreated):
                (person.characters if is_theirs else shared).update(told.about)
            elif isinstance(told.event, SheetEdited | SheetUpdated) and not is_theirs:
                shared.update(told.about)
    for each in table.documents.all(Authors):
        person.written.update([each.digest] if user_id in each.users else [])
        person.by_others.update((each.digest, user) for user in each.users if user != user_id)
        person.typed_into.update(((each.digest, p), user) for p, user in each.typed_into.items())
    person.characters -= shared
    # Many go by their character's name, which is the game's.
    person.names -= {"", *(each.name for each in listed)}
    return person


def _note_words(person: Person, event: Event, author: int | None) -> None:
    # Any other kind of text may have been copied from a sheet, or from what the GM prepared.
    own = [(text, holds) for text, holds in texts_in(event) if holds in (Holds.WORDS, Holds.FILE)]
    if author == person.id:
        person.files.update(
            (f.digest, f.name) for f in _files_in(event) if f.digest in person.files
        )
        for text, holds in own:
            person.written.add(digest_of(text, holds))
            person.learn(text)
    elif author:
        person.by_others.update((digest_of(*each), author) for each in own)


def _files_in(value: object) -> Iterator[KeptFile]:
    if isinstance(value, KeptFile):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _files_in(item)
    elif is_dataclass(value):
        for each in fields_of(value):
            yield from _files_in(getattr(value, each.name))


def _words(text: str) -> tuple[str, ...]:
    return tuple(fold(text).split())
