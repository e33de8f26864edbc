"""Defines the parts that a mode supplies for checks and saves, and the request they take."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from fractions import Fraction

from bot.core.names import Names
from bot.core.value import Value
from bot.rules.options import Edge
from bot.rules.sheet import Sheet
from bot.table.requests import ModeRequest
from bot.table.state import Character
from bot.table.table import Table


class CheckRequest(ModeRequest):
    """Describes a check or a save to be rolled."""

    ability: str
    difficulty: int | None = None
    spend: int = 0
    modifier: int = 0
    edge: Edge | None = None
    hidden: bool = False
    foe: str | None = None
    obsession: bool = False
    against: str | None = None  # what a save is against, such as poison
    # These two are not command options, and are set after the options have been validated.
    secret: bool = False  # the check must ask nothing, and leave no trace of its result
    opposed: bool = False  # the difficulty is an opponent's total, or None on their own roll


class Checks(Value, kw_only=True):
    """Holds a mode's rules for rolling checks and working out their chances."""

    options: frozenset[str]  # the fields of `CheckRequest` that the mode has a rule for
    # Rolls a check. It must use `reporting.emit_test`, whose event gives a secret test its result.
    check: Callable[[Table, Character, CheckRequest], object]
    # Returns the chance of success or, where points can be spent, one chance for each spend.
    chances: Callable[[Table, Character, CheckRequest], tuple[Fraction, ...]]
    # Whether a sheet may attempt the ability of that key at all.
    may_try: Callable[[Sheet, str], bool] | None = None
    # Takes over a called test. It asks the players only if they have a choice, as that costs a day.
    call: Callable[[Table, Sequence[Character], CheckRequest], None] | None = None
    # Whether a test is usually of a sum of figures. The mode's names must then be `Sums`.
    adds_figures: Callable[[Table], bool] = lambda _table: False
    foe_sets_difficulty: bool = False  # the players make every roll, and a foe only has a level
    # By key, the ability with which an NPC opposes another. Any not listed opposes itself.
    opposites: Mapping[str, str] = field(default_factory=dict)


class Saves(Value, kw_only=True):
    """Holds a mode's rules for saves."""

    names: Callable[[Table, Sheet], Names[str]]
    # Returns the number to roll against, given the `dc` option and whether damage depends on it.
    difficulty: Callable[[Table, int | None, bool], int | None]
    # Rolls a save and returns whether it succeeded. The request has its key and that difficulty.
    roll: Callable[[Table, Character, CheckRequest], bool]
