"""Renders whose turn it is and the buttons to answer with, the inbox, waits and absences."""

import re
from collections.abc import Callable, Collection, Iterable
from datetime import UTC, datetime
from fractions import Fraction

from bot.features.waiting import buttons
from bot.features.waiting.awaited import Awaited, AwaitedKind, OwedAction
from bot.features.waiting.away import AwayChanged
from bot.features.waiting.inbox import InboxItem
from bot.features.waiting.timers import TurnAnnounced
from bot.features.waiting.waits import TurnEnded, WaitBegan, WaitStopped
from bot.render.dice import chances_by_spend
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, channel_link, mentions
from bot.rules.turns.order import SURPRISE_ROUND

_QUICK_SPENDS = range(4)
_LONG_AGO = datetime.min.replace(tzinfo=UTC)
_BEFORE_ARTICLE = re.compile(r"\b(a|de) el ")


def round_name(formatter: Formatter, number: int) -> Markup:
    return (
        formatter.say("surprise-round")
        if number == SURPRISE_ROUND
        else formatter.say("round", n=number)
    )


def write_inbox(
    items: list[InboxItem],
    draft: Draft,
    of_everyone: bool = False,
    link_to: Callable[[Awaited], str | None] = lambda awaited: None,
) -> None:
    """Write what is owed, most urgent first, each with a link to its post or else its channel."""
    formatter = draft.formatter
    if not items:
        draft.say("nothing-owed" if of_everyone else "inbox-empty")
    for item in sorted(
        items, key=lambda each: (each.paused, not each.overdue, each.due or _LONG_AGO)
    ):
        awaited = item.awaited
        draft.heading(
            item.campaign,
            Markup(link_to(awaited) or channel_link(awaited.channel_id)),
            occasion_with_details(formatter, awaited),
        )
        debts = [d for d in awaited.debts if of_everyone or item.user_id in d.users]
        draft.add(
            formatter.join(" · ", awaited_names(formatter, debts, ()), _when(formatter, item))
        )


@describe.register
def _called(event: TurnAnnounced, draft: Draft) -> None:
    awaited, formatter = event.awaited, draft.formatter
    if event.is_news:
        add_answer_buttons(awaited, draft, for_gm_too=True)
    who = awaited_names(formatter, awaited.debts, event.pings)
    key = f"called-{awaited.kind}" if event.is_news else f"still-{awaited.kind}"
    draft.add(contracted(formatter.say(key, occasion=occasion(formatter, awaited), who=who)))
    draft.ping(event.pings)
    draft.illustrate(event.picture)
    if event.is_news:
        _write_chances(awaited, draft)
    if event.is_news and event.due:
        due = formatter.say("due", when=event.due)
        if due in draft.lines:  # one post can call for a spend and for a turn
            draft.lines.remove(due)
        draft.add(due)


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


def add_act_button(draft: Draft) -> None:
    draft.button(draft.formatter.say("button-act"), buttons.ACT, primary=True)


def add_answer_buttons(awaited: Awaited, draft: Draft, for_gm_too: bool) -> None:
    """Add the buttons with which to act, pass or choose a spend, according to what is awaited."""
    if awaited.kind is not AwaitedKind.QUESTION and not awaited.awaits_end_decision:
        add_act_button(draft)
    if awaited.kind is AwaitedKind.WAIT and any(debt.name for debt in awaited.debts):
        draft.button(draft.formatter.say("button-pass"), buttons.END_TURN)
    if awaited.kind is not AwaitedKind.QUESTION:
        return
    formatter = draft.formatter
    draft.split_if_has_button(formatter.say("button-spend-more"))
    for points in _QUICK_SPENDS:
        label = formatter.say("button-spend", points=points)
        draft.button(label, buttons.SPEND, awaited.id, points, primary=True)
    draft.button(formatter.say("button-spend-more"), buttons.SPEND_MORE, awaited.id)
    if for_gm_too:
        draft.button(formatter.say("button-roll-the-rest"), buttons.ROLL_THE_REST, awaited.id)


def _write_chances(awaited: Awaited, draft: Draft) -> None:
    """Write each character's pool and chances by spend. Equal chances share a line."""
    alike: dict[tuple[Fraction, ...], list[Markup]] = {}
    for debt in (each for each in awaited.debts if each.pool is not None):
        name = draft.formatter.say("with-pool", who=debt.name, pool=debt.pool)
        alike.setdefault(debt.chances[: len(_QUICK_SPENDS)], []).append(name)
    for chances, names in alike.items():
        draft.add(Markup(f"-# {draft.formatter.join(': ', names, chances_by_spend(chances))}"))


def occasion(formatter: Formatter, awaited: Awaited) -> Markup:
    """Name what is being waited for: a fight's round, a question's title or the scene."""
    if awaited.round is not None:
        return round_name(formatter, awaited.round)
    return formatter.show(awaited.title) if awaited.title else formatter.say("scene")


def occasion_with_details(formatter: Formatter, awaited: Awaited) -> Markup:
    """Name what is being waited for, with a question's stakes and entry number.

    This is for a reader who is not looking at the post that asked it.
    """
    stake = awaited.at_stake and formatter.say("at-stake", points=awaited.at_stake)
    source = awaited.asked_in and formatter.say("asked-in", number=str(awaited.asked_in))
    return formatter.join(", ", occasion(formatter, awaited), stake or None, source or None)


def awaited_names(
    formatter: Formatter, debts: Iterable[OwedAction], mentioned: Collection[int]
) -> Markup:
    """List the names of those who have yet to act, grouped by the users who answer for them.

    Each group is followed by mentions of those of its users who are in `mentioned`.
    """
    by_users: dict[tuple[int, ...], list[object]] = {}
    for debt in debts:
        by_users.setdefault(debt.users, []).extend([debt.name] if debt.name else [])
    the_gm = formatter.say("the-gm")
    return formatter.show(
        [
            formatter.join(" ", names or the_gm, mentions(u for u in users if u in mentioned))
            for users, names in by_users.items()
        ]
    )


def contracted(line: Markup) -> Markup:
    """Write Spanish `a el` as `al` and `de el` as `del`, in a line that has `awaited_names`."""
    return Markup(_BEFORE_ARTICLE.sub(r"\1l ", line))


def _when(formatter: Formatter, item: InboxItem) -> Markup | None:
    if item.paused:
        return formatter.say("inbox-paused")
    if item.due is None:
        return None
    return (
        formatter.say("inbox-overdue")
        if item.overdue
        else formatter.say("inbox-due", when=item.due)
    )


@describe.register
def _turn_ended(event: TurnEnded, draft: Draft) -> None:
    formatter = draft.formatter
    names = [formatter.bold(name) for name in event.names]
    key = "turn-passed" if event.passed else "turn-skipped" if event.skipped else "turn-ended"
    draft.say(key, who=names, count=len(names))
