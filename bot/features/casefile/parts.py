"""This module defines `Clues`, the part that a mode with clues gives to the case file.

It also holds the values that the part exchanges, and the rules for importing a file again.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum

from bot.core.text import fold
from bot.core.value import Value
from bot.core.wording import Wording
from bot.table.hooks import Hook
from bot.table.table import Table
from bot.table.uploads import KeptFile

_SIMILAR = 70  # out of 100


class Change(StrEnum):
    """This says whether an import added a thing, changed it, or left it the same."""

    NEW = "new"
    CHANGED = "changed"
    SAME = "same"

    @classmethod
    def between(cls, old: object, new: object) -> "Change":
        return cls.NEW if old is None else cls.SAME if old == new else cls.CHANGED


def is_revision(old_source: str, old_text: str, source: str, text: str) -> bool:
    """Return whether a text from a file may replace a stored text of the same name.

    It may if both come from files of the same title, or if the new one has no source. A stored text
    with no source was typed, or imported by a release that kept no titles, so it is replaced only
    if it is empty or the two texts are similar.
    """
    if old_source or not (source and old_text):
        return not (source and old_source) or fold(old_source) == fold(source)
    from rapidfuzz import fuzz  # imported late: it is large, and most processes never need it

    return fuzz.token_set_ratio(fold(old_text), fold(text)) >= _SIMILAR


class Benefit(Value):
    """This is the extra information that spending points adds to a clue."""

    text: str
    cost: int | None = None


class UnfoundClue(Value):
    """This describes a prepared clue that nobody has found yet."""

    place: str
    abilities: tuple[Wording, ...]
    text: str
    benefits: tuple[str, ...]
    private: bool
    file: KeptFile | None
    source: str  # the title of the file that it came from


class WrittenClue(Value):
    """This is a clue as the GM wrote it in a command or a file, before the mode checks it."""

    place: str
    abilities: str
    text: str
    benefit: str = ""
    cost: int | None = None
    sanity: int | None = None
    private: bool = False
    line: int = 0  # its line number in the file
    more_benefits: tuple[Benefit, ...] = ()

    def with_benefit(self, text: str, cost: int | None) -> "WrittenClue":
        if self.benefit:
            return replace(self, more_benefits=(*self.more_benefits, Benefit(text, cost)))
        return replace(self, benefit=text, cost=cost)


class ClueImportResult(Value):
    """This reports what came of storing a file's clues."""

    changes: Sequence[Change]  # one for each clue
    unfindable: Sequence[WrittenClue]  # one clue for each ability that nobody in the party has
    unmentioned: Sequence[str]  # clues from an earlier import of the file, which it now lacks


class ClueReader(Value):
    """These are the mode's checks on a file's clues, which run without a table."""

    are_abilities: Callable[[str], bool]  # whether a text lists abilities by their whole names
    check: Callable[[WrittenClue], object]  # refuses a clue that could not be stored


class Clues(Value):
    """This part lets the case file list, check, store and discard a mode's clues."""

    unfound: Callable[[Table], list[UnfoundClue]]
    reader: Callable[[Table], ClueReader]
    plant: Callable[[Table, str, Sequence[WrittenClue]], ClueImportResult]  # takes the file's title
    discard: Callable[[Table, int], None]  # removes a subject's unfound clues


POWERS_PREPARED = Hook[[str], None]()  # the text under a prep file's heading of powers
