"""Renders standing orders, deputies, and the turns that were played for someone."""

from bot.core.wording import Term
from bot.features.fights.render.events import queued_line
from bot.features.orders import buttons
from bot.features.orders.attendance import OrdersResumed, OrdersStopped
from bot.features.orders.giving import DeputyNamed, OrdersCleared, OrdersGiven, OrdersView
from bot.features.orders.playing import NoFoeInSight, NotPlayed, PlayedFor
from bot.features.orders.state import Routine
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, mention, mentions
from bot.rules.durations import HOUR, MINUTE
from bot.table.custom_ids import SECRETS
from bot.table.deputies import ActedFor


def write_orders(view: OrdersView, draft: Draft) -> None:
    if not (view.orders or view.queued):
        draft.say("orders-none")
    for each in view.orders:
        describe(each, draft)
    for turn in view.queued:
        draft.add(queued_line(draft.formatter, turn))


@describe.register
def _orders_given(event: OrdersGiven, draft: Draft) -> None:
    draft.say("orders-of", who=event.who)
    if event.routine:
        _write_routine(event.routine, draft)
    if event.deputy:
        draft.say("orders-deputy", deputy=mention(event.deputy))
    if not event.takes_opportunities:
        draft.say("orders-no-opportunities")
    elif not (event.routine or event.deputy):
        draft.say("orders-opportunities")


@describe.register
def _deputy_named(event: DeputyNamed, draft: Draft) -> None:
    draft.say("deputy-named", who=event.who, deputy=mention(event.deputy))


@describe.register
def _orders_cleared(event: OrdersCleared, draft: Draft) -> None:
    draft.say("orders-cleared", who=event.names)


@describe.register
def _played_for(event: PlayedFor, draft: Draft) -> None:
    draft.say(
        "played-queued" if event.was_queued else "played-on-orders", who=event.who, by=event.by
    )
    if event.text:
        draft.add(Markup(f"> {draft.formatter.show(event.text)}"))
    draft.subject = None


@describe.register
def _no_foe_in_sight(event: NoFoeInSight, draft: Draft) -> None:
    draft.say("orders-no-foe-in-sight", who=event.who)


@describe.register
def _not_played(event: NotPlayed, draft: Draft) -> None:
    formatter, why = draft.formatter, event.why
    what = formatter.say("queued-dropped" if event.was_queued else "orders-failed", who=event.who)
    # A stored refusal's key may no longer be in the catalogue.
    reason = why and formatter.has(why.key) and formatter.say(why.key, **why.details)
    draft.add(formatter.join(" ", what, reason))
    if why is None and draft.number:
        draft.button(formatter.say("button-why"), SECRETS, draft.number)


@describe.register
def _orders_stopped(event: OrdersStopped, draft: Draft) -> None:
    draft.say("orders-stopped", gms=mentions(event.gms))
    draft.ping(event.gms)
    draft.button(draft.formatter.say("button-resume-orders"), buttons.RESUME_ORDERS, event.fight)


@describe.register
def _orders_resumed(event: OrdersResumed, draft: Draft) -> None:
    draft.say("orders-resumed")


@describe.register
def _acted_for(event: ActedFor, draft: Draft) -> None:
    key = f"{event.service}-for" if event.by else f"{event.service}-by-the-clock"
    draft.say(key, who=event.names, by=event.by or "")


def _write_routine(routine: Routine, draft: Draft) -> None:
    formatter, attack = draft.formatter, routine.attack
    if routine.plan:
        draft.add(formatter.join(" → ", formatter.bold(routine.plan.label), routine.targets))
    elif attack is None:
        draft.say("orders-no-attack")
    else:
        how = formatter.join(
            " · ",
            attack.weapon or Term("orders-usual-weapon"),
            attack.full and Term("orders-full"),
            attack.with_,
            attack.spend and formatter.say("orders-spend", points=attack.spend),
        )
        draft.say("orders-attack", how=how)
        draft.say(
            "orders-targets" if routine.targets else "orders-usual-target", names=routine.targets
        )
    if routine.text:
        draft.add(Markup(f"> {formatter.show(routine.text)}"))
    draft.add(_when(formatter, routine.after_seconds))


def _when(formatter: Formatter, seconds: int | None) -> Markup:
    if not seconds:
        return formatter.say("orders-at-deadline" if seconds is None else "orders-at-once")
    unit, size = ("minutes", MINUTE) if seconds % HOUR else ("hours", HOUR)
    return formatter.say("orders-after", span=formatter.say(f"span-{unit}", count=seconds // size))
