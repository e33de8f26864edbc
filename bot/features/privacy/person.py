"""How to know one person within one campaign: by their id, names, characters and words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, is_dataclass
from functools import cached_property

from bot.core.text import fold
from bot.features.characters.creating import CharacterCreated
from bot.features.privacy.holdings import Holds, fields_of
from bot.table import directory
from bot.table.record import Filter
from bot.table.table import Table
from bot.table.uploads import KeptFile

ANYONE = 0  # in place of a character
_SMALLEST_ID = 1 << 32  # Discord's are all far above it, and the game's numbers all far below
# Words are known by short runs of them, since a quotation may be cut short and a post wrapped.
_WORDS_IN_A_RUN, _WORDS_BETWEEN_RUNS = 8, 50
_BOLD = re.compile(r"\*\*(.+?)\*\*(?!\*)")  # as a post shows who acts


@dataclass
class Person:
    id: int
    names: set[str] = field(default_factory=set)
    characters: set[int] = field(default_factory=set)  # that they made or own
    files: dict[str, str] = field(default_factory=dict)  # that they brought: digests and names
    _runs: set[int] = field(default_factory=set)  # as hashes, each with whom it was said of

    @property
    def is_unmistakable(self) -> bool:
        """Whether any number or digits that equal the id must be it."""
        return self.id >= _SMALLEST_ID

    @cached_property
    def in_text(self) -> re.Pattern[str]:
        bare = f"|(?<![0-9]){self.id}(?![0-9])" if self.is_unmistakable else ""
        return re.compile(f"<@!?{self.id}>{bare}")

    def learn(self, text: str, about: tuple[int, ...]) -> None:
        for words in filter(None, map(_words, (text, *text.splitlines()))):
            last = max(0, len(words) - _WORDS_IN_A_RUN)
            for start in (*range(0, last, _WORDS_BETWEEN_RUNS), last):
                run = words[start : start + _WORDS_IN_A_RUN]
                self._runs.update(hash((each, run)) for each in about)

    def wrote(self, text: str, about: Iterable[int] = (ANYONE,)) -> bool:
        opening = _words(text)[:_WORDS_IN_A_RUN]
        return any(hash((each, opening)) in self._runs for each in about)

    def shows_in(self, line: str) -> bool:
        words = _words(line)
        return not set(map(fold, self.names)).isdisjoint(map(fold, _BOLD.findall(line))) or any(
            hash((ANYONE, words[start : start + length])) in self._runs
            for start in range(len(words))
            for length in range(1, _WORDS_IN_A_RUN + 1)
        )


def find(table: Table, user_id: int, files: Iterable[str]) -> Person:
    """It streams their entries."""
    person, listed = Person(user_id, files=dict.fromkeys(files, "")), directory.search(table)
    person.characters.update(each.id for each in listed if each.owner == user_id)
    for passage in table.record.stream(Filter(user=user_id)):
        person.names.add(passage.user_name)
        for told in passage.told:
            if isinstance(told.event, CharacterCreated):
                person.characters.update(told.about or ())
            for value, holds in _parts(told.event):
                if isinstance(value, KeptFile) and value.digest in person.files:
                    person.files[value.digest] = value.name
                elif isinstance(value, str) and holds is Holds.WORDS:
                    person.learn(value, (ANYONE, *(told.about or ())))
                elif isinstance(value, str) and holds is Holds.WORDS_OR_QUOTATION:
                    person.learn(value, told.about or ())  # elsewhere they may be another's
    # Many go by their character's name, which is the game's.
    person.names -= {"", *(each.name for each in listed)}
    return person


def _parts(value: object, holds: Holds | None = None) -> Iterator[tuple[object, Holds | None]]:
    """All that is nested in an event, but for what it quotes."""
    if holds is Holds.QUOTATION:
        return
    yield value, holds
    if is_dataclass(value):
        for each in fields_of(value):
            yield from _parts(getattr(value, each.name), each.holds)
    elif isinstance(value, Mapping | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _parts(item, holds)


def _words(text: str) -> tuple[str, ...]:
    return tuple(fold(text).split())
