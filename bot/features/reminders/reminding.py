"""Sends reminders when timers run out, skips late players and extends deadlines.

When the GM is late with the enemies' turn, it also lets players take theirs early.
"""

from dataclasses import replace
from datetime import datetime

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.fights import queueing, turns
from bot.features.waiting import questions, timers, waits
from bot.features.waiting.awaited import (
    Awaited,
    AwaitedKind,
    OwedAction,
    action_owed_by,
    all_awaited,
    of_fight,
)
from bot.features.waiting.state import Question, Timer
from bot.rules.events import Event, Notice
from bot.rules.turns import clock
from bot.rules.turns.clock import Alarm
from bot.rules.turns.order import Early, Side, open_early
from bot.table import deputies, initiative, roster
from bot.table.deputies import DeputyAction
from bot.table.posts import Drawing
from bot.table.state import Fight
from bot.table.table import Table


class Reminded(Notice):
    """A notice that a deadline is near or has passed."""

    awaited: Awaited
    alarm: Alarm
    count: int
    timer: int
    due: datetime | None
    gms: tuple[int, ...]
    may_skip: bool
    notes: tuple[tuple[str, str], ...] = ()  # each enemy's name, and the late GM's note on it
    early: tuple[OwedAction, ...] = ()  # those who need not wait for the GM
    tells_gm: bool = False
    picture: Drawing | None = None


class Extended(Event, tag="extended"):
    """The GM restarted the timer on a fight, question or wait."""

    names: tuple[CharacterName, ...]
    due: datetime | None

    undoable = False


def ring_alarms(table: Table) -> None:
    """Act on each timer whose alarm is due, by sending a reminder or skipping automatically."""
    alarms = {}
    for timer in table.documents.all(Timer):
        rung, alarms[timer.subject] = clock.fire_due_alarm(
            timer.clock, timers.pace(table), table.now
        )
        table.documents.put(replace(timer, clock=rung))
    # Only now is it known who is late, and so which deputies are called.
    for awaited in all_awaited(table):
        if alarm := alarms.get(awaited.subject):
            timer = table.documents.need(Timer, awaited.subject)
            called = ((debt.token, debt.deputy) for debt in awaited.debts if debt.deputy)
            timer = replace(timer, told=tuple(dict.fromkeys((*timer.told, *called))))
            _remind(
                table.in_channel(awaited.channel_id), awaited, table.documents.put(timer), alarm
            )


def reopen_early_turns(table: Table) -> None:
    """After an undo, let players act early again where the enemies' turn is still overdue.

    An undo can restore a fight from before the reminder that allowed this.
    """
    for fight in table.documents.all(Fight):
        awaited = of_fight(table, fight)
        timer = table.documents.get(Timer, awaited.subject)
        same_block = timer is not None and any(d.token in timer.debts for d in awaited.debts)
        if same_block and timers.is_overdue(table, awaited) and _enemies_are_up(table, fight):
            order = open_early(fight.order, roster.able_ids(table, fight))
            table.documents.put(replace(fight, order=order))


def skip(table: Table, awaited_id: int, timer_id: int) -> None:
    """Skip what a reminder is about, and all else there that only the same players are late for."""
    pressed = _awaited_and_timer(table, awaited_id, timer_id)[0]
    late = [
        awaited.subject
        for awaited in all_awaited(table)
        if awaited.channel_id == pressed.channel_id
        and set(awaited.users) <= set(pressed.users) - set(table.settings.gms)
        and timers.is_overdue(table, awaited)
    ]
    for subject in dict.fromkeys((*late, pressed.subject)):
        if awaited := next((each for each in all_awaited(table) if each.subject == subject), None):
            _skip(table, awaited)


def extend(table: Table, awaited_id: int, timer_id: int) -> None:
    """Give a full new period for what a reminder is about."""
    awaited, timer = _awaited_and_timer(table, awaited_id, timer_id)
    table.documents.put(timers.restarted(table, timer))
    names = tuple(debt.name for debt in awaited.debts if debt.name)
    table.emit(Extended(names, None if table.settings.paused else timers.deadline(table, awaited)))


def _remind(table: Table, awaited: Awaited, timer: Timer, alarm: Alarm) -> None:
    fight = table.fight if awaited.kind is AwaitedKind.FIGHT else None
    enemies_up = fight is not None and _enemies_are_up(table, fight)
    players_late = not enemies_up and any(debt.name for debt in awaited.debts)
    count = timer.clock.reminders
    if players_late and count == clock.SKIPS_AT_REMINDER and _skips_automatically(table, fight):
        _skip(table, awaited)
        return
    due = timers.deadline(table, awaited)
    reminder = Reminded(awaited, alarm, count, timer.id, due, table.settings.gms, players_late)
    if alarm is Alarm.REMINDER and _is_for_the_gm_too(table, awaited, count):
        reminder = replace(reminder, tells_gm=True)
    if fight and enemies_up and alarm is Alarm.REMINDER:
        reminder = _with_early_turns(table, fight, reminder)
    table.emit(replace(reminder, picture=timers.picture_for(table, awaited)))


def _is_for_the_gm_too(table: Table, awaited: Awaited, count: int) -> bool:
    """Return whether a reminder should also ping the GMs, if it does not already.

    It does from the reminder that the house rule names, or when an away player's deputy is late.
    """
    is_deputys_alone = any(debt.users == (debt.deputy,) for debt in awaited.debts)
    is_wanted = is_deputys_alone or count >= table.dial(clock.GM_REMINDER)
    return is_wanted and not set(table.settings.gms) <= set(awaited.users)


def _enemies_are_up(table: Table, fight: Fight) -> bool:
    return not fight.waits_for_gm and initiative.enemies_hold_the_turn(table, fight)


def _skips_automatically(table: Table, fight: Fight | None) -> bool:
    if fight is None:
        return table.is_on(clock.AUTO_SKIP)
    # With no enemy to hand over to, skipping would go round for ever.
    enemies = roster.combatants(table, fight, Side.ENEMIES)
    return table.is_on(clock.AUTO_SKIP) and any(each.sheet.can_fight for each in enemies)


def _with_early_turns(table: Table, fight: Fight, reminder: Reminded) -> Reminded:
    """Let players act before the late GM, and add them and the enemies' notes to the reminder."""
    able = roster.able_ids(table, fight)
    order = open_early(fight.order, able)
    table.documents.put(replace(fight, order=order))
    early = (seat.id for seat in order.queue() if seat.early is Early.OPEN and seat.id in able)
    lost = initiative.out_of_sight(table, fight)
    enemies = [c for c in roster.combatants(table, fight, Side.ENEMIES) if c.id not in lost]
    return replace(
        reminder,
        early=tuple(
            action_owed_by(table, each, each) for each in early if not queueing.of(table, each)
        ),
        notes=tuple(
            (e.name, fight.notes[e.id]) for e in enemies if e.id in able & set(fight.notes)
        ),
    )


def _awaited_and_timer(table: Table, awaited_id: int, timer_id: int) -> tuple[Awaited, Timer]:
    """Return what a reminder's button is about, and its timer.

    It is refused if the caller is not a GM or the button is stale.
    """
    table.require_gm()
    for awaited in all_awaited(table):
        timer = table.documents.get(Timer, awaited.subject)
        if timer is not None and (awaited.id, timer.id) == (awaited_id, timer_id):
            return awaited, timer
    raise Refusal("reminder-outdated")


def _skip(table: Table, awaited: Awaited) -> None:
    if awaited.kind is AwaitedKind.QUESTION:
        questions.settle_rest(table, table.documents.need(Question, awaited.id))
    elif awaited.kind is AwaitedKind.WAIT:
        waits.skip(table, awaited)
        deputies.announce_acting_for(
            table, tuple(d.name for d in awaited.debts if d.name), DeputyAction.SKIPPED
        )
    else:
        fight = turns.require_fight(table)
        turns.skip_turns(table, initiative.awaited(table, fight))
