"""Moments of play that any feature or mode may take part in.

The features' handlers run in the order of `bot.installed`, and then the mode's.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot.rules.turns.effects import Effect
from bot.table.packages import Handler
from bot.table.posts import Pinned
from bot.table.state import Character
from bot.table.table import Table

P = ParamSpec("P")
R = TypeVar("R")


class Hook(Generic[P, R]):
    """Its handlers take the table and then `P`, and each answers an `R`."""

    def calls(self, function: Callable[Concatenate[Table, P], R]) -> Handler:
        return Handler(self, function)

    def run(self, table: Table, /, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        handlers = table.installed.handlers(table.settings.mode, self)
        return [each(table, *args, **kwargs) for each in handlers]


# After every command, in this order.
MOVE_ON = Hook[[], None]()  # whatever can go on with nobody's word does so
AFTER_COMMAND = Hook[[], None]()  # what was waiting for that is finished
SETTLED = Hook[[], None]()  # the entry is whole
CALL_NEXT = Hook[[], None]()  # no errand is left either, and whoever must act is told

# Real time.
NEXT_ALARM = Hook[[], datetime | None]()
ALARM_RANG = Hook[[], None]()

# The story's time.
TIME_PASSED = Hook[[int, Collection[int]], None]()  # the seconds, and the ids of those who rest
SCENE_OPENED = Hook[[], None]()  # the table is in its thread
SCENE_ENDED = Hook[[], None]()  # `scenes.here`, or else the one that those in no scene share
PLACES = Hook[[], Iterable[str]]()  # that the GM has prepared
TIME_UNITS = Hook[[], Mapping[str, int]]()  # more words for spans, each with its seconds

# The fight in the table's channel.
ROUND_BEGAN = Hook[[], None]()
TURN_CAME = Hook[[Character], None]()  # for the first time in this round
PASSED_OVER = Hook[[Character], None]()  # they cannot act, and their place has gone by

EFFECTS_CHANGED = Hook[[Character, Sequence[Effect]], None]()  # with those they were under before
UNDONE = Hook[[], None]()  # documents have been put back as they were
CONDITIONS = Hook[[Character], Iterable[str]]()  # that no sheet keeps, and everyone can see
OUTDATED_PINS = Hook[[bool], Iterable[Pinned]]()  # True asks for the unchanged ones too


def settle(table: Table) -> None:
    """What follows every use case."""
    for hook in (MOVE_ON, AFTER_COMMAND, SETTLED):
        hook.run(table)


def conclude(table: Table) -> None:
    """Any errand that is due is left for the clock."""
    settle(table)
    CALL_NEXT.run(table)
