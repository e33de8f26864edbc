"""These enums are the choices of shared commands' options. A mode refuses those it cannot use."""

from enum import StrEnum

from bot.core.wording import Term
from bot.rules.checks import Modifier


class Cover(StrEnum):
    EXPOSED = "exposed"
    PARTIAL = "partial"
    FULL = "full"

    @property
    def modifier(self) -> Modifier:
        amount = {Cover.EXPOSED: -1, Cover.PARTIAL: 0, Cover.FULL: 1}[self]
        return Modifier(amount, Term(f"modifier-cover-{self}"))


class Defence(StrEnum):
    TOUCH = "touch"
    FLAT_FOOTED = "flat-footed"


class Manoeuvre(StrEnum):
    BULL_RUSH = "bull-rush"
    DIRTY_TRICK = "dirty-trick"
    DISARM = "disarm"
    DRAG = "drag"
    GRAPPLE = "grapple"
    OVERRUN = "overrun"
    REPOSITION = "reposition"
    STEAL = "steal"
    SUNDER = "sunder"
    TRIP = "trip"


class Edge(StrEnum):
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


class Grade(StrEnum):
    """How bad a horror is, for a sanity save in the usage die mode."""

    ABNORMAL = "abnormal"
    DISTURBING = "disturbing"
    MADDENING = "maddening"


class Preset(StrEnum):
    """A typical horror, for a sanity save in Pathfinder."""

    CORPSE = "corpse"
    GRUESOME = "gruesome"
    HORRIFIC = "horrific"
    GREAT_OLD_ONE = "great-old-one"
