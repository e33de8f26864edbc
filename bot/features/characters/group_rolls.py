"""Makes one roll for several characters, some of whose sheets may lack the figure needed."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar, cast

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.rules.events import Event
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

T = TypeVar("T")


class LeftOut(Event, tag="left-out"):
    """A character was left out of a group roll because their sheet lacks a figure."""

    who: CharacterName
    stat: Wording | None


def for_each(
    table: Table, characters: Iterable[Character], roll: Callable[[Character], T]
) -> dict[int, T]:
    """Roll for each character, and return the outcomes by character id.

    A character who lacks the figure is reported and left out. If all lack it, the roll is refused.
    """
    outcomes: dict[int, T] = {}
    lacking: list[tuple[Character, Refusal]] = []
    for character in characters:
        roll_back, event_count = table.documents.savepoint(), len(table.events)
        try:
            outcomes[character.id] = roll(table.character(character.id))
        except Refusal as refusal:
            if (refusal.key, refusal.details.get("who")) != ("figure-missing", character.name):
                raise
            roll_back()
            del table.events[event_count:]
            lacking.append((character, refusal))
    if lacking and not outcomes:
        raise lacking[0][1]
    for character, why in lacking:
        left_out = LeftOut(character.name, cast(Wording, why.details["stat"]))
        if character.is_npc:
            table.emit(replace(left_out, stat=None))  # what its sheet lacks is the GM's to know
        table.emit(left_out, Audience.GM if character.is_npc else Audience.PUBLIC)
    return outcomes
