"""Chooses the events that a transcript of the story alone tells."""

from dataclasses import replace

from bot.features.characters.reporting import SheetChanged
from bot.features.timeline.game_time import TimePassed
from bot.rules.events import MILESTONES, InStory
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import Quotable
from bot.table.record import LogEntry
from bot.table.secrecy import without_veiled_copies


def told(entry: LogEntry) -> tuple[AddressedEvent, ...]:
    """Return an entry's events that are part of the story, or none if it was undone.

    A reader who may see a roll both veiled and whole gets it once, whole.
    """
    seen = [] if entry.undone_by else list(entry.events)
    shown = without_veiled_copies([each for each in seen if not _is_for_running_the_game(each)])
    events = tuple(filter(None, map(_as_told, shown)))
    # Time that passes everywhere is announced in each scene, and told once.
    repeats = [each for each in events if isinstance(each.event, TimePassed)][1:]
    events = tuple(each for each in events if not any(each is other for other in repeats))
    return events if any(each.event.in_story is InStory.ALWAYS for each in events) else ()


def is_transition(events: tuple[AddressedEvent, ...]) -> bool:
    """Return whether told events say only that, outside the scenes, time passed or a case ended."""
    main = [each for each in events if each.event.in_story is InStory.ALWAYS]
    return bool(main) and all(
        not each.scene
        and (isinstance(each.event, TimePassed) or each.event.logged_as == MILESTONES)
        for each in main
    )


def _as_told(addressed: AddressedEvent) -> AddressedEvent | None:
    """Return an event if the story has it. Of a sheet, it has only new conditions, such as Dead."""
    event = addressed.event
    if isinstance(event, SheetChanged) and event.gained:
        return addressed._replace(event=replace(event, shifts=()))
    return None if event.in_story is InStory.NEVER else addressed


def _is_for_running_the_game(addressed: AddressedEvent) -> bool:
    """Return whether an event is the GM's alone and no roll, such as a clue that is prepared."""
    event = addressed.event
    is_roll = event.in_story is InStory.ALWAYS and not isinstance(event, Quotable)
    return addressed.audience is Audience.GM and not is_roll
