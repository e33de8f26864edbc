"""Acting for another's character: who may, beside the GM, and saying that it was done.

A deputy gets only the actions that ask for `acting` here. All that reads or changes a sheet goes
by `roster`, which knows nothing of them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.core.character_name import CharacterName
from bot.rules.events import Event
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table

ON_DUTY = Hook[[Character], int | None]()  # the user who may act for them now
COVERED_BY = Hook[[int], Iterable[Character]]()  # those for whom that user may act now


class Service(StrEnum):
    ACTED = "acted"
    SKIPPED = "skipped"
    ROLLED = "rolled"  # with the standing spend


@dataclass(frozen=True)
class ActedFor(Event, tag="acted-for"):
    names: tuple[CharacterName, ...]
    by: str | None  # None for the clock
    service: Service


def on_duty(table: Table, character: Character) -> int | None:
    return next(filter(None, ON_DUTY.run(table, character)), None)


def covered(table: Table) -> list[Character]:
    """Those for whom the caller may act now as a deputy."""
    user_id = table.caller.user_id
    return [each for found in COVERED_BY.run(table, user_id) for each in found] if user_id else []


def covering(table: Table, name: str | None) -> Character | None:
    """The character named, if it is one of those."""
    if name is None or not (candidates := covered(table)):
        return None
    named = roster.named(table, name)
    return named if named in candidates else None


def acting(table: Table, name: str | None) -> Character:
    return covering(table, name) or roster.acting(table, name)


def require_control(table: Table, character: Character) -> Character:
    is_covered = character in covered(table)
    return character if is_covered else roster.require_control(table, character)


def sign(table: Table, characters: Iterable[Character], service: Service = Service.ACTED) -> None:
    """Say who has just acted, for those of them whom someone else plays."""
    others = (each for each in characters if each.player not in (None, table.caller.user_id))
    sign_for(table, tuple(each.name for each in others), service)


def sign_for(table: Table, names: tuple[CharacterName, ...], service: Service) -> None:
    caller = table.caller
    signed = ActedFor(names, caller.name if caller.user_id else None, service)
    if names and not caller.is_absent and all(each.event != signed for each in table.events):
        in_public = any(each.audience is Audience.PUBLIC for each in table.events)
        table.emit(signed, Audience.PUBLIC if in_public else Audience.CALLER)
