"""Tracks whether people are acting, and stops standing orders in a fight where nobody is."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.features.orders import playing, state
from bot.features.orders.playing import PlayableTurn
from bot.features.orders.state import AutoplayState, TurnMark
from bot.rules.events import Event, Notice
from bot.table.state import Fight
from bot.table.table import Table


class OrdersStopped(Notice):
    """A notice that orders have stopped in a fight, after a round in which no person acted."""

    fight: int
    gms: tuple[int, ...]

    stands_alone = True


class OrdersResumed(Event, tag="orders-resumed"):
    undoable = False


def record_attendance(table: Table) -> None:
    """Record that a person has acted, which lets standing orders be followed again.

    An entry that cannot be undone changed nothing in the game, and does not count.
    """
    act = next((each.event for each in table.events if each.event.numbered), None)
    if not table.caller.is_present or not (act and act.undoable):
        return
    fights = [table.fight.id] if table.fight else []
    # A player who comes back to a stopped fight takes their own turn.
    for duty in _stopped(table) if not table.is_gm else ():
        if duty.character.player == table.caller.user_id:
            state.set_marks(
                table, {duty.key: TurnMark(duty.character.id, table.now, is_held_back=True)}
            )
    state.save_autoplay_state(table, state.autoplay_state(table).attended(state.QUESTIONS, *fights))


def resume(table: Table, fight_id: int) -> None:
    """Let a stopped fight follow standing orders for one more round."""
    table.require_gm()
    if fight_id not in state.autoplay_state(table).stopped:
        raise Refusal("orders-not-stopped")
    state.save_autoplay_state(table, state.autoplay_state(table).attended(fight_id))
    table.emit(OrdersResumed())


def hold_back_after_undo(table: Table) -> None:
    """After an undo, keep open turns and questions from being played automatically at once.

    A turn in a stopped fight also starts its wait afresh.
    """
    stopped, marks = _stopped(table), {}
    for duty in playing.all_open(table):
        mark = replace(playing.mark_of(table, duty), is_held_back=True)
        marks[duty.key] = replace(mark, began=table.now) if duty in stopped else mark
    state.save_autoplay_state(table, AutoplayState(marks))


def stop_unattended_fights(table: Table) -> None:
    """Update the marks of open turns and questions, and stop each fight that nobody attends.

    All due actions have been played by now, so orders still due would begin a second round with
    no person acting.
    """
    current, before = playing.all_open(table), table.as_loaded()
    marks = {
        duty.key: replace(playing.mark_of(table, duty), began=table.now)
        if playing.timer_of(before, duty) is None
        else playing.mark_of(table, duty)
        for duty in current
    }
    was, running = (
        state.autoplay_state(table),
        {state.QUESTIONS, *(f.id for f in table.documents.all(Fight))},
    )
    ended = {fight for fight, _ in was.unattended} - running
    state.save_autoplay_state(table, replace(was.attended(*ended), marks=marks))
    for duty in current:
        fight, stopped = duty.awaited.id, state.autoplay_state(table).stopped
        is_stuck = playing.would_repeat(table, duty) and playing.are_orders_due(table, duty)
        if duty.is_turn and is_stuck and fight not in stopped:
            state.save_autoplay_state(
                table, replace(state.autoplay_state(table), stopped=(*stopped, fight))
            )
            there = table.in_channel(duty.awaited.channel_id)
            there.emit(OrdersStopped(fight, table.settings.gms))


def _stopped(table: Table) -> list[PlayableTurn]:
    stopped = state.autoplay_state(table).stopped
    return [each for each in playing.all_open(table) if each.place[0] in stopped] if stopped else []
