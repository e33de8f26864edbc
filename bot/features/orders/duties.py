"""The open turns and questions for which word was left, and when each is to be played."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.features.fights import queueing
from bot.features.fights.queueing import Queued
from bot.features.orders import watch
from bot.features.orders.state import Orders, Routine, routine_of
from bot.features.orders.watch import Mark
from bot.features.waiting import timers
from bot.features.waiting.awaited import Awaited, AwaitedKind, all_awaited
from bot.features.waiting.state import Timer
from bot.rules.turns import clock
from bot.table.state import Character, Fight
from bot.table.table import Table


@dataclass(frozen=True)
class Duty:
    awaited: Awaited
    token: str
    character: Character
    routine: Routine | None
    queued: Queued | None

    @property
    def key(self) -> str:
        return f"{self.awaited.subject}/{self.token}"

    @property
    def is_turn(self) -> bool:
        return self.awaited.kind is AwaitedKind.FIGHT

    @property
    def place(self) -> tuple[int, int]:
        return (self.awaited.id if self.is_turn else watch.QUESTIONS, self.character.id)


def all_open(table: Table) -> list[Duty]:
    has_word = any(map(table.documents.all, (Orders, Queued)))
    return list(_all_open(table)) if has_word else []


def mark_of(table: Table, duty: Duty) -> Mark:
    return watch.of(table).marks.get(duty.key, Mark(duty.character.id))


def timer_of(table: Table, duty: Duty) -> Timer | None:
    """None if it has only now opened."""
    timer = table.documents.get(Timer, duty.awaited.subject)
    return timer if timer and duty.token in timer.debts else None


def queued_now(table: Table, duty: Duty) -> Queued | None:
    return None if mark_of(table, duty).is_held_back else duty.queued


def orders_due_at(table: Table, duty: Duty) -> datetime | None:
    routine, mark, player = duty.routine, mark_of(table, duty), duty.character.player
    if routine is None or mark.has_failed or table.settings.paused:
        return None
    is_at_once = routine.after_seconds == 0 or bool(player and table.is_away(player))
    if is_at_once and not mark.is_held_back:
        return table.now
    timer, pace = timer_of(table, duty), timers.pace(table)
    if timer is None:
        return None
    if not routine.after_seconds:
        return clock.deadline(timer.clock, pace)
    wait = timedelta(seconds=routine.after_seconds)
    shared = clock.when_counted(timer.clock, pace, wait)
    return max(shared, pace.calendar.after(mark.began, wait)) if shared and mark.began else shared


def are_orders_due(table: Table, duty: Duty) -> bool:
    due_at = orders_due_at(table, duty)
    return due_at is not None and due_at <= table.now


def would_repeat(table: Table, duty: Duty) -> bool:
    """Their orders have been followed once already, and no person has acted since."""
    return duty.place in watch.of(table).unattended


def next_alarm(table: Table) -> datetime | None:
    def is_wanted(duty: Duty) -> bool:
        can_stop = duty.is_turn and duty.awaited.id not in watch.of(table).stopped
        return can_stop or not would_repeat(table, duty)

    moments = (orders_due_at(table, each) for each in all_open(table) if is_wanted(each))
    return min(filter(None, moments), default=None)


def _all_open(table: Table) -> Iterator[Duty]:
    for awaited in all_awaited(table):
        for debt in awaited.debts:
            if debt.character is not None:
                character = table.character(debt.character)
                routine, queued = routine_of(table, character), _queued(table, awaited, character)
                if routine or queued:
                    yield Duty(awaited, debt.token, character, routine, queued)


def _queued(table: Table, awaited: Awaited, character: Character) -> Queued | None:
    """For this very turn, unless they have used it already by acting early."""
    queued = queueing.of(table, character.id)
    if queued is None or (awaited.kind, awaited.id) != (AwaitedKind.FIGHT, queued.fight):
        return None
    seat = table.documents.need(Fight, awaited.channel_id).order.seat(character.id)
    return queued if seat.round == queued.round != seat.acted_in else None
