"""What a mode supplies for checks and saves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from bot.core.names import Names
from bot.rules.options import Edge
from bot.rules.sheet import Sheet
from bot.table.requests import ModeRequest
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class CheckRequest(ModeRequest):
    ability: str
    difficulty: int | None = None
    spend: int = 0
    modifier: int = 0
    edge: Edge | None = None
    hidden: bool = False
    foe: str | None = None
    obsession: bool = False
    # These two are no options, and are set once the options have been checked.
    secret: bool = False  # it must ask nothing, and leave nothing that gives the result away
    opposed: bool = False  # the difficulty is another's total; with none, this is that other roll


@dataclass(frozen=True, kw_only=True)
class Checks:
    options: frozenset[str]  # the fields of `CheckRequest` that it has a rule for
    # It tells of the roll with `reporting.emit_test`, from which a secret test has its verdict.
    check: Callable[[Table, Character, CheckRequest], object]
    # Of success: one chance or, where points can be spent, one for each spend.
    chances: Callable[[Table, Character, CheckRequest], tuple[Fraction, ...]]
    # Whether a sheet may attempt the ability of that key at all.
    may_try: Callable[[Sheet, str], bool] | None = None
    # Only where the players have something to choose: else asking them would cost a day.
    call: Callable[[Table, Sequence[Character], CheckRequest], None] | None = None
    # By key, the ability with which an NPC opposes another. Any not listed opposes itself.
    opposites: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Saves:
    names: Callable[[Table, Sheet], Names[str]]
    # The number to roll against, given the `dc` option and whether damage hangs on it.
    difficulty: Callable[[Table, int | None, bool], int | None]
    # The request has the key of the save's kind, and that difficulty.
    roll: Callable[[Table, Character, CheckRequest], bool]
