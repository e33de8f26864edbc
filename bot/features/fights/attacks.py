"""Attacks: who may make one, and against whom. The mode rolls it."""

from bot.core import limits
from bot.features.fights import turn_actions, turns
from bot.features.fights.attack_sequence import AttackSequence
from bot.features.fights.parts import AttackRequest, Combat
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


def attack(
    table: Table, target: str, request: AttackRequest, name: str | None, reaction: bool, done: bool
) -> None:
    request.allow_only(table.mode.part(Combat).options, table.settings.mode)
    limits.within("modifier", request.modifier)
    attackers = _attackers(table, name, reaction)
    targets = roster.listed(table, target)
    for place, attacker in enumerate(attackers):
        # Several attackers take a target each, in order, and the last target takes the rest.
        aimed_at = targets if len(attackers) == 1 else [targets[min(place, len(targets) - 1)]]
        early = _begin(table, attacker, reaction)
        sequence = AttackSequence(table, table.character(attacker.id), aimed_at, targets, early)
        table.mode.part(Combat).attack(table, sequence, request)
    turn_actions.follow(table, attackers, done)


def _attackers(table: Table, name: str | None, reaction: bool) -> list[Character]:
    if table.fight is None or (reaction and name is None):
        return [roster.acting(table, name)]
    if name is None:
        turn_actions.take_held_turn(table)
        return [turns.one_whose_turn(table, None)]
    named = turns.whose_turn(table, name)
    return [each for each in named if each.sheet.can_fight] or named[:1]


def _begin(table: Table, attacker: Character, reaction: bool) -> bool:
    """Check that the attacker may strike, and say whether it is ahead of their place."""
    if not table.is_gm:
        turn_actions.require_opening(table, attacker, reaction)
    return turn_actions.take_action(table, attacker, reaction)
