"""Effects that last a while and may change rolls."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.core.text import fold
from bot.core.wording import Gender, Term, Wording
from bot.rules.checks import Modifier, Modifiers
from bot.rules.turns.order import Able, Order, Reached, may_act


class Affects(StrEnum):
    ATTACK = "attack"
    DAMAGE = "damage"
    AC = "ac"
    SAVES = "saves"
    CHECKS = "checks"


@dataclass(frozen=True)
class Bonus:
    """What it reaches, and its type, are keys of the mode's."""

    amount: int
    to: str
    type: str = ""


@dataclass(frozen=True)
class Effect:
    """It ends in a round, or outside a fight at a second of game time, or else when removed."""

    name: str
    cause: int
    targets: tuple[int, ...]
    # A fixed round, not a countdown: however the order is shuffled, nothing can tick twice.
    ends_in_round: int | None = None
    changes: Mapping[Affects, int] = field(default_factory=dict)  # untyped
    is_the_gms: bool = False  # then `cause` only marks the place at which it ends
    ends_at_second: int | None = None
    place: int | None = None  # at which it ends, in a fight that its cause is not in
    bonuses: tuple[Bonus, ...] = ()
    key: str = ""  # in the mode's tables, if it is known there
    term: Term | None = None  # and its name in the catalogues
    is_condition: bool = False
    is_stance: bool = False
    halts: bool = False  # its targets cannot act
    target_may_end: bool = False
    is_binding: bool = False  # its cause cannot end it
    is_quiet: bool = False  # it ends with no word
    is_veiled: bool = False  # its numbers have been left out, for a player's eyes
    tally: int = 0  # a count of the mode's own
    secret_term: Term | None = None  # its true name, while `term` is all that the players know

    @property
    def label(self) -> Wording:
        return self.term or self.name

    @property
    def ends_with(self) -> int:
        return self.place or self.cause

    def ends_at(self, reached: Reached) -> bool:
        is_due = self.ends_in_round is not None and reached.round >= self.ends_in_round
        return is_due and reached.seat == self.ends_with

    def is_like(self, other: "Effect") -> bool:
        if self.key and other.key:
            return self.key == other.key
        return fold(self.name) == fold(other.name)

    def only_on(self, ids: Collection[int]) -> "Effect":
        return replace(self, targets=tuple(each for each in self.targets if each in ids))

    def sparing(self, ids: Collection[int]) -> "Effect":
        return replace(self, targets=tuple(each for each in self.targets if each not in ids))

    def said_of(self, *genders: Gender | None) -> "Effect":
        """To show it: a condition's name agrees with those under it, if it can with them all."""
        if self.term and self.is_condition and len(set(genders)) == 1 and genders[0]:
            return replace(self, term=Term(self.term.key, genders[0]))
        return self

    def identified(self) -> "Effect":
        return replace(self, term=self.secret_term, secret_term=None) if self.secret_term else self

    def without_numbers(self) -> "Effect":
        if not (self.changes or self.bonuses):
            return self
        return replace(self, changes={}, bonuses=(), is_veiled=True)


def ending_round(order: Order, cause: int, rounds: int, able: Able) -> int:
    """One round lasts until the next turn of whoever caused the effect opens."""
    next_turn = order.seat(cause).round + may_act(order, cause, able)
    return next_turn + rounds - 1


def modifiers_on(effects: Iterable[Effect], target: int, roll: Affects) -> Modifiers:
    return tuple(
        Modifier(effect.changes[roll], effect.label)
        for effect in effects
        if target in effect.targets and roll in effect.changes
    )
