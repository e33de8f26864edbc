"""Finds what is one person's in a campaign, and removes it from any stored value.

How each field is treated is declared in `stored_fields`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any

from bot.core.text import fold
from bot.core.value import Value
from bot.features.characters.creating import CharacterCreated
from bot.features.characters.editing import SheetEdited
from bot.features.characters.updating import SheetUpdated
from bot.features.privacy.authors import Authors, digest_of, texts_in
from bot.features.privacy.stored_fields import Holds, fields_of
from bot.rules.events import Event
from bot.table import directory
from bot.table.excerpts import ERASED
from bot.table.record import Filter
from bot.table.table import Table
from bot.table.uploads import KeptFile

_SMALLEST_ID = 1 << 32  # Discord's are all far above it, and the game's numbers all far below
_WORDS_IN_A_RUN, _WORDS_BETWEEN_RUNS = 8, 50
_NOTE_MARK = "❔"  # begins each note at the end of a rule
_BOLD = re.compile(r"\*\*(.+?)\*\*(?!\*)")  # as a post shows who acts


@dataclass
class Person:
    """What identifies one user's data in a campaign: their names, characters, texts and files."""

    id: int
    names: set[str] = field(default_factory=set)
    characters: set[int] = field(default_factory=set)  # that they made, and nobody else wrote on
    files: dict[str, str] = field(default_factory=dict)  # that they uploaded: digests and names
    written: set[str] = field(default_factory=set)  # the digests of what they stored
    by_others: dict[str, int] = field(default_factory=dict)  # digests, each with another author
    typed_into: dict[tuple[str, str], int] = field(default_factory=dict)  # by digest and document
    _runs: set[int] = field(default_factory=set)

    @property
    def is_unmistakable(self) -> bool:
        """Return whether the id is so large that no number in the game could equal it."""
        return self.id >= _SMALLEST_ID

    @cached_property
    def in_text(self) -> re.Pattern[str]:
        """Return a pattern that matches a mention of the person, or their unmistakable bare id."""
        bare = f"|(?<![0-9]){self.id}(?![0-9])" if self.is_unmistakable else ""
        return re.compile(f"<@!?{self.id}>{bare}")

    def wrote(self, text: str, place: str = "", on_their_sheet: bool = False) -> bool:
        """Return whether they typed the text into that document or, for a copy, alone wrote it.

        A text on a sheet that only they wrote on is theirs too, unless another author is on record.
        """
        digest = digest_of(text)
        if author := self.typed_into.get((digest, place)):
            return author == self.id
        return digest not in self.by_others and (on_their_sheet or digest in self.written)

    def brought(self, digest: str) -> bool:
        """Return whether the person, and nobody else, uploaded the file."""
        return digest in self.files and digest not in self.by_others

    def learn(self, text: str) -> None:
        """Remember short runs of a text's words, since a post may wrap it or cut it short."""
        for words in filter(None, map(_words, (text, *text.splitlines()))):
            last = max(0, len(words) - _WORDS_IN_A_RUN)
            starts = (*range(0, last, _WORDS_BETWEEN_RUNS), last)
            self._runs.update(hash(words[at : at + _WORDS_IN_A_RUN]) for at in starts)

    def shows_in(self, line: str) -> bool:
        """Return whether a line of a post that they caused has their name or their words."""
        words = _words(line)
        return not set(map(fold, self.names)).isdisjoint(map(fold, _BOLD.findall(line))) or any(
            hash(words[start : start + length]) in self._runs
            for start in range(len(words))
            for length in range(1, _WORDS_IN_A_RUN + 1)
        )


def find(table: Table, user_id: int, files: Iterable[str]) -> Person:
    """Work out which names, characters, texts and files in the campaign are the user's.

    This streams the whole record, whose entries say who wrote the words in them.
    """
    person, listed = Person(user_id, files=dict.fromkeys(files, "")), directory.search(table)
    person.characters.update(each.id for each in listed if each.owner == user_id)
    shared: set[int] = set()
    for entry in table.record.stream(Filter()):
        is_theirs = entry.user_id == user_id
        person.names.update([entry.user_name] if is_theirs else [])
        for addressed in entry.events:
            _note_words(person, addressed.event, entry.user_id)
            if isinstance(addressed.event, CharacterCreated):
                (person.characters if is_theirs else shared).update(addressed.about)
            elif isinstance(addressed.event, SheetEdited | SheetUpdated) and not is_theirs:
                shared.update(addressed.about)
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
    for rule in (text for text, holds in texts_in(event) if holds is Holds.RULE):
        notes = (each.strip(" ;") for each in rule.split(_NOTE_MARK)[1:])  # which each use quotes
        own += ((text, Holds.WORDS) for text in (rule, *notes))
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


NOBODY = 0  # in an event, in place of their id
GONE: Any = object()  # what is left of a value that cannot stand without them


class Author(Enum):
    """Who wrote the value that is being redacted, relative to the person being erased."""

    THEM = auto()
    ANOTHER = auto()
    UNKNOWN = auto()  # as in a document or a quotation, whose author is on record


class Redaction(Value):
    """Removes one person's ids, words and files from a value, however deeply they are nested.

    Their words become `ERASED`. An id or a file is dropped from a collection, or leaves an optional
    field empty. In any other field it takes the whole value with it, except an event, which always
    stays.
    """

    person: Person
    author: Author = Author.UNKNOWN
    about: tuple[int, ...] = ()  # characters
    place: str = ""  # the document, as `authors.document_key` names it

    def of(self, value: Any, holds: Holds | None = None) -> Any:
        """Return the value without the person's data, or `GONE` if it cannot stand without it.

        If nothing in it is theirs, the very same object is returned.
        """
        if holds is Holds.GEOMETRY:
            return value
        if holds is Holds.QUOTATION:
            return replace(self, author=Author.UNKNOWN).of(value, Holds.WORDS)
        match value:
            case None | bool() | Enum():
                return value
            case int() | str() if self._is_their_id(value, holds):
                return GONE
            case str() if holds is Holds.FILE:
                return GONE if self.author is Author.THEM or self.person.brought(value) else value
            case str():
                return self._text(value, holds)
            case tuple():
                left: Any = tuple(self._items(value, holds))
            case Mapping():
                left = dict(self._pairs(value, holds))
            case _:
                return self._fields(value) if is_dataclass(value) else value
        return value if left == value else left

    def _is_their_id(self, value: int | str, holds: Holds | None) -> bool:
        if holds is Holds.PERSON:
            return str(value) == str(self.person.id)
        return value == self.person.id and self.person.is_unmistakable

    def _text(self, text: str, holds: Holds | None) -> str:
        if holds is Holds.RENDERED and self.author is Author.THEM:
            lines = text.split("\n")
            text = "\n".join(ERASED if self.person.shows_in(each) else each for each in lines)
        elif text.strip() and self._is_theirs(text, holds):
            if holds is not Holds.RULE:
                return ERASED
            rule, mark, _ = text.partition(_NOTE_MARK)
            text = f"{rule}{mark} {ERASED}" if mark else rule
        return self.person.in_text.sub(ERASED, text)

    def _is_theirs(self, text: str, holds: Holds | None) -> bool:
        person, author = self.person, self.author
        match holds:
            case Holds.SPEAKER:
                return author is not Author.ANOTHER and text in person.names
            case Holds.WORDS | Holds.RULE:
                return author is Author.THEM or (
                    author is Author.UNKNOWN and person.wrote(text, self.place)
                )
            case Holds.WORDS_OR_QUOTATION:
                return author is Author.THEM or person.wrote(text, self.place)
            case Holds.MORE_WORDS:
                return person.wrote(text, self.place)
            case Holds.SHEET_WORDS:
                is_their_sheet = not person.characters.isdisjoint(self.about)
                return author is Author.THEM or person.wrote(text, self.place, is_their_sheet)
        return False

    def _items(self, items: tuple[Any, ...], holds: Holds | None) -> list[Any]:
        pairs = ((item, self.of(item, holds)) for item in items)
        # An inner tuple is a row, which means nothing once it has lost a part.
        return [
            left
            for item, left in pairs
            if left is not GONE and not (isinstance(item, tuple) and len(left) < len(item))
        ]

    def _pairs(self, mapping: Mapping[Any, Any], holds: Holds | None) -> list[tuple[Any, Any]]:
        pairs = ((self.of(key), self.of(value, holds)) for key, value in mapping.items())
        return [pair for pair in pairs if GONE not in pair and pair[1] != ERASED]

    def _fields(self, value: Any) -> Any:
        layout, changed = fields_of(value), {}
        owners = (getattr(value, name) for name, holds, _ in layout if holds is Holds.CHARACTER)
        inner = replace(self, about=about) if (about := tuple(filter(None, owners))) else self
        for name, holds, is_optional in layout:
            was = getattr(value, name)
            goes_too = holds is Holds.MORE_WORDS and was and self._wrote_the_rest(value)
            left: Any = ERASED if goes_too else inner.of(was, holds)
            if left is was or left == was:
                continue
            if left is GONE and isinstance(value, Event) and isinstance(was, int):
                left = NOBODY
            elif is_optional and (left is GONE or left == ERASED):
                left = None
            elif left is GONE and not isinstance(value, Event):
                return GONE
            if left is not GONE:
                changed[name] = left
        return replace(value, **changed) if changed else value

    def _wrote_the_rest(self, value: Any) -> bool:
        worded = (Holds.WORDS, Holds.WORDS_OR_QUOTATION)
        rest = (getattr(value, each.name) for each in fields_of(value) if each.holds in worded)
        return any(isinstance(each, str) and self.person.wrote(each) for each in rest)
