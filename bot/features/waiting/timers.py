"""Keeps a timer on each thing that is awaited, and pings each person once when they are up."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.features.waiting.awaited import Awaited, AwaitedKind, all_awaited
from bot.features.waiting.state import Timer
from bot.rules.events import Notice
from bot.rules.turns import clock
from bot.rules.turns.clock import Calendar, Clock, Pace
from bot.table import hooks, scenes
from bot.table.audiences import Audience
from bot.table.posts import Drawing
from bot.table.table import Table


class TurnAnnounced(Notice):
    """A notice of who must act next, and by when."""

    awaited: Awaited
    due: datetime | None
    pings: tuple[int, ...] = ()
    is_news: bool = True  # False if it only says who is left
    picture: Drawing | None = None


def pace(table: Table) -> Pace:
    """Return the campaign's settings for deadlines: its calendar, turn length and nudge time."""
    calendar = Calendar(ZoneInfo(table.settings.timezone), table.is_on(clock.COUNT_WEEKENDS))
    turn, nudge = table.dial(clock.TURN_HOURS), table.dial(clock.NUDGE_HOURS)
    return Pace(calendar, timedelta(hours=turn), timedelta(hours=nudge))


def deadline(table: Table, awaited: Awaited) -> datetime | None:
    timer = table.documents.get(Timer, awaited.subject)
    return clock.deadline(timer.clock, pace(table)) if timer else None


def is_overdue(table: Table, awaited: Awaited) -> bool:
    timer = table.documents.get(Timer, awaited.subject)
    return timer is not None and timer.clock.reminders > 0


def picture_for(table: Table, awaited: Awaited) -> Drawing | None:
    """Return the picture that goes with a call to take a turn. A question has none."""
    is_a_turn = awaited.kind is not AwaitedKind.QUESTION
    return hooks.picture_of(table.in_channel(awaited.channel_id)) if is_a_turn else None


def next_due(table: Table) -> datetime | None:
    """Return the time of the next timer alarm or player's return, whichever is sooner."""
    alarms = [clock.next_alarm(timer.clock, pace(table)) for timer in table.documents.all(Timer)]
    returns = [each.back_at for each in table.away()]
    return min(filter(None, (*alarms, *returns)), default=None)


def synchronise(table: Table) -> None:
    """Make the timers match what is awaited, and notify whoever has newly come up."""
    current = all_awaited(table)
    subjects = {awaited.subject for awaited in current}
    for timer in table.documents.all(Timer):
        if timer.subject not in subjects:
            table.documents.remove(timer)
    for awaited in current:
        _update_timer(table.in_channel(awaited.channel_id), awaited)


def forget_undone(table: Table) -> None:
    """After an undo, forget who was pinged, except for what was owed before it and still is."""
    for awaited in all_awaited(table):
        if timer := table.documents.get(Timer, awaited.subject):
            still_owed = {debt.token for debt in awaited.debts} & set(timer.debts)
            notified = tuple(each for each in timer.told if each[0] in still_owed)
            table.documents.put(replace(timer, told=notified))


def restarted(table: Table, timer: Timer) -> Timer:
    """Return the timer with a full new period, and a new id that makes its old buttons stale."""
    return replace(timer, id=int(table.now.timestamp()), clock=Clock(table.now))


def _is_answering_in_public(table: Table) -> bool:
    """Return whether a command is making a public entry here, to which to add who is left.

    That line would be noise after an ordinary message, and would betray a secret command.
    """
    here = (each for each in table.events if scenes.includes(table, each.channel_id))
    in_public = (each.event for each in here if each.audience is Audience.PUBLIC)
    return not table.caller.message_id and any(e.numbered and e.announced for e in in_public)


def _update_timer(table: Table, awaited: Awaited) -> None:
    """Start, pause or resume the timer of one awaited thing, and announce who must act."""
    tokens = tuple(debt.token for debt in awaited.debts)
    timer = table.documents.get(Timer, awaited.subject)
    if timer is None or set(timer.debts).isdisjoint(tokens):
        timer = Timer(awaited.subject, int(table.now.timestamp()), Clock(table.now))
    owed = [(debt.token, user) for debt in awaited.debts for user in debt.users]
    notified = set(timer.told)
    unnotified = [each for each in owed if each not in notified]
    already_up = {user for token, user in owed if (token, user) in notified}
    if table.settings.paused:
        running = clock.pause(timer.clock, pace(table), table.now)
    else:
        running = clock.resume(timer.clock, table.now)
    table.documents.put(
        replace(timer, clock=running, debts=tokens, told=(*timer.told, *unnotified))
    )
    if awaited.awaits_end_decision:
        return  # the offer to end the fight has asked already
    if unnotified or (tokens != timer.debts and _is_answering_in_public(table)):
        pings = tuple(dict.fromkeys(user for _, user in unnotified if user not in already_up))
        is_news, due = bool(unnotified), deadline(table, awaited)
        picture = picture_for(table, awaited) if is_news else None
        table.emit(TurnAnnounced(awaited, due, pings, is_news, picture))
