"""Renders reminders and extended deadlines."""

from bot.features.fights.render.events import add_end_buttons
from bot.features.reminders import buttons
from bot.features.reminders.reminding import Extended, Reminded
from bot.features.waiting.buttons import END_TURN
from bot.features.waiting.render import (
    add_answer_buttons,
    awaited_names,
    contracted,
    occasion_with_details,
)
from bot.render.draft import Draft, describe
from bot.render.formatter import mention, mentions
from bot.rules.turns.clock import REMINDERS, Alarm


@describe.register
def _reminded(event: Reminded, draft: Draft) -> None:
    awaited, formatter = event.awaited, draft.formatter
    draft.split_if_has_button(formatter.say("button-extend"))
    add_answer_buttons(awaited, draft, for_gm_too=event.alarm is Alarm.NUDGE)
    stalled = event.alarm is Alarm.STALLED
    is_on_the_gm = stalled and all(not d.name and d.users == event.gms for d in awaited.debts)
    reminder = formatter.say(
        "alarm-stalled-on-gm" if is_on_the_gm else f"alarm-{event.alarm}",
        occasion=occasion_with_details(formatter, awaited),
        who=awaited_names(formatter, awaited.debts, () if stalled else awaited.users),
        count=event.count,
        of=REMINDERS,
        gms=mentions(event.gms),
    )
    draft.add(contracted(reminder))
    draft.ping(event.gms if stalled else awaited.users)
    draft.illustrate(event.picture)
    for debt in () if stalled else awaited.debts:
        if debt.deputy:
            draft.say("deputy-may-act", deputy=mention(debt.deputy), who=debt.name)
    if event.tells_gm:
        draft.say("gm-told-too", gms=mentions(event.gms))
        draft.ping(event.gms)
    for enemy, note in event.notes:
        draft.say("intent-note", who=enemy, text=note)
    if event.early:
        users = [user for debt in event.early for user in debt.users]
        draft.say("go-early", who=awaited_names(formatter, event.early, users))
        draft.ping(users)
        draft.button(formatter.say("button-end-turn"), END_TURN)
    if event.alarm is Alarm.NUDGE:
        draft.say("due", when=event.due)
    else:
        _add_gms_buttons(event, draft)
    draft.button(formatter.say("button-catch-up"), buttons.CATCH_UP)


def _add_gms_buttons(event: Reminded, draft: Draft) -> None:
    awaited, formatter = event.awaited, draft.formatter
    if awaited.awaits_end_decision:
        add_end_buttons(draft, awaited.id)
    if event.may_skip:
        draft.button(formatter.say("button-skip"), buttons.SKIP, awaited.id, event.timer)
    draft.button(formatter.say("button-extend"), buttons.EXTEND, awaited.id, event.timer)


@describe.register
def _extended(event: Extended, draft: Draft) -> None:
    draft.heading(", ".join(event.names) or None, draft.formatter.say("extended"))
    if event.due:
        draft.say("due", when=event.due)
