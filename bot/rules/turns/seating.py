"""These functions add, remove and move seats in a turn order. Nobody else loses a turn."""

from dataclasses import replace

from bot.rules.turns.order import AbleIds, Early, Order, Seat, end_turn, open_turn


def add(order: Order, newcomer: Seat) -> Order:
    """Insert a seat by its rank. It acts in this round if its place is still to come."""
    now = order.queue()[0]
    if former := next((seat for seat in order.seats if seat.id == newcomer.id), None):
        # Whoever returns takes their old place, so that leaving never gains a turn.
        return order.with_seat(replace(former, gone=False))
    lower = (place for place, seat in enumerate(order.seats) if seat.rank < newcomer.rank)
    place = next(lower, len(order.seats))
    has_passed = place <= order.seats.index(now)
    return _insert(order, replace(newcomer, round=now.round + has_passed), place)


def add_beside(
    order: Order, seat_id: int, master_id: int, first_round: int, has_acted: bool = True
) -> Order:
    """Seat a companion just behind its master, with its first turn in that round."""
    master = order.seat(master_id)
    seat = Seat(seat_id, master.side, master.rank, first_round, has_acted)
    others = replace(order, seats=tuple(each for each in order.seats if each.id != seat_id))
    return _insert(others.without_turn(seat_id), seat, others.seats.index(master) + 1)


def remove(order: Order, seat_id: int) -> Order:
    return order.with_seat(replace(order.seat(seat_id), gone=True))


def move(order: Order, seat_id: int, after: int | None) -> Order:
    """Change a seat's place, to the top if `after` is None. It keeps the turn that it is owed."""
    seat = order.seat(seat_id)
    if after is None:
        return _next_to(order, seat, order.seats[0], behind=False)
    return _next_to(order, seat, order.seat(after), behind=True)


def comes_before(order: Order, first: int, second: int) -> bool:
    """Return whether the first seat's turn comes before the second's."""
    queue = [seat.id for seat in order.queue()]
    return queue.index(first) < queue.index(second)


def delay_until(order: Order, seat_id: int, after: int) -> Order:
    """Take a seat out of the block, to act just after the next turn of the seat `after`."""
    anchor = order.seat(after)
    seat = replace(order.seat(seat_id), round=anchor.round, has_acted=True)
    return _next_to(order.without_turn(seat_id), seat, anchor, behind=True)


def delay(order: Order, seat_id: int) -> Order:
    """End a seat's turn but hold it, until `resume` or until its own place comes round."""
    order = end_turn(order, seat_id)
    return order.with_seat(replace(order.seat(seat_id), delaying=True))


def resume(order: Order, seat_id: int, able: AbleIds) -> Order:
    """Take a held turn now, just ahead of those who are up, and keep that place."""
    held = order.seat(seat_id)
    seat = replace(held, round=held.round - 1, early=None)
    order = order.without_turn(seat_id).with_seat(seat)
    if later := [up for up in order.up(able) if comes_before(order, seat_id, up.id)]:
        order = _next_to(order, replace(seat, round=later[0].round), later[0], behind=False)
    return open_turn(order, order.seat(seat_id))[0]


def take_readied(order: Order, seat_id: int, up: Seat) -> Order:
    """Move a seat that takes its readied action to just ahead of the seat that is up.

    If it has not had its turn in that seat's round, the readied action counts as that turn.
    """
    seat = order.seat(seat_id)
    if seat.round <= up.round:
        seat = replace(seat, round=up.round, early=Early.FINISHED)
    return _next_to(order, seat, up, behind=False)


def _next_to(order: Order, seat: Seat, anchor: Seat, behind: bool) -> Order:
    if anchor.id == seat.id:
        return order
    others = replace(order, seats=tuple(s for s in order.seats if s.id != seat.id))
    return _insert(others, replace(seat, rank=anchor.rank), others.seats.index(anchor) + behind)


def _insert(order: Order, seat: Seat, place: int) -> Order:
    return replace(order, seats=(*order.seats[:place], seat, *order.seats[place:]))
