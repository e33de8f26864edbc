"""Whose turn it is, reminders, and the inbox."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from fractions import Fraction

from bot.chat.actions import Action
from bot.chat.render.draft import Draft, describe
from bot.chat.render.fights import add_end_buttons
from bot.chat.render.odds import by_spend
from bot.chat.voice import Markup, Voice, channel_link, mentions
from bot.rules.turns.clock import REMINDERS, Alarm
from bot.rules.turns.order import SURPRISE_ROUND
from bot.table.away import AwayChanged
from bot.table.duties import Debt, Duty, DutyKind
from bot.table.inbox import Item
from bot.table.reminders import Extended, Reminded
from bot.table.timers import Called
from bot.table.waits import WaitBegan, WaitStopped

_QUICK_SPENDS = range(4)
_LONG_AGO = datetime.min.replace(tzinfo=UTC)


def round_name(voice: Voice, number: int) -> Markup:
    return voice.say("surprise-round") if number == SURPRISE_ROUND else voice.say("round", n=number)


def write_inbox(items: list[Item], draft: Draft, of_everyone: bool = False) -> None:
    voice = draft.voice
    if not items:
        draft.say("nothing-owed" if of_everyone else "inbox-empty")
    for item in sorted(
        items, key=lambda each: (each.paused, not each.overdue, each.due or _LONG_AGO)
    ):
        duty = item.duty
        draft.heading(item.campaign, channel_link(duty.channel_id), _occasion(voice, duty))
        debts = [d for d in duty.debts if of_everyone or item.user_id in d.users]
        draft.add(voice.join(" · ", _debtors(voice, debts, ()), _when(voice, item)))


@describe.register
def _called(event: Called, draft: Draft) -> None:
    duty, voice = event.duty, draft.voice
    if event.is_news:
        _add_answer_buttons(duty, draft, for_gm_too=True)
    who = _debtors(voice, duty.debts, event.pings)
    key = f"called-{duty.kind}" if event.is_news else f"still-{duty.kind}"
    draft.say(key, occasion=_occasion(voice, duty), who=who)
    draft.ping(event.pings)
    if event.is_news:
        _write_chances(duty, draft)
    if event.is_news and event.due:
        due = voice.say("due", when=event.due)
        if due in draft.lines:  # one post can call for a spend and for a turn
            draft.lines.remove(due)
        draft.add(due)


@describe.register
def _reminded(event: Reminded, draft: Draft) -> None:
    duty, voice = event.duty, draft.voice
    draft.apart_from(voice.say("button-extend"))
    _add_answer_buttons(duty, draft, for_gm_too=event.alarm is Alarm.NUDGE)
    stalled = event.alarm is Alarm.STALLED
    draft.say(
        f"alarm-{event.alarm}",
        occasion=_occasion(voice, duty),
        who=_debtors(voice, duty.debts, () if stalled else duty.users),
        count=event.count,
        of=REMINDERS,
        gms=mentions(event.gms),
    )
    draft.ping(event.gms if stalled else duty.users)
    for enemy, note in event.notes:
        draft.say("intent-note", who=enemy, text=note)
    if event.early:
        users = [user for debt in event.early for user in debt.users]
        draft.say("go-early", who=_debtors(voice, event.early, users))
        draft.ping(users)
        draft.button(voice.say("button-end-turn"), Action.END_TURN)
    if event.alarm is Alarm.NUDGE:
        draft.say("due", when=event.due)
        return
    if duty.is_gms_call:
        add_end_buttons(draft, duty.id)
    if event.may_skip:
        draft.button(voice.say("button-skip"), Action.SKIP, duty.id, event.timer)
    draft.button(voice.say("button-extend"), Action.EXTEND, duty.id, event.timer)


@describe.register
def _extended(event: Extended, draft: Draft) -> None:
    draft.heading(", ".join(event.names) or None, draft.voice.say("extended"))
    if event.due:
        draft.say("due", when=event.due)


@describe.register
def _wait_began(event: WaitBegan, draft: Draft) -> None:
    draft.say("wait-began-repeating" if event.repeat else "wait-began")


@describe.register
def _wait_stopped(event: WaitStopped, draft: Draft) -> None:
    draft.say("wait-stopped")


@describe.register
def _away_changed(event: AwayChanged, draft: Draft) -> None:
    key = "back" if not event.away else "away-until" if event.back_at else "away"
    draft.say(key, who=event.who, when=event.back_at or "")


def _add_answer_buttons(duty: Duty, draft: Draft, for_gm_too: bool) -> None:
    if duty.kind is DutyKind.WAIT and any(debt.name for debt in duty.debts):
        draft.button(draft.voice.say("button-pass"), Action.END_TURN)
    if duty.kind is not DutyKind.QUESTION:
        return
    voice = draft.voice
    draft.apart_from(voice.say("button-spend-more"))
    for points in _QUICK_SPENDS:
        label = voice.say("button-spend", points=points)
        draft.button(label, Action.SPEND, duty.id, points, primary=True)
    draft.button(voice.say("button-spend-more"), Action.SPEND_MORE, duty.id)
    if for_gm_too:
        draft.button(voice.say("button-roll-the-rest"), Action.ROLL_THE_REST, duty.id)


def _write_chances(duty: Duty, draft: Draft) -> None:
    alike: dict[tuple[Fraction, ...], list[Markup]] = {}
    for debt in (each for each in duty.debts if each.pool is not None):
        name = draft.voice.say("with-pool", who=debt.name, pool=debt.pool)
        alike.setdefault(debt.chances[: len(_QUICK_SPENDS)], []).append(name)
    for chances, names in alike.items():
        draft.add(Markup(f"-# {draft.voice.join(': ', names, by_spend(chances))}"))


def _occasion(voice: Voice, duty: Duty) -> Markup:
    if duty.round is not None:
        return round_name(voice, duty.round)
    return voice.show(duty.title) if duty.title else voice.say("scene")


def _debtors(voice: Voice, debts: Iterable[Debt], mentioned: Collection[int]) -> Markup:
    """Names, with each mention once, after all the names that it answers for."""
    by_users: dict[tuple[int, ...], list[object]] = {}
    for debt in debts:
        by_users.setdefault(debt.users, []).append(debt.name or voice.say("the-gm"))
    return voice.show(
        [
            voice.join(" ", names, mentions(user for user in users if user in mentioned))
            for users, names in by_users.items()
        ]
    )


def _when(voice: Voice, item: Item) -> Markup:
    if item.paused:
        return voice.say("inbox-paused")
    return voice.say("inbox-overdue") if item.overdue else voice.say("inbox-due", when=item.due)
