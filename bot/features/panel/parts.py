"""Defines the optional parts that a mode supplies for the menus of attacks and of the GM's page.

A mode adds a character's other offers through the `OFFERS` hook.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from bot.core.value import Value
from bot.core.wording import Term
from bot.features.characters.parts import own_weapons
from bot.features.fights.parts import AttackRequest, Combat
from bot.features.panel.actors import Actor
from bot.features.panel.form import Form, Option, Words
from bot.features.panel.offers import Offer
from bot.features.sanity.parts import SanityRequest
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


class AttackMenus(Value, kw_only=True):
    """Holds the menus that a mode's attacks have on the panel.

    A mode may leave this part out, and then its attacks are with one of the sheet's weapons.
    """

    # Asks the form for all but the target, in up to three menus that default to the last attack.
    request: Callable[[Table, Actor, Form, AttackRequest], AttackRequest] = _own_weapon


def attack_menus(table: Table) -> AttackMenus:
    return table.mode.find(AttackMenus) or AttackMenus()


def _usual_losses(table: Table) -> Iterable[SanityRequest]:
    losses = ("0/1", "0/1d4", "1/1d6", "1d4/1d10", "1d10/1d100")
    return (SanityRequest(None, loss=each) for each in losses)


class GmMenus(Value, kw_only=True):
    """Holds what a mode puts on the GM's page. A mode may leave this part out."""

    # Up to five for a called test, of which the first is the default. None means no difficulty.
    difficulties: Callable[[Table], Sequence[int | None]] = lambda _: ()
    # The sanity saves to choose from, if the mode has the part `Sanity`.
    horrors: Callable[[Table], Iterable[SanityRequest]] = _usual_losses
    # For horrors that have no difficulty of their own and need one. The first is the default.
    horror_difficulties: Callable[[Table], Sequence[int]] = lambda _: ()
    offers: Callable[[Table], Iterable[Offer]] = lambda _: ()


def gm_menus(table: Table) -> GmMenus:
    return table.mode.find(GmMenus) or GmMenus()
