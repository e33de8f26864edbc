"""Offers the moves that a character on a map could make, with what each would provoke."""

from collections.abc import Iterator
from functools import partial

from bot.core.wording import Term
from bot.features.maps import moving, state
from bot.features.maps.moving import PlannedMove
from bot.features.maps.parts import MoveOption, MoveRequest
from bot.features.maps.places import length_in
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.form import Form, Option
from bot.features.panel.offers import Offer, PanelAction, any_time, planned
from bot.locales import catalogue
from bot.table.table import Table


def move_offers(table: Table, actor: Actor) -> Iterator[Offer]:
    battle_map = state.here(table)
    is_placed = battle_map and any(each.character == actor.id for each in battle_map.tokens)
    if is_placed and actor.timing is not Timing.WAITING:
        yield Offer("walk", partial(_move, table, actor), 12, for_deputies=True, sifts=False)


def _move(table: Table, actor: Actor, form: Form) -> PanelAction:
    options = (_option(table, each) for each in moving.options(table, actor.character))
    plan = PlannedMove(form.one("destination", options))
    if table.fight and table.fight.order.find(actor.id):
        return planned(actor, plan, ())
    return any_time(plan.play, actor.character, ())


def _option(table: Table, move: MoveOption) -> Option[MoveRequest]:
    """Return a move as an option such as `Flank Ghoul (20 ft)`, which notes whom it provokes."""
    language, label = table.caller.language, move.label
    text = catalogue.line(language, label.key) if isinstance(label, Term) else str(label)
    text = catalogue.line(language, "move-to-flank", {"who": text}) if move.flanks else text
    text = f"{text} ({length_in(language, move.feet)})" if move.feet else text
    provokes = catalogue.line(language, "move-provokes", {"who": ", ".join(move.provokes)})
    return Option(move.request, move.request.to, text, (provokes,) if move.provokes else ())
