"""Defines excerpts: the story text in events, which searches, recaps and transcripts use."""

from enum import StrEnum

from bot.core.value import Value
from bot.rules.events import Event, InStory
from bot.table.uploads import KeptFile

ERASED = "[…]"  # in place of the words of someone who has erased their data


class Genre(StrEnum):
    """The kinds of story text. Each is also a kind that the record can be filtered by."""

    POST = "posts"
    CLUE = "clues"
    HANDOUT = "handouts"
    NOTE = "notes"


class Excerpt(Value):
    """One piece of story text in an event, with its title and files."""

    genre: Genre
    text: str
    title: str = ""  # who speaks or finds it, or what it is called
    files: tuple[KeptFile, ...] = ()
    is_markdown: bool = False

    @property
    def is_erased(self) -> bool:
        """Return whether erasure has left nothing of it but the places of its rolls."""
        is_left = self.files or self.text.replace(ERASED, "").strip("🎲")
        return ERASED in self.text and not is_left

    @property
    def searched(self) -> str:
        """Return the text to index for search, with the title only for a handout or a note.

        Other titles name the speaker or finder, whose own lines would bury what is said of them.
        """
        is_named = self.genre in (Genre.HANDOUT, Genre.NOTE)
        return f"{self.title} {self.text}" if is_named else self.text


class Quotable(Event):
    """The base class of events that hold story text."""

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        """Return the event's story text.

        Whoever may see the event is shown these, so they must hold only what its post would.
        """
        raise NotImplementedError

    @property
    def in_story(self) -> InStory:
        if is_erased(self):
            return InStory.NEVER
        is_told = any(each.genre is not Genre.NOTE for each in excerpts_of(self))
        return InStory.ALWAYS if is_told else InStory.ALONGSIDE


def unless_erased(label: str) -> str:
    """Return a roll's label, or "" if it was erased, since the roll reads well without one."""
    return "" if label == ERASED else label


def is_erased(event: Event) -> bool:
    """Return whether the event had story text, and erasure has taken all of it."""
    excerpts = excerpts_of(event)
    return bool(excerpts) and all(each.is_erased for each in excerpts)


def excerpts_of(event: Event) -> tuple[Excerpt, ...]:
    """Return the event's excerpts that have text or files, or none if it is not `Quotable`."""
    if not isinstance(event, Quotable):
        return ()
    return tuple(each for each in event.excerpts if each.text or each.files)
