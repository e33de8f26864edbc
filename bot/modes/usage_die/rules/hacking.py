"""The rules for a device's barriers, and for the countermeasures to a failed hack."""

from enum import StrEnum

from bot.core.value import Value
from bot.dice.source import Dice

TURNS_PER_TRY = 2


class Barrier(StrEnum):
    IDENTIFICATION = "identification"
    AUTHENTICATION = "authentication"
    AUTHORISATION = "authorisation"


class Measure(StrEnum):
    """One countermeasure that a device takes against a hacker."""

    ERROR = "error"
    LOGGED = "logged"
    ALERT = "alert"
    SHORT_LOCK = "short-lock"
    LONG_LOCK = "long-lock"
    DEFENDERS = "defenders"
    RIG_OUT = "rig-out"
    TRACED = "traced"
    LOCKDOWN = "lockdown"
    DRONES = "drones"


ATTRIBUTES = {
    Barrier.IDENTIFICATION: "mind",
    Barrier.AUTHENTICATION: "intuition",
    Barrier.AUTHORISATION: "agility",
}
# Each row applies from its level up to the next row's.
_COUNTERMEASURES = {
    Barrier.IDENTIFICATION: {1: (Measure.ERROR,), 16: (Measure.ERROR, Measure.LOGGED)},
    Barrier.AUTHENTICATION: {
        1: (Measure.ERROR, Measure.LOGGED),
        13: (Measure.ALERT, Measure.SHORT_LOCK),
        25: (Measure.ALERT, Measure.SHORT_LOCK, Measure.DEFENDERS),
    },
    Barrier.AUTHORISATION: {
        1: (Measure.ALERT, Measure.LONG_LOCK),
        7: (Measure.ALERT, Measure.LONG_LOCK, Measure.RIG_OUT),
        13: (Measure.ALERT, Measure.LONG_LOCK, Measure.RIG_OUT, Measure.TRACED),
        25: (Measure.LOCKDOWN, Measure.DRONES),
    },
}


class Countermeasures(Value):
    """The countermeasures to a failed hack, with the turns that the device and the rig are out."""

    measures: tuple[Measure, ...]
    locked_turns: int = 0
    rig_out_turns: int = 0


def roll_countermeasures(
    barrier: Barrier, level: int, interval: int, dice: Dice
) -> Countermeasures:
    """Return the countermeasures for failing at a barrier of that level, rolling any durations."""
    rows = _COUNTERMEASURES[barrier]
    measures = rows[max(lowest for lowest in rows if lowest <= level)]
    locked = (
        dice.roll(6)
        if Measure.SHORT_LOCK in measures
        else interval * (Measure.LONG_LOCK in measures)
    )
    return Countermeasures(measures, locked, dice.roll(6) if Measure.RIG_OUT in measures else 0)


def intervals_of_control(dice: Dice) -> int:
    """Roll the number of intervals for which a hacker controls a device before it restarts."""
    return dice.roll(4)
