"""This module defines effects, which last for a while and may modify rolls."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import field, replace
from enum import StrEnum
from typing import Annotated

from bot.core.stored import AnySubclass, Stored
from bot.core.text import fold
from bot.core.value import Value
from bot.core.wording import Gender, Term, Wording
from bot.rules.checks import Modifier, Modifiers
from bot.rules.turns.order import AbleIds, Order, SeatReached, may_act


class Affects(StrEnum):
    ATTACK = "attack"
    DAMAGE = "damage"
    AC = "ac"
    SAVES = "saves"
    CHECKS = "checks"


class Requirement(Value):
    """What must be true for a bonus to apply, in tags that the mode defines.

    It is met if all the tags of one of its alternatives hold, or with `negated` if that is not so.
    """

    any_of: tuple[tuple[str, ...], ...]
    negated: bool = False
    is_own: bool = False  # it is about the one who has the bonus, and not what they are up against

    def is_met(self, own: Collection[str], opposing: Collection[str]) -> bool:
        tags = own if self.is_own else opposing
        return any(all(tag in tags for tag in each) for each in self.any_of) != self.negated


class Bonus(Value):
    """A modifier that an effect grants. `to`, `type` and `about` are keys that the mode defines."""

    amount: int
    to: str
    type: str = ""
    about: str = ""  # such as the energy that it resists
    dice: str = ""  # rolled in place of the amount
    when: tuple[Requirement, ...] = ()

    @property
    def is_plain(self) -> bool:
        """Return whether the bonus is only a number that always applies."""
        return bool(self.amount) and not (self.about or self.dice or self.when)


class Effect(Value):
    """A named condition, buff or other lasting state on one or more characters.

    It ends in a given round, or outside a fight at a second of game time, or else when removed.
    """

    name: str
    cause: int
    targets: tuple[int, ...]
    # A fixed round, not a countdown: however the order is shuffled, nothing can tick twice.
    ends_in_round: int | None = None
    changes: Mapping[Affects, int] = field(default_factory=dict)  # bonuses with no type
    is_the_gms: bool = False  # the GM set it, so `cause` is only the seat at which it ends
    ends_at_second: int | None = None
    place: int | None = None  # the seat at which it ends, if its cause is not in the fight
    # Allies in its cause's block whose turn was over when it began. It lasts through their turn
    # in the round that it ends, which opens together with its cause's.
    outlasts: tuple[int, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    key: str = ""  # in the mode's tables, if it is known there
    term: Term | None = None  # its name in the catalogues, if it has one
    is_condition: bool = False
    is_stance: bool = False
    halts: bool = False  # its targets cannot act
    target_may_end: bool = False
    is_binding: bool = False  # its cause cannot end it
    is_quiet: bool = False  # its end is not announced
    is_veiled: bool = False  # its numbers have been removed, to show it to a player
    tally: int = 0  # a counter for the mode's own use
    secret_term: Wording | None = None  # its true name, while `term` is all that the players know
    variant: str = ""  # effects of one kind run side by side if their variants differ
    details: Annotated[Stored, AnySubclass] | None = None  # the mode's own rules for it

    @property
    def label(self) -> Wording:
        return self.term or self.name

    @property
    def ends_with(self) -> int:
        """Return the id of the seat at whose turn the effect ends."""
        return self.place or self.cause

    def ends_at(self, reached: SeatReached) -> bool:
        is_due = self.ends_in_round is not None and reached.round >= self.ends_in_round
        return is_due and reached.seat == self.ends_with

    def is_like(self, other: "Effect") -> bool:
        """Return whether two effects are the same kind, by key or else by name."""
        if self.key and other.key:
            return self.key == other.key
        return fold(self.name) == fold(other.name)

    def renews(self, other: "Effect") -> bool:
        """Return whether this effect is another dose of that one."""
        return self.is_like(other) and self.variant == other.variant

    def only_on(self, ids: Collection[int]) -> "Effect":
        return replace(self, targets=tuple(each for each in self.targets if each in ids))

    def sparing(self, ids: Collection[int]) -> "Effect":
        """Return the effect with those characters removed from its targets."""
        return replace(self, targets=tuple(each for each in self.targets if each not in ids))

    def with_gender_of(self, *genders: Gender | None) -> "Effect":
        """Return the effect with a condition's name in its targets' gender, if they share one."""
        if self.term and self.is_condition and len(set(genders)) == 1 and genders[0]:
            return replace(self, term=Term(self.term.key, genders[0]))
        return self

    def identified(self) -> "Effect":
        """Return the effect under its true name, if that was secret."""
        if not self.secret_term:
            return self
        term = self.secret_term if isinstance(self.secret_term, Term) else None
        return replace(self, term=term, secret_term=None)

    def without_numbers(self) -> "Effect":
        if not (self.changes or self.bonuses):
            return self
        return replace(self, changes={}, bonuses=(), is_veiled=True, details=None)


def ending_round(order: Order, cause: int, rounds: int, able: AbleIds) -> int:
    """Return the round in which an effect that lasts `rounds` ends.

    One round lasts until the next turn of whoever caused the effect opens.
    """
    next_turn = order.seat(cause).round + may_act(order, cause, able)
    return next_turn + rounds - 1


def already_acted(order: Order, effect: Effect) -> tuple[int, ...]:
    """Return the effect's targets who share its cause's open block, and have had their turn."""
    block = {turn.seat: turn for turn in order.block}
    if (
        effect.cause not in block
        or block[effect.cause].done
        or effect.is_condition
        or effect.is_the_gms
    ):
        return ()
    allies = (order.seat(each) for each in effect.targets if each in block and each != effect.cause)
    return tuple(each.id for each in allies if block[each.id].done or each.acted_in == each.round)


def modifiers_on(effects: Iterable[Effect], target: int, roll: Affects) -> Modifiers:
    return tuple(
        Modifier(effect.changes[roll], effect.label)
        for effect in effects
        if target in effect.targets and roll in effect.changes
    )
