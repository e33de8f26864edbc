"""What a mode supplies for fights."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.features.fights.attack_sequence import AttackSequence
from bot.rules.options import Cover, Defence, Edge, Manoeuvre
from bot.rules.turns.effects import Affects
from bot.rules.turns.initiative import Placing
from bot.rules.turns.order import Side
from bot.table.requests import Request, wrong_option
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class AttackRequest(Request):
    weapon: str | None
    modifier: int = 0
    spend: int = 0
    cover: Cover | None = None
    point_blank: bool = False
    full: bool = False
    defence: Defence | None = None
    manoeuvre: Manoeuvre | None = None
    edge: Edge | None = None
    ability: str | None = None
    damage: str | None = None
    melee: bool | None = None
    second_target: str | None = None
    second_spend: int = 0


@dataclass(frozen=True)
class Entrant:
    character: Character
    side: Side
    aggressor: bool = False
    using: str | None = None


def require_plain_entrants(table: Table, entrants: Sequence[Entrant]) -> None:
    """For the modes in which dice settle the order, whoever began the fight and with what."""
    for option in ("aggressor", "using"):
        if any(getattr(entrant, option) for entrant in entrants):
            raise wrong_option(option, table.settings.mode)


@dataclass(frozen=True, kw_only=True)
class Combat:
    options: frozenset[str]  # the fields of `AttackRequest` that it has a rule for
    tracked: tuple[str, ...]  # the figures on the tracker
    initiative: Callable[[Table, Sequence[Entrant]], list[Placing]]
    attack: Callable[[Table, AttackSequence, AttackRequest], None]
    # What an effect of that name does when it is given no numbers.
    usual_changes: Callable[[str], Mapping[Affects, int]] = lambda _name: {}
