"""Offers the moves that a character on a map could make, with what each would provoke."""

from collections.abc import Iterator
from functools import partial

from bot.core.wording import Term
from bot.features.maps import moving, state
from bot.features.maps.moving import PlannedMove
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.form import Form, Option
from bot.features.panel.offers import Offer, PanelAction, any_time, planned
from bot.table.table import Table


def move_offers(table: Table, actor: Actor) -> Iterator[Offer]:
    battle_map = state.here(table)
    is_placed = battle_map and any(each.character == actor.id for each in battle_map.tokens)
    if is_placed and actor.timing is not Timing.WAITING:
        yield Offer("walk", partial(_move, table, actor), 12, for_deputies=True, sifts=False)


def _move(table: Table, actor: Actor, form: Form) -> PanelAction:
    options = (
        Option(
            e.request,
            e.request.to,
            e.label,
            (Term("move-provokes"), *e.provokes) if e.provokes else (),
        )
        for e in moving.options(table, actor.character)
    )
    plan = PlannedMove(form.one("destination", options))
    if table.fight and table.fight.order.find(actor.id):
        return planned(actor, plan, ())
    return any_time(plan.play, actor.character, ())
