"""The actions that the panel offers a survivor: hacking, and moving in zero gravity."""

from collections.abc import Iterator
from functools import partial

from bot.features.maps import state as maps
from bot.features.panel.actors import Actor
from bot.features.panel.form import Form, Option
from bot.features.panel.offers import Offer, PanelAction, any_time, without_menus
from bot.features.panel.parts import pick_edge
from bot.modes.usage_die import devices, hacking, space
from bot.table.table import Table


def offers(table: Table, actor: Actor) -> Iterator[Offer]:
    battle_map = maps.here(table)  # on a map, the roll is part of each move
    if not (battle_map and any(each.character == actor.id for each in battle_map.tokens)):
        yield Offer("move", without_menus(any_time(space.move, 0, None, actor.name)), place=20)
    if not actor.character.is_npc:
        known = [each.thing for each in devices.names(table).entries]
        newest_first = [Option(each.name, each.id, each.name) for each in reversed(known)]
        yield Offer("hack", partial(_hack, actor, newest_first), place=30)


def _hack(actor: Actor, known: list[Option[str]], form: Form) -> PanelAction:
    device = form.one("device", known, remember=True)
    return any_time(hacking.attempt, device, 0, pick_edge(form), actor.name)
