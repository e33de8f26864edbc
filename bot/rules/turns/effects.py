"""Effects that last a number of rounds and may change rolls."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.rules.checks import Modifier, Modifiers
from bot.rules.turns.order import Able, Order, Reached, may_act


class Affects(StrEnum):
    ATTACK = "attack"
    DAMAGE = "damage"
    AC = "ac"
    SAVES = "saves"
    CHECKS = "checks"


@dataclass(frozen=True)
class Effect:
    name: str
    cause: int
    targets: tuple[int, ...]
    # A fixed round, not a countdown: however the order is shuffled, nothing can tick twice.
    ends_in_round: int
    changes: Mapping[Affects, int]
    is_the_gms: bool = False  # then `cause` only marks the place at which it ends

    def ends_at(self, reached: Reached) -> bool:
        return reached.seat == self.cause and reached.round >= self.ends_in_round


def ending_round(order: Order, cause: int, rounds: int, able: Able) -> int:
    """One round lasts until the next turn of whoever caused the effect opens."""
    next_turn = order.seat(cause).round + may_act(order, cause, able)
    return next_turn + rounds - 1


def modifiers_on(effects: Iterable[Effect], target: int, roll: Affects) -> Modifiers:
    return tuple(
        Modifier(effect.changes[roll], effect.name)
        for effect in effects
        if target in effect.targets and roll in effect.changes
    )
