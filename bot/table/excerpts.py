"""The story's own words, as against its dice: what is searched, recapped and set as a book."""

from dataclasses import dataclass
from enum import StrEnum

from bot.rules.events import Event
from bot.table.uploads import KeptFile

ERASED = "[…]"  # in place of the words of someone who has erased their data


class Genre(StrEnum):
    """Each is also a kind that the record can be filtered by."""

    POST = "posts"
    CLUE = "clues"
    HANDOUT = "handouts"
    NOTE = "notes"


@dataclass(frozen=True)
class Excerpt:
    genre: Genre
    text: str
    title: str = ""  # who speaks or finds it, or what it is called
    files: tuple[KeptFile, ...] = ()
    is_markdown: bool = False

    @property
    def is_erased(self) -> bool:
        return self.text == ERASED and not self.files

    @property
    def searched(self) -> str:
        """Not who speaks or finds: their own lines would bury what is said of them."""
        is_named = self.genre in (Genre.HANDOUT, Genre.NOTE)
        return f"{self.title} {self.text}" if is_named else self.text


class Quotable(Event):
    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        """Whoever may see the event is shown these, so they hold only what its post would."""
        raise NotImplementedError


def excerpts_of(event: Event) -> tuple[Excerpt, ...]:
    if not isinstance(event, Quotable):
        return ()
    return tuple(each for each in event.excerpts if each.text or each.files)
