"""Makes the panel's Attack offer, and its Again offer, which repeats the last attack."""

from collections.abc import Iterator
from dataclasses import fields, replace
from enum import Enum
from functools import partial

from bot.core.text import split_list
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.characters.parts import Sheets
from bot.features.fights import last_attacks, queueing
from bot.features.fights.attacks import PlannedAttack
from bot.features.fights.parts import AttackRequest, Combat
from bot.features.panel import actors
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.form import Form, Words
from bot.features.panel.offers import (
    Offer,
    PanelAction,
    Preview,
    planned,
    without_menus,
    would_work,
)
from bot.features.panel.parts import attack_menus
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

_MOST_REPEATED_SPEND = 20


class ChosenAttack(Value):
    """Describes an attack with nothing left to choose."""

    actor: Actor
    request: AttackRequest
    targets: tuple[Character, ...]

    @property
    def action(self) -> PanelAction:
        return planned(self.actor, PlannedAttack(self.request), self.targets, or_any_foe=True)


def offers(table: Table, actor: Actor) -> Iterator[Offer]:
    again = None if queueing.of(table, actor.id) else repeated(table, actor)
    if again:
        action = replace(again.action, previews=(replace(preview(table, again), who=None),))
        is_urgent = not actor.has_acted
        yield Offer(
            "again", without_menus(action), place=10, for_deputies=True, is_urgent=is_urgent
        )
    compose = partial(_attack, table, actor)
    is_urgent = actor.timing is Timing.UP and not (again or actor.has_acted)
    yield Offer("attack", compose, place=11, for_deputies=True, is_urgent=is_urgent, sifts=False)


def _attack(table: Table, actor: Actor, form: Form) -> PanelAction:
    target = form.one("target", actors.foes(table, actor), actors.usual_foe(table, actor))
    return aimed(table, actor, target, form, last_request(table, actor)).action


def last_request(table: Table, actor: Actor) -> AttackRequest:
    last = last_attacks.of(table, actor.character)
    return last.request if last else AttackRequest(None)


def aimed(
    table: Table, actor: Actor, target: Character, form: Form, usual: AttackRequest
) -> ChosenAttack:
    """Return an attack on the target, asking the form for the mode's other choices."""
    return ChosenAttack(actor, attack_menus(table).request(table, actor, form, usual), (target,))


def repeated(table: Table, actor: Actor) -> ChosenAttack | None:
    """Return the actor's last attack if it can be made again, or else None.

    It goes to another foe if its targets have fallen, and spends only what is left.
    """
    last = last_attacks.of(table, actor.character)
    foes = {each.id: each for each in last_attacks.foes_standing(table, actor.character)}
    if last is None or not foes:
        return None
    targets = tuple(foes[each] for each in last.targets if each in foes) or (*foes.values(),)[:1]
    request = last.request
    if request.second_target and not roster.names(foes.values()).matching(request.second_target):
        request = replace(request, second_target=None, second_spend=0)
    spends = range(min(request.spend, _MOST_REPEATED_SPEND), -1, -1)
    tries = (ChosenAttack(actor, replace(request, spend=each), targets) for each in spends)
    return next((each for each in tries if would_work(table, actor, each.action)), None)


def preview(table: Table, attack: ChosenAttack) -> Preview:
    request = attack.request
    known = table.mode.part(Sheets).weapon_names(attack.actor.sheet)
    options = tuple(_options_given(table, request))
    first = next((each.name for each in attack.actor.sheet.weapons if not options), None)
    weapons = known.matching(request.weapon or first or "")
    weapon = weapons[0].label if weapons else request.weapon
    what = (*([(weapon,)] if weapon else []), *options)
    names = tuple(dict.fromkeys(each.name for each in attack.targets))
    return Preview(attack.actor.name, what or ((Term("panel-usual-weapon"),),), names)


def _options_given(table: Table, request: AttackRequest) -> Iterator[Words]:
    for each in fields(request):
        value = getattr(request, each.name)
        option = Term("option-" + each.name.rstrip("_").replace("_", "-"))
        if each.name == "weapon" or value == each.default:
            continue
        if each.name == "with_":
            yield from ((_extra(table, item),) for item in split_list(value))
        elif isinstance(value, Enum):
            yield (Term(f"choice-{value}"),)
        elif isinstance(value, bool):
            yield (Term(f"panel-{option.key}-{'yes' if value else 'no'}"),)
        else:
            yield option, str(value)


def _extra(table: Table, typed: str) -> Wording:
    found = table.mode.part(Combat).extras().exactly(typed)
    return found.label if found else typed
