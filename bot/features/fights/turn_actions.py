"""Whatever is done with a turn can end it too, or else offers the button that does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from bot.features.fights import turns
from bot.rules.events import Notice
from bot.table import initiative, roster
from bot.table.state import Character
from bot.table.table import Table

P = ParamSpec("P")
UseCase = Callable[Concatenate[Table, P], None]


@dataclass(frozen=True)
class TurnGoesOn(Notice):
    pass


def in_a_turn(use_case: UseCase[P], done: bool, name: str | None = None) -> UseCase[P]:
    """The use case, as an action of the character named or else of those whom the caller has up."""

    def action(table: Table, /, *args: P.args, **kwargs: P.kwargs) -> None:
        doers = (
            [roster.acting(table, name)]
            if name and table.fight
            else initiative.up_for_caller(table)
        )
        use_case(table, *args, **kwargs)
        follow(table, doers, done)

    return action


def follow(table: Table, doers: Sequence[Character], done: bool) -> None:
    fight = table.fight
    acting = [each for each in doers if fight and initiative.may_act(table, fight, each)]
    if acting and done:
        turns.finish(table, acting)
    elif acting:
        table.tell(TurnGoesOn())
