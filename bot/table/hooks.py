"""Defines the hooks: the moments of play at which any feature or mode may run a handler.

The features' handlers run in the order of `bot.installed`, and then the mode's.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot.rules.turns.effects import Effect
from bot.table.packages import Handler
from bot.table.posts import Drawing, Pinned
from bot.table.state import Character, Fight
from bot.table.table import Table

P = ParamSpec("P")
R = TypeVar("R")


class Hook(Generic[P, R]):
    """A moment at which packages' handlers run. Each takes the table and `P`, and returns `R`."""

    def calls(self, function: Callable[Concatenate[Table, P], R]) -> Handler:
        """Return a handler that ties the function to this hook, for a package's `hooks`."""
        return Handler(self, function)

    def run(self, table: Table, /, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        """Call the hook's handlers for this campaign in order, and return their results."""
        handlers = table.installed.handlers(table.settings.mode, self)
        return [each(table, *args, **kwargs) for each in handlers]


# After every command, in this order.
MOVE_ON = Hook[[], None]()  # advance whatever needs nobody's input
AFTER_COMMAND = Hook[[], None]()  # finish whatever was waiting for that
SETTLED = Hook[[], None]()  # the entry's events are complete
CALL_NEXT = Hook[[], None]()  # after any `DueAction`: notify whoever must act next

# Real time.
NEXT_ALARM = Hook[[], datetime | None]()
ALARM_RANG = Hook[[], None]()

# The story's time.
TIME_PASSED = Hook[[int, Collection[int]], None]()  # the seconds, and the ids of those who rest
SCENE_OPENED = Hook[[], None]()  # the table is in its thread
SCENE_ENDED = Hook[[], None]()  # of `scenes.here` or, with none, of play outside the scenes
PLACES = Hook[[], Iterable[str]]()  # the names of the places that the GM has prepared
TIME_UNITS = Hook[[], Mapping[str, int]]()  # more units of time, each with its seconds

# The fight in the table's channel.
ROUND_BEGAN = Hook[[], None]()
TURN_CAME = Hook[[Character], None]()  # for the first time in this round
TURN_ENDING = Hook[[Character], None]()  # their turn is still open, and is about to end
PASSED_OVER = Hook[[Character], None]()  # they cannot act, and their place has gone by

# Returns the ids of a fight's enemies that nobody sees now, although the players may know of them.
OUT_OF_SIGHT = Hook[[Fight], Collection[int]]()
# Returns whether, unknown to the first character, the second has fallen or got up out of sight.
CHANGED_UNSEEN = Hook[[Character, Character], bool]()
# Returns the ids of those among a fight's fallen whom the players believe to be standing.
FALLEN_UNSEEN = Hook[[Fight, Collection[int]], Collection[int]]()
# Returns the copy that a typed target means, if it names one of an NPC's tokens on a map.
SINGLED_OUT = Hook[[str], Character | None]()
EFFECTS_CHANGED = Hook[[Character, Sequence[Effect]], None]()  # with their previous effects
UNDONE = Hook[[], None]()  # documents have been put back as they were
CONDITIONS = Hook[[Character], Iterable[str]]()  # visible conditions that no sheet stores
OUTDATED_PINS = Hook[[bool], Iterable[Pinned]]()  # True asks for the unchanged ones too
PICTURE = Hook[[], Drawing | None]()  # of the table's channel, as all the players may see it


def picture_of(table: Table) -> Drawing | None:
    """Return the picture that goes with the tracker and the turn pings of the table's channel."""
    return next(filter(None, PICTURE.run(table)), None)


def settle(table: Table) -> None:
    """Run the hooks that follow every use case, except `CALL_NEXT`."""
    for hook in (MOVE_ON, AFTER_COMMAND, SETTLED):
        hook.run(table)


def conclude(table: Table) -> None:
    """Run all the hooks that follow a use case, leaving any `DueAction` for the scheduler."""
    settle(table)
    CALL_NEXT.run(table)
