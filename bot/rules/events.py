"""This module defines the base class of events, and the events that all modes share.

An event is something that happened at a table. The record keeps it, and posts are rendered from it.
"""

from enum import Enum, StrEnum, auto
from typing import ClassVar

from bot.core.character_name import CharacterName
from bot.core.stored import Stored
from bot.core.wording import Wording
from bot.dice.results import Result
from bot.rules.checks import Check, Modifier


class Kind(StrEnum):
    """The categories of event by which `/log` filters."""

    ROLLS = "rolls"
    CHANGES = "changes"
    POSTS = "posts"


MILESTONES = "milestones"  # the category of what every recap tells, such as the end of a case


class InStory(Enum):
    """Says when an event is told in a transcript of the story alone."""

    ALWAYS = auto()
    ALONGSIDE = auto()  # only if its entry has an event that is always told
    NEVER = auto()


_IN_STORY_BY_KIND: dict[str | None, InStory] = {
    Kind.ROLLS: InStory.ALWAYS,
    Kind.CHANGES: InStory.NEVER,
    MILESTONES: InStory.ALWAYS,
}


class Event(Stored):
    """Something that happened at a table. Its class variables say how it is recorded and shown."""

    logged_as: ClassVar[str | None] = None  # usually a `Kind`; it is stored beside the event
    numbered: ClassVar[bool] = True
    undoable: ClassVar[bool] = True
    is_personal: ClassVar[bool] = False  # a player's own plan or note, which `/undo` passes over
    announced: ClassVar[bool] = True  # False for what is in the channel already
    # An event that names nobody is hidden along with the event before it, unless this is set.
    stands_alone: ClassVar[bool] = False

    @property
    def in_story(self) -> InStory:
        """Return when the story tells this event. A subclass may set a plain value instead."""
        return _IN_STORY_BY_KIND.get(self.logged_as, InStory.ALONGSIDE)


class Notice(Event):
    """An event that only reports the current state, so alone it makes no entry in the record."""

    numbered = False
    undoable = False


class Tested(Event, tag="tested"):
    """A character rolled a check, such as a test or a save."""

    who: CharacterName
    what: Wording
    check: Check

    logged_as = Kind.ROLLS


class Attacked(Event, tag="attacked"):
    who: CharacterName
    target: CharacterName
    weapon: Wording
    check: Check
    confirmation: Check | None = None

    logged_as = Kind.ROLLS


class DamageRolled(Event, tag="damage-rolled"):
    total: int
    rolls: tuple[Result, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    nonlethal: bool = False
    note: str = ""
