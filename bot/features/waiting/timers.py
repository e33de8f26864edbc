"""Keeping one clock on all that is awaited, and telling each person once that they are up."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.features.waiting.awaited import Awaited, all_awaited
from bot.features.waiting.state import Timer
from bot.rules.events import Notice
from bot.rules.turns import clock
from bot.rules.turns.clock import Calendar, Clock, Pace
from bot.table import scenes
from bot.table.audiences import Audience
from bot.table.table import Table


@dataclass(frozen=True)
class Called(Notice):
    awaited: Awaited
    due: datetime | None
    pings: tuple[int, ...] = ()
    is_news: bool = True  # False if it only says who is left


def pace(table: Table) -> Pace:
    calendar = Calendar(ZoneInfo(table.settings.timezone), table.is_on(clock.COUNT_WEEKENDS))
    turn, nudge = table.dial(clock.TURN_HOURS), table.dial(clock.NUDGE_HOURS)
    return Pace(calendar, timedelta(hours=turn), timedelta(hours=nudge))


def deadline(table: Table, awaited: Awaited) -> datetime | None:
    timer = table.documents.get(Timer, awaited.subject)
    return clock.deadline(timer.clock, pace(table)) if timer else None


def is_overdue(table: Table, awaited: Awaited) -> bool:
    timer = table.documents.get(Timer, awaited.subject)
    return timer is not None and timer.clock.reminders > 0


def next_due(table: Table) -> datetime | None:
    """When the campaign next needs looking at: an alarm, or a player's return."""
    alarms = [clock.next_alarm(timer.clock, pace(table)) for timer in table.documents.all(Timer)]
    returns = [each.back_at for each in table.away()]
    return min(filter(None, (*alarms, *returns)), default=None)


def synchronise(table: Table) -> None:
    current = all_awaited(table)
    subjects = {awaited.subject for awaited in current}
    for timer in table.documents.all(Timer):
        if timer.subject not in subjects:
            table.documents.remove(timer)
    for awaited in current:
        _follow(table.in_channel(awaited.channel_id), awaited)


def forget_undone(table: Table) -> None:
    """After an undo, only those who owed before it and still do count as having been told."""
    for awaited in all_awaited(table):
        if timer := table.documents.get(Timer, awaited.subject):
            unbroken = {debt.token for debt in awaited.debts} & set(timer.debts)
            told = tuple(each for each in timer.told if each[0] in unbroken)
            table.documents.put(replace(timer, told=told))


def restarted(table: Table, timer: Timer) -> Timer:
    """With a whole new period, and a new id that makes its old buttons stale."""
    return replace(timer, id=int(table.now.timestamp()), clock=Clock(table.now))


def _is_answering_in_public(table: Table) -> bool:
    """A word on who is left would be noise after a message, and a trace after a secret."""
    here = (each for each in table.events if scenes.includes(table, each.channel_id))
    in_public = (each.event for each in here if each.audience is Audience.PUBLIC)
    return not table.caller.message_id and any(e.numbered and e.announced for e in in_public)


def _follow(table: Table, awaited: Awaited) -> None:
    tokens = tuple(debt.token for debt in awaited.debts)
    timer = table.documents.get(Timer, awaited.subject)
    if timer is None or set(timer.debts).isdisjoint(tokens):
        timer = Timer(awaited.subject, int(table.now.timestamp()), Clock(table.now))
    owed = [(debt.token, user) for debt in awaited.debts for user in debt.users]
    told = set(timer.told)
    untold = [each for each in owed if each not in told]
    already_up = {user for token, user in owed if (token, user) in told}
    if table.settings.paused:
        running = clock.pause(timer.clock, pace(table), table.now)
    else:
        running = clock.resume(timer.clock, table.now)
    table.documents.put(replace(timer, clock=running, debts=tokens, told=(*timer.told, *untold)))
    if awaited.is_gms_call:
        return  # the offer to end the fight has asked already
    if untold or (tokens != timer.debts and _is_answering_in_public(table)):
        pings = tuple(dict.fromkeys(user for _, user in untold if user not in already_up))
        table.emit(Called(awaited, deadline(table, awaited), pings, is_news=bool(untold)))
