"""This module is the state machine of turn order, which serves every mode.

Each seat knows the round in which it next acts, so the queue is the seats sorted by that round and
then by place. Nobody's turn depends on an index, and seats can come, go and move freely.
"""

from collections.abc import Collection, Iterable
from dataclasses import field, replace
from enum import StrEnum
from itertools import takewhile
from typing import Annotated

from pydantic import Field

from bot.core.value import Value
from bot.rules.checks import Check

SURPRISE_ROUND = 0
AbleIds = Collection[int]  # the ids of those who can fight


class Side(StrEnum):
    PARTY = "party"
    ENEMIES = "enemies"


class Early(StrEnum):
    """The state of a turn that was opened before its place, because the GM was late."""

    OPEN = "open"
    FINISHED = "finished"


class Seat(Value):
    """One combatant's place in the turn order. Its id is the character's."""

    id: int
    side: Side
    rank: tuple[int, ...] = ()  # higher goes first; it places those who join later
    round: int = 1  # of the turn that is open, or else of the next one
    has_acted: bool = False
    delaying: bool = False
    early: Early | None = None
    gone: bool = False  # a removed seat keeps its place, where the effects it caused still end
    halted: bool = False  # they can fight, but an effect keeps them from acting
    acted_in: int | None = None  # the latest round in which they used their turn for something
    unseen: bool = False  # the players do not know that it is there


class Turn(Value):
    seat: int
    serial: int  # unique among the turns of the fight
    done: bool = False


class Order(Value):
    """A fight's seats, and its block: the consecutive turns of one side that are open together."""

    seats: tuple[Seat, ...]
    block: tuple[Turn, ...] = ()
    side: Side | None = None  # of the block
    surprise: bool = False  # the block is in the surprise round
    turns_opened: int = 0
    is_grouped: bool = False  # the enemies share one place

    def find(self, seat_id: int) -> Seat | None:
        return next((seat for seat in self.present if seat.id == seat_id), None)

    def seat(self, seat_id: int) -> Seat:
        return next(seat for seat in self.seats if seat.id == seat_id)

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.gone]

    @property
    def unseen(self) -> frozenset[int]:
        return frozenset(seat.id for seat in self.seats if seat.unseen)

    def queue(self) -> list[Seat]:
        """Return all the seats, in the order in which their turns come."""
        return sorted(self.seats, key=lambda seat: seat.round)

    def open_turns(self, able: AbleIds) -> list[Turn]:
        return [t for t in self.block if not t.done and _takes_turns(self.seat(t.seat), able)]

    def up(self, able: AbleIds) -> list[Seat]:
        """Return the seats in the block whose turns are still open."""
        waiting = {turn.seat for turn in self.open_turns(able)}
        return [seat for seat in self.queue() if seat.id in waiting]

    def up_in_sight(self, able: AbleIds) -> list[Seat]:
        """Return the seats that are up, leaving out those that the players cannot see."""
        return [seat for seat in self.up(able) if not seat.unseen]

    def round(self, able: AbleIds) -> int:
        return (self.up_in_sight(able) or self.up(able) or self.queue())[0].round

    def is_unaware(self, seat: Seat) -> bool:
        """Return whether this is the surprise round and the seat has no turn in it."""
        return self.surprise and seat.round > SURPRISE_ROUND and not seat.has_acted

    def with_seat(self, changed: Seat) -> "Order":
        return replace(self, seats=tuple(changed if s.id == changed.id else s for s in self.seats))

    def without_turn(self, seat_id: int) -> "Order":
        return replace(self, block=tuple(turn for turn in self.block if turn.seat != seat_id))


class SeatReached(Value):
    """A report that the order came to a seat, and either opened its turn or passed over it."""

    seat: int
    round: int
    opened: bool


def begin(seats: Iterable[Seat], unaware: Collection[int] = ()) -> Order:
    """Return a new order with the seats sorted by rank. Ties stay as given.

    The aware get a surprise round if some seats, but not all, are unaware.
    """
    ranked = sorted(seats, key=lambda seat: seat.rank, reverse=True)
    if any(seat.id in unaware for seat in ranked):
        ranked = [s if s.id in unaware else replace(s, round=SURPRISE_ROUND) for s in ranked]
    return Order(tuple(ranked))


def step(order: Order, able: AbleIds) -> tuple[Order, SeatReached | None]:
    """Advance the order by one seat if it can, and return it with the seat reached.

    Call it again until it reaches none. It goes seat by seat because reaching one can change who is
    able.
    """
    waiting = order.open_turns(able)
    if waiting and (head := order.queue()[0]).early is Early.FINISHED and head.id in able:
        return open_turn(order.without_turn(head.id), head)  # a readied action has moved it here
    if waiting and not _carries_unseen_over(order, able):
        joiner = _next_in_block(order, able)
        if joiner is None:
            return order, None
        # They lose their turn first, since the joiner's may end what halts them.
        ahead = takewhile(lambda seat: seat is not joiner, order.queue())
        if halted := next((seat for seat in ahead if seat.halted), None):
            return _pass_over(order.without_turn(halted.id), halted)
        return open_turn(order, joiner)
    if fell := next((t for t in order.block if not t.done and t not in waiting), None):
        return _pass_over(order.without_turn(fell.seat), order.seat(fell.seat))
    order = replace(order, block=tuple(waiting), side=None, surprise=False)
    if not any(_takes_turns(seat, able) for seat in order.seats):
        return order, None
    first = next(seat for seat in order.queue() if seat not in order.up(able))
    for seat in order.up(able):  # a turn that was carried over lapses as its next one comes
        if (seat.round + 1, order.seats.index(seat)) < (first.round, order.seats.index(first)):
            return _pass_over(order.without_turn(seat.id), seat)
    if not _takes_turns(first, able):
        return _pass_over(order, first)
    side = _next_side_in_sight(order, able) if first.unseen else first.side
    return open_turn(replace(order, side=side, surprise=first.round == SURPRISE_ROUND), first)


def open_turn(order: Order, seat: Seat) -> tuple[Order, SeatReached]:
    serial = order.turns_opened + 1
    order = order.with_seat(replace(seat, delaying=False, early=None))
    order = replace(order, block=(*order.block, Turn(seat.id, serial)), turns_opened=serial)
    if seat.early is Early.FINISHED:
        order = end_turn(order, seat.id)
    return order, SeatReached(seat.id, seat.round, opened=True)


def end_turn(order: Order, seat_id: int) -> Order:
    seat = order.seat(seat_id)
    if seat.early is not None:
        return order.with_seat(replace(seat, early=Early.FINISHED))
    block = tuple(replace(t, done=True) if t.seat == seat_id else t for t in order.block)
    return replace(order, block=block).with_seat(
        replace(seat, round=seat.round + 1, has_acted=True)
    )


def may_act(order: Order, seat_id: int, able: AbleIds) -> bool:
    seat = order.seat(seat_id)
    return seat in order.up(able) or (seat.early is Early.OPEN and _takes_turns(seat, able))


def open_early(order: Order, able: AbleIds) -> Order:
    """Open early the turns of the party's seats that have yet to act in this round.

    If there are none, open those of the party's next block.
    """
    up = order.up(able)
    coming = [seat for seat in order.queue() if _takes_turns(seat, able) and seat not in up]
    chosen = [s for s in coming if s.side is Side.PARTY and s.round <= order.round(able)]
    for seat in chosen or _first_run(coming, Side.PARTY):
        order = order.with_seat(replace(seat, early=seat.early or Early.OPEN))
    return order


def with_halted(order: Order, halted: Collection[int], able: AbleIds) -> Order:
    """Return the order with exactly those seats marked as halted.

    If that would leave nobody to act, nobody is halted, since the rounds must still go by.
    """
    if all(seat.id in halted for seat in order.present if seat.id in able):
        halted = ()
    for seat in order.seats:
        if seat.halted != (seat.id in halted):
            order = order.with_seat(replace(seat, halted=not seat.halted))
    return order


def with_turns_regained(order: Order, freed: Iterable[Seat], up: Collection[Seat]) -> Order:
    """Give back the turn that each halted seat lost, if it was freed before its place came.

    A block opens past a halted seat, so `up` may hold allies who are ahead of it in the order.
    """
    places = {seat.id: place for place, seat in enumerate(order.seats)}
    for seat in freed:
        lost = (seat.round - 1, places[seat.id])
        if any(each.side is seat.side and (each.round, places[each.id]) < lost for each in up):
            order = order.with_seat(replace(seat, round=seat.round - 1))
    return order


def beaten_side(order: Order, able: AbleIds) -> Side | None:
    """Return a side that took part and has nobody left who can fight, ignoring unseen seats."""
    for side in (Side.ENEMIES, Side.PARTY):
        seats = [seat for seat in order.seats if seat.side is side and not seat.unseen]
        if seats and not any(seat.id in able and not seat.gone for seat in seats):
            return side
    return None


def _takes_turns(seat: Seat, able: AbleIds) -> bool:
    return seat.id in able and not (seat.gone or seat.halted)


def _next_in_block(order: Order, able: AbleIds) -> Seat | None:
    up = order.up(able)
    seat = next((s for s in order.queue() if _takes_turns(s, able) and s not in up), None)
    if seat is None:
        return None
    is_between_players = seat.unseen and _next_side_in_sight(order, able) is order.side
    if seat.side is not order.side and not is_between_players:
        return None
    held_already = any(turn.seat == seat.id for turn in order.block)
    return None if held_already or order.surprise != (seat.round == SURPRISE_ROUND) else seat


def _next_side_in_sight(order: Order, able: AbleIds) -> Side:
    """Return the side of the next visible seat to act.

    An unseen enemy's turn joins that side's block, so that it does not split a block in two.
    """
    up = order.up(able)
    coming = (s for s in order.queue() if _takes_turns(s, able) and not s.unseen and s not in up)
    return next((seat.side for seat in coming), Side.ENEMIES)


def _carries_unseen_over(order: Order, able: AbleIds) -> bool:
    """Return whether to move on though unseen enemies are up, since waiting would reveal them.

    The order waits for them only if the surprise round is theirs alone, or nobody else can act.
    """
    is_ambush = order.surprise and all(turn.seat in order.unseen for turn in order.block)
    has_others = any(_takes_turns(seat, able) for seat in order.seats if not seat.unseen)
    return has_others and not (is_ambush or order.up_in_sight(able))


def _pass_over(order: Order, seat: Seat) -> tuple[Order, SeatReached]:
    passed = replace(seat, round=seat.round + 1, early=None, delaying=False)
    return order.with_seat(passed), SeatReached(seat.id, seat.round, opened=False)


def _first_run(seats: Iterable[Seat], side: Side) -> list[Seat]:
    run: list[Seat] = []
    for seat in seats:
        if seat.side is side:
            run.append(seat)
        elif run and not seat.unseen:
            break
    return run


class InitiativeResult(Value):
    """A combatant's initiative: its rank, and the roll or score that decided it."""

    rank: tuple[int, ...]  # higher goes first
    check: Check | None = None
    score: int | None = None  # what decided it, where no die did
    unaware: bool = False
    # The keys of the figures that went into it. They are never stored.
    figures: Annotated[tuple[str, ...], Field(exclude=True)] = field(default=(), compare=False)
