"""Renders the end of a case, each player's card between cases, and what its buttons open."""

from bot.core.wording import Term
from bot.features.builder.points import use_of
from bot.modes.gumshoe import buttons
from bot.modes.gumshoe.between_cases import (
    MOST_POINTS,
    CardOpened,
    CaseCard,
    Improved,
    Improvements,
    PointsGiven,
    Session,
)
from bot.modes.gumshoe.refreshing import CaseEnded, CaseOutcome
from bot.render.draft import Draft, describe
from bot.render.formatter import mentions
from bot.rules.belongings import XP

_LARGEST_SPEND = 9  # two rows of buttons


@describe.register
def _case_ended(event: CaseEnded, draft: Draft) -> None:
    say = draft.formatter.say
    draft.say("case-ended", n=event.number)
    draft.button(say("button-my-card"), buttons.OPEN_CARD, event.number)
    if event.points:
        draft.say("points-given", points=event.points, users="")
    else:
        options = ((str(n), say("points-each", points=n)) for n in range(1, MOST_POINTS + 1))
        draft.menu(say("menu-give-points"), options, buttons.GIVE_POINTS, event.number)


@describe.register
def _case_outcome(event: CaseOutcome, draft: Draft) -> None:
    draft.say("case-outcome", who=event.who)
    draft.subject = event.who


@describe.register
def _card(event: CaseCard, draft: Draft) -> None:
    say = draft.formatter.say
    if event.may_deny:
        draft.say("card-denial")
        draft.button(say("button-deny"), buttons.DENY, primary=True)
    if event.points > 0:
        draft.say("card-points", points=event.points)
        draft.button(
            say("button-improve"), buttons.SHOW_IMPROVEMENTS, event.character, primary=True
        )
    if event.has_sources:
        draft.say("card-sources")
        draft.button(say("button-sources"), buttons.ASK_SOURCES, event.character)
    if event.is_ill:
        draft.say("card-patient")
    if event.patients:
        draft.say("card-analyst")
        options = zip(map(str, event.patients), event.names, strict=True)
        draft.menu(say("menu-patient"), options, buttons.PICK_PATIENT, event.character)


@describe.register
def _points_given(event: PointsGiven, draft: Draft) -> None:
    draft.say("points-given", points=event.points, users=mentions(event.players))
    draft.ping(event.players)
    draft.button(draft.formatter.say("button-improve"), buttons.SHOW_IMPROVEMENTS, 0, primary=True)


@describe.register
def _improved(event: Improved, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("improves"))


@describe.register
def _card_opened(event: CardOpened, draft: Draft) -> None:
    draft.heading(event.who)
    describe(event.card, draft)
    if not event.card.has_choices:
        draft.say("card-empty")


def write_improvements(view: Improvements, draft: Draft) -> None:
    formatter, sheet = draft.formatter, view.sheet
    draft.heading(sheet.name)
    draft.say("improvements-left", points=max(0, sheet.value(XP)))
    for place, (group, keys) in enumerate(view.groups.items()):
        ratings = {key: (formatter.plain(sheet.label(key)), sheet.rating(key)) for key in keys}
        draft.menu(
            formatter.plain(Term(f"build-menu-{group}")),
            ((key, f"{name} {now} → {now + 1}") for key, (name, now) in ratings.items()),
            buttons.IMPROVE,
            view.character,
            place,
            notes=None if group == "own" else {key: formatter.plain(use_of(key)) for key in keys},
        )


def write_session(view: Session, draft: Draft) -> None:
    draft.say("session-spend", patient=view.name, pool=view.pool)
    for spend in range(max(0, min(view.pool, _LARGEST_SPEND)) + 1):
        label = draft.formatter.say("button-session", points=spend)
        draft.button(label, buttons.TREAT, view.analyst, view.patient, spend)
