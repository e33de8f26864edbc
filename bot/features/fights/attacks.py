"""Checks who may attack whom, and makes or queues the attack. The mode rolls it."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.fights import (
    concealment,
    enemies,
    ongoing,
    queueing,
    targeting,
    turn_actions,
    turns,
)
from bot.features.fights.last_attacks import LastAttack, foes_standing, without_circumstances
from bot.features.fights.parts import AttackRequest, AttackSequence, Combat
from bot.features.fights.queueing import Aims, Plan
from bot.table import deputies, roster
from bot.table.state import Character
from bot.table.table import Table


class PlannedAttack(Plan, tag="planned-attack"):
    request: AttackRequest

    @property
    def label(self) -> Wording:
        return self.request.weapon or Term("an-attack")

    def is_futile(self, table: Table, actor: Character, target: Character) -> bool:
        return table.mode.part(Combat).is_futile(table, actor, target, self.request)

    def at_another_foe(self, table: Table) -> "PlannedAttack":
        return PlannedAttack(without_circumstances(table, self.request))

    def play(self, table: Table, actor: Character, targets: Sequence[Character]) -> None:
        has_more = self.request.full and not actor.is_npc
        spares = (*targets, *_other_foes(table, actor)) if has_more else targets
        make_attack(table, actor, targets, self.request, spares=spares, is_planned=True)


def _other_foes(table: Table, attacker: Character) -> list[Character]:
    """Return those who take the blows that a fallen target leaves, sparing any who cannot act."""
    foes = foes_standing(table, attacker)
    return [c for c in foes if not ongoing.halting(table, ongoing.effects_on(table, c.id))]


def attack(
    table: Table, target: str, request: AttackRequest, name: str | None, reaction: bool, done: bool
) -> None:
    validate(table, request)
    enemies.require_joined(table, target)
    attackers = _attackers(table, name, reaction)
    targets = targeting.resolve(table, target)
    for attacker, aimed_at in _aims(attackers, targets):
        make_attack(table, attacker, aimed_at, request, reaction, spares=targets)
    turn_actions.end_or_continue_turn(table, attackers, done)
    deputies.announce_acting(table, attackers)


def queue(
    table: Table,
    target: str,
    request: AttackRequest,
    name: str | None,
    reaction: bool,
    or_any_foe: bool = False,
) -> None:
    """Queue an attack for each attacker's next turn, or make it now for one who is up."""
    if reaction:
        raise Refusal("reaction-not-queued")
    validate(table, request)
    attackers, targets = queueing.actors(table, name), targeting.resolve(table, target)
    queueing.queue(table, PlannedAttack(request), _aims(attackers, targets), or_any_foe)


def validate(table: Table, request: AttackRequest) -> None:
    request.allow_only(table.mode.part(Combat).options, table.settings.mode)
    limits.within("modifier", request.modifier)


def make_attack(
    table: Table,
    attacker: Character,
    targets: Sequence[Character],
    request: AttackRequest,
    reaction: bool = False,
    spares: Sequence[Character] = (),
    is_planned: bool = False,
) -> None:
    """Make one character's attack through the mode's rules, and remember it for repeating.

    Every attack comes through here. The calling code must already have checked that the user may
    act for the attacker.
    """
    if not table.is_gm_present:
        turn_actions.require_may_deal_damage(table, attacker, reaction)
    aim_at(table, attacker, targets)
    early = turn_actions.record_action(table, attacker, reaction)
    is_planned = is_planned or table.caller.is_absent or table.is_gm
    sequence = AttackSequence(
        table, table.character(attacker.id), targets, spares or targets, early, reaction, is_planned
    )
    table.mode.part(Combat).attack(table, sequence, request)
    if not attacker.is_npc or roster.fights_of(table, attacker.id):
        table.documents.put(LastAttack(attacker.id, tuple(each.id for each in targets), request))


def aim_at(table: Table, attacker: Character, targets: Sequence[Character]) -> None:
    """Refuse a target that may not be attacked, and bring both sides into sight."""
    roster.require_reach(table, targets)
    _require_no_ally(table, attacker, targets)
    concealment.show(table, (attacker, *targets))


def _require_no_ally(table: Table, attacker: Character, targets: Sequence[Character]) -> None:
    """Refuse an attack on another player's character, except by house rule or when confused."""
    if table.is_gm_present or attacker.is_npc:
        return
    is_confused = any(each.key == "confused" for each in ongoing.effects_on(table, attacker.id))
    if is_confused or table.is_on(turn_actions.PLAYERS_DEAL_DAMAGE):
        return
    for each in targets:
        if not each.is_npc and each.player != attacker.player:
            raise Refusal("attack-on-ally", who=each.name)


def _aims(attackers: Sequence[Character], targets: Sequence[Character]) -> Aims:
    """Pair each attacker with their targets.

    A lone attacker gets them all. Several take one each, in order, and the extra attackers all take
    the last.
    """
    if len(attackers) == 1:
        return [(attackers[0], targets)]
    return [(each, [targets[min(at, len(targets) - 1)]]) for at, each in enumerate(attackers)]


def _attackers(table: Table, name: str | None, reaction: bool) -> list[Character]:
    if table.fight is None or (reaction and name is None):
        return [roster.acting(table, name)]
    if name is None:
        turn_actions.resume_delayed_turn(table)
    named = turns.whose_turn(table, name) if name else [turns.one_whose_turn(table, None)]
    if able := [each for each in named if each.sheet.can_fight]:
        return able
    if table.is_gm:  # a player is refused later, with the reason
        raise Refusal("cannot-fight", who=named[0].name)
    return named[:1]
