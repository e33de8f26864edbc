"""Keeping one clock on each duty, and telling each person once that their turn has come."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.rules.events import Notice
from bot.rules.turns import clock
from bot.rules.turns.calendar import Calendar
from bot.rules.turns.clock import Clock, Pace
from bot.table.duties import Duty, duties
from bot.table.state import Player, Timer
from bot.table.table import Table


@dataclass(frozen=True)
class Called(Notice):
    duty: Duty
    due: datetime | None
    pings: tuple[int, ...] = ()
    is_news: bool = True  # False if it only says who is left


def pace(table: Table) -> Pace:
    calendar = Calendar(ZoneInfo(table.settings.timezone), table.is_on(clock.COUNT_WEEKENDS))
    turn, nudge = table.dial(clock.TURN_HOURS), table.dial(clock.NUDGE_HOURS)
    return Pace(calendar, timedelta(hours=turn), timedelta(hours=nudge))


def deadline(table: Table, duty: Duty) -> datetime | None:
    timer = table.documents.get(Timer, duty.subject)
    return clock.deadline(timer.clock, pace(table)) if timer else None


def is_overdue(table: Table, duty: Duty) -> bool:
    timer = table.documents.get(Timer, duty.subject)
    return timer is not None and timer.clock.reminders > 0


def next_due(table: Table) -> datetime | None:
    """When the campaign next needs looking at: an alarm, or a player's return."""
    alarms = [clock.next_alarm(timer.clock, pace(table)) for timer in table.documents.all(Timer)]
    returns = [each.back_at for each in table.documents.all(Player) if each.is_away(table.now)]
    return min(filter(None, (*alarms, *returns)), default=None)


def synchronise(table: Table) -> None:
    current = duties(table)
    subjects = {duty.subject for duty in current}
    for timer in table.documents.all(Timer):
        if timer.subject not in subjects:
            table.documents.remove(timer)
    for duty in current:
        _follow(table.in_channel(duty.channel_id), duty)


def forget_undone(table: Table) -> None:
    """After an undo, only those who owed before it and still do count as having been told."""
    for duty in duties(table):
        if timer := table.documents.get(Timer, duty.subject):
            unbroken = {debt.token for debt in duty.debts} & set(timer.debts)
            told = tuple(each for each in timer.told if each[0] in unbroken)
            table.documents.put(replace(timer, told=told))


def restarted(table: Table, timer: Timer) -> Timer:
    """With a whole new period, and a new id that makes its old buttons stale."""
    return replace(timer, id=int(table.now.timestamp()), clock=Clock(table.now))


def _follow(table: Table, duty: Duty) -> None:
    tokens = tuple(debt.token for debt in duty.debts)
    timer = table.documents.get(Timer, duty.subject)
    if timer is None or set(timer.debts).isdisjoint(tokens):
        timer = Timer(duty.subject, int(table.now.timestamp()), Clock(table.now))
    owed = [(debt.token, user) for debt in duty.debts for user in debt.users]
    untold = [each for each in owed if each not in timer.told]
    already_up = {user for token, user in owed if (token, user) in timer.told}
    if table.settings.paused:
        running = clock.pause(timer.clock, pace(table), table.now)
    else:
        running = clock.resume(timer.clock, table.now)
    table.documents.put(replace(timer, clock=running, debts=tokens, told=(*timer.told, *untold)))
    if duty.is_gms_call:
        return  # the offer to end the fight has asked already
    if untold or (tokens != timer.debts and table.is_numbered):
        pings = tuple(dict.fromkeys(user for _, user in untold if user not in already_up))
        table.tell(Called(duty, deadline(table, duty), pings, is_news=bool(untold)))
