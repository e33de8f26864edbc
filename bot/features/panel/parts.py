"""Defines the optional part that a mode supplies for the panel's attack menus.

A mode adds its other offers through the `OFFERS` hook.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from bot.core.wording import Term
from bot.features.characters.parts import own_weapons
from bot.features.fights.parts import AttackRequest, Combat
from bot.features.panel.actors import Actor
from bot.features.panel.form import Form, Option, Words
from bot.rules.options import Edge
from bot.rules.sheet import Weapon
from bot.table.table import Table


def weapon_note(actor: Actor, weapon: Weapon) -> Words:
    """Return the weapon's dice as an option's note, or nothing for a deputy."""
    return () if actor.by_deputy else (weapon.notation,)


def pick_edge(form: Form, usual: Edge | None = None) -> Edge | None:
    """Add the menu of edges to the form, and return the one picked, if any."""
    options = (Option(each, each, Term(f"choice-{each}"), group="edge") for each in Edge)
    return next(iter(form.some("edge", options, [usual])), None)


def _own_weapon(table: Table, actor: Actor, form: Form, last: AttackRequest) -> AttackRequest:
    weapons: Iterable[Option[str]] = (
        Option(each.name, each.name, each.name, weapon_note(actor, each))
        for each in actor.sheet.weapons
    )
    usual = own_weapons(actor.sheet).matching(last.weapon or "")
    request = AttackRequest(None)
    if actor.sheet.weapons:  # with none, the attack's refusal says how to add one
        request = AttackRequest(form.one("weapon", weapons, usual[0].thing if usual else None))
    if "edge" in table.mode.part(Combat).options:
        return replace(request, edge=pick_edge(form, last.edge))
    return request


@dataclass(frozen=True, kw_only=True)
class AttackMenus:
    """Holds the menus that a mode's attacks have on the panel.

    A mode may leave this part out, and then its attacks are with one of the sheet's weapons.
    """

    # Asks the form for all but the target, in up to three menus that default to the last attack.
    request: Callable[[Table, Actor, Form, AttackRequest], AttackRequest] = _own_weapon


def attack_menus(table: Table) -> AttackMenus:
    return table.mode.find(AttackMenus) or AttackMenus()
