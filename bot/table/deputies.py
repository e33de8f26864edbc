"""Decides who besides the GM may act for another's character, and announces when anyone does.

A deputy can take only the actions that call this module's `acting` or `require_control`. Whatever
reads or changes a sheet goes through `roster`, which knows nothing of deputies.
"""

from collections.abc import Iterable
from enum import StrEnum

from bot.core.character_name import CharacterName
from bot.rules.events import Event, InStory
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table

ON_DUTY = Hook[[Character], int | None]()  # the user who may act for them now
COVERED_BY = Hook[[int], Iterable[Character]]()  # those for whom that user may act now


class DeputyAction(StrEnum):
    """What was done on behalf of another player's character."""

    ACTED = "acted"
    SKIPPED = "skipped"
    ROLLED = "rolled"  # with the standing spend


class ActedFor(Event, tag="acted-for"):
    """Someone other than their player, or the clock, has acted for these characters."""

    names: tuple[CharacterName, ...]
    by: str | None  # None for the clock
    service: DeputyAction

    in_story = InStory.NEVER


def on_duty(table: Table, character: Character) -> int | None:
    """Return the user who may act as the character's deputy now, if there is one."""
    return next(filter(None, ON_DUTY.run(table, character)), None)


def covered(table: Table) -> list[Character]:
    """Return the characters for whom the caller may act now as a deputy."""
    user_id = table.caller.user_id
    return [each for found in COVERED_BY.run(table, user_id) for each in found] if user_id else []


def covering(table: Table, name: str | None) -> Character | None:
    """Return the named character if the caller is its deputy now, or else None."""
    if name is None or not (candidates := covered(table)):
        return None
    named = roster.named(table, name)
    return named if named in candidates else None


def acting(table: Table, name: str | None) -> Character:
    """Return the character as `roster.acting` does, but also allow its deputy to name it."""
    return covering(table, name) or roster.acting(table, name)


def require_control(table: Table, character: Character) -> Character:
    """Return the character, or refuse unless the caller controls it or is its deputy now."""
    is_covered = character in covered(table)
    return character if is_covered else roster.require_control(table, character)


def announce_acting(
    table: Table, characters: Iterable[Character], service: DeputyAction = DeputyAction.ACTED
) -> None:
    """Announce that the caller acted for those of the characters whom someone else plays."""
    others = (each for each in characters if each.player not in (None, table.caller.user_id))
    announce_acting_for(table, tuple(each.name for each in others), service)


def announce_acting_for(
    table: Table, names: tuple[CharacterName, ...], service: DeputyAction
) -> None:
    """Emit `ActedFor` for those names, unless it is a repeat or the caller is absent.

    It is public only if another of the command's events is.
    """
    caller = table.caller
    signed = ActedFor(names, caller.name if caller.user_id else None, service)
    if names and not caller.is_absent and all(each.event != signed for each in table.events):
        in_public = any(each.audience is Audience.PUBLIC for each in table.events)
        table.emit(signed, Audience.PUBLIC if in_public else Audience.CALLER)
