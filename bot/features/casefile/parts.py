"""What the case file needs from a mode that has clues."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core.text import fold
from bot.core.wording import Wording
from bot.table.table import Table
from bot.table.uploads import KeptFile

_SIMILAR = 70  # out of 100


class Change(StrEnum):
    """What importing a thing did."""

    NEW = "new"
    CHANGED = "changed"
    SAME = "same"

    @classmethod
    def between(cls, old: object, new: object) -> "Change":
        return cls.NEW if old is None else cls.SAME if old == new else cls.CHANGED


def is_revision(old_source: str, old_text: str, source: str, text: str) -> bool:
    """Whether a text from a file may replace one of the same name.

    One with no source was typed, or imported before titles were kept, so its words must decide.
    """
    if old_source or not (source and old_text):
        return not (source and old_source) or fold(old_source) == fold(source)
    from rapidfuzz import fuzz  # megabytes that most processes never need

    return fuzz.token_set_ratio(fold(old_text), fold(text)) >= _SIMILAR


@dataclass(frozen=True)
class Benefit:
    """What a spend adds to a clue."""

    text: str
    cost: int | None = None


@dataclass(frozen=True)
class Unfound:
    place: str
    abilities: tuple[Wording, ...]
    text: str
    benefits: tuple[str, ...]
    private: bool
    file: KeptFile | None
    source: str  # the title of the file that it came from


@dataclass(frozen=True)
class WrittenClue:
    """As the GM typed it, in a command or a file."""

    place: str
    abilities: str
    text: str
    benefit: str = ""
    cost: int | None = None
    sanity: int | None = None
    private: bool = False
    line: int = 0  # of the file
    more_benefits: tuple[Benefit, ...] = ()

    def with_benefit(self, text: str, cost: int | None) -> "WrittenClue":
        if self.benefit:
            return replace(self, more_benefits=(*self.more_benefits, Benefit(text, cost)))
        return replace(self, benefit=text, cost=cost)


@dataclass(frozen=True)
class Planting:
    changes: Sequence[Change]  # one for each clue
    unfindable: Sequence[WrittenClue]  # by anybody in the party: one for each such ability
    unmentioned: Sequence[str]  # clues from an earlier import of the file, which it now lacks


@dataclass(frozen=True)
class ClueReader:
    are_abilities: Callable[[str], bool]  # by their whole names
    check: Callable[[WrittenClue], object]  # refuses one that could not be planted


@dataclass(frozen=True)
class Clues:
    unfound: Callable[[Table], list[Unfound]]
    reader: Callable[[Table], ClueReader]
    plant: Callable[[Table, str, Sequence[WrittenClue]], Planting]  # given the file's title
    discard: Callable[[Table, int], None]  # the unfound ones of a subject
